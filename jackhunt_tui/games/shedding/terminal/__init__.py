"""Thirteen and Tiến Lên in a terminal: their board, and the widgets on it."""
