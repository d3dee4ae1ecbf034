"""The terms of Thirteen's challenges."""

from jackhunt_tui.games.shedding.bots.challenges import SheddingChallenges
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.phrases import phrase


class ThirteenChallenges(SheddingChallenges):
    """They count rounds won, under the default rules."""

    match_rules = {"rounds": 1}
    match_table = "greedy"  # against `normal` few rounds are won, and cards left would decide, which favors `easy`
    match_terms = phrase("Five rounds. More rounds won takes it, or else fewer cards left.")
    daily_rules = {}
    par_range = 1, 3

    def result_label(self, end: SheddingView) -> str:
        return self.tiebreak_label(-end.hand.bit_count()) if end.hand else phrase("won the round")
