"""What a seat knows of the unseen cards, as sentences."""

from jackhunt_tui.games.shedding.rules.cards import DECK, HAND_SIZE, RANKS, TWOS, label, rank_counts, ranks_holding
from jackhunt_tui.games.shedding.rules.tracker import unseen
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.phrases import all_of, phrase, plural

_RANKS_A_LINE = 4


def odds(view: SheddingView) -> list[str]:
    if not view.deals:
        return [phrase("No cards are dealt yet.")]
    hidden = unseen(view)
    if not hidden:
        return [phrase("Every card has been seen.")]
    lines = [unseen_count(view)]
    ranks = [cards for rank in range(len(RANKS)) if (cards := hidden & 15 << 4 * rank)]
    for first in range(0, len(ranks), _RANKS_A_LINE):
        lines.append("  ".join(label(cards) for cards in ranks[first : first + _RANKS_A_LINE]))
    return [*lines, *outlook(view)]


def unseen_count(view: SheddingView) -> str:
    undealt = DECK.bit_count() - HAND_SIZE * len(view.counts)
    count = unseen(view).bit_count()
    if undealt:
        return plural(
            "{count} card not yet seen, {undealt} of them not dealt:",
            "{count} cards not yet seen, {undealt} of them not dealt:",
            count,
            undealt=undealt,
        )
    return plural("{count} card not yet seen:", "{count} cards not yet seen:", count)


def outlook(view: SheddingView) -> list[str]:
    hidden = unseen(view)
    whole = ranks_holding(rank_counts(hidden), 4)
    fours = [name for rank, name in enumerate(RANKS) if whole & 1 << 4 * rank]
    twos = label(hidden & TWOS)
    return [
        phrase("Twos not yet seen: {cards}.", cards=twos) if twos else phrase("Twos not yet seen: none."),
        phrase("Fours possible: {ranks}.", ranks=all_of(fours)) if fours else phrase("Fours possible: none."),
    ]
