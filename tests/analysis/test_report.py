"""What a seat's verdicts add up to."""

import pytest

from jackhunt_tui.analysis.report import choices
from jackhunt_tui.analysis.review import Verdict
from jackhunt_tui.game_interface import RatedMove


def verdict(played, best):
    return Verdict(0, played, best, best.value - played.value, exact=False, has_worse_move=True, is_easy=False)


def chance(win):
    return RatedMove("pass", win, "")


def points(expected):
    return RatedMove("pass", 0.5, "", expected)


@pytest.mark.parametrize(
    ("played", "best", "grade"),
    [
        (chance(0.35), chance(0.4), "well"),
        (chance(0.2), chance(0.43), "mixed"),
        (points(-2.5), points(-1.5), "well"),
        (points(2.3), points(15.9), "mixed"),
    ],
)
def test_a_slip_keeps_the_praise_and_a_blunder_loses_it(played, best, grade):
    assert choices([*[verdict(best, best)] * 5, verdict(played, best)]) == (6, 5, grade)
