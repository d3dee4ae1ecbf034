"""Cards as they are drawn, at every size and with every look."""

from itertools import product

import pytest
from textual.geometry import Region

from jackhunt_tui.games.shedding.rules.cards import RANKS, SUIT_GLYPHS
from jackhunt_tui.text.glyphs import to_ascii
from jackhunt_tui.text.phrases import ENGLISH
from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.cards import CARD_SIZES, draw_back, draw_named, draw_suited
from jackhunt_tui.ui.kit.look import Look
from jackhunt_tui.ui.kit.pixels import sprite

COLOR, ASCII, NO_COLOR = (
    Look("dark", False, *flags, ENGLISH) for flags in ((False, False), (True, False), (False, True))
)


def drawn(look, size, draw, *arguments):
    canvas = Canvas(*size, look, "felt")
    draw(canvas, canvas.region, *arguments)
    return canvas


def lines(canvas):
    return ["".join(cell[0] for cell in row) for row in canvas.rows]


@pytest.mark.parametrize("look", [COLOR, ASCII, NO_COLOR])
@pytest.mark.parametrize("size", CARD_SIZES)
def test_rank_and_suit_stay_in_sight_however_little_of_a_card_shows(look, size):
    for rank, showing in product(RANKS, range(3, size.width + 1)):
        corner = [line[:showing] for line in lines(drawn(look, size, draw_suited, rank, "♣", showing))[:3]]
        assert rank in "".join(corner) and "♣" in "".join(corner), (rank, showing)


@pytest.mark.parametrize("size", CARD_SIZES[1:])
def test_below_its_index_each_number_card_and_ace_has_a_picture_of_its_own(size):
    faces = [(rank, suit) for rank, suit in product(RANKS, SUIT_GLYPHS) if rank not in "JQK" or suit == "♠"]
    pictures = {"".join(lines(drawn(COLOR, size, draw_suited, *face, size.width - 2))[1:]) for face in faces}
    assert len(pictures) == len(faces)


@pytest.mark.parametrize("look", [COLOR, ASCII, NO_COLOR])
def test_every_card_has_an_edge_and_a_dull_one_shows_it_without_color(look):
    bright, dull = (lines(drawn(look, CARD_SIZES[0], draw_suited, "9", "♥", 5, dull)) for dull in (False, True))
    assert all(line[0] != " " for line in (*bright, *dull))
    assert bright[2][0] != dull[2][0]


@pytest.mark.parametrize("size", CARD_SIZES)
def test_in_ascii_no_card_needs_a_glyph_without_a_stand_in(size):
    cards = [drawn(ASCII, size, draw_suited, rank, "♦", size.width) for rank in RANKS]
    cards += [drawn(ASCII, size, draw_named, "J", "Jack", "red", "red"), drawn(ASCII, size, draw_back, "1", True)]
    assert not any("?" in to_ascii(line) for card in cards for line in lines(card))


def test_a_card_that_hangs_over_the_edge_or_a_wide_character_keeps_the_rows_in_line():
    canvas = Canvas(10, 3, COLOR, "felt")
    canvas.text(0, 1, "李雷李雷李")
    draw_back(canvas, Region(-4, -1, 7, 5))
    draw_back(canvas, Region(7, 1, 7, 5))
    assert lines(canvas)[1][3:6] == " 李 "
    assert {canvas.strip(y).cell_length for y in range(3)} == {len(row) for row in canvas.rows} == {10}


def test_a_sprite_pairs_its_pixels_and_lets_the_ground_show_through():
    canvas = Canvas(5, 1, COLOR, "felt")
    sprite("aa.a. a.ab.", {"a": "red", "b": "gold"}).draw(canvas, 0, 0)
    assert lines(canvas) == ["█▀▄▀ "]
    assert [cell[2] for cell in canvas.rows[0]] == ["felt", "felt", "felt", "gold", "felt"]
