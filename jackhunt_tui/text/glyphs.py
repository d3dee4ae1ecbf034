"""Text in a terminal's cells: cutting it to a width, and ASCII stand-ins for its glyphs."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from jackhunt_tui.text.cleaning import EMOJI, without_emoji_parts

_STAND_INS = {
    "S": "♠", "C": "♣", "D": "♦Đ", "H": "♥", "d": "đ",
    "o": "●", "#": "■█▉▊▋▌▐▀▓▮▇▆▚", "&": "▲", "^": "↑▴", "%": "◆", "*": "★✦•", "v": "↓▼▾", "x": "×╳",
    "+": "✚╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛", "-": "─━╌–—−╸╺▔", "=": "═▄▅", "_": "▁▂▃", "|": "│┃║╎▏▎▍▕",
    ":": "░▒", ".": "·…○", ">": "▸▶→›", "<": "◂◀←‹", "'": "’‘", '"': "“”", "~": "≈±",
}  # fmt: skip
_PLAIN = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


def fit(text: str, width: int) -> str:
    """The text, cut short with an ellipsis if it is wider. Translate a phrase first."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def steady(text: str) -> str:
    """Each emoji as its first picture alone, as wide as the whole was measured, so that columns stay in line."""
    if text.isascii() or without_emoji_parts(text) == text:
        return text
    return re.sub(EMOJI, lambda emoji: set_cell_size(emoji[0][0], cell_len(emoji[0])), text)


def to_ascii(text: str) -> str:
    """The text in ASCII, as many cells wide as it was, so that columns stay in line."""
    return text if text.isascii() else "".join(map(_stand_in, steady(text)))


@lru_cache(4096)
def _stand_in(char: str) -> str:
    if char.isascii():
        return char
    base = _PLAIN.get(char) or unicodedata.normalize("NFD", char)[0]
    return (base if base.isascii() else "?") * cell_len(char)
