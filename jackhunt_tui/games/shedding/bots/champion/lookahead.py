"""Playouts in which seat 0 also tries other moves on its later turns.

A later turn is a fork. It gathers the worlds that look alike to seat 0 at that moment, and one move must serve for them
all, so no choice rests on a hidden card. Late in a round few worlds are left, and every turn forks: the result is then
the best reply to the rivals as the model knows them.
"""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import (
    Flags,
    Masks,
    Numbers,
    alike,
    count,
    fingerprints,
    highest,
    ranks_of,
)
from jackhunt_tui.games.shedding.bots.champion.movers import Movers, choices_of
from jackhunt_tui.games.shedding.bots.champion.network import Floats, favorites
from jackhunt_tui.games.shedding.bots.champion.offers import Offers
from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds

_FEWEST_DRAWS = 12
"""A fork holds at least so many of the guesses that were drawn. Among fewer, the best move would be found by luck."""
_DOUBT = 0.5
"""Another move must beat the network's by this, times the root of the fork's draws and the round's stakes."""
_HIGH_CARDS = 255 << 44
"""The aces and twos."""
_PLACES = 16 ** np.arange(5)
"""To pack small numbers into one."""


class ForkLimits(NamedTuple):
    """How far a lookahead goes."""

    copies_a_draw: float = 2.5
    """The lanes that forks may add, for each guess that was drawn."""
    moves: int = 4
    """A fork tries so many of the network's best."""
    cards: int = 8
    """A turn forks when the hand holds no more."""


class _Fork(NamedTuple):
    """A later turn of seat 0, in worlds that look alike to it."""

    line: int
    """The line of play that led here."""
    onward: range
    """A line for each move. The first is the network's."""
    draws: float


class Lookahead:
    """Plays on from the turn of seat 1. Each lane starts in one of several `lines`, and stands for so many `draws`.

    Forks have the room of so many `guesses`, however many lines share them.
    """

    def __init__(
        self, movers: Movers, rounds: Rounds, lines: Masks, draws: Numbers, guesses: float, limits: ForkLimits
    ) -> None:
        self._movers, self._rounds, self._lines, self._draws = movers, rounds, lines, draws
        self._first_lines = self._line_count = int(lines.max()) + 1
        self._forks: list[_Fork] = []
        self._spare_copies, self._limits = round(limits.copies_a_draw * guesses), limits
        self._origins = np.arange(len(lines))
        """The lane that each was at the start."""

    def results(self) -> Numbers:
        """A row for each lane of the start: seat 0's points, and 1 if it went out first."""
        seat = 0
        self._movers.after_turn(self._rounds, seat)
        while self._rounds.live.any():
            seat = (seat + 1) % self._rounds.players
            if len(lanes := self._rounds.turn_of(seat)):
                moves = (lanes, self._movers.plays(self._rounds, seat, lanes)) if seat else self._own_moves(lanes)
                self._rounds.lay(seat, *moves)
                self._movers.after_turn(self._rounds, seat)
        kept = np.flatnonzero(self._chosen_lines()[self._lines])
        ends = np.empty((len(kept), 2))
        ends[self._origins[kept]] = np.column_stack([self._rounds.points[0], self._rounds.first == 0])[kept]
        return ends

    def _chosen_lines(self) -> Flags:
        """Whether each line is one that seat 0 would take. The last forks are decided first."""
        sums = np.bincount(self._lines, self._rounds.points[0] * self._draws, self._line_count).tolist()
        choices = []
        for line, onward, draws in reversed(self._forks):
            points = sums[onward.start : onward.stop]
            points[0] += _DOUBT * draws**0.5 * self._rounds.unit
            choices.append((line, best := onward[points.index(max(points))]))
            sums[line] += sums[best]
        chosen: Flags = np.arange(self._line_count) < self._first_lines
        for line, best in reversed(choices):
            chosen[best] = chosen[line]
        return chosen

    def _own_moves(self, lanes: Masks) -> tuple[Masks, Masks]:
        """The lanes, with the copies that forks add, and a play for each."""
        looks = self._appearance(lanes)
        asked, twins = alike(fingerprints(looks, *self._details(lanes)))
        plays, at, choices = choices_of(self._rounds, 0, lanes[asked])
        if not choices:
            return lanes, plays[twins]
        scores = self._movers.model.player.scores(choices.inputs)[:, 0]
        scores -= self._rounds.aversions(0, choices.lanes[choices.offers.lane], choices.offers.cards)
        plays[at] = choices.offers.cards[favorites(scores, choices.offers.lane)]
        choice = np.full(len(asked), -1)
        choice[at] = np.arange(len(at))
        plays, choice = plays[twins], choice[twins]
        late = np.flatnonzero((choice >= 0) & (count(self._rounds.hands[0][lanes]) <= self._limits.cards))
        if not (len(late) and self._spare_copies):
            return lanes, plays
        copied, lines, other_plays = self._fork(lanes[late], looks[late], choice[late], choices.offers, scores)
        if not len(copied):
            return lanes, plays
        before = len(self._lines)
        self._rounds = self._rounds.lanes(np.concatenate([np.arange(before), copied]))
        self._lines, self._draws = np.append(self._lines, lines), np.append(self._draws, self._draws[copied])
        self._origins = np.append(self._origins, self._origins[copied])
        return np.append(lanes, np.arange(before, len(self._lines))), np.append(plays, other_plays)

    def _fork(
        self, lanes: Masks, looks: Masks, choice: Masks, offers: Offers, scores: Floats
    ) -> tuple[Masks, Masks, Masks]:
        """Opens forks, the largest first. Gives the lanes to copy for the other moves, their lines, and their plays."""
        firsts, groups = alike(looks)
        draws, offered = np.bincount(groups, self._draws[lanes]), np.bincount(offers.lane)
        others = np.minimum(offered[choice[firsts]], self._limits.moves) - 1
        large = np.argsort(-draws)[: np.count_nonzero(draws >= _FEWEST_DRAWS)]
        facts = (self._lines[lanes[firsts]], others, others * np.bincount(groups), draws)
        onward = np.zeros_like(others)  # the first line of each group that forks
        for group, line, moves, copies, size in zip(large, *(fact[large].tolist() for fact in facts), strict=True):
            if 0 < copies <= self._spare_copies:
                self._forks.append(_Fork(line, range(self._line_count, self._line_count + 1 + moves), size))
                onward[group] = self._line_count
                self._spare_copies, self._line_count = self._spare_copies - copies, self._line_count + 1 + moves
        forked = np.flatnonzero(onward[groups])
        if not len(forked):
            return forked, forked, forked
        self._lines[lanes[forked]] = onward[groups[forked]]
        at, skipped = np.nonzero(others[groups[forked], None] > np.arange(self._limits.moves))
        order = np.argsort(onward[groups[forked[at]]] + skipped, kind="stable")
        at, place = forked[at[order]], skipped[order] + 1
        best_first = np.lexsort((-scores, offers.lane))
        rows = best_first[(offered.cumsum() - offered)[choice[firsts[groups[at]]]] + place]
        return lanes[at], onward[groups[at]] + place, offers.cards[rows]

    def _appearance(self, lanes: Masks) -> Masks:
        """One number for the line, the own hand, the pile, a call, and how many cards each rival holds."""
        rounds, pile = self._rounds, self._rounds.pile[lanes]
        sizes = _PLACES @ count(np.vstack([rounds.hands[1:].take(lanes, axis=1), pile, ranks_of(pile)]))
        return fingerprints(self._lines[lanes], rounds.hands[0][lanes], highest(pile), sizes, rounds.called[lanes])

    def _details(self, lanes: Masks) -> tuple[Masks, Masks]:
        """The high cards left, and each rival's style and pass. Worlds alike in these too ask the network once."""
        rounds = self._rounds
        rivals = 2 * rounds.styles[1:].take(lanes, axis=1) + rounds.passed[1:].take(lanes, axis=1)
        return rounds.unplayed[lanes] & _HIGH_CARDS, _PLACES[:3] @ rivals
