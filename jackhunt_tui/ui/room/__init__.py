"""The screen of one table, from its lobby to its result. The same for every game."""
