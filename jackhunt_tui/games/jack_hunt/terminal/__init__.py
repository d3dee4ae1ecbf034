"""Jack Hunt in a terminal: its board, and the widgets on it."""
