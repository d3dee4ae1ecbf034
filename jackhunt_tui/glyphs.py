"""ASCII stand-ins for the glyphs that the game draws, and for players' text."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

_STAND_INS = {
    "S": "♠", "C": "♣", "D": "♦Đ", "H": "♥", "d": "đ",
    "o": "●", "#": "■█▉▊▋▌▐▀▓▮▇▆", "&": "▲", "^": "↑▴", "%": "◆", "*": "★✦•", "v": "↓▼▾", "x": "×╳",
    "+": "✚╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛", "-": "─━╌–—−╸╺▔", "=": "═▄▅", "_": "▁▂▃", "|": "│┃║╎▏▎▍▕",
    ":": "░▒", ".": "·…○", ">": "▸▶→›", "<": "◂◀←‹", "'": "’‘", '"': "“”", "~": "≈±",
}  # fmt: skip
_PLAIN = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


def to_ascii(text: str) -> str:
    """As many cells wide as the text was, so that columns stay in line."""
    return text if text.isascii() else "".join(map(_stand_in, text))


@lru_cache(4096)
def _stand_in(char: str) -> str:
    if char.isascii():
        return char
    base = _PLAIN.get(char) or unicodedata.normalize("NFD", char)[0]
    return (base if base.isascii() else "?") * cell_len(char)
