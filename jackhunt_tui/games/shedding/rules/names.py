"""What players call each combination."""

from jackhunt_tui.games.shedding.rules.cards import LABELS, RANKS, label, lowest_card, top_card
from jackhunt_tui.games.shedding.rules.combos import FOUR, PAIR, SINGLE, TRIPLE, Shape, combination, is_suited, shape_of
from jackhunt_tui.games.shedding.rules.view import PlayRules
from jackhunt_tui.text.phrases import phrase

_SET_NAMES = {SINGLE: phrase("single"), PAIR: phrase("pair"), TRIPLE: phrase("triple"), FOUR: phrase("four of a kind")}
_NAMED_PLURALS = {
    "J": phrase("jacks"),
    "Q": phrase("queens"),
    "K": phrase("kings"),
    "A": phrase("aces"),
    "2": phrase("2s"),
}


def own_name(shape: Shape, rules: PlayRules) -> str | None:
    """What a game calls a double run, if it has a name of its own for it."""
    return rules.double_run_names.get(shape.length) if shape.is_double_run else None


def kind_name(shape: Shape, rules: PlayRules) -> str:
    """A shape's name: `pair`, `run of 4`, `chop of 3 pairs`."""
    if name := own_name(shape, rules):
        return name
    if shape.is_double_run and rules.bombs == "chops":
        return phrase("chop of {length} pairs", length=shape.length)
    if shape.is_double_run:
        return phrase("double run of {length} pairs", length=shape.length)
    return phrase("run of {length}", length=shape.length) if shape.is_run else _SET_NAMES[shape]


def name_of(cards: int, rules: PlayRules) -> str | None:
    """A play's name: `single 7♦`, `pair of 5s`, `run of 4, to 9♦`. None if the cards are no combination."""
    shape = combination(cards, rules)
    if shape is None:
        return None
    top = LABELS[top_card(cards)]
    if shape == SINGLE:
        return phrase("single {card}", card=top)
    if shape == FOUR:
        return phrase("four of a kind, {ranks}", ranks=_rank_plural(cards))
    if shape.length == 1:
        return name_without_suits(cards)
    if rules.suited_runs and shape.is_run and is_suited(cards):
        return phrase("suited run of {length}, to {card}", length=shape.length, card=top)
    return phrase("{kind}, to {card}", kind=kind_name(shape, rules), card=top)


def name_without_suits(cards: int) -> str:
    """The name of two cards or more by their ranks: `pair of 5s`, `four 9s`, `run from 7 to 9`."""
    shape = shape_of(cards)
    if shape == PAIR:
        return phrase("pair of {ranks}", ranks=_rank_plural(cards))
    if shape == TRIPLE:
        return phrase("triple of {ranks}", ranks=_rank_plural(cards))
    if shape == FOUR:
        return phrase("four {ranks}", ranks=_rank_plural(cards))
    first, last = RANKS[lowest_card(cards) // 4], RANKS[top_card(cards) // 4]
    if shape and shape.is_double_run:
        return phrase("pairs from {first} to {last}", first=first, last=last)
    return phrase("run from {first} to {last}", first=first, last=last)


def name_with_cards(cards: int, rules: PlayRules) -> str:
    """A play's name for use in a sentence: `7♦`, `a pair, 5♠ 5♥`."""
    shape = shape_of(cards)
    if shape is None or shape == SINGLE:
        return label(cards)
    if shape == FOUR:
        return phrase("four of a kind, {cards}", cards=label(cards))
    if name := own_name(shape, rules):
        return phrase("{kind}, {cards}", kind=name, cards=label(cards))
    return phrase("a {kind}, {cards}", kind=kind_name(shape, rules), cards=label(cards))


def _rank_plural(cards: int) -> str:
    rank = RANKS[top_card(cards) // 4]
    return _NAMED_PLURALS.get(rank) or phrase("{rank}s", rank=rank)
