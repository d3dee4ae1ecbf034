"""Rates the chops that a seat may make out of turn, against letting the chance go. It needs numpy."""

from collections.abc import Sequence

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.guessing import Worlds
from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
from jackhunt_tui.games.shedding.bots.champion.search import Search
from jackhunt_tui.games.shedding.rules.cards import rank_counts
from jackhunt_tui.games.shedding.rules.plays import Option
from jackhunt_tui.games.tien_len.rules.chops import chops_out_of_turn, last_play
from jackhunt_tui.games.tien_len.rules.view import TienLenView

NO_CHOP: Option = 0, False


class ChopSearch(Search):
    """A moment at which another seat is to move, and the viewer may chop."""

    _view: TienLenView

    def hinted_moves(self, include: Option | None) -> list[Option]:
        """Each chop in its lowest suits, none, and `include`."""
        lowest = {rank_counts(cards): cards for cards in reversed(chops_out_of_turn(self._view))}
        moves = [*((cards, False) for cards in reversed(lowest.values())), NO_CHOP]
        return moves if include is None or include in moves else [*moves, include]

    def after(self, moves: Sequence[Option], worlds: Worlds) -> Rounds:
        first, *others = (self._chopped(cards, worlds) if cards else self._let_go(worlds) for cards, _ in moves)
        return first.joined(others)

    def _chopped(self, cards: int, worlds: Worlds) -> Rounds:
        """A chop reopens a pile that was cleared, and wipes all passes."""
        rounds, play = self._in_worlds(worlds), last_play(self._view)
        assert play
        rounds.pile[:], rounds.holder[:], rounds.passed[:] = play.cards, self._counted(play.seat), False
        rounds.lay(0, np.arange(len(worlds.weights)), np.full(len(worlds.weights), cards))
        return rounds

    def _let_go(self, worlds: Worlds) -> Rounds:
        """Plays on until the viewer's own turn is over, which is where the other lines begin."""
        rounds = self._in_worlds(worlds)
        for seat in (*range(self._counted(self._view.to_move or 0), rounds.players), 0):
            if len(lanes := rounds.turn_of(seat)):
                rounds.lay(seat, lanes, self._movers.plays(rounds, seat, lanes))
                self._movers.after_turn(rounds, seat)
        return rounds

    def _counted(self, seat: int) -> int:
        """A seat at the table, counted from the viewer's."""
        return (seat - (self._view.seat or 0)) % len(self._view.counts)
