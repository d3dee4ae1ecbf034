"""Large letters, five pixels high."""

from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.card_art import FIGURES

_PIXELS = {
    " ": ". . . . .",
    "+": "... .#. ### .#. ...",
    "-": "... ... ### ... ...",
    "×": "#...# .#.#. ..#.. .#.#. #...#",
    "A": ".###. #...# ##### #...# #...#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "..### ...#. ...#. #..#. .##..",
    "K": "#...# #..#. ###.. #..#. #...#",
    "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".###. #...# #...# #..#. .##.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "Z": "#### ...# .##. #... ####",
} | {digit: FIGURES[0][digit] for digit in "0123456789"}
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


def large(text: str, double: bool = False) -> list[str]:
    """Large letters as three rows of half blocks or, at double size, five rows of whole ones."""
    rows = [".".join(_PIXELS[letter].split()[y] for letter in text) for y in range(5)]
    if double:
        return [row.replace("#", "██").replace(".", "  ") for row in rows]
    rows.append("." * len(rows[0]))
    return ["".join(_HALVES[top + low] for top, low in zip(*rows[y : y + 2], strict=True)) for y in (0, 2, 4)]


def can_draw_large(text: str) -> bool:
    return set(text) <= set(_PIXELS)


def draw_large(canvas: Canvas, middle_x: int, y: int, text: str, fg: str, double: bool = False) -> int:
    """Draws large letters, and returns their rows. Spaced capitals stand in for missing ones, and in ASCII."""
    text = canvas.say(text)
    can_draw = can_draw_large(text) and (double or not canvas.look.ascii)
    rows = large(text, double) if can_draw else ["", " ".join(text), ""]
    for offset, row in enumerate(rows):
        canvas.text(middle_x - len(row) // 2, y + offset, row, fg, bold=True)
    return len(rows)
