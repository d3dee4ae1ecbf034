"""Finding a table on another computer, and sitting at it."""
