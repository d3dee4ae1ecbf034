"""Frames of a terminal as one SVG, still or animated.

Textual's own export cannot animate, and leaves gaps between the block glyphs that cards and letters are made of.
"""

import re
from html import escape

from rich.cells import cell_len

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 10
_FONT = "15px 'DejaVu Sans Mono',Menlo,Consolas,monospace"
_QUARTERS = ((0, 0.5, 0, 0.5), (0, 0.5, 0.5, 0.5), (0.5, 0.5, 0, 0.5), (0.5, 0.5, 0.5, 0.5))
_QUADRANTS = {"▘": "0", "▝": "1", "▖": "2", "▗": "3", "▚": "03", "▛": "012", "▜": "013", "▙": "023", "▟": "123"}
_BLOCKS = {
    "▀": [(0, 0.5)],
    "▐": [(0, 1, 0.5, 0.5)],
    "▕": [(0, 1, 0.875, 0.125)],
    **{block: [(1 - eighths / 8, eighths / 8)] for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{block: [(0, 1, 0, eighths / 8)] for eighths, block in enumerate("▏▎▍▌", 1)},
    **{block: [_QUARTERS[int(n)] for n in quarters] for block, quarters in _QUADRANTS.items()},
}
"""The parts of a cell that each block fills: top and height and, unless it spans the cell, left and width."""
_LETTER = "[!-~À-ÖØ-öø-ưẠ-ỹ]"
_RUNS = re.compile(rf"([{''.join(_BLOCKS)}░])\1*|{_LETTER}+(?: {_LETTER}+)*|([─═╌])\2*|\S")


def film(frames):
    """`frames` holds the rows of segments of each frame, with the seconds that it stays."""
    first = frames[0][0]
    width, height = CELL_WIDTH * sum(segment.cell_length for segment in first[0]), CELL_HEIGHT * len(first)
    rows, reels, steps = {}, [], []
    total, now = sum(seconds for _, seconds in frames), 0.0
    for number, (lines, seconds) in enumerate(frames):
        ids = [rows.setdefault(_row(line), len(rows)) for line in lines]
        uses = "".join(f'<use href="#r{row}" y="{y * CELL_HEIGHT}"/>' for y, row in enumerate(ids))
        reels.append(f'<g transform="translate({number * width})">{uses}</g>')
        steps.append(f"{now / total:.3%}{{transform:translateX({-number * width}px)}}")
        now += seconds
    steps.append(f"to{{transform:translateX({(1 - len(frames)) * width}px)}}")
    motion = f"@keyframes run{{{''.join(steps)}}}#reel{{animation:run {total:.1f}s step-end infinite}}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width + 2 * MARGIN}" height="{height + 2 * MARGIN}">',
            f"<style>text{{font:{_FONT}}}.b{{font-weight:bold}}{motion * (len(frames) > 1)}</style>",
            '<rect width="100%" height="100%" rx="8" fill="#070a09"/><defs>',
            *(f'<g id="r{number}">{row}</g>' for row, number in rows.items()),
            f'</defs><svg x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}"><g id="reel">',
            *reels,
            "</g></svg></svg>\n",
        ]
    )


def _row(segments):
    grounds, marks, column = [], [], 0
    for text, style, _ in segments:
        color, ground = (each.get_truecolor().hex for each in (style.color or style.bgcolor, style.bgcolor))
        if grounds and grounds[-1][2] == ground:
            grounds[-1][1] += cell_len(text)
        else:
            grounds.append([column, cell_len(text), ground])
        marks += [
            _mark(column + cell_len(text[: run.start()]), run[0], color, style.bold) for run in _RUNS.finditer(text)
        ]
        column += cell_len(text)
    return "".join([*(_rect(*ground) for ground in grounds), *marks])


def _mark(column, text, color, bold):
    if text[0] in _BLOCKS:
        parts = _BLOCKS[text[0]]
        if len(parts[0]) == 2:
            return _rect(column, len(text), color, *parts[0])
        cells = range(column, column + len(text))
        return "".join(_rect(x + left, width, color, top, height) for x in cells for top, height, left, width in parts)
    if text[0] == "░":
        return _rect(column, len(text), f"{color}60")
    weight = ' class="b"' if bold and not "\u2500" <= text[0] <= "\u257f" else ""
    length = f' textLength="{cell_len(text) * CELL_WIDTH}"' if len(text) > 1 else ""
    return f'<text x="{column * CELL_WIDTH}" y="14" fill="{color}"{weight}{length}>{escape(text)}</text>'


def _rect(column, cells, color, top=0, share=1):
    place = f'x="{column * CELL_WIDTH:g}" y="{top * CELL_HEIGHT:g}"'
    size = f'width="{cells * CELL_WIDTH:g}" height="{share * CELL_HEIGHT:g}"'
    return f'<rect {place} {size} fill="{color}" shape-rendering="crispEdges"/>'
