"""Makes a shedding game's picture for a phone, and takes its selection."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.controls.labels import blast_word, is_blast, is_cleared
from jackhunt_tui.games.shedding.controls.suggestions import suggestions
from jackhunt_tui.games.shedding.phone.picture import (
    HolderPicture,
    PilePicture,
    RoundPicture,
    RoundRowPicture,
    SheddingPicture,
)
from jackhunt_tui.games.shedding.rules.cards import CARD_BY_CODE, CODES, codes
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase, phrase_in
from jackhunt_tui.web.board import PhoneBoard
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import Button, ButtonLook, player

_LOOKS: dict[str, ButtonLook] = {"mark": "lit", "alarm": "danger"}
_MOST_SUGGESTIONS = 40
_SORT, _PASS_EARLY = phrase("Sort"), phrase("Pass early")
_WORDS = {
    "hand": phrase("Your cards"),
    "suggestions": phrase("Plays that you can make"),
    # Translators: a narrow button on a phone, which lowers all the marked cards. Two short words at most.
    "unmark": phrase_in("button", "Clear"),
}


class SheddingPhoneBoard(PhoneBoard[SheddingControls[Any]]):
    """A shedding game's board on a phone. Its selection is the marked cards, each as a record writes it."""

    moves = ("play", "pass", "pass_early")

    def picture(self) -> SheddingPicture:
        controls, scene = self.controls, self.game.scene
        view, lit, shown_result = scene.view, controls.lit_cards, controls.result_on_show
        step = 1 if controls.game.is_clockwise else -1
        seats = [(controls.near_seat + step * place) % len(scene.seats) for place in range(len(scene.seats))]
        plays = suggestions(view, controls.selection.plays) if scene.may_move else []
        return SheddingPicture(
            deal=view.deals,
            others=[self._holder(seat) for seat in seats if seat != view.seat],
            own=None if view.seat is None else self._holder(view.seat),
            pile=self._pile(),
            hand=[(CODES[card], bool(lit >> card & 1)) for card in controls.selection.cards],
            suggestions=[(codes(play), controls.labels.play_name(play) or "") for play in plays[:_MOST_SUGGESTIONS]],
            result=None if shown_result is None else self._result(shown_result),
            words=_WORDS,
        )

    def buttons(self, buttons: Buttons) -> list[Button]:
        view = self.game.scene.view
        offered = [buttons.add("sort", _SORT, partial(self.game.gesture, "sort"))] if view.hand else []
        if "pass_early" in self.controls.actions() and view.pile and not self.controls.urgent_actions():
            offered.append(buttons.move("pass_early", _PASS_EARLY, partial(self.game.gesture, "pass")))
        for (text, tone), action in self.controls.buttons():
            run = self.game.enter if action == "play" else partial(self.game.gesture, action)
            # A chop answers the last cards played, whoever has passed since.
            moment = f"{view.deals}.{sum(bool(turn.cards) for turn in view.turns)}" if action == "chop" else None
            offered.append(buttons.move(action, text, run, _LOOKS.get(tone, "plain"), moment))
        return offered

    def selection(self) -> list[str]:
        return codes(self.controls.selection.marked)

    def select(self, selection: Sequence[str]) -> None:
        self.controls.selection.mark(sum(CARD_BY_CODE.get(code, 0) for code in set(selection)))
        self.controls.refusal = ""

    def _holder(self, seat: int) -> HolderPicture:
        view, labels, who = self.game.scene.view, self.controls.labels, player(self.game.scene.names, seat)
        return HolderPicture(*who, seat == view.to_move, view.counts[seat], labels.score(seat), labels.seat_notes(seat))

    def _pile(self) -> PilePicture:
        scene, labels = self.game.scene, self.controls.labels
        view, plays = scene.view, labels.pile_plays()
        if not plays:
            leads = "" if view.to_move is None else phrase("{name} leads", name=scene.names[view.to_move])
            return PilePicture([], Line(leads, "muted"))
        on_top, caption = (
            [(play.seat, codes(play.cards)) for play in plays[-3:]],
            labels.pile_caption(plays[-1], scene.names),
        )
        blast = blast_word(plays[-1]) if is_blast(view) and scene.frame is not None else ""
        return PilePicture(on_top, caption, labels.pile_note(), is_cleared(view), blast)

    def _result(self, number: int) -> RoundPicture:
        names = self.game.scene.names
        heading, rows, total_label, lines, laid_out, laid_out_name = self.controls.result(number, names)
        shown = [
            RoundRowPicture(*player(names, row.seat), row.place, codes(row.left), row.gain, row.total) for row in rows
        ]
        return RoundPicture(heading, shown, total_label, lines, codes(laid_out), laid_out_name)
