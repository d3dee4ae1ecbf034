"""Thirteen's moves, and what each does to the round and the tournament."""

from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.games.shedding.rules import game_winner
from jackhunt_tui.games.shedding.rules.combos import (
    effect_of,
    shape_of,
)
from jackhunt_tui.games.shedding.rules.refusals import NO_ROUND, fault_of
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.thirteen.rules.state import FinishedRound, State
from jackhunt_tui.text.phrases import phrase

MOVE_HELP = phrase('Type cards such as "7S 8H 9D", or "pass"; put "call" after a suited run to call.')


def play(state: State, cards: int, call: bool = False) -> State:
    seat = state.to_move
    if seat is None:
        raise IllegalMove(NO_ROUND)
    if fault := fault_of(state, state.hands[seat], cards, call):
        raise IllegalMove(fault)
    return _lay(state, seat, cards, call) if cards else _pass(state, seat)


def _pass(state: State, seat: int) -> State:
    passed = list(state.passed)
    passed[seat] = True
    following = _next_seat(seat, state.passed)
    if following == state.pile_seat:
        return _cleared(state, Turn(seat, 0, "", True), following)
    return replace(state, passed=tuple(passed), to_move=following, turns=(*state.turns, Turn(seat, 0)))


def _lay(state: State, seat: int, cards: int, call: bool) -> State:
    hands, counts = list(state.hands), list(state.counts)
    hands[seat] ^= cards
    counts[seat] -= cards.bit_count()
    turn = Turn(seat, cards, "call" if call else effect_of(shape_of(cards), state.rules))
    if turn.effect == "bomb" and hands[seat]:
        laid = replace(state, hands=tuple(hands), counts=tuple(counts), must_play=0)
        return _cleared(laid, replace(turn, cleared=True), seat)
    laid = replace(
        state,
        hands=tuple(hands),
        counts=tuple(counts),
        must_play=0,
        to_move=_next_seat(seat, state.passed),
        pile=cards,
        pile_seat=seat,
        called=state.called or call,
        turns=(*state.turns, turn),
    )
    return laid if hands[seat] else _round_won(laid, seat)


def _next_seat(seat: int, passed: tuple[bool, ...]) -> int:
    seat = (seat + 1) % len(passed)
    while passed[seat]:
        seat = (seat + 1) % len(passed)
    return seat


def _cleared(state: State, turn: Turn, leader: int) -> State:
    return replace(
        state,
        to_move=leader,
        pile=0,
        pile_seat=None,
        called=False,
        passed=(False,) * len(state.passed),
        turns=(*state.turns, turn),
    )


def _round_won(state: State, seat: int) -> State:
    """Ends the round. The winning play stays on the table, to be seen."""
    scores = tuple(score + (other == seat) for other, score in enumerate(state.scores))
    return replace(
        state,
        to_move=None,
        scores=scores,
        winner=game_winner(scores, state.deals, state.rules.rounds),
        round_winners=(*state.round_winners, seat),
        finished=(*state.finished, FinishedRound(state.turns, state.counts)),
    )
