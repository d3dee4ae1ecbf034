"""The words that a move may hold in another language, and how speech shortens a move."""

from collections import Counter
from collections.abc import Sequence

from jackhunt_tui.games.shedding.rules.cards import RANKS
from jackhunt_tui.text.phrases import phrase_in

CHOP = "chop"
TYPED_WORDS = {
    CHOP: phrase_in("command", "chop"),
    "pass": phrase_in("typed word", "pass"),
    "call": phrase_in("typed word", "call"),
    "S": phrase_in("typed word", "spades"),
    "C": phrase_in("typed word", "clubs"),
    "D": phrase_in("typed word", "diamonds"),
    "H": phrase_in("typed word", "hearts"),
    "J": phrase_in("typed word", "jack"),
    "Q": phrase_in("typed word", "queen"),
    "K": phrase_in("typed word", "king"),
    "A": phrase_in("typed word", "ace"),
    "2": phrase_in("typed word", "two"),
    # Translators: numbers in words, for a card's rank
    "3": phrase_in("typed word", "three"),
    "4": phrase_in("typed word", "four"),
    "5": phrase_in("typed word", "five"),
    "6": phrase_in("typed word", "six"),
    "7": phrase_in("typed word", "seven"),
    "8": phrase_in("typed word", "eight"),
    "9": phrase_in("typed word", "nine"),
    "10": phrase_in("typed word", "ten"),
    # Translators: words that say how many cards there are of each rank that follows, as in "pair 8"
    "x2": phrase_in("typed word", "pair"),
    "x3": phrase_in("typed word", "triple"),
    "x4": phrase_in("typed word", "four of a kind"),
    # Translators: words that a player may put in a move and that add nothing, as in "play the pair 8S 8C"
    "": phrase_in("typed word", "play"),
}
_OF_A_RANK = {"x2": 2, "x3": 3, "x4": 4}
_SUITS = {*"SCDH"}


def typed_move(words: list[str]) -> str:
    cards = _each_card([word for word in words if word != CHOP])
    if CHOP in words and set(cards) - _SUITS <= {"2"}:  # "chop the two" names the pile, and not the play
        return CHOP
    return " ".join(sorted(cards, key=("pass", "call").__contains__))


def _each_card(words: Sequence[str]) -> list[str]:
    """Spells out what speech shortens: "pair 8" is `8 8`, and "8 diamonds hearts" is `8 D 8 H`."""
    cards: list[str] = []
    for word in words:
        if word in _SUITS and len(cards) > 1 and cards[-1] in _SUITS:
            cards.append(cards[-2])
        if word not in _OF_A_RANK:
            cards.append(word)
    size = max((_OF_A_RANK.get(word, 1) for word in words), default=1)
    held = Counter(card.upper().rstrip("SCDH♠♣♦♥") for card in cards)
    return [*cards, *(rank for rank, count in held.items() if rank in RANKS for _ in range(size - count))]
