"""Finds the suits for cards that were typed by rank alone, as in `8 8`."""

from collections import Counter
from collections.abc import Sequence

from jackhunt_tui.errors import NotAMove
from jackhunt_tui.games.shedding.controls.suggestions import cards_for_ranks, in_other_suits
from jackhunt_tui.games.shedding.rules.cards import RANKS, read_cards
from jackhunt_tui.games.shedding.rules.moves import CALL, move_cards, move_text
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.phrases import phrase

_SUITS = {*"SCDH♠♣♦♥♤♧♢♡"}


def with_suits(typed: str, view: SheddingView, legal: Sequence[str]) -> str:
    """Adds the suits that the rank keys would mark. A line with no bare rank, or with no sense, stays as it is."""
    words = typed.upper().replace(",", " ").split()
    calls = CALL.strip().upper() in words
    ranks, others = _bare_ranks([word for word in words if word != CALL.strip().upper()])
    try:
        named = read_cards(" ".join(others))
    except ValueError:
        return typed
    if not ranks:
        return typed
    for rank, count in Counter(ranks).items():
        if (view.hand & ~named & 15 << 4 * rank).bit_count() < count:
            raise NotAMove(phrase("You do not hold enough cards of rank {rank}.", rank=RANKS[rank]))
    cards = cards_for_ranks(view, (), named, ranks)
    plays = [move_cards(move) for move in legal if move.endswith(CALL) == calls]
    fitting = (play for play in in_other_suits(view, plays, cards) if play & named == named)
    return move_text(next(fitting, cards), calls)


def _bare_ranks(words: Sequence[str]) -> tuple[list[int], list[str]]:
    """The ranks that no suit follows, and the other words."""
    ranks, others = [], []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in RANKS and following[:1] not in _SUITS:
            ranks.append(RANKS.index(word))
        else:
            others.append(word)
    return ranks, others
