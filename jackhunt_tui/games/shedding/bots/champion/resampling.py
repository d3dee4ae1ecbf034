"""Turns many guesses of uneven weight into fewer of fairly even weight."""

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Masks, Numbers


def tempered(weights: Numbers, spread: int) -> Numbers:
    """Evens the weights out, keeping their sum. A long round would else leave a few lucky guesses with all of it."""
    weights = np.maximum(weights, 1e-200)  # A zero could never be evened out.
    evened: Numbers = weights / weights.max()
    while evened.sum() ** 2 < spread * np.square(evened).sum():
        evened **= 0.85
    evened *= weights.sum() / evened.sum()
    return evened


def thinned(weights: Numbers, size: int, rng: np.random.Generator) -> tuple[Masks, Numbers]:
    """Draws guesses by weight, at even steps. Gives each once, with its share of the draws."""
    running = weights.cumsum()
    steps = (np.arange(size) + rng.random()) * (running[-1] / size)
    drawn, times = np.unique(np.searchsorted(running[:-1], steps), return_counts=True)
    return drawn, times / size
