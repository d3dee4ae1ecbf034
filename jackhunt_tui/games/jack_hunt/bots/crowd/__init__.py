"""Chances to win with three to six players, where the game is too large to solve."""
