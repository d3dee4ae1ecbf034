"""Moves to and from text."""

from functools import lru_cache

from jackhunt_tui.errors import NotAMove
from jackhunt_tui.games.thirteen.cards import CARD_BY_CODE, codes, label, read_cards

PASS = "pass"
CALL = " call"
MOVE_HELP = 'Type cards such as "7S 8H 9D", or "pass"; put "call" after a suited run to call.'


@lru_cache(maxsize=2048)
def move_text(cards: int, call: bool = False) -> str:
    """The canonical move; no cards is a pass."""
    return " ".join(codes(cards)) + (CALL if call else "") if cards else PASS


@lru_cache(maxsize=2048)
def move_cards(move: str) -> int:
    """The cards of a canonical move; 0 for a pass."""
    return 0 if move == PASS else sum(CARD_BY_CODE[code] for code in move.removesuffix(CALL).split())


def move_label(move: str) -> str:
    return PASS if move == PASS else label(move_cards(move)) + (", call" if move.endswith(CALL) else "")


def read_move(text: str) -> str:
    words = text.lower().replace(",", " ").split()
    if words == [PASS]:
        return PASS
    call = "call" in words
    if call:
        words.remove("call")
    try:
        cards = read_cards(" ".join(words))
    except ValueError as error:
        raise NotAMove(f"{error}. {MOVE_HELP}") from None
    if not cards:
        raise NotAMove(f"That names no card. {MOVE_HELP}")
    return move_text(cards, call)
