"""Hints: the best moves, with the chance to win the round and a reason."""

from collections.abc import Sequence
from math import exp

from jackhunt_tui.games.interface import Advice, RatedMove
from jackhunt_tui.games.thirteen.bots.splitting import burden
from jackhunt_tui.games.thirteen.moves import move_text
from jackhunt_tui.games.thirteen.plays import options
from jackhunt_tui.games.thirteen.view import ThirteenView
from jackhunt_tui.text import counted


def advise(view: ThirteenView, names: Sequence[str], include: str | None) -> Advice:
    rated = [
        RatedMove(
            move_text(cards, call),
            1 / (1 + exp(burden(view.hand ^ cards, view.rules) / 2)),
            f"It leaves you {counted((view.hand ^ cards).bit_count(), 'card')}.",
        )
        for cards, call in options(view)
    ]
    rated.sort(key=lambda move: -move.win)
    return Advice((*rated[:5], *(move for move in rated[5:] if move.move == include)), exact=False, margin=0.1)
