"""Thirteen's moves, and what each does to the round and the tournament."""

from itertools import product

from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.games.shedding.rules import game_winner
from jackhunt_tui.games.shedding.rules.combos import effect_of, shape_of
from jackhunt_tui.games.shedding.rules.moves import CALL, move_cards
from jackhunt_tui.games.shedding.rules.refusals import NO_ROUND, fault_of
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS, MIN_PLAYERS, Effect, Turn
from jackhunt_tui.games.thirteen.rules.state import FinishedRound, State
from jackhunt_tui.text.phrases import phrase

MOVE_HELP = phrase('Type cards such as "7S 8H 9D", or "pass"; put "call" after a suited run to call.')
_PASSES = [(Turn(seat, 0),) for seat in range(MAX_PLAYERS)]
_NEXT_SEATS = {
    passed: [
        min((passed[other % count], other) for other in range(seat + 1, seat + count + 1))[1] % count
        for seat in range(count)
    ]
    for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    for passed in product((False, True), repeat=count)
}
"""By who has passed, and by seat: the next that has not."""


def play(state: State, move: str) -> State:
    """Plays a canonical move. Simulations spend their time here, so it makes few calls."""
    seat, cards = state.to_move, move_cards(move)
    if seat is None:
        raise IllegalMove(NO_ROUND)
    following = _NEXT_SEATS[state.passed][seat]
    if not cards and state.pile:
        if following == state.pile_seat:
            return _cleared(state, Turn(seat, 0, "", True), following)
        passed = [*state.passed]
        passed[seat] = True
        return replace(state, to_move=following, passed=tuple(passed), turns=state.turns + _PASSES[seat])
    hands, counts = [*state.hands], [*state.counts]
    size, call = cards.bit_count(), CALL in move
    if fault := fault_of(state, hands[seat], cards, call):
        raise IllegalMove(fault)
    hands[seat] ^= cards
    counts[seat] -= size
    effect: Effect = "call" if call else effect_of(shape_of(cards), state.rules) if size > 3 else ""
    laid = replace(
        state,
        hands=tuple(hands),
        counts=tuple(counts),
        to_move=following,
        pile=cards,
        pile_seat=seat,
        called=call or state.called,
        must_play=0,
        turns=state.turns + (Turn(seat, cards, effect),),  # noqa: RUF005  (unpacking would copy it twice)
    )
    if not hands[seat]:
        return _round_won(laid, seat)
    return (
        _cleared(replace(laid, turns=state.turns), Turn(seat, cards, effect, True), seat) if effect == "bomb" else laid
    )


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
