"""The terms of Tiến Lên's challenges."""

from jackhunt_tui.games.shedding.bots.challenges import SheddingChallenges
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Joined, phrase


class TienLenChallenges(SheddingChallenges):
    """They count points. An instant win would leave nothing to play, and a chop out of turn goes to the quickest."""

    daily_rules = {"instant_wins": False, "out_of_turn": False}
    match_rules = {"rounds": 1, **daily_rules}
    match_terms = phrase("Five rounds. More points takes it, or else fewer cards left.")

    def result_label(self, end: SheddingView) -> str:
        points, cards_left = self.marks(end)
        return Joined([signed(points), self.tiebreak_label(cards_left) if cards_left else ""], ", ")
