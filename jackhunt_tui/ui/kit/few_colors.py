"""The themes on a terminal with 16 or 256 colors, where the nearest color is often not a legible one."""

from collections.abc import Iterable
from functools import cache
from math import dist

from rich.color import Color as RichColor
from rich.color import ColorSystem, ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from jackhunt_tui.ui.kit.themes import THEMES

_LEGIBLE = 4.5
_PAGE_ROLES = ("bg", "panel", "felt", "danger", "glow", "ray")
_GROUNDS = {
    "face": "bright_white",
    "dull_face": "white",
    "white": "bright_white",
    "back": "blue",
    "shadow": "white",
    "mark": "bright_yellow",
    "alarm": "red",
    "token0": "bright_yellow",
    "token1": "bright_cyan",
    "token2": "bright_red",
    "token3": "white",
    "token4": "bright_green",
    "token5": "cyan",
    "piece0": "black",
    "piece1": "blue",
    "piece2": "red",
    "piece3": "magenta",
    "piece4": "green",
    "piece5": "cyan",
}
# The colors of pictures, whose half blocks need not be legible as text is. A pixel may be a cell's ground or its ink.
_PAINTS = {
    "ink": "black",
    "black": "black",
    "gap": "black",
    "edge": "bright_black",
    "gold": "yellow",
    "skin": "bright_yellow",
    "hair": "bright_black",
    "silver": "white",
    "weave": "bright_blue",
    "palm": "yellow",
    "red": "red",
    "green": "magenta",
    "blue": "blue",
    "dull_red": "red",
    "dull_green": "magenta",
    "dull_blue": "blue",
}
_BLOCKS = " ▀▄█▌▐▎▍▖▗▘▝▙▛▜▟▂━●▬"
# On each ground: the color of plain text, and the roles that can keep a hue. Terminals differ in what the 16 look
# like, and these pairs are legible in all the usual ones. No green is legible on white, so clubs are magenta.
_ON_BLACK = {"muted": "white", "line": "bright_black", "accent": "bright_yellow", "border": "yellow"}
_ON_WHITE = {"line": "bright_black", "edge": "bright_black", "accent": "blue", "bad": "red", "red": "red"}
_INKS = {
    "black": ("bright_white", _ON_BLACK | {"good": "bright_green", "bad": "bright_red"}),
    "bright_white": ("black", _ON_WHITE | {"blue": "blue", "green": "magenta"}),
    "blue": ("bright_white", {"weave": "bright_blue", "mark": "bright_yellow"}),
    "red": ("bright_white", {}),
    "magenta": ("bright_white", {}),
}


@cache
def filter_for(color_system: str | None, theme: str) -> LineFilter | None:
    """The filter for a color system as Rich names it. It is always the same, as Textual caches lines by filter."""
    return {"standard": SixteenColors(theme), "256": Legible256()}.get(color_system or "")


class SixteenColors(LineFilter):
    """Gives each pair of a theme's colors a legible pair of the 16. It works on the output, so it covers all of it."""

    def __init__(self, theme: str) -> None:
        super().__init__()
        self._theme = theme

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _restyled(self._theme, style, is_picture=not text.strip(_BLOCKS)), control)
            for text, style, control in segments
        ]


class Legible256(LineFilter):
    """Where rounding to 256 colors would make text faint, it is drawn a little lighter or darker."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _kept_legible(style), control) for text, style, control in segments]


def _kept_legible(style: Style) -> Style:
    return style + _firmer_ink(style.color, style.bgcolor) if style.color and style.bgcolor else style


@cache
def _firmer_ink(color: RichColor, bgcolor: RichColor) -> Style:
    if _contrast(color, bgcolor) < _LEGIBLE:  # faint on purpose, like a rule or the weave of a card's back
        return Style()
    ink, ground = Color.from_rich_color(color), bgcolor.downgrade(ColorSystem.EIGHT_BIT)
    extreme = Color(255, 255, 255) if _luminance(color) > _luminance(bgcolor) else Color(0, 0, 0)
    shades = (ink.blend(extreme, tenths / 10).rich_color.downgrade(ColorSystem.EIGHT_BIT) for tenths in range(11))
    return Style(color=next((shade for shade in shades if _contrast(shade, ground) >= _LEGIBLE), None))


def _contrast(one: RichColor, other: RichColor) -> float:
    """The contrast of two colors, as WCAG 2 defines it."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: RichColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in color.get_truecolor().normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _restyled(theme: str, style: Style, is_picture: bool) -> Style:
    if style.bgcolor and style.bgcolor.type == ColorType.STANDARD:  # a screen seen behind a box comes by twice
        return style
    return style + (_pixels if is_picture else _pair)(theme, style.color, style.bgcolor)


@cache
def _pixels(theme: str, color: RichColor | None, bgcolor: RichColor | None) -> Style:
    paints = {THEMES[theme][role]: paint for role, paint in reversed((_GROUNDS | _PAINTS).items())}
    paints[THEMES[theme]["ray"]] = _page(theme)  # too faint a light for 16 colors
    ink, ground = (paints.get(each.get_truecolor().hex) if each else None for each in (color, bgcolor))
    return _pair(theme, color, bgcolor) + Style(color=ink, bgcolor=ground)


@cache
def _pair(theme: str, color: RichColor | None, bgcolor: RichColor | None) -> Style:
    page = _page(theme)
    grounds = dict.fromkeys(_PAGE_ROLES, page) | _GROUNDS
    ground = grounds[_nearest_role(theme, bgcolor, grounds)] if bgcolor else page
    plain, hues = _INKS.get(ground, ("black", {}))
    ink = hues.get(_nearest_role(theme, color, ["text", "ink", *hues, *THEMES[theme]]), plain) if color else plain
    # Many terminals draw bold as the bright color, which fades dark text.
    return Style(color=ink, bgcolor=ground, bold=None if ink.startswith("bright_") else False)


def _page(theme: str) -> str:
    return "bright_white" if theme == "light" else "black"


def _nearest_role(theme: str, color: RichColor, roles: Iterable[str]) -> str:
    """The role that is nearest to a color. Of several that share one, the first."""
    return min(roles, key=lambda role: dist(Color.parse(THEMES[theme][role]).rgb, color.get_truecolor()))
