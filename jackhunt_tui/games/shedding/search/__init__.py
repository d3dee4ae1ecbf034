"""Bit masks and dealing for the champion, and the search of version 0.1.0, which programs may import.

It needs numpy, so nothing imports it at start-up.
"""
