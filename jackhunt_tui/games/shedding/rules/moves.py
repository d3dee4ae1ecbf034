"""Moves to and from text."""

from functools import lru_cache

from jackhunt_tui.errors import NotAMove
from jackhunt_tui.games.shedding.rules.cards import CARD_BY_CODE, codes, label, read_cards
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

PASS = "pass"
CALL = " call"


@lru_cache(maxsize=8192)
def move_text(cards: int, call: bool = False) -> str:
    """The canonical move; no cards is a pass."""
    return " ".join(codes(cards)) + (CALL if call else "") if cards else PASS


@lru_cache(maxsize=8192)
def move_cards(move: str) -> int:
    """The cards of a canonical move; 0 for a pass."""
    return 0 if move == PASS else sum(map(CARD_BY_CODE.__getitem__, move.removesuffix(CALL).split()))


def move_label(move: str) -> str:
    if move == PASS:
        return phrase_in("move", "pass")
    cards = label(move_cards(move))
    return phrase("{cards}, call", cards=cards) if move.endswith(CALL) else cards


def read_typed_move(text: str, move_help: str, calls: bool) -> str:
    """The canonical form of a move, in a game with or without `calls`. A refusal ends with `move_help`."""
    words = text.lower().replace(",", " ").split()
    if words in ([PASS], ["p"]):
        return PASS
    call = calls and "call" in words
    if call:
        words.remove("call")
    try:
        cards = read_cards(" ".join(words))
    except ValueError as error:
        raise NotAMove(phrase("{problem}. {advice}", problem=error.args[0], advice=move_help)) from None
    if not cards:
        raise NotAMove(Joined([phrase("That names no card."), move_help]))
    return move_text(cards, call)
