"""Jack Hunt's felt and race track, drawn without a screen."""

from itertools import combinations, product
from types import SimpleNamespace

import pytest
from textual.geometry import Offset, Size

from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau
from jackhunt_tui.games.jack_hunt.rules.view import Pawn
from jackhunt_tui.games.jack_hunt.terminal.felt import name_tags, places_beside, places_on
from jackhunt_tui.games.jack_hunt.terminal.geometry import geometry
from jackhunt_tui.games.jack_hunt.terminal.motion import Motion
from jackhunt_tui.games.jack_hunt.terminal.pawn import draw_pawn
from jackhunt_tui.games.jack_hunt.terminal.scoreboard import Scoreboard
from jackhunt_tui.present.scene import Scene
from jackhunt_tui.text.glyphs import to_ascii
from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.pieces import PIECE_SIZES
from tests.ui.kit.test_cards import ASCII, COLOR, NO_COLOR, drawn, lines
from tests.ui.positions import SHORT_NAMES, crowded_corner, doubled_hand, play


def tableau_of(match, **scene):
    seats = [SimpleNamespace(name=name, presence="here") for name in match.names]
    return Tableau(Scene(match.view(0), seats, 0, **scene))


def scoreboard(tableau, size, motion=None):
    canvas = Canvas(*size, COLOR, "bg")
    Scoreboard(tableau, Motion(tableau) if motion is None else motion).paint(canvas)
    return lines(canvas)


def test_up_to_six_pawns_stand_apart_on_a_corner_and_beside_it_on_any_felt():
    for size in map(Size._make, product((52, 57, 66, 75, 90, 150, 250), range(19, 50, 2))):
        where = geometry(size)
        assert not any(one.overlaps(other) for one, other in combinations([where.center, *where.cards], 2))
        for corner, count in product((1, 4), range(1, 7)):
            card = where.cards[corner - 1]
            on, beside = places_on(card, count), places_beside(where, corner, count)
            beside = [place.grow((0, 0, 1, 0)) for place in beside]
            assert all(card.contains_region(place) for place in on), (size, count)
            assert all(size.region.contains_region(place) for place in beside), (size, count)
            assert not any(one.overlaps(other) for one, other in combinations([*on, *beside], 2)), (size, count)


@pytest.mark.parametrize("look", [COLOR, ASCII, NO_COLOR])
@pytest.mark.parametrize("size", PIECE_SIZES)
def test_a_pawn_bears_its_owners_initial_and_stands_on_its_head_for_a_hunt(look, size):
    tableau = tableau_of(crowded_corner(SHORT_NAMES))
    for pawn in tableau.pawns:
        rows = lines(drawn(look, size, draw_pawn, pawn, tableau))
        assert SHORT_NAMES[pawn.seat][0] in "".join(rows)
        assert (len(rows[0].strip()) > len(rows[-1].strip())) == pawn.reversed
        assert not look.ascii or "?" not in to_ascii("".join(rows))


@pytest.mark.parametrize("size", [Size(28, 13), Size(28, 7), Size(80, 7), Size(200, 13)])
def test_the_timer_stands_beside_whoever_it_runs_for(size):
    rows = scoreboard(tableau_of(doubled_hand(SHORT_NAMES), seconds_left=17), size)
    assert ["North" in row for row in rows if "17s" in row] == [True]


def test_the_track_uses_the_width_it_has():
    row = next(row for row in scoreboard(tableau_of(doubled_hand(SHORT_NAMES)), Size(200, 7)) if "Badger" in row)
    assert row.count("━") > 100


def test_the_jack_is_found_only_once_its_corner_has_turned_and_only_by_a_hunt():
    match = play(doubled_hand(SHORT_NAMES), "2r")
    early, late = tableau_of(match, frame=1), tableau_of(match, frame=2)
    assert (early.finders, early.banner().tone) == ([], "alarm")
    assert late.banner().text == "★ You find the Jack! +10 ★"
    assert [number for number, _ in late.past_hands(9)] == [3, 2, 1]
    assert tableau_of(match).past_hands(1)[0][1][0] == (10, True)
    assert [pawn.seat for pawn in tableau_of(play(crowded_corner(SHORT_NAMES), "3")).finders] == [2, 5]


def test_points_fly_to_the_track_and_then_push_the_runner_on(stray_clock):
    tableau = tableau_of(play(doubled_hand(SHORT_NAMES), "2r"))
    motion, canvas = Motion(tableau), Canvas(40, 1, COLOR, "felt")
    motion.launch("points", 0, Offset(0, 0), Offset(30, 0), beat=1)
    stray_clock.now += 0.33
    motion.advance()
    motion.draw(canvas, Offset(5, 0))
    assert (lines(canvas)[0].index("+10"), motion.runner(0)) == (pytest.approx(11, abs=1), 2)
    stray_clock.now += 0.55
    motion.advance()
    assert motion.runner(0) == pytest.approx(7)
    stray_clock.now += 0.5
    motion.advance()
    assert (bool(motion), motion.runner(0)) == (False, 12)


@pytest.mark.parametrize("size", [Size(28, 13), Size(80, 7), Size(200, 13)])
def test_an_absence_is_told_without_crowding_out_the_name(size):
    tableau = tableau_of(doubled_hand(SHORT_NAMES))
    tableau.scene.seats[3].presence = "covered"
    assert ["Badger" in row for row in scoreboard(tableau, size) if "bot covers" in row] == [True]


@pytest.mark.parametrize(
    ("faces", "width", "expected"),
    [
        ("ss", 7, ["Al", "Bo"]),
        ("h", 7, ["hunt:", "Al"]),
        ("shs", 7, ["Al", "Cy", "", "hunt:", "Bo"]),
        ("hshshs", 7, ["Bo", "Di", "Flo", "", "hunt:", "Al", "Cy", "Ed"]),
        ("shs", 12, ["Al", "Bo  hunt", "Cy"]),
    ],
)
def test_the_names_beside_a_corner_leave_no_doubt_who_hunts(faces, width, expected):
    pawns = [Pawn(seat, 1, face == "h", False) for seat, face in enumerate(faces)]
    tags = name_tags(Canvas(width, 8, COLOR, "felt"), pawns, ["Al", "Bo", "Cy", "Di", "Ed", "Flo"], width)
    assert ["".join(span.text for span in line).strip() for line in tags] == expected
