import pytest
from msgspec.structs import replace

from jackhunt_tui.analysis.puzzles import Recipe, make_puzzle
from jackhunt_tui.analysis.report import choices
from jackhunt_tui.analysis.review import decisions, in_batches, judge, judge_batch
from jackhunt_tui.analysis.statistics import reckon
from jackhunt_tui.game_interface import WAIT, Decision
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.table.records.lines import read_record
from jackhunt_tui.table.records.match import Match, Moved, Takeover
from tests.games.tien_len.positions import example
from tests.support.matches import ONE_HAND, each_game, played
from tests.ui.positions import play, start, thirteen, tien_len

FOUR_PAIRS = "9C 9D 10C 10D JC JD QC QD"


def verdicts_of(match, seat, most=None):
    return [judge(match.game.id, decision, match.names) for decision in decisions(match, seat)[:most]]


@each_game
def test_a_decision_is_a_real_choice_seen_from_the_seat(game_id):
    match = played(game_id)
    found = decisions(match, 1)
    assert found
    for decision in found:
        assert decision.view == Match(match.header, match.entries[: decision.turn]).view(1)
        assert match.entries[decision.turn] == Moved(1, decision.move)
        assert len(match.game.legal(decision.view)) > 1


def test_nobody_answers_for_a_stand_in_or_for_the_seats_last_occupant():
    match = read_record(ONE_HAND.replace('"seat": 1,', '"seat": 1, "by": "normal",'), "game").match
    assert (len(decisions(match, 0)), decisions(match, 1)) == (1, [])
    match.add(Takeover(0, "West"))
    assert decisions(match, 0) == []


def test_a_verdict_does_not_depend_on_how_the_cards_fell():
    lucky, unlucky = (read_record(text, "game").match for text in (ONE_HAND, ONE_HAND.replace('"J", "K"', '"A", "K"')))
    assert lucky.view(None).scores != unlucky.view(None).scores
    assert verdicts_of(lucky, 1) == verdicts_of(unlucky, 1)


@each_game
def test_luck_and_skill_add_up_to_the_result(game_id):
    match = played(game_id, bot="random")
    verdicts = verdicts_of(match, 0, most=2)
    assert all(0 <= verdict.cost <= verdict.best.value - verdict.played.value for verdict in verdicts)
    sums = reckon(match, 0, verdicts)
    assert sums.fair_share + sums.luck - sums.cost == pytest.approx(sums.result)
    if match.game.played_for_points:
        assert (sums.fair_share, sums.result) == (0, match.view(None).scores[0])
    else:
        assert sums.result == (match.winner == 0)


def test_an_unfinished_game_has_no_reckoning():
    assert reckon(played("jack-hunt", turns=2), 0, []) is None


def test_a_choice_among_equal_corners_does_not_matter():
    deal = {"first": 0, "center": "A", "corners": ["A", "K", "Q", "J"]}
    view = replace(play(start("jack-hunt", "NS"), deal).view(0), straights=(2, 0))
    [verdict] = judge_batch("jack-hunt", [Decision(1, view, "3 reversed", ())], "NS")
    assert choices([verdict]) == (0, 0, "easy")


def test_a_sure_win_matters_though_the_coach_rates_no_other_move():
    puzzle = make_puzzle(Recipe("thirteen", 1, "0"), "NESW")
    decision = Decision(1, puzzle.view, puzzle.solution, ())
    assert not judge("thirteen", decision, "NESW").mattered
    assert judge_batch("thirteen", [decision], "NESW")[0].mattered


def test_a_review_gives_about_the_figures_of_its_hints():
    match = played("thirteen", bot="easy")
    batch = in_batches(decisions(match, 0))[0][-3:]
    for decision, verdict in zip(batch, judge_batch("thirteen", batch, match.names), strict=True):
        hinted = judge("thirteen", decision, match.names)
        assert (verdict.turn, verdict.played.move) == (decision.turn, decision.move)
        assert (verdict.played.value, verdict.cost) == pytest.approx((hinted.played.value, hinted.cost), abs=0.15)


def test_a_chop_out_of_turn_is_a_decision():
    [chop] = (each for each in decisions(example(), 2) if each.is_out_of_turn)
    [verdict] = judge_batch("tien-len", [chop], "NWSE")
    assert chop.move == FOUR_PAIRS and verdict.mattered and not verdict.is_mistake


def test_a_chance_to_chop_that_was_let_go_counts_once_and_only_when_it_has_ended():
    match = example(6)
    while not match.view(2).turns[-1].cleared:
        match.add(Moved(match.to_move, "pass"))
    assert not any(each.move == WAIT for each in decisions(match, 2))
    match.add(Moved(match.to_move, "8C"))
    [missed] = (each for each in decisions(match, 2) if each.move == WAIT)
    [verdict] = judge_batch("tien-len", [missed], "NWSE")
    assert verdict.is_mistake and verdict.best.move == FOUR_PAIRS
    assert "chop at once" in match.game.tip(missed.view, WAIT, verdict.best.move)


@pytest.mark.parametrize("later", [[(0, FOUR_PAIRS)], ["pass", "pass", "3C"]])
def test_a_pass_and_the_chance_out_of_turn_that_outlasts_it_are_one_decision(later):
    match = tien_len("3S", "2D", "pass", *later)
    assert [each.move for each in decisions(match, 0)] == [FOUR_PAIRS if len(later) == 1 else "pass"]


@pytest.mark.parametrize(
    ("made", "best", "words"),
    [
        ("pass", "3S", "pass less"),
        ("3S", "pass", "pass when"),
        ("3S", "3S 4S 5S", "more cards at once"),
        ("9S", "JC", "keep your pairs"),
        ("2H", "3S", "low cards first"),
    ],
)
def test_a_tip_names_the_habit_behind_a_mistake(made, best, words):
    view = replace(thirteen().view(0), hand=read_cards("3S 4S 5S 9S 9C JC 2H"))
    assert words in game_named("thirteen").tip(view, made, best)
