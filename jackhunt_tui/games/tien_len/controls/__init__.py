"""What Tiến Lên adds to playing a hand: the chop out of turn, and a round's ledger."""

from collections.abc import Sequence

from jackhunt_tui.games.shedding.controls import HandButton, SheddingControls
from jackhunt_tui.games.shedding.controls.labels import RoundResult
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.tien_len.controls.labels import TienLenLabels, ledger_result
from jackhunt_tui.games.tien_len.rules.chops import chops_out_of_turn, fault_out_of_turn, open_play
from jackhunt_tui.games.tien_len.rules.view import TienLenView
from jackhunt_tui.games.tien_len.words.names import play_name
from jackhunt_tui.present.play.controls import Outcome, PlayOutOfTurn, WhoPlaysOutOfTurn
from jackhunt_tui.present.play.meanings import Meaning
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase

_WHO_CHOPS = WhoPlaysOutOfTurn(
    phrase("Who chops (chặt)?"), phrase("Out of turn it takes four or more pairs in a row (bốn đôi thông).")
)


class TienLenControls(SheddingControls[TienLenView]):
    """A player's side of Tiến Lên. It also takes the gesture `chop`."""

    score_label = phrase("points")
    labels_type = TienLenLabels
    anyones_gestures = ("chop",)

    @property
    def offered_chop(self) -> int:
        """The marked cards if they may chop out of turn, or else the lowest that may. None at a shared keyboard."""
        return self._marked_or_lowest([] if self.scene.is_shared else chops_out_of_turn(self.scene.view))

    @property
    def standing_chop(self) -> int:
        """The same, also once a pass has brought the turn here since it was offered."""
        view = self.scene.view
        if view.seat is None or view.seat != view.to_move or self.scene.is_shared:
            return self.offered_chop
        plays = (play for play in self.selection.plays if not fault_out_of_turn(view, view.seat, view.hand, play))
        return self._marked_or_lowest(sorted(plays, key=lambda play: (play.bit_count(), play)) if view.pile else [])

    def _marked_or_lowest(self, chops: list[int]) -> int:
        return self.selection.marked if self.selection.marked in chops else next(iter(chops), 0)

    @property
    def finished_deals(self) -> range:
        ledgers = self.scene.view.ledgers
        return range(ledgers[0].number, ledgers[0].number + len(ledgers)) if ledgers else range(0)

    def result(self, number: int, names: Sequence[str]) -> RoundResult:
        return ledger_result(self.scene.view.ledgers[self.finished_deals.index(number)], names)

    @property
    def lit_cards(self) -> int:
        view = self.scene.view
        return 0 if view.seat is not None and view.frozen[view.seat] else self.offered_chop or super().lit_cards

    def aside(self) -> Line | None:
        if chop := self.offered_chop:
            play = play_name(chop) or ""
            with_keys = phrase("Press x to chop out of turn, with {play}.", play=play)
            return Line(self.worded(with_keys, phrase("You may chop out of turn, with {play}.", play=play)), "bad")
        return super().aside()

    def urgent_actions(self) -> list[str]:
        view = self.scene.view
        is_always_there = self.scene.is_shared and view.rules.out_of_turn and view.to_move is not None
        return ["chop"] if is_always_there or self.offered_chop else []

    def buttons(self) -> list[HandButton]:
        chop = [HandButton(Line(phrase("x  Chop (chặt)!"), "alarm"), "chop")] if self.offered_chop else []
        return [*super().buttons(), *chop]

    def out_of_turn_buttons(self) -> dict[str, str]:
        return {"chop": phrase("Chop (chặt)!")} if self.scene.view.rules.out_of_turn else {}

    def meanings(self) -> dict[str, Meaning]:
        meanings = super().meanings()
        if chop := self.standing_chop:
            meanings["chop"] = self._playing(chop, is_an_answer=True)
        if self.offered_chop and self.offered_chop == self.selection.marked:
            meanings["enter"] = meanings["chop"]
        return meanings

    def gesture(self, name: str, value: int | None = None) -> Outcome:
        return self._chop() if name == "chop" else super().gesture(name, value)

    def confirm_out_of_turn(self) -> Outcome:
        return self._chop() if self.offered_chop and self.offered_chop == self.selection.marked else None

    def _chop(self) -> Outcome:
        view, self.refusal = self.scene.view, ""
        if not view.rules.out_of_turn:
            self.refusal = phrase("At this table every chop waits for its turn.")
        elif not open_play(view):
            self.refusal = phrase("There are no twos and no bomb to chop.")
        elif self.scene.is_shared:
            return _WHO_CHOPS
        elif view.seat is not None:
            return self._chop_from_hand(view.seat)
        return None

    def _chop_from_hand(self, seat: int) -> Outcome:
        """Chops with the marked cards or, if none are marked, with those on offer."""
        view, chop = self.scene.view, self.standing_chop
        if chop and self.selection.marked in (0, chop):
            return PlayOutOfTurn(move_text(chop))
        if chop:
            self.refusal = self.worded(
                phrase("The marked cards cannot chop. Press ↓ to unmark them, and then x."),
                phrase("The marked cards cannot chop. Tap Clear, and then Chop."),
            )
        elif seat == view.to_move:
            self.refusal = self.worded(
                phrase("It is your turn: mark your cards, and press enter."), phrase("It is your turn: tap your cards.")
            )
        else:
            self.refusal = phrase(
                "You cannot chop that out of turn. It takes four or more pairs in a row that beat it."
            )
        return None
