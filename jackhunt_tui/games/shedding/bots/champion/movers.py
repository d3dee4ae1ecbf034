"""How a seat of each style moves, in many rounds at once."""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.beginner import easy
from jackhunt_tui.games.shedding.bots.champion.cheapest import greedy
from jackhunt_tui.games.shedding.bots.champion.features import play_inputs, table_inputs
from jackhunt_tui.games.shedding.bots.champion.masks import Masks
from jackhunt_tui.games.shedding.bots.champion.network import Floats, Inputs, Model, favorites
from jackhunt_tui.games.shedding.bots.champion.offers import Offers, plays_for
from jackhunt_tui.games.shedding.bots.champion.rounds import EASY, GREEDY, HARD, NORMAL, Rounds

_MOST_LANES = 2500
"""Of those that are weighed at once. The inputs of more would not fit the processor's cache."""


class Picks(NamedTuple):
    """The turns on which a seat has something to weigh."""

    lanes: Masks
    offers: Offers
    """Their `lane` points into `lanes`."""
    inputs: Inputs


def choices_of(rounds: Rounds, seat: int, lanes: Masks) -> tuple[Masks, Masks, Picks | None]:
    """The moves that need no thought, which are going out and passing for want of a play; then the places in `lanes`
    that do need some, and their choices."""
    hand, pile = rounds.hands[seat][lanes], rounds.pile[lanes]
    offers = plays_for(hand, pile, rounds.called[lanes], rounds.rules)
    if (must_play := rounds.must_play[lanes]).any():
        offers = offers.only(must_play[offers.lane] & ~offers.cards == 0)
    plays, is_open = np.zeros_like(hand), np.zeros(len(lanes), dtype=np.bool_)
    out = offers.lane[offers.cards == hand[offers.lane]]
    is_open[offers.lane] = True
    plays[out], is_open[out] = hand[out], False
    if not len(at := np.flatnonzero(is_open)):
        return plays, at, None
    offers, passes = offers.only(is_open[offers.lane]), np.flatnonzero(pile[at])
    choice = np.concatenate([(is_open.cumsum() - 1)[offers.lane], passes])
    return plays, at, weighing(rounds, seat, lanes[at], Offers(choice, np.concatenate([offers.cards, 0 * passes])))


def weighing(rounds: Rounds, seat: int, lanes: Masks, offers: Offers) -> Picks:
    inputs = Inputs(table_inputs(rounds, seat, lanes), play_inputs(rounds, seat, lanes, offers), offers.lane)
    return Picks(lanes, offers, inputs)


class Movers:
    """Makes each seat's moves in its style. `greedy` and `easy` go by their rules, and the others by a network."""

    def __init__(self, model: Model, rng: np.random.Generator) -> None:
        self.model, self.rng = model, rng

    def play_on(self, rounds: Rounds, seat: int = 0, stragglers: float = 0) -> None:
        """Plays from this seat's turn, until only the share `stragglers` of the lanes is still in play."""
        while np.count_nonzero(rounds.live) > stragglers * len(rounds.live):
            if len(lanes := rounds.turn_of(seat)):
                rounds.lay(seat, lanes, self.plays(rounds, seat, lanes))
                self.after_turn(rounds, seat)
            seat = (seat + 1) % rounds.players

    def after_turn(self, rounds: Rounds, seat: int) -> None:
        """Stops the rounds in which seat 0 has no more to gain."""
        if not rounds.pays_once_out:
            rounds.live &= rounds.hands[0] != 0

    def plays(self, rounds: Rounds, seat: int, lanes: Masks) -> Masks:
        plays, styles = np.zeros_like(lanes), rounds.styles[seat][lanes]
        by_rule = (styles == GREEDY) | (styles == EASY)
        if len(at := lanes[by_rule]):
            plays[by_rule] = greedy(rounds.hands[seat][at], rounds.pile[at], rounds.called[at], rounds.rules)
        if len(at := np.flatnonzero(styles == EASY)):
            plays[at] = easy(rounds, seat, lanes[at], plays[at], self.rng)
        others = np.flatnonzero(~by_rule)
        for some in np.array_split(others, 1 + len(others) // _MOST_LANES) if len(others) else ():
            plays[some], at, choices = choices_of(rounds, seat, lanes[some])
            if choices:
                plays[some[at]] = choices.offers.cards[self.pick(rounds, seat, choices)]
        return plays

    def pick(self, rounds: Rounds, seat: int, choices: Picks) -> Masks:
        """Picks an offer for each choice."""
        scores = self.scores(choices.inputs, rounds.styles[seat][choices.lanes])
        scores -= rounds.aversions(seat, choices.lanes[choices.offers.lane], choices.offers.cards)
        return favorites(scores, choices.offers.lane)

    def scores(self, inputs: Inputs, styles: Masks) -> Floats:
        """Scores each option by the style of its choice, `normal` or `hard`. Their softmax is the chance of each."""
        styles = styles[inputs.choice]
        if (is_hard := styles == HARD).all():
            return self.model.player.scores(inputs)[:, 0]
        scores = self.model.rivals.scores(inputs)[:, NORMAL]  # It is small, so picking its options out would cost more.
        if len(rows := np.flatnonzero(is_hard)):
            choices, choice = np.unique(inputs.choice[rows], return_inverse=True)
            some = Inputs(inputs.contexts.T.take(choices, axis=1).T, inputs.options.T.take(rows, axis=1).T, choice)
            scores[rows] = self.model.player.scores(some)[:, 0]
        return scores
