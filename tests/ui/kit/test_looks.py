"""What reaches the terminal in each theme, with no color, and in ASCII."""

import pytest
from rich.cells import cell_len
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import DEFAULT_TERMINAL_THEME, TerminalTheme
from textual.color import Color

from jackhunt_tui.store.settings import OPTIONS
from jackhunt_tui.text.glyphs import to_ascii
from jackhunt_tui.ui.kit.few_colors import filter_for
from jackhunt_tui.ui.kit.themes import THEMES
from jackhunt_tui.ui.kit.tokens import token
from tests.ui.player import Player, strips
from tests.ui.positions import LONG_NAMES
from tests.ui.scenes import SCENES, scene_app

_MEANINGFUL_SIGNS = "♠♣♦♥↑↓←→★▸◂▲+-%?"
_SIXTEEN_COLORS = {
    "xterm": "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
    "Linux console": "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
    "Windows Terminal": "0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc "
    "767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2",
}


def terminal_theme(listing):
    colors = [tuple(bytes.fromhex(color)) for color in listing.split()]
    return TerminalTheme(colors[0], colors[7], colors[:8], colors[8:])


def luminance(color):
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color.normalized]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(style, system=ColorSystem.TRUECOLOR, terminal=DEFAULT_TERMINAL_THEME):
    """As WCAG 2 defines it, of the colors that such a terminal is sent."""
    shown = (color.downgrade(system).get_truecolor(terminal) for color in (style.color, style.bgcolor))
    darker, lighter = sorted(map(luminance, shown))
    return (lighter + 0.05) / (darker + 0.05)


def text_styles(app):
    """Each style that text is drawn in, with a sample."""
    return {
        segment.style: segment.text.strip()
        for line in strips(app)
        for segment in line
        if any(char.isalnum() or char in _MEANINGFUL_SIGNS for char in segment.text)
    }


def filtered(styles, color_system, theme):
    segments = [Segment(text, style) for style, text in styles.items()]
    return {segment.style: segment.text for segment in filter_for(color_system, theme).apply(segments, Color(0, 0, 0))}


def faint(styles, *terminal):
    return {
        (text, str(style), round(ratio, 2))
        for style, text in styles.items()
        if (ratio := contrast(style, *terminal)) < 4.5
    }


def test_contrast_is_computed_as_wcag_gives_it():
    assert contrast(Style(color="#000000", bgcolor="#ffffff")) == pytest.approx(21)
    assert contrast(Style(color="#777777", bgcolor="#ffffff")) == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("ground", ["felt", "danger", "glow", "ray"])
def test_text_is_legible_on_the_felt_in_each_of_its_colors(ground):
    for colors in THEMES.values():
        styles = {Style(color=colors[role], bgcolor=colors[ground]): role for role in ("text", "muted", "good", "bad")}
        assert faint(styles) == set()


@pytest.mark.parametrize("name", SCENES)
async def test_every_screen_is_legible_in_every_theme_and_in_ascii(name):
    app = scene_app(four_color=True)
    async with app.run_test(size=(80, 24)) as pilot:
        player = Player(pilot)
        await SCENES[name](player, LONG_NAMES)
        grounds = set()
        for theme in OPTIONS["theme"].values:
            app.change_setting("theme", theme)
            await pilot.pause()
            styles = text_styles(app)
            assert faint(styles) == set(), theme
            assert faint(filtered(styles, "256", theme), ColorSystem.EIGHT_BIT) == set(), theme
            for terminal, listing in _SIXTEEN_COLORS.items():
                in_sixteen = filtered(styles, "standard", theme)
                assert faint(in_sixteen, ColorSystem.STANDARD, terminal_theme(listing)) == set(), (theme, terminal)
            assert {cell_len(line) for line in player.lines} == {80}
            grounds.add(frozenset(segment.style.bgcolor for line in strips(app) for segment in line))
        assert len(grounds) == 3
        app.change_setting("ascii", True)
        await pilot.pause()
        assert player.text.isascii()
        assert {len(line) for line in player.lines} == {80}
    await app.sessions_closed()


@pytest.mark.parametrize("name", ["title", "jack_hunt", "thirteen", "hint"])
async def test_no_color_means_none_and_the_choice_still_stands_out(name, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = scene_app()
    async with app.run_test(size=(80, 24)) as pilot:
        await SCENES[name](Player(pilot), LONG_NAMES)
        styles = [segment.style for line in strips(app) for segment in line if segment.style]
        assert all(color is None or color.is_default for style in styles for color in (style.color, style.bgcolor))
        assert any(style.reverse for style in styles)
    await app.sessions_closed()


def test_in_ascii_and_without_color_no_token_looks_like_another():
    names = ("Mai", "Minh", "mai", "Đào", "李雷", "Dan")
    assert [to_ascii(token(seat, names).text).strip() for seat in range(6)] == list("MIADBN")
