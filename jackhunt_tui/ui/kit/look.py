"""How roles become what the terminal gets: a theme, no color at all, or ASCII only."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from jackhunt_tui.text.glyphs import steady, to_ascii
from jackhunt_tui.text.phrases import Language
from jackhunt_tui.ui.kit.themes import THEMES

_STANDS_OUT = ("mark", "alarm", "token", "piece")
SCANNED = {True: "scanned_black", False: "scanned_white"}
"""The roles of a QR code's dark and light modules. They alone keep their colors under NO_COLOR."""


class Look(Struct, frozen=True):
    """All the player's choices that change what is drawn."""

    theme: str
    four_color: bool
    ascii: bool
    colorless: bool
    language: Language

    @property
    def is_sketched(self) -> bool:
        """Whether pictures give way to line drawings, as they do without color or without half blocks."""
        return self.ascii or self.colorless


@cache
def style_of(look: Look, fg: str, bg: str, bold: bool) -> Style:
    if bg in SCANNED.values():
        return style_of(replace(look, colorless=False), fg.removeprefix("scanned_"), bg.removeprefix("scanned_"), bold)
    if look.colorless:
        return Style(bold=bold, reverse=bg.startswith(_STANDS_OUT), dim=bg == "dull_face")
    colors = THEMES[look.theme]
    return Style(color=colors[fg], bgcolor=colors[bg], bold=bold)


class _Styles(dict[tuple[str, str, bool], Style]):
    """One look's styles, by foreground, background and bold."""

    def __init__(self, look: Look) -> None:
        self._look = look

    def __missing__(self, roles: tuple[str, str, bool]) -> Style:
        return self.setdefault(roles, style_of(self._look, *roles))


@cache
def styles_of(look: Look) -> Mapping[tuple[str, str, bool], Style]:
    """A look's styles, for many runs in a row without hashing the look for each."""
    return _Styles(look)


class AsciiFilter(LineFilter):
    """Turns the output into ASCII, with Textual's own borders and players' names."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


class EmojiFilter(LineFilter):
    """Simplifies the emoji in what Textual's own widgets draw, as a canvas does."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        if all(segment.text.isascii() for segment in segments):
            return segments
        return [Segment(steady(text), style, control) for text, style, control in segments]
