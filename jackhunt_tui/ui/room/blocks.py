"""The boxes of the log, the odds and the results, and how a game's blocks are drawn in them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any

from rich.cells import cell_len
from textual.content import Content
from textual.screen import Screen

from jackhunt_tui.present.play.blocks import Block, CardRows, Grid, Heading, Paragraph, Run, SuitRow
from jackhunt_tui.present.play.controls import Controls
from jackhunt_tui.present.play.panels import panels_for
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import padded
from jackhunt_tui.ui.kit.dialogs import Line, say
from jackhunt_tui.ui.room.bars import LOG_KEY, ODDS_KEY, RESULTS_KEY
from jackhunt_tui.ui.room.board import TerminalBoard
from jackhunt_tui.ui.room.live_text import LiveText

_HEADING = "bold $jh-accent"
_ROWS_A_HEAD = 15
"""A grid's head is repeated, so that it stays in sight as the box scrolls."""


def log_box(controls: Controls[Any], stays: Callable[[], bool] = lambda: True) -> LiveText:
    """A box that keeps up with the log for as long as it `stays`."""
    return LiveText(phrase("Log"), lambda: _lines(panels_for(controls).log()) if stays() else None, LOG_KEY.press, True)


def odds_box(controls: Controls[Any], stays: Callable[[], bool] = lambda: True) -> LiveText:
    box = LiveText(
        controls.odds_heading, lambda: _lines(panels_for(controls).odds()) if stays() else None, ODDS_KEY.press
    )
    return box.add_class("above-the-hand")


def results_box(board: TerminalBoard[Any]) -> Screen[Any]:
    title, press = RESULTS_KEY.command, RESULTS_KEY.press
    return board.results_box() or LiveText(title, lambda: _lines(panels_for(board.controls).results()) or None, press)


def _lines(blocks: Iterable[Block]) -> list[Line]:
    return [line for block in blocks for line in _draw(block)]


def _draw(block: Block) -> Iterable[Line]:
    match block:
        case Heading(text):
            return [Content.styled(say(text), _HEADING)]
        case Paragraph(text, tone):
            return [_styled([Run(text, tone)])]
        case Grid():
            return _grid(block)
        case CardRows(rows):
            return ["", *map(_suit_row, rows), ""]


def _styled(runs: Iterable[Run]) -> Content:
    return Content.assemble(*((say(run.text), _style(run)) for run in runs))


def _style(run: Run) -> str:
    return " ".join(filter(None, ["bold" if run.is_bold else "", "" if run.tone == "text" else f"$jh-{run.tone}"]))


def _grid(grid: Grid) -> Iterator[Content]:
    head = list(map(say, grid.head))
    columns = zip(*grid.rows, *([[[Run(text)] for text in head]] if head else []), strict=True)
    widths = grid.widths or [max(map(_width, column)) for column in columns]
    for index, row in enumerate(grid.rows):
        if head and index % _ROWS_A_HEAD == 0:
            yield Content.styled("│".join(map(padded, head, widths)), _HEADING)
        yield Content.assemble(*map(_cell, row, widths, chain([""], repeat("│"))))


def _width(cell: Sequence[Run]) -> int:
    return sum(cell_len(say(run.text)) for run in cell)


def _cell(cell: Sequence[Run], width: int, edge: str) -> Content:
    texts = [say(run.text) for run in cell]
    texts[0] = edge + texts[0]
    texts[-1] += " " * (width - _width(cell))
    return Content.assemble(*zip(texts, map(_style, cell), strict=True))


def _suit_row(row: SuitRow) -> Content:
    tone = "bad" if row.suit in "♦♥" else "text"
    return _styled(Run(f"{rank + row.suit:>5}", tone, True) if rank else Run("    ·", "muted") for rank in row.ranks)
