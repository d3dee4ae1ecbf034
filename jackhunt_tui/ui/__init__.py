"""Textual screens and widgets: they draw a view, and send an intent."""
