"""The rivals' turns in this round, each with what was on the table at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from jackhunt_tui.games.thirteen.cards import DECK
from jackhunt_tui.games.thirteen.tracker import rivals, unseen
from jackhunt_tui.games.thirteen.view import ThirteenView


class Choice(NamedTuple):
    rival: int
    """An index into `rivals`."""
    cards: int
    since: int
    """All that it has played from this turn on, and so held at the time."""
    unplayed: int
    """Every card not played before this turn."""
    fewest: int
    pile: int
    called: bool


def rivals_choices(view: ThirteenView) -> list[Choice]:
    others, seats = rivals(view), range(len(view.counts))
    since = [sum(turn.cards for turn in view.turns if turn.seat == seat) for seat in seats]
    unplayed = view.hand | unseen(view)
    choices, pile, called = [], 0, False
    for turn in view.turns:
        if turn.seat in others:
            fewest = min(view.counts[seat] + since[seat].bit_count() for seat in seats if seat != turn.seat)
            held = since[turn.seat]
            choices.append(
                Choice(others.index(turn.seat), turn.cards, held, unplayed | sum(since), fewest, pile, called)
            )
        since[turn.seat] ^= turn.cards
        pile, called = (0, False) if turn.cleared else (turn.cards or pile, called or turn.effect == "call")
    return choices


def ruled_out(choices: Sequence[Choice], rival_count: int) -> list[int] | None:
    """By rival, the cards that an eager player would have played by now. None if one of them was held back."""
    barred = [0] * rival_count
    for choice in choices:
        cards, pile = choice.cards, choice.pile
        if cards & barred[choice.rival]:
            return None
        if not pile:
            barred[choice.rival] |= (cards & -cards) - 1
        elif pile.bit_count() == 1:
            barred[choice.rival] |= -pile & (cards - 1 if cards.bit_count() == 1 else DECK ^ cards)
    return barred
