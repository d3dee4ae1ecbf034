"""A card table for the terminal."""

__version__ = "0.3.0"
