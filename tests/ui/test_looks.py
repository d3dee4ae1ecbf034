"""What reaches the terminal in each theme, with no color, and in ASCII."""

import pytest
from rich.cells import cell_len
from rich.style import Style

from jackhunt_tui.glyphs import to_ascii
from jackhunt_tui.store.settings import OPTIONS
from jackhunt_tui.ui.kit.tokens import token
from tests.ui.player import Player, strips
from tests.ui.positions import LONG_NAMES
from tests.ui.scenes import SCENES, scene_app

_MEANINGFUL_SIGNS = "♠♣♦♥↑↓←→★▸◂▲+-%?"


def luminance(color):
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color.normalized]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(style):
    """As WCAG 2 defines it."""
    darker, lighter = sorted(luminance(color.get_truecolor()) for color in (style.color, style.bgcolor))
    return (lighter + 0.05) / (darker + 0.05)


def faint_text(app):
    return {
        (segment.text.strip(), round(contrast(segment.style), 2))
        for line in strips(app)
        for segment in line
        if any(char.isalnum() or char in _MEANINGFUL_SIGNS for char in segment.text) and contrast(segment.style) < 4.5
    }


def test_contrast_is_computed_as_wcag_gives_it():
    assert contrast(Style(color="#000000", bgcolor="#ffffff")) == pytest.approx(21)
    assert contrast(Style(color="#777777", bgcolor="#ffffff")) == pytest.approx(4.48, abs=0.01)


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
            assert faint_text(app) == set(), theme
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


def test_in_ascii_no_pawn_looks_like_another_or_like_an_arrow():
    shapes = [token(seat, LONG_NAMES).text[0] for seat in range(6)]
    assert len(set(to_ascii("".join(shapes) + "↑↓"))) == 8
