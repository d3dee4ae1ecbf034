"""Checks a view from a host before any bot, widget or sentence relies on it."""

from collections.abc import Iterator

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.games.jack_hunt.rules.moves import MAX_PLAYERS, MIN_PLAYERS, TARGET, clockwise_from, is_forced
from jackhunt_tui.games.jack_hunt.rules.view import HISTORY_SHOWN, Hand, JackHuntView, hands_finished
from jackhunt_tui.text.phrases import phrase


def check_view(view: JackHuntView) -> None:
    """Checks that a view's fields agree. The schema has checked each by itself."""
    for holds, fault in _conditions(view):
        if not holds:
            raise ProtocolError(phrase("The host sent a table that cannot be: {fault}.", fault=fault))


def _conditions(view: JackHuntView) -> Iterator[tuple[bool, str]]:
    """Each condition with its fault. They come lazily, so that each may rely on those before it."""
    players = len(view.scores)
    seats = range(players)
    yield (
        MIN_PLAYERS <= players <= MAX_PLAYERS and len(view.straights) == players,
        phrase("the number of players is wrong"),
    )
    yield view.seat is None or view.seat in seats, phrase("your seat does not exist")

    contenders = list(view.contenders)
    yield contenders == [seat for seat in seats if seat in contenders], phrase("the hand has seats that do not exist")
    yield len(contenders) >= (MIN_PLAYERS if view.extra else players), phrase("the hand has too few players")
    yield view.winner is None or (view.winner in contenders and view.center is None), phrase("the winner is wrong")
    yield view.extra or view.winner is not None or max(view.scores) < TARGET, phrase("the race goes on past the target")

    if view.center is None:
        yield view.to_move is None and not view.pawns, phrase("there is play without a deal")
    else:
        turns = [*(pawn.seat for pawn in view.pawns), view.to_move]
        first = turns[0]
        in_order = first in contenders and turns == clockwise_from(first, contenders)[: len(turns)]
        yield in_order, phrase("the turns are out of order")
        for pawn in view.pawns:
            forced = is_forced(view.straights[pawn.seat])
            yield pawn.forced == forced and (pawn.reversed or not forced), phrase("a pawn ignores the forced hunt")

    yield len(view.history) == min(hands_finished(view), HISTORY_SHOWN), phrase("the number of hands is wrong")
    yield all(_fits(hand, players) for hand in view.history), phrase("an earlier hand has the wrong players")
    if view.history:
        yield view.scores == view.history[-1].totals, phrase("the totals differ from the last hand's")
    else:
        yield (
            not (any(view.scores) or view.extra or view.winner is not None),
            phrase("there is a result before any hand"),
        )


def _fits(hand: Hand, players: int) -> bool:
    seats = {pawn.seat for pawn in hand.pawns}
    return len(hand.totals) == players and MIN_PLAYERS <= len(hand.pawns) == len(seats) and max(seats) < players
