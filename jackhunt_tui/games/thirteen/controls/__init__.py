"""What Thirteen adds to playing a hand: the choice to call, and a round's result."""

from collections.abc import Sequence

from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.controls.labels import RoundResult
from jackhunt_tui.games.shedding.rules.combos import may_call
from jackhunt_tui.games.shedding.rules.moves import CALL, move_text
from jackhunt_tui.games.thirteen.controls.labels import ThirteenLabels, round_result
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from jackhunt_tui.present.play.controls import Outcome, PlayEither
from jackhunt_tui.present.scene import Choice, Scene
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.text.phrases import Joined, phrase

CALL_OR_NOT = Choice(
    phrase("Call?"),
    phrase("Your run is suited. If you call, only suited runs and bombs may follow until the pile is cleared."),
    phrase("Play it and call"),
    phrase("Just play it"),
)


class ThirteenControls(SheddingControls[ThirteenView]):
    """A player's side of Thirteen."""

    score_label = phrase("rounds")
    labels_type = ThirteenLabels

    def __init__(self, game: AnyGame, scene: Scene[ThirteenView], settings: Settings) -> None:
        super().__init__(game, scene, settings)
        self._cards_left = {scene.view.deals: scene.view.shown}
        """By round, as this screen saw them. A view holds only the last round's."""

    def _follow(self, before: ThirteenView) -> None:
        super()._follow(before)
        view = self.scene.view
        if view.deals < before.deals:
            self._cards_left.clear()
        self._cards_left[view.deals] = view.shown

    @property
    def finished_deals(self) -> range:
        return range(1, len(self.scene.view.round_winners) + 1)

    def result(self, number: int, names: Sequence[str]) -> RoundResult:
        return round_result(self.scene.view.round_winners[:number], self._cards_left.get(number, ()), names)

    def prompt(self) -> str:
        return Joined([super().prompt(), phrase("You call.") if self.hinted.endswith(CALL) else ""])

    def confirm(self) -> Outcome:
        view, cards = self.scene.view, self.selection.marked
        if self.hinted:
            return super().confirm()
        if cards in self.selection.plays and may_call(cards, view.pile, view.rules) and cards != view.hand:
            return PlayEither(CALL_OR_NOT, move_text(cards, call=True), move_text(cards))
        return super().confirm()
