"""High Card on a phone."""
