"""Frames, TLS, table codes and discovery. Nothing here knows about cards."""
