"""The habit behind a mistake in a shedding game, as one sentence for a review."""

from jackhunt_tui.games.shedding.rules.cards import rank_counts, ranks_holding, top_card
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.games.shedding.rules.tracker import rivals
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.phrases import phrase


def tip(view: SheddingView, played: str, best: str) -> str:
    made, better = move_cards(played), move_cards(best)
    if better == view.hand:
        return phrase("Next time, play all your cards as soon as you can.")
    if made == better:
        return phrase("Next time, think about who can follow a suited run before you choose whether to call.")
    if not made:
        return phrase("Next time, pass less: beat the pile when you have cards to spare.")
    if not better:
        return phrase("Next time, pass when a play would use up cards that you need later.")
    is_lower = top_card(made) < top_card(better)
    has_last_card = any(view.counts[seat] == 1 for seat in rivals(view))
    if has_last_card and made.bit_count() == 1 and (is_lower or better.bit_count() > 1):
        return phrase("Next time someone has one card left, do not give them a low single to beat.")
    if better.bit_count() > made.bit_count():
        return phrase("Next time, play more cards at once: pairs and runs empty your hand faster.")
    if _splits_a_rank(view.hand, made) and not _splits_a_rank(view.hand, better):
        return phrase("Next time, keep your pairs and triples together.")
    if better.bit_count() < made.bit_count():
        return phrase("Next time, get rid of your odd cards before you spend your big plays.")
    if is_lower:
        return phrase("Next time, look at what a play leaves you: the lowest is not always best.")
    return phrase("Next time, play your low cards first, and save the high ones.")


def _splits_a_rank(hand: int, cards: int) -> bool:
    return bool(ranks_holding(rank_counts(cards), 1) & ranks_holding(rank_counts(hand ^ cards), 1))
