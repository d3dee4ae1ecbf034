"""A table as lines of text, and the words that can be typed at it."""
