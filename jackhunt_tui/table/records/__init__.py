"""A game as its record holds it: the match, and its lines."""
