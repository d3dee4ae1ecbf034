"""High Card in a terminal."""

from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Span
from jackhunt_tui.ui.kit.keys import Key, bindings
from jackhunt_tui.ui.room.board import TerminalBoard

_OTHER_KEY = Key("space", phrase("other card"), action="gesture('other')", help=phrase("choose the other card"))


class HighCardTerminalBoard(TerminalBoard):
    KEYS = (_OTHER_KEY,)
    BINDINGS = bindings(*KEYS)
    keys = {"other": _OTHER_KEY}
    ground = "felt"

    def places(self, size):
        return {}

    def paint(self, canvas):
        view, chosen = self.scene.view, self.controls.card
        canvas.centered(4, *(Span(f" {card} ") for card in view.played))
        if not self.scene.veiled:
            canvas.centered(8, *(Span(f"[{card}]" if card == chosen else f" {card} ") for card in map(str, view.hand)))

    def redraw_selection(self):
        self.redraw()
