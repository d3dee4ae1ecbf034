"""Which plays are refused, and the sentence that says why."""

from jackhunt_tui.games.shedding.rules.cards import LABELS, TWOS, label, read_cards, top_card
from jackhunt_tui.games.shedding.rules.combos import (
    FOUR,
    LADDER,
    PAIR,
    SINGLE,
    Shape,
    combination,
    is_suited,
    may_call,
    overrules,
    shape_of,
)
from jackhunt_tui.games.shedding.rules.names import kind_name
from jackhunt_tui.games.shedding.rules.state import SheddingState
from jackhunt_tui.games.shedding.rules.view import PlayRules, SheddingView
from jackhunt_tui.text.phrases import one_of, phrase

NO_ROUND = phrase("No round is in play.")
NOT_YOUR_TURN = phrase("It is not your turn.")
_HEART_ACE, _HEART_TWO = read_cards("AH"), read_cards("2H")


def refusal(view: SheddingView, cards: int, call: bool = False) -> str | None:
    """Why the viewer may not make this play on their turn, or pass if there are no cards. None if they may."""
    if view.to_move is None:
        return NO_ROUND
    if view.seat != view.to_move:
        return NOT_YOUR_TURN
    return fault_of(view, view.hand, cards, call)


def fault_of(table: SheddingState | SheddingView, hand: int, cards: int, call: bool = False) -> str | None:
    """Why these cards may not be played from this hand, whoever is to move. None if they may."""
    pile, rules = table.pile, table.rules
    if not cards:
        return None if pile else phrase("You lead, so you cannot pass.")
    if cards & hand != cards:
        return phrase("You do not hold {cards}.", cards=label(cards & ~hand))
    if cards > pile and cards.bit_count() == 1 >= pile.bit_count() and not (table.must_play or call):  # most plays
        return None
    shape = combination(cards, rules)
    if shape is None:
        return _no_combination(cards, rules)
    if table.must_play & ~cards:
        return phrase("The first play must hold {card}.", card=label(table.must_play))
    if pile:
        if shape != shape_of(pile):
            if not overrules(shape, pile, rules):
                return _wrong_shape(shape, pile, rules)
        elif table.called and not is_suited(cards):
            return phrase("The run was called: only a suited run may follow.")
        elif cards < pile:
            return phrase("Your {card} is lower than {top}.", card=LABELS[top_card(cards)], top=LABELS[top_card(pile)])
    if call and not may_call(cards, pile, rules):
        if not rules.suited_runs:
            return phrase("There is no calling at this table.")
        return phrase("Only a suited run that beats an unsuited run may call.")
    return None


def _no_combination(cards: int, rules: PlayRules) -> str:
    shape = shape_of(cards)
    if shape is None:
        return phrase("Those cards are no combination.")
    if shape.is_run:
        return phrase("A run cannot hold a two at this table.")
    if rules.double_run_names:
        return phrase("Pairs in a row cannot hold a two.")
    return phrase("A double run cannot hold a two at this table.")


def _wrong_shape(shape: Shape, pile: int, rules: PlayRules) -> str:
    under = shape_of(pile)
    assert under is not None
    if rules.double_run_names and (under in LADDER or pile & TWOS):
        return _what_beats(pile, under, rules)
    kind = kind_name(under, rules)
    if shape not in LADDER:
        return phrase("A {kind} is on the table.", kind=kind)
    if rules.double_run_names:
        return phrase("A {kind} is on the table: a bomb beats only twos and other bombs.", kind=kind)
    if rules.bombs == "southern" and (under in LADDER or (under.length == 1 and pile & TWOS)):
        return phrase("A {kind} is on the table: it takes a higher step of the ladder.", kind=kind)
    if under.is_double_run:
        return phrase("A {kind} is on the table: yours must be as long.", kind=kind)
    if rules.bombs == "chops":
        return phrase("A {kind} is on the table: a chop beats only twos and its own kind.", kind=kind)
    return phrase("A {kind} is on the table: a ladder step beats only twos and its own kind.", kind=kind)


def _what_beats(pile: int, under: Shape, rules: PlayRules) -> str:
    """Lists the plays that beat twos or a bomb, in a game that calls the whole ladder bombs."""
    bombs = [shape for shape in LADDER if overrules(shape, pile, rules)]
    plays: list[str] = []
    if under.is_double_run and not pile & _HEART_ACE:
        plays.append(phrase("{count} higher pairs", count=under.length))
    elif under == FOUR and not pile & TWOS:
        plays.append(phrase("a higher four of a kind"))
    elif under in (SINGLE, PAIR) and not pile & _HEART_TWO:
        plays.append(phrase("a higher two") if under == SINGLE else phrase("higher twos"))
    if FOUR in bombs:
        plays.append(phrase("four of a kind"))
    if lengths := [shape.length for shape in bombs if shape.is_double_run]:
        plays.append(phrase("{count} or more pairs in a row", count=min(lengths)))
    return phrase("To beat that takes {plays}.", plays=one_of(plays)) if plays else phrase("Nothing beats that.")
