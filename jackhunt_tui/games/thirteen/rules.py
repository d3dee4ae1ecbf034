"""Which moves are refused, and why; and what a move does to the round and the tournament."""

from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.games.thirteen.cards import LABELS, TWOS, label, top_card
from jackhunt_tui.games.thirteen.combos import (
    LADDER,
    Shape,
    combination,
    effect_of,
    is_suited,
    kind_name,
    may_call,
    overrules,
    shape_of,
)
from jackhunt_tui.games.thirteen.state import FinishedRound, State
from jackhunt_tui.games.thirteen.view import HouseRules, ThirteenView, Turn

_NO_ROUND = "No round is in play."


def refusal(view: ThirteenView, cards: int, call: bool = False) -> str | None:
    """Why the viewer may not make this play now, or pass if there are no cards. None if they may."""
    if view.to_move is None:
        return _NO_ROUND
    if view.seat != view.to_move:
        return "It is not your turn."
    return _fault(view, view.hand, cards, call)


def _fault(table: State | ThirteenView, hand: int, cards: int, call: bool) -> str | None:
    pile, rules = table.pile, table.rules
    if not cards:
        return None if pile else "You lead, so you cannot pass."
    if cards & ~hand:
        return f"You do not hold {label(cards & ~hand)}."
    shape = combination(cards, rules)
    if shape is None:
        return _no_combination(cards)
    if table.must_play & ~cards:
        return f"The first play must hold {label(table.must_play)}."
    if pile:
        if shape != shape_of(pile):
            if not overrules(shape, pile, rules):
                return _wrong_shape(shape, pile, rules)
        elif table.called and not is_suited(cards):
            return "The run was called: only a suited run may follow."
        elif cards < pile:
            return f"Your {LABELS[top_card(cards)]} is lower than {LABELS[top_card(pile)]}."
    if call and not may_call(cards, pile, rules):
        if not rules.suited_runs:
            return "There is no calling at this table."
        return "Only a suited run that beats an unsuited run may call."
    return None


def _no_combination(cards: int) -> str:
    shape = shape_of(cards)
    if shape is None:
        return "Those cards are no combination."
    return f"A {'run' if shape.is_run else 'double run'} cannot hold a two at this table."


def _wrong_shape(shape: Shape, pile: int, rules: HouseRules) -> str:
    under = shape_of(pile)
    assert under is not None
    on_table = f"A {kind_name(under, rules)} is on the table"
    if shape not in LADDER:
        return f"{on_table}."
    if rules.bombs == "southern" and (under in LADDER or (under.length == 1 and pile & TWOS)):
        return f"{on_table}: it takes a higher step of the ladder."
    if under.is_double_run:
        return f"{on_table}: yours must be as long."
    return f"{on_table}: a {'chop' if rules.bombs == 'chops' else 'ladder step'} beats only twos and its own kind."


def play(state: State, cards: int, call: bool = False) -> State:
    seat = state.to_move
    if seat is None:
        raise IllegalMove(_NO_ROUND)
    if fault := _fault(state, state.hands[seat], cards, call):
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
    """The winning play stays on the table, to be seen."""
    scores = tuple(score + (other == seat) for other, score in enumerate(state.scores))
    decided = state.deals >= state.rules.rounds and scores.count(max(scores)) == 1
    return replace(
        state,
        to_move=None,
        scores=scores,
        winner=scores.index(max(scores)) if decided else None,
        round_winners=(*state.round_winners, seat),
        finished=(*state.finished, FinishedRound(state.turns, state.counts)),
    )
