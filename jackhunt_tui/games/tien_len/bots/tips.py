"""The habit behind a mistake in Tiến Lên, as one sentence for a review."""

from jackhunt_tui.game_interface import WAIT
from jackhunt_tui.games.shedding.bots import tips
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.games.tien_len.rules.chops import is_bomb
from jackhunt_tui.games.tien_len.rules.view import TienLenView
from jackhunt_tui.text.phrases import phrase


def tip(view: TienLenView, played: str, best: str) -> str:
    if played == WAIT:
        return phrase("Next time, chop at once: four pairs in a row need not wait for their turn.")
    may_chop = bool(view.pile) or view.seat != view.to_move
    chopped, should_chop = (may_chop and move != WAIT and is_bomb(move_cards(move)) for move in (played, best))
    if should_chop and not chopped:
        return phrase("Next time, chop when you can: the chance may not come again.")
    if chopped and not should_chop:
        return phrase("Next time, look at what a chop leaves you before you take its points.")
    return tips.tip(view, played, best)
