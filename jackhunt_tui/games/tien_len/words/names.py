"""What Tiến Lên's players call things, with the Vietnamese beside the English."""

from jackhunt_tui.games.shedding.rules.cards import RANKS, TWOS, label, top_card
from jackhunt_tui.games.shedding.rules.combos import FOUR, PAIR, SINGLE, TRIPLE, Shape, combination, shape_of
from jackhunt_tui.games.tien_len.rules.stakes import HouseRules, InstantKind
from jackhunt_tui.text.phrases import phrase

FROZEN = phrase("frozen (cóng)")
INSTANT_WIN_NAMES: dict[InstantKind, str] = {
    "dragon": phrase("the dragon (sảnh rồng)"),
    "twos": phrase("four twos (tứ quý heo)"),
    "color": phrase("13 cards of one color (đồng màu)"),
    "five pairs": phrase("five pairs in a row (năm đôi thông)"),
    "six pairs": phrase("six pairs (sáu đôi)"),
    "threes": phrase("four threes (tứ quý ba)"),
    "three triples": phrase("three triples in a row (ba sám thông)"),
    "two bombs": phrase("two bombs (hai hàng)"),
}

_PLACES = {1: phrase("first (nhất)"), 2: phrase("second (nhì)"), 3: phrase("third (ba)")}
_LAST = phrase("last (bét)")
_KINDS = {
    SINGLE: phrase("single (rác)"),
    PAIR: phrase("pair (đôi)"),
    TRIPLE: phrase("triple (sám cô)"),
    FOUR: phrase("four of a kind (tứ quý)"),
    **{Shape(2, pairs): name for pairs, name in HouseRules.double_run_names.items()},
}
_TWOS = {SINGLE: phrase("a two (heo)"), PAIR: phrase("pair of twos (đôi heo)"), TRIPLE: phrase("three twos (ba heo)")}
_HIGH_SINGLE = phrase("single (lá lẻ)")
"""Rác means trash, which nobody calls a king or an ace."""
_SHORT_BOMBS: dict[Shape | None, str] = {
    FOUR: phrase("four of a kind"),
    Shape(2, 3): phrase("three pairs"),
    Shape(2, 4): phrase("four pairs"),
    Shape(2, 5): phrase("five pairs"),
    Shape(2, 6): phrase("six pairs"),
}


def place_name(place: int, players: int) -> str:
    """A place's name: `first (nhất)`, `last (bét)`."""
    return _LAST if place == players else _PLACES[place]


def play_name(cards: int) -> str | None:
    """A play's name: `pair (đôi)`, `run of 4 (sảnh)`. None if the cards are no combination."""
    shape = combination(cards, HouseRules())
    if shape is None:
        return None
    if shape.is_run:
        return phrase("run of {length} (sảnh)", length=shape.length)
    if cards & TWOS and shape in _TWOS:
        return _TWOS[shape]
    return _HIGH_SINGLE if shape == SINGLE and RANKS[top_card(cards) // 4] in ("K", "A") else _KINDS[shape]


def valued_name(cards: int) -> str:
    """Twos or a bomb, as a ledger names them: `2♥`, `three pairs`."""
    return label(cards) if cards & TWOS else _SHORT_BOMBS[shape_of(cards)]
