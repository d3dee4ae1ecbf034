"""A shedding game's unseen cards, and the results of its rounds."""

from typing import Any

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.controls.labels import GAIN_LABEL
from jackhunt_tui.games.shedding.rules.cards import RANKS, SUIT_GLYPHS, label
from jackhunt_tui.games.shedding.rules.tracker import unseen
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.games.shedding.words.odds import outlook, unseen_count
from jackhunt_tui.present.play.blocks import Block, CardRows, Heading, Paragraph, SuitRow, grid
from jackhunt_tui.present.play.panels import Panels
from jackhunt_tui.text.phrases import phrase


def unseen_rows(view: SheddingView) -> list[SuitRow]:
    """The cards not yet seen, from the highest suit down."""
    hidden = unseen(view)
    return [
        SuitRow(glyph, [name if hidden >> 4 * rank + suit & 1 else "" for rank, name in enumerate(RANKS)])
        for suit, glyph in reversed(list(enumerate(SUIT_GLYPHS)))
    ]


class SheddingPanels(Panels[SheddingControls[Any]]):
    """The panels of Thirteen and Tiến Lên."""

    def odds(self) -> list[Block]:
        view = self.view
        return [Paragraph(unseen_count(view)), CardRows(unseen_rows(view)), *map(Paragraph, outlook(view))]

    def results(self) -> list[Block]:
        blocks: list[Block] = []
        for number in reversed(self.controls.finished_deals):
            result = self.controls.result(number, self.names)
            rows = [(row.place, self.names[row.seat], label(row.left), row.gain, row.total) for row in result.rows]
            table = grid(rows, ["", phrase("Player"), phrase("cards left"), GAIN_LABEL, result.total_label])
            blocks += [Heading(result.heading), table, *(Paragraph(line, "muted") for line in result.lines)]
        return blocks
