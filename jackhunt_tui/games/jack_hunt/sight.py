"""Builds the view of a state, and checks a view that another machine built."""

from collections.abc import Iterator

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.games.jack_hunt.rules import MAX_PLAYERS, MIN_PLAYERS, TARGET, State, clockwise_from, is_forced
from jackhunt_tui.games.jack_hunt.view import HISTORY_SHOWN, Hand, JackHuntView


def view_of(state: State, seat: int | None) -> JackHuntView:
    return JackHuntView(
        seat=seat,
        to_move=state.to_move,
        scores=state.scores,
        winner=state.winner,
        deals=len(state.history) + (state.layout is not None),
        center=state.layout.center if state.layout else None,
        pawns=state.pawns,
        straights=state.straights,
        contenders=state.contenders,
        extra=state.extra,
        history=state.history[-HISTORY_SHOWN:],
    )


def hands_finished(view: JackHuntView) -> int:
    return view.deals - (view.center is not None)


def check_view(view: JackHuntView) -> None:
    """The schema has checked each field by itself. This checks that they agree."""
    for holds, fault in _conditions(view):
        if not holds:
            raise ProtocolError(f"The host sent a table that cannot be: {fault}.")


def _conditions(view: JackHuntView) -> Iterator[tuple[bool, str]]:
    """Lazy, so that each condition may rely on those before it."""
    players = len(view.scores)
    seats = range(players)
    yield MIN_PLAYERS <= players <= MAX_PLAYERS and len(view.straights) == players, "the number of players is wrong"
    yield view.seat is None or view.seat in seats, "your seat does not exist"

    contenders = list(view.contenders)
    yield contenders == [seat for seat in seats if seat in contenders], "the hand has seats that do not exist"
    yield len(contenders) >= (MIN_PLAYERS if view.extra else players), "the hand has too few players"
    yield view.winner is None or (view.winner in contenders and view.center is None), "the winner is wrong"
    yield view.extra or view.winner is not None or max(view.scores) < TARGET, "the race goes on past the target"

    if view.center is None:
        yield view.to_move is None and not view.pawns, "there is play without a deal"
    else:
        turns = [*(pawn.seat for pawn in view.pawns), view.to_move]
        first = turns[0]
        in_order = first in contenders and turns == clockwise_from(first, contenders)[: len(turns)]
        yield in_order, "the turns are out of order"
        for pawn in view.pawns:
            forced = is_forced(view.straights[pawn.seat])
            yield pawn.forced == forced and (pawn.reversed or not forced), "a pawn ignores the forced hunt"

    yield len(view.history) == min(hands_finished(view), HISTORY_SHOWN), "the number of hands is wrong"
    yield all(_fits(hand, players) for hand in view.history), "an earlier hand has the wrong players"
    if view.history:
        yield view.scores == view.history[-1].totals, "the totals differ from the last hand's"
    else:
        yield not (any(view.scores) or view.extra or view.winner is not None), "there is a result before any hand"


def _fits(hand: Hand, players: int) -> bool:
    seats = {pawn.seat for pawn in hand.pawns}
    return len(hand.totals) == players and MIN_PLAYERS <= len(hand.pawns) == len(seats) and max(seats) < players
