"""Evenings, people and tables, with no I/O: a message or a time goes in, and effects come out."""
