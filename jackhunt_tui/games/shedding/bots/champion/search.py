"""Rates moves by playing the round on in many likely worlds. All moves meet the same worlds."""

from collections.abc import Mapping, Sequence
from math import hypot, log
from random import Random
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.guessing import Worlds, likely_worlds
from jackhunt_tui.games.shedding.bots.champion.lookahead import ForkLimits, Lookahead
from jackhunt_tui.games.shedding.bots.champion.masks import Numbers
from jackhunt_tui.games.shedding.bots.champion.movers import Movers, weighing
from jackhunt_tui.games.shedding.bots.champion.network import shipped, softmax
from jackhunt_tui.games.shedding.bots.champion.offers import Offers, plays_for
from jackhunt_tui.games.shedding.bots.champion.outcomes import MoveOutcomes
from jackhunt_tui.games.shedding.bots.champion.rounds import GREEDY, Rounds
from jackhunt_tui.games.shedding.bots.champion.styles import Rivals
from jackhunt_tui.games.shedding.bots.endgame import settled_move
from jackhunt_tui.games.shedding.bots.proof import proved_wins
from jackhunt_tui.games.shedding.rules.combos import may_call
from jackhunt_tui.games.shedding.rules.plays import Option, legal_plays
from jackhunt_tui.games.shedding.rules.view import SheddingView


class _Effort(NamedTuple):
    """How far `hard` searches."""

    worlds: int
    early_moves: int
    unlikely: float
    """Early in a round it searches only the moves to which the player network gives more than this chance."""
    instinct: float
    """The share of a round's stakes that it takes to prefer a move which the network finds e times less likely."""
    limits: ForkLimits


_USUAL = _Effort(500, 3, 0.002, 0.003, ForkLimits())
_WIDE = _Effort(1200, 8, 0.0003, 0.002, ForkLimits(copies_a_draw=7.5, cards=10))
"""Where playouts are cheap: they end with the first seat out, and the rivals need no network."""
_LATE_MOVES, _LATE_CARDS = 8, 9
"""From when the hands hold so many cards on average. Playouts are then short, and know more than the network does."""
_FIRST_LANES, _FEWEST_WORLDS = 500, 120
"""Of the first look at all the moves."""
_CLEARLY_BEHIND = 1.3
"""In standard errors. Such a move meets no more worlds."""
_MOST_HINTS = 6
_LEAST_ROOM = 600
"""The lookahead has the room of so many guesses, or more in a larger search."""


class Prospect(NamedTuple):
    """What the viewer may expect from this round after a move."""

    points: float
    win: float
    """The chance of going out first."""


def champions_move(kind: type[Rounds], view: SheddingView, rng: Random) -> Option:
    """A sure win where there is one, and else the move that does best in playouts."""
    if move := settled_move(view, legal_plays(view)):
        return move
    if proved := proved_wins(view):
        return proved[0], False
    return Search(kind, view, rng).best_move()


class Search:
    """The viewer's turn in a round of the `kind` of its game. `bots` names, by seat, the rivals that are known."""

    def __init__(self, kind: type[Rounds], view: SheddingView, rng: Random, bots: Sequence[str | None] = ()) -> None:
        self._view, self._past = view, kind.history(view)
        self._movers = Movers(shipped(), np.random.default_rng(rng.getrandbits(64)))
        self._rivals = Rivals(view, self._past, self._movers.model, self._movers.rng)
        self._styles = self._rivals.likely_styles(bots)

    @property
    def movers(self) -> Movers:
        return self._movers

    def instincts(self) -> dict[int, float]:
        """The network's chance for each play that it weighs, and for a pass, the likeliest first."""
        view, tables = self._view, len(self._styles)
        hands = self._rivals.dealer(()).deal(tables, self._movers.rng)  # Only their sizes count.
        worlds = Worlds(hands, np.array(list(self._styles)).T, np.array(list(self._styles.values())))
        rounds, lanes = self._in_worlds(worlds), np.arange(tables)
        plays = plays_for(rounds.hands[0, :1], rounds.pile[:1], rounds.called[:1], view.rules).cards.tolist()
        moves = [play for play in plays if not view.must_play & ~play] + [0] * bool(view.pile)
        _, offers, inputs = weighing(rounds, 0, lanes, Offers(lanes.repeat(len(moves)), np.tile(moves, tables)))
        scores = self._movers.model.player.scores(inputs)[:, 0]
        scores -= rounds.aversions(0, offers.lane, offers.cards)
        chances = softmax(scores, inputs.choice)
        means = (worlds.weights @ chances.reshape(tables, -1)).tolist()
        return dict(sorted(zip(moves, means, strict=True), key=lambda each: -each[1]))

    def best_move(self) -> Option:
        """The move that does best in playouts. It calls whenever it may."""
        likely = list(self.instincts().items())[:_LATE_MOVES]
        is_wide = not any(self._past.aims) and self._styles.get((GREEDY,) * len(self._rivals.seats), 0) > 0.5
        effort = _WIDE if is_wide else _USUAL
        if np.mean(self._view.counts) > _LATE_CARDS:
            likely = [each for each in likely[: effort.early_moves] if each[1] > effort.unlikely]
        chances = {(cards, may_call(cards, self._view.pile, self._view.rules)): chance for cards, chance in likely}
        return self._best_of(chances, effort) if len(chances) > 1 else next(iter(chances))

    def hinted_moves(self, include: Option | None) -> list[Option]:
        """The moves to rate: the likeliest few, with and without a call, and always the pass and `include`."""
        view = self._view
        plays = [cards for at, cards in enumerate(self.instincts()) if at < _MOST_HINTS - 1 or cards in (0, view.hand)]
        moves = [(cards, True) for cards in plays if may_call(cards, view.pile, view.rules)]
        moves += [(cards, False) for cards in plays]
        return moves if include is None or include in moves else [*moves, include]

    def prospects(self, moves: Sequence[Option], samples: int) -> dict[Option, Prospect]:
        worlds = self.worlds(samples)
        means = (worlds.weights @ self._ends(moves, worlds, samples, ForkLimits())).tolist()
        return {move: Prospect(points, min(1.0, win)) for move, (points, win) in zip(moves, means, strict=True)}

    def worlds(self, samples: int) -> Worlds:
        return likely_worlds(self._rivals, self._styles, samples)

    def after(self, moves: Sequence[Option], worlds: Worlds) -> Rounds:
        """A lane for each move in each world, with the next seat to move."""
        size = len(worlds.weights)
        rounds = self._in_worlds(worlds).lanes(np.tile(np.arange(size), len(moves)))
        rounds.lay(0, np.arange(size * len(moves)), np.repeat([cards for cards, _ in moves], size))
        rounds.called[:] = np.repeat([self._view.called or call for _, call in moves], size)
        return rounds

    def _best_of(self, chances: Mapping[Option, float], effort: _Effort) -> Option:
        """All the moves meet some of the worlds, and those that are not clearly behind meet the rest."""
        moves, worlds, unit = list(chances), self.worlds(effort.worlds), self._past.unit
        outcomes, size = MoveOutcomes(worlds.weights, len(moves), self._movers.rng), len(worlds.weights)
        leanings = {number: effort.instinct * unit * log(chances[move]) for number, move in enumerate(moves)}
        first = max(_FIRST_LANES // len(moves), _FEWEST_WORLDS)
        for at in np.split(outcomes.order, [first] if size > 1.5 * first else []):
            ends = self._ends([moves[number] for number in leanings], worlds.only(at), effort.worlds, effort.limits)
            for number, own in zip(leanings, ends, strict=True):
                outcomes.add(number, own)
            best = max(leanings, key=lambda number: outcomes.gap(number, min(leanings))[0] + leanings[number])
            for number in list(leanings):
                gap, error = outcomes.gap(best, number)
                # Moves that have ended alike so far may still differ in a rare world.
                if gap + leanings[best] - leanings[number] > _CLEARLY_BEHIND * hypot(error, unit / len(at)):
                    del leanings[number]
            if len(leanings) == 1:
                break
        return moves[best]

    def _ends(self, moves: Sequence[Option], worlds: Worlds, samples: int, limits: ForkLimits) -> Numbers:
        """By move and by world: the points, and 1 for a win. The worlds are among so many `samples`."""
        draws = worlds.weights * samples
        lines, room = np.arange(len(moves)).repeat(len(draws)), max(_LEAST_ROOM, draws.sum())
        lookahead = Lookahead(self._movers, self.after(moves, worlds), lines, np.tile(draws, len(moves)), room, limits)
        return lookahead.results().reshape(len(moves), len(draws), -1)

    def _in_worlds(self, worlds: Worlds) -> Rounds:
        """The present, with a lane for each world."""
        rounds = self._past.lanes(np.full(len(worlds.weights), -1))
        is_playing = [[self._view.is_playing(seat)] for seat in self._rivals.table_seats]
        rounds.hands[1 : rounds.players], rounds.styles[1 : rounds.players] = worlds.hands * is_playing, worlds.styles
        return rounds
