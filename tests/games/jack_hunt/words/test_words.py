from fractions import Fraction

import pytest

from jackhunt_tui.game_interface import LessonStep
from jackhunt_tui.games.jack_hunt.rules.odds import chances, expected_points
from tests.games.jack_hunt.positions import GAME, NAMES, at, hand, mover


def narrated(state):
    return GAME.narrate(GAME.view(state, None), NAMES)


def test_a_hand_is_narrated_step_by_step():
    state = hand(at(4, 0, straights=[0, 2]), "J AKQJ", first=1)
    assert narrated(state) == [
        "Hand 1: a Jack in the center, so hunts count double.",
        "Ben must hunt in this hand.",
        "Ben goes first.",
    ]
    state = GAME.play(state, "1 reversed")
    assert narrated(state) == ["Ben is forced to hunt on corner 1."]
    assert narrated(GAME.play(state, "2 straight")) == [
        "Ann plays straight on corner 2.",
        "The corners turn over: 1 Ace, 2 King, 3 Queen, 4 Jack.",
        "Ben loses 6 with the Ace on corner 1 (a forced hunt, doubled): total -6.",
        "Ann gains 2 with the King on corner 2 (straight): total 6.",
    ]


@pytest.mark.parametrize(
    ("state", "verdict"),
    [
        (at(12, 0), "Ann wins the game with 15 points."),
        (at(12, 11), "Ann and Ben have reached 13, and play an extra hand."),
        (at(13, 13, extra=[0, 1]), "Ann and Ben share the highest total, and play another extra hand."),
        (at(13, 14, extra=[0, 1]), "Ben wins the extra hand and the game with 17 points."),
    ],
)
def test_what_follows_from_a_hand(state, verdict):
    assert narrated(hand(state, "Q AKQJ", "1", "1"))[-1] == verdict


def test_a_description_holds_all_that_a_move_depends_on():
    assert GAME.describe(mover(hand(at(4, -2, 0, straights=[1, 1, 2]), "A AKQJ", "3")), NAMES) == [
        "Hand 1: an Ace in the center.",
        "Totals: Ann 4, Ben -2, Cy 0. The race is to 13.",
        "Straight: Ace +3, King +2, Queen +1, Jack 0.",
        "Hunt: Ace -3, King -2, Queen -1, Jack +5.",
        "Cy must hunt in this hand.",
        "One more straight play forces a hunt on Ben.",
        "Ann must hunt in the next hand.",
        "Ann plays straight on corner 3.",
        "Ben is to move.",
    ]


@pytest.mark.parametrize(("center", "straight", "hunt"), [("A", 9, 1), ("K", 10, 0), ("Q", 11, -1), ("J", 12, -14)])
def test_odds(center, straight, hunt):
    assert chances(center) == {card: Fraction(1 if card == center else 2, 7) for card in "AKQJ"}
    assert [expected_points(center, face) * 7 for face in (False, True)] == [straight, hunt]
    lines = GAME.odds(mover(hand(at(0, 0), f"{center} AKQJ")))
    assert lines[-1] == f"Expected points: straight {straight / 7:+.2f}, hunt {hunt / 7:+.2f}"
    assert max(map(len, lines)) <= 60


def test_the_manual_has_a_payoff_table_that_fits():
    kept = [line for _, text in GAME.manual({}) for line in text.splitlines() if line.startswith("  ")]
    assert kept[-1].split() == ["Jack", "0", "+5", "+10"]
    assert max(map(len, kept)) <= 70


def test_the_lesson_is_a_legal_game_that_shows_each_kind_of_hand_and_is_won():
    lesson = GAME.lesson()
    state = GAME.start(1 + len(lesson.players), lesson.rules)
    for step in lesson.script:
        if not isinstance(step, LessonStep):
            state = GAME.deal(state, GAME.read_deal(state, step))
            continue
        assert step.seat == state.to_move
        forced = state.straights[step.seat] == 2
        state = GAME.play(state, step.move)
        assert bool(step.prompt) == bool(step.outcome) == (step.seat == 0) == (state.to_move is None)
        assert max(len(step.prompt), len(step.outcome)) <= 150
        if step.seat == 0:
            assert f"press {step.move[0]}" in step.prompt.lower()
            assert ("space" in step.prompt) == ("reversed" in step.move and not forced)
    assert state.winner == 0
    assert all(row.count for row in GAME.tally(state, 0))
    assert any(done.center == "J" for done in state.history)
