"""Solves a small endgame exactly: can one seat be first out, whatever the others hold and do?

A rival may pass at will, so a pass tells nothing of their hand. To win against every placing of the unseen cards,
without looking, is therefore to win a game of open cards in which each rival may play any unseen card, up to their
count.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from jackhunt_tui.games.shedding.bots.endgame import best_ending
from jackhunt_tui.games.shedding.rules.cards import each_card
from jackhunt_tui.games.shedding.rules.combos import effect_of, shape_of
from jackhunt_tui.games.shedding.rules.plays import answers, leads
from jackhunt_tui.games.shedding.rules.tracker import rivals, unseen
from jackhunt_tui.games.shedding.rules.view import PlayRules, SheddingView, Turn

_MOST_HELD, _MOST_UNSEEN, _MOST_POSITIONS = 7, 14, 4000


class EndgamePosition(NamedTuple):
    """A moment of an endgame. Tuples go by seat."""

    holdings: tuple[int, ...]
    """The cards that each seat may hold."""
    counts: tuple[int, ...]
    to_move: int
    pile: int
    pile_seat: int | None
    passed: tuple[bool, ...]


class TooLarge(Exception):
    """An endgame has more positions than were allowed for it."""


class Endgame:
    """A round until the next seat goes out, from the viewer's turn. It numbers only the seats that are still playing.

    It knows nothing of calls, of chops out of turn, or of a lead that is inherited: the table has no suited runs, no
    rival has eight cards, and the pile's owner is still playing. A last play whose `ending_points` are below
    `least_ending` is no win.
    """

    def __init__(self, view: SheddingView, most_positions: float = inf, least_ending: float = -inf) -> None:
        assert view.seat is not None and not view.rules.suited_runs
        seats = list(filter(view.is_playing, range(len(view.counts))))
        self._seat, self._rules, self._hidden = seats.index(view.seat), view.rules, unseen(view)
        self._start = EndgamePosition(
            tuple(view.hand if seat == view.seat else self._hidden for seat in seats),
            tuple(view.counts[seat] for seat in seats),
            self._seat,
            view.pile,
            None if view.pile_seat is None else seats.index(view.pile_seat),
            tuple(view.passed[seat] for seat in seats),
        )
        self._solved: dict[EndgamePosition, bool] = {}
        self._most_positions, self._least_ending, self._ending_points = most_positions, least_ending, view.ending_points

    def first_moves(self) -> Sequence[int]:
        """The viewer's moves. 0 is a pass."""
        return self._moves(self._start)

    def is_sure_win(self, cards: int) -> bool:
        return self._wins(self._after(self._start, cards))

    def refuting_hands(self, cards: int, tries: int) -> tuple[int, ...] | None:
        """Unseen cards, by seat, against which this move loses, even if the viewer then sees them.

        It tries about so many, evenly spread, so None proves nothing.
        """
        placings = list(self._placings(self._hidden, 0))
        for hands in placings[:: len(placings) // tries + 1]:
            if not self._wins(self._after(self._start._replace(holdings=hands), cards)):
                return hands
        return None

    def line(self, cards: int, hands: Sequence[int] | None = None) -> list[Turn]:
        """One way for the round to go after this move. The winners make no slip, and the losers play if they can."""
        position = self._after(self._start._replace(holdings=tuple(hands or self._start.holdings)), cards)
        turns, result = [Turn(self._seat, cards)], self._wins(position)
        while all(position.counts):
            move = next(move for move in self._moves(position) if self._wins(self._after(position, move)) == result)
            turns.append(Turn(position.to_move, move))
            position = self._after(position, move)
        return turns

    def _wins(self, position: EndgamePosition) -> bool:
        if not all(position.counts):
            return not position.counts[self._seat] and self._ending_points(position.pile) >= self._least_ending
        if position not in self._solved:
            if len(self._solved) > self._most_positions:
                raise TooLarge
            results = (self._wins(self._after(position, move)) for move in self._moves(position))
            self._solved[position] = any(results) if position.to_move == self._seat else all(results)
        return self._solved[position]

    def _moves(self, position: EndgamePosition) -> Sequence[int]:
        seat = position.to_move
        return _moves(position.holdings[seat], position.counts[seat], position.pile, self._rules)

    def _after(self, position: EndgamePosition, cards: int) -> EndgamePosition:
        holdings, counts, seat, pile, pile_seat, passed = position
        if cards:
            holdings = tuple([held & ~cards for held in holdings])
            counts = (*counts[:seat], counts[seat] - cards.bit_count(), *counts[seat + 1 :])
            pile, pile_seat = cards, seat
            if not counts[seat]:  # the last play stays on the pile, to be priced
                return EndgamePosition(holdings, counts, seat, pile, pile_seat, passed)
        else:
            passed = (*passed[:seat], True, *passed[seat + 1 :])
        following = (seat + 1) % len(counts)
        while passed[following]:
            following = (following + 1) % len(counts)
        if following == pile_seat or effect_of(shape_of(cards), self._rules) == "bomb":
            assert pile_seat is not None
            return EndgamePosition(holdings, counts, pile_seat, 0, None, (False,) * len(counts))
        return EndgamePosition(holdings, counts, following, pile, pile_seat, passed)

    def _placings(self, hidden: int, seat: int) -> Iterator[tuple[int, ...]]:
        """The hands of this seat and those after it."""
        if seat == len(self._start.counts):
            yield ()
            return
        if seat == self._seat:
            hands = iter([self._start.holdings[seat]])
        else:
            hands = map(sum, combinations([1 << card for card in each_card(hidden)], self._start.counts[seat]))
        for hand in hands:
            for others in self._placings(hidden & ~hand, seat + 1):
                yield hand, *others


def proved_wins(view: SheddingView, least_ending: int | None = None) -> list[int]:
    """The moves of a small endgame that are sure to go out before any rival, even if one is beaten. 0 is a pass.

    Only a way out with `least_ending` counts, which is by default the best that the hand could have.
    """
    found: list[int] = []
    if (
        max(view.counts[seat] for seat in (view.seat or 0, *rivals(view))) <= _MOST_HELD
        and unseen(view).bit_count() <= _MOST_UNSEEN
        and not view.rules.suited_runs
        and (view.pile_seat is None or view.is_playing(view.pile_seat))
    ):
        endgame = Endgame(view, _MOST_POSITIONS, best_ending(view) if least_ending is None else least_ending)
        with suppress(TooLarge):
            for move in filter(endgame.is_sure_win, endgame.first_moves()):
                found.append(move)
    return found


@lru_cache(maxsize=4096)
def _moves(held: int, count: int, pile: int, rules: PlayRules) -> Sequence[int]:
    """A seat's moves: the largest first, then the lowest, and a pass last."""
    plays = answers(held, pile, False, rules) if pile else leads(held, rules)
    moves = sorted((play for play in plays if play.bit_count() <= count), key=lambda play: (-play.bit_count(), play))
    return [*moves, 0] if pile else moves
