"""Choosing one of two cards."""

from jackhunt_tui.present.play.controls import Controls, PlayMove
from jackhunt_tui.text.phrases import phrase


class HighCardControls(Controls):
    """Takes the gesture `other`."""

    odds_label, odds_heading, score_label = phrase("odds"), phrase("Odds"), phrase("points")
    _place = 0

    @property
    def card(self):
        return next(map(str, self.scene.view.hand[self._place :]), "")

    @property
    def finished_deals(self):
        return range(1, sum(self.scene.view.scores) + 1)

    def _follow(self, before):
        self._place = 0

    @staticmethod
    def frames(view):
        return 0

    def prompt(self):
        return phrase("play the {card}.", card=self.card) if self.card else phrase("The deal is over.")

    def actions(self):
        return ["other"]

    def gesture(self, name, value=None):
        self._place = 1 - self._place

    def select(self, move):
        if move != self.card:
            self.gesture("other")

    def confirm(self):
        return PlayMove(self.card)
