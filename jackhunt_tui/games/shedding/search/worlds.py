"""Guesses at the hidden hands, each weighed by how well it explains what the rivals played and passed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.search import cheapest
from jackhunt_tui.games.shedding.search.candidates import Movers, candidates
from jackhunt_tui.games.shedding.search.dealing import Dealer
from jackhunt_tui.games.shedding.search.masks import Flags, Masks, Numbers
from jackhunt_tui.games.shedding.search.planning import set_aside
from jackhunt_tui.games.shedding.search.policy import shipped
from jackhunt_tui.games.shedding.search.resampling import tempered, thinned
from jackhunt_tui.games.shedding.search.rival_turns import RivalTurn, rivals_choices, ruled_out
from jackhunt_tui.games.shedding.tracker import rivals, unseen
from jackhunt_tui.games.shedding.view import PlayRules, SheddingView

_CAREFUL_GUESSES, _EAGER_GUESSES = 400, 1200
_EAGER_TABLES = 0.3
"""The chance, before any card is played, that the rivals are eager."""
_CAREFUL_FIDELITY, _EAGER_FIDELITY = 0.6, 0.98
"""The share of a rival's turns that its style is trusted to foretell."""
_UNFORETOLD_PLAY, _UNFORETOLD_PASS = 0.1, 0.5
"""On the other turns, the chance of any one play, and of a pass."""
_CAREFUL_SPREAD, _EAGER_SPREAD = 200, 40
"""The fewest guesses that may share the weight."""
_NEGLIGIBLE = 0.1


class Worlds(NamedTuple):
    """Guesses at the rivals' hands, with their style of play and the weight of each guess."""

    hands: Masks
    """A row for each rival, in the order of play, and a column for each world."""
    careful: Flags
    weights: Numbers


def likely_worlds(view: SheddingView, size: int, rng: np.random.Generator) -> Worlds:
    """At most `size` worlds, whose weights add up to 1."""
    hidden, counts, choices = unseen(view), [view.counts[seat] for seat in rivals(view)], rivals_choices(view)
    anyhow = Dealer(hidden, counts)
    guesses = [_weighed(anyhow.deal(_CAREFUL_GUESSES, rng), True, 1 - _EAGER_TABLES, choices, view.rules)]
    barred = ruled_out(choices, len(counts))
    if barred is not None and (dealer := Dealer(hidden, counts, barred)).ways:
        prior = _EAGER_TABLES * dealer.ways / anyhow.ways
        guesses.append(_weighed(dealer.deal(_EAGER_GUESSES, rng), False, prior, choices, view.rules))
    total = sum(guess.weights.sum() for guess in guesses)
    # Playouts are quicker in one style than in two.
    kept = [guess for guess in guesses if guess.weights.sum() > _NEGLIGIBLE * total]
    hands, careful, weights = map(np.hstack, zip(*kept, strict=True))
    drawn, weights = thinned(weights, size, rng)
    return Worlds(hands[:, drawn], careful[drawn], weights)


def _weighed(hands: Masks, careful: bool, prior: float, choices: Sequence[RivalTurn], rules: PlayRules) -> Worlds:
    size = hands.shape[1]
    weights = np.full(size, prior / size)
    if choices:
        fidelity = _CAREFUL_FIDELITY if careful else _EAGER_FIDELITY
        unforetold = np.array([[_UNFORETOLD_PLAY if choice.cards else _UNFORETOLD_PASS] for choice in choices])
        weights *= (fidelity * _foretold(hands, careful, choices, rules) + (1 - fidelity) * unforetold).prod(axis=0)
    return Worlds(hands, np.full(size, careful), tempered(weights, _CAREFUL_SPREAD if careful else _EAGER_SPREAD))


def _foretold(hands: Masks, careful: bool, choices: Sequence[RivalTurn], rules: PlayRules) -> Numbers:
    """By turn and by world, the chance that a rival of this style would have made the move that was made."""
    size, dealt = hands.shape[1], hands.copy()
    for choice in choices:
        dealt[choice.rival] |= choice.since
    rival, cards, since, unplayed, pile, called, *table = (
        np.repeat(field, size) for field in zip(*choices, strict=True)
    )
    whose = rival, np.tile(np.arange(size), len(choices))
    runs, bombs = (part[whose] for part in set_aside(dealt, careful, rules))
    held = hands[whose] | since
    greedy = cheapest.greedy(held, bombs, pile, called, rules)
    foretold: Numbers = (greedy == cards).astype(np.float64)
    if careful and len(at := np.flatnonzero(greedy)):
        fields = (held, runs, bombs, unplayed ^ held, pile, called, *table, np.zeros_like(called))
        offers = candidates(Movers(*(field[at] for field in fields)), greedy[at], rules)
        foretold[at] = (shipped().chances(offers) * (offers.plays == cards[at])).sum(axis=0)
    return foretold.reshape(-1, size)
