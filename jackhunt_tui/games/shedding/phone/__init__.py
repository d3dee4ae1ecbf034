"""Thirteen and Tiến Lên on a phone: their picture, and the scripts and styles that draw it."""
