"""The board of Thirteen and Tiến Lên: the players, the pile, the hand, and a round's result."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from jackhunt_tui.games.shedding.rules.cards import CARD_BY_CODE, CODES, RANKS, SUIT_GLYPHS, codes, label
from jackhunt_tui.games.shedding.rules.tracker import outlook, unseen, unseen_count
from jackhunt_tui.present.scene import Line
from jackhunt_tui.games.shedding.controls import HandControls
from jackhunt_tui.games.shedding.controls.labels import RoundResult, blast_word, is_blast, is_cleared
from jackhunt_tui.games.shedding.controls.suggestions import suggestions
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.web.blocks import Block, heading, paragraph, table
from jackhunt_tui.web.board import Board, Part, player
from jackhunt_tui.web.buttons import Button, Buttons, Look

_LOOKS: dict[str, Look] = {"mark": "lit", "alarm": "danger"}
_MOST_SUGGESTIONS = 40
_SORT, _PASS_EARLY = phrase("Sort"), phrase("Pass early")


class HandBoard(Board[HandControls[Any]]):
    """Its selection is the marked cards, each as a record writes it."""

    def picture(self, buttons: Buttons) -> Part:
        controls, scene = self.controls, self.game.scene
        view, lit, shown_result = scene.view, controls.lit_cards, controls.result_on_show
        step = 1 if self.game.viewer.client.game.is_clockwise else -1
        seats = [(controls.near_seat + step * place) % len(scene.seats) for place in range(len(scene.seats))]
        plays = suggestions(view, controls.selection.plays) if scene.may_move else []
        return {
            "kind": "hand",
            "deal": view.deals,
            "others": [self._player(seat) for seat in seats if seat != view.seat],
            "own": None if view.seat is None else self._player(view.seat),
            "pile": self._pile(),
            "hand": [{"card": CODES[card], "isLit": bool(lit >> card & 1)} for card in controls.selection.cards],
            "suggestions": [
                {"cards": codes(play), "label": controls.labels.play_name(play) or ""}
                for play in plays[:_MOST_SUGGESTIONS]
            ],
            "result": None if shown_result is None else self._result(controls.result(shown_result, scene.names)),
        }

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

    def odds(self) -> list[Block]:
        view = self.game.scene.view
        hidden = unseen(view)
        rows = [
            [glyph, *(name if hidden >> 4 * rank + suit & 1 else Line("·", "muted") for rank, name in enumerate(RANKS))]
            for suit, glyph in reversed(list(enumerate(SUIT_GLYPHS)))
        ]
        return [paragraph(unseen_count(view)), table(rows), *map(paragraph, outlook(view))]

    def results(self) -> list[Block]:
        blocks, names = [], self.game.scene.names
        for number in reversed(self.controls.finished_deals):
            result = self.controls.result(number, names)
            rows = [(row.place, names[row.seat], label(row.left), row.gain, row.total) for row in result.rows]
            blocks += [heading(result.heading), table(rows), *(paragraph(line, "muted") for line in result.lines)]
        return blocks

    def _player(self, seat: int) -> Part:
        scene, labels = self.game.scene, self.controls.labels
        return player(scene.names, seat) | {
            "you": seat == scene.you,
            "toMove": seat == scene.view.to_move,
            "count": scene.view.counts[seat],
            "score": labels.score(seat),
            "notes": labels.seat_notes(seat),
        }

    def _pile(self) -> Part:
        scene, labels = self.game.scene, self.controls.labels
        view, plays = scene.view, labels.pile_plays()
        if not plays:
            leads = "" if view.to_move is None else phrase("{name} leads", name=scene.names[view.to_move])
            return {"plays": [], "caption": Line(leads, "muted"), "note": "", "isCleared": False, "blast": ""}
        return {
            "plays": [{"seat": play.seat, "cards": codes(play.cards)} for play in plays[-3:]],
            "caption": labels.pile_caption(plays[-1], scene.names),
            "note": labels.pile_note(),
            "isCleared": is_cleared(view),
            "blast": blast_word(plays[-1]) if is_blast(view) and scene.frame is not None else "",
        }

    def _result(self, result: RoundResult) -> Part:
        names = self.game.scene.names
        rows = [
            player(names, row.seat)
            | {"place": row.place, "left": codes(row.left), "gain": row.gain, "total": row.total}
            for row in result.rows
        ]
        return {
            "heading": result.heading,
            "rows": rows,
            "totalLabel": result.total_label,
            "lines": result.lines,
            "laidOut": codes(result.laid_out),
            "laidOutName": result.laid_out_name,
        }
