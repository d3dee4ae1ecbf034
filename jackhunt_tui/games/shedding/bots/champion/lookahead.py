"""Playouts in which seat 0 also tries other moves on its later turns.

A later turn is a fork. It gathers the worlds that look alike to seat 0 at that moment, and one move must serve for them
all, so no choice rests on a hidden card. Late in a round few worlds are left, and every turn forks: the result is then
the best reply to the rivals as the model knows them.
"""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Masks, Numbers, count, highest
from jackhunt_tui.games.shedding.bots.champion.movers import Movers, Picks, choices_of
from jackhunt_tui.games.shedding.bots.champion.network import Floats, favorites
from jackhunt_tui.games.shedding.bots.champion.offers import shapes_of
from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds

_FEWEST_DRAWS = 12
"""A fork holds at least so many of the guesses that were drawn. Among fewer, the best move would be found by luck."""
_DOUBT = 0.5
"""Another move must beat the network's by this, times the root of the fork's draws and the round's stakes."""
_MOST_MOVES, _MOST_HELD = 4, 8
_COPIES, _COPIES_A_DRAW = 1500, 2.5
"""Forks may add so many lanes, or more in a search of many draws."""


class _Fork(NamedTuple):
    """A later turn of seat 0, in worlds that look alike to it."""

    line: int
    """The line of play that led here."""
    onward: range
    """A line for each move. The first is the network's."""
    draws: float


class Lookahead:
    """Plays on from the turn of seat 1. Each lane starts in one of several `lines`, and stands for so many `draws`."""

    def __init__(self, movers: Movers, rounds: Rounds, lines: Masks, draws: Numbers) -> None:
        self._movers, self._rounds, self._lines, self._draws = movers, rounds, lines, draws
        self._first_lines = self._line_count = int(lines.max()) + 1
        self._forks: list[_Fork] = []
        self._spare_copies = max(_COPIES, round(_COPIES_A_DRAW * draws.sum() / self._first_lines))

    def results(self) -> Numbers:
        """A row for each of the first lines: seat 0's points and its wins, summed over the draws."""
        seat = 0
        self._movers.after_turn(self._rounds, seat)
        while self._rounds.live.any():
            seat = (seat + 1) % self._rounds.players
            if len(lanes := self._rounds.turn_of(seat)):
                moves = (lanes, self._movers.plays(self._rounds, seat, lanes)) if seat else self._own_moves(lanes)
                self._rounds.lay(seat, *moves)
                self._movers.after_turn(self._rounds, seat)
        ends = (self._rounds.points[0], self._rounds.first == 0)
        sums: Numbers = np.column_stack(
            [np.bincount(self._lines, end * self._draws, self._line_count) for end in ends]
        ).astype(np.float64)
        for line, onward, draws in reversed(self._forks):
            points = sums[onward, 0]
            points[0] += _DOUBT * draws**0.5 * self._rounds.unit
            sums[line] += sums[onward[points.argmax()]]
        return sums[: self._first_lines]

    def _own_moves(self, lanes: Masks) -> tuple[Masks, Masks]:
        """The lanes, with the copies that forks add, and a play for each."""
        plays, at, choices = choices_of(self._rounds, 0, lanes)
        if not choices:
            return lanes, plays
        scores = self._movers.model.player.scores(choices.inputs)[:, 0]
        scores -= self._rounds.aversions(0, choices.lanes[choices.offers.lane], choices.offers.cards)
        plays[at] = choices.offers.cards[favorites(scores, choices.offers.lane)]
        if not (copies := self._fork(choices, scores)):
            return lanes, plays
        copied, lines, other_plays = map(np.concatenate, zip(*copies, strict=True))
        before = len(self._lines)
        self._rounds = self._rounds.lanes(np.concatenate([np.arange(before), copied]))
        self._lines, self._draws = np.append(self._lines, lines), np.append(self._draws, self._draws[copied])
        return np.append(lanes, np.arange(before, len(self._lines))), np.append(plays, other_plays)

    def _fork(self, choices: Picks, scores: Floats) -> list[tuple[Masks, Masks, Masks]]:
        """Opens forks, the largest first. For each other move: the lanes to copy, their line, and their play."""
        rounds, (lanes, offers, _), copies = self._rounds, choices, []
        _, groups = np.unique(self._appearance(lanes), return_inverse=True)
        draws = np.bincount(groups, self._draws[lanes] * (count(rounds.hands[0][lanes]) <= _MOST_HELD))
        for group in np.argsort(-draws)[: np.count_nonzero(draws >= _FEWEST_DRAWS)]:
            members = np.flatnonzero(groups == group)
            rows, alike = np.flatnonzero(offers.lane == members[0]), lanes[members]
            others = offers.cards[rows[np.argsort(-scores[rows])[1:_MOST_MOVES]]]
            if not 0 < len(others) * len(alike) <= self._spare_copies:
                continue
            self._spare_copies -= len(others) * len(alike)
            onward = range(self._line_count, self._line_count + 1 + len(others))
            self._forks.append(_Fork(self._lines[alike[0]], onward, draws[group]))
            self._lines[alike], self._line_count = onward[0], onward.stop
            copies.append((np.tile(alike, len(others)), np.repeat(onward[1:], len(alike)), others.repeat(len(alike))))
        return copies

    def _appearance(self, lanes: Masks) -> Masks:
        """One number for the line, the own hand, the pile, a call, and how many cards each rival holds."""
        rounds, pile = self._rounds, self._rounds.pile[lanes]
        _, hands = np.unique(rounds.hands[0][lanes], return_inverse=True)
        top, held = count(highest(pile | 1) - 1), count(rounds.hands[1:, lanes])
        facts = np.array([self._lines[lanes], hands, shapes_of(pile), top, rounds.called[lanes], *held])
        number: Masks = np.ravel_multi_index(tuple(facts), facts.max(axis=1) + 1)
        return number
