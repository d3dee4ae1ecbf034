"""Makes a shedding game's picture for a phone, and takes its selection."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from jackhunt_tui.games.shedding.controls import PASS_LABEL, PLAY_LABEL, SheddingControls
from jackhunt_tui.games.shedding.controls.labels import GAIN_LABEL, blast_word, is_blast, is_cleared
from jackhunt_tui.games.shedding.controls.order import OWN
from jackhunt_tui.games.shedding.controls.suggestions import suggestions
from jackhunt_tui.games.shedding.phone.picture import (
    HolderPicture,
    PilePicture,
    RoundPicture,
    RoundRowPicture,
    SheddingPicture,
)
from jackhunt_tui.games.shedding.rules.cards import CARD_BY_CODE, CODES, codes, label
from jackhunt_tui.present.play.meanings import Meaning
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase, phrase_in
from jackhunt_tui.web.board import PhoneBoard
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import Button, ButtonLook, GainPicture, LastDealPicture

_MOST_SUGGESTIONS, _NAME_WIDTH = 40, 16
_PLACES_HEADS = phrase("Player"), phrase_in("column", "Place"), phrase_in("column", "Points")
_CARDS_HEADS = phrase("Player"), phrase("cards left"), GAIN_LABEL
_SORT, _PASS_EARLY, _UNDO_PASS = phrase("Sort"), phrase("Pass early"), phrase("Undo the pass")
_WORDS = {
    "hand": phrase("Your cards"),
    "suggestions": phrase("Plays that you can make"),
    # Translators: a narrow button on a phone, which lowers all the marked cards. Two short words at most.
    "unmark": phrase_in("button", "Clear"),
}


class SheddingPhoneBoard(PhoneBoard[SheddingControls[Any]]):
    """A shedding game's board on a phone. Its selection is the marked cards, each as a record writes it."""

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
        game, controls, selection = self.game, self.controls, self.controls.selection
        meanings = {} if game.viewer.client.is_still else controls.meanings()
        offered = [buttons.add("sort", _SORT, partial(game.gesture, "sort") if game.scene.view.hand else None)]
        for action, words in controls.out_of_turn_buttons().items():
            meaning = meanings.get(action)
            run = meaning and partial(game.gesture, action)
            offered.append(buttons.move(action, words, run, "danger", meaning and meaning.about))
        play = game.play if game.scene.may_move and selection.plays else None
        look: ButtonLook = "lit" if selection.marked in selection.plays else "plain"
        return [*offered, self._pass(buttons, meanings.get("pass")), buttons.move("play", PLAY_LABEL, play, look)]

    def _pass(self, buttons: Buttons, meaning: Meaning | None) -> Button:
        scene, run = self.game.scene, partial(self.game.gesture, "pass")
        if meaning and meaning.action == "undo_pass":
            return buttons.add("undo_pass", _UNDO_PASS, run, "lit", meaning.about, place="pass")
        is_on_its_way = scene.view.to_move == scene.view.seat and not scene.may_move
        if meaning is None or meaning.action != "pass" or not scene.view.pile or is_on_its_way:
            return buttons.add("pass", PASS_LABEL, None)
        look: ButtonLook = "lit" if self.controls.is_set_to_pass else "plain"
        return buttons.add("pass", PASS_LABEL if scene.may_move else _PASS_EARLY, run, look, meaning.about)

    def selection(self) -> list[str]:
        return codes(self.controls.selection.marked)

    def select(self, selection: Sequence[str]) -> None:
        self.controls.unselect()
        self.controls.selection.mark(sum(CARD_BY_CODE.get(code, 0) for code in set(selection)))
        self.controls.refusal = ""

    def own_order(self) -> list[str]:
        selection = self.controls.selection
        return [CODES[card] for card in selection.cards] if selection.order.name(self.game.scene.view) == OWN else []

    def arrange(self, order: Sequence[str]) -> None:
        selection, places = self.controls.selection, {code: place for place, code in enumerate(order)}
        cards = sorted(selection.cards, key=lambda card: places.get(CODES[card], len(order)))
        selection.order.arrange(self.game.scene.view, cards)

    @property
    def shows_result(self) -> bool:
        return self.controls.result_on_show is not None

    @property
    def layout(self) -> Hashable:
        return self.game.scene.view.deals, self.game.scene.view.hand

    def last_deal(self) -> LastDealPicture | None:
        if not self.controls.finished_deals:
            return None
        result = self.controls.result(self.controls.finished_deals[-1], self.players.names)
        names, has_places = self.players.names, any(row.place for row in result.rows)
        rows = [GainPicture(names[row.seat], row.gain, row.place or label(row.left)) for row in result.rows]
        return LastDealPicture(result.heading, _PLACES_HEADS if has_places else _CARDS_HEADS, rows, result.lines)

    def _holder(self, seat: int) -> HolderPicture:
        view, labels, who = self.game.scene.view, self.controls.labels, self.players.fields(seat)
        return HolderPicture(*who, seat == view.to_move, view.counts[seat], labels.score(seat), labels.seat_notes(seat))

    def _pile(self) -> PilePicture:
        scene, labels = self.game.scene, self.controls.labels
        view, plays = scene.view, labels.pile_plays()
        names = [fit(name, _NAME_WIDTH) for name in self.players.names]  # a longer caption would shrink the pile
        if not plays:
            leads = "" if view.to_move is None else phrase("{name} leads", name=names[view.to_move])
            return PilePicture([], Line(leads, "muted"))
        on_top, caption = (
            [(play.seat, codes(play.cards)) for play in plays[-3:]],
            labels.pile_caption(plays[-1], names),
        )
        blast = blast_word(plays[-1]) if is_blast(view) and scene.frame is not None else ""
        return PilePicture(on_top, caption, labels.pile_note(), is_cleared(view), blast)

    def _result(self, number: int) -> RoundPicture:
        names = self.players.names
        heading, rows, total_label, lines, laid_out, laid_out_name = self.controls.result(number, names)
        shown = [
            RoundRowPicture(*self.players.fields(row.seat), row.place, codes(row.left), row.gain, row.total)
            for row in rows
        ]
        return RoundPicture(heading, shown, (GAIN_LABEL, total_label), lines, codes(laid_out), laid_out_name)
