"""Trains the model of the shedding games. Nothing here is needed to play."""
