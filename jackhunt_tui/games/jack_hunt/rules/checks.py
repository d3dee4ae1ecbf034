"""Checks a view from a host before any bot, widget or sentence relies on it."""

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.games.jack_hunt.rules.moves import MAX_PLAYERS, MIN_PLAYERS, TARGET, clockwise_from, is_forced
from jackhunt_tui.games.jack_hunt.rules.view import HISTORY_SHOWN, Hand, JackHuntView, hands_finished
from jackhunt_tui.text.phrases import phrase


def check_view(view: JackHuntView, before: JackHuntView | None = None) -> None:
    """Checks that a view's fields agree. The schema has checked each by itself."""
    if fault := _fault_of_seats(view) or _fault_of_turns(view) or _fault_of_history(view, before):
        raise ProtocolError(phrase("The host sent a table that cannot be: {fault}.", fault=fault))


def _fault_of_seats(view: JackHuntView) -> str:
    players = len(view.scores)
    if not (MIN_PLAYERS <= players <= MAX_PLAYERS and len(view.straights) == players):
        return phrase("the number of players is wrong")
    if view.seat is not None and view.seat not in range(players):
        return phrase("your seat does not exist")
    if list(view.contenders) != [seat for seat in range(players) if seat in view.contenders]:
        return phrase("the hand has seats that do not exist")
    if len(view.contenders) < (MIN_PLAYERS if view.extra else players):
        return phrase("the hand has too few players")
    if view.winner is not None and (view.winner not in view.contenders or view.center is not None):
        return phrase("the winner is wrong")
    if not view.extra and view.winner is None and max(view.scores) >= TARGET:
        return phrase("the race goes on past the target")
    return ""


def _fault_of_turns(view: JackHuntView) -> str:
    if view.center is None:
        return phrase("there is play without a deal") if view.to_move is not None or view.pawns else ""
    turns = [*(pawn.seat for pawn in view.pawns), view.to_move]
    first = turns[0]
    if first not in view.contenders or turns != clockwise_from(first, view.contenders)[: len(turns)]:
        return phrase("the turns are out of order")
    for pawn in view.pawns:
        forced = is_forced(view.straights[pawn.seat])
        if pawn.forced != forced or (forced and not pawn.reversed):
            return phrase("a pawn ignores the forced hunt")
    return ""


def _fault_of_history(view: JackHuntView, before: JackHuntView | None) -> str:
    if len(view.history) != min(hands_finished(view), HISTORY_SHOWN):
        return phrase("the number of hands is wrong")
    is_known = before and before.history == view.history
    if not (is_known or all(_fits(hand, len(view.scores)) for hand in view.history)):
        return phrase("an earlier hand has the wrong players")
    if view.history:
        return "" if view.scores == view.history[-1].totals else phrase("the totals differ from the last hand's")
    has_result = any(view.scores) or view.extra or view.winner is not None
    return phrase("there is a result before any hand") if has_result else ""


def _fits(hand: Hand, players: int) -> bool:
    seats = {pawn.seat for pawn in hand.pawns}
    return len(hand.totals) == players and MIN_PLAYERS <= len(hand.pawns) == len(seats) and max(seats) < players
