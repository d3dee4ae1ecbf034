"""Solving puzzles, and the progress that is kept, without a screen."""

from datetime import date, timedelta

import pytest

from jackhunt_tui.analysis.puzzles import next_recipe, puzzle_games
from jackhunt_tui.present.play.requests import Warn
from jackhunt_tui.present.puzzles.series import DailyPuzzle, RisingPuzzles, progress_problem, puzzle_rows
from jackhunt_tui.store import files, unsaved
from jackhunt_tui.store.puzzles import PUZZLES, Count, Progress
from jackhunt_tui.store.settings import Settings

DAY = date(2026, 3, 1)


def work(exercises):
    result = exercises.job.work()
    exercises.finish_job(result)
    return result


def attempt(exercises, move):
    """Returns the feedback."""
    exercises.controls.select(move)
    if move == "pass":
        exercises.gesture("pass")
    else:
        exercises.enter()
    if exercises.job:
        work(exercises)
    return exercises.take_requests()[-1]


@pytest.mark.parametrize("game_id", puzzle_games())
def test_a_wrong_answer_says_why_and_the_puzzle_no_longer_counts(game_id):
    puzzles = RisingPuzzles(game_id, Settings())
    puzzle = work(puzzles)
    wrong = next(move for move, answer in puzzle.answers.items() if not answer.is_right)
    feedback = attempt(puzzles, wrong)
    assert (feedback.is_final, feedback.lines) == (False, puzzle.answers[wrong].why)
    assert attempt(puzzles, puzzle.solution).is_final
    assert PUZZLES.load().of(game_id) == Count(tried=1, solved=0)
    puzzles.enter()
    assert work(puzzles).view != puzzle.view


def test_the_cards_of_a_wrong_answer_do_not_stay_marked_for_the_next_try():
    puzzles = RisingPuzzles("thirteen", Settings())
    answers = work(puzzles).answers
    attempt(puzzles, next(move for move, answer in answers.items() if not answer.is_right and move != "pass"))
    assert puzzles.controls.selection.marked == 0


def test_three_solved_reach_the_next_level_and_an_answer_shown_is_not_solved():
    puzzles = RisingPuzzles("thirteen", Settings())
    work(puzzles)
    puzzles.show_answer()
    for solved in range(3):
        puzzles.enter()
        assert puzzles.place == f"level 1 of 5 · {solved} solved"
        attempt(puzzles, work(puzzles).solution)
    assert RisingPuzzles("thirteen", Settings()).place == "level 2 of 5 · 3 solved"
    assert next_recipe("thirteen", Progress({"thirteen": Count(99, 99)})).level == 5


def test_a_day_counts_once_and_a_gap_ends_the_streak():
    for day in (DAY, DAY, DAY + timedelta(1)):
        daily = DailyPuzzle(day, Settings())
        attempt(daily, work(daily).solution)
        daily.enter()
        assert daily.is_over
    assert puzzle_rows(lambda: DAY + timedelta(1), Settings(), id)[0].value == "solved · 2 days in a row"
    assert [PUZZLES.load().streak_on(DAY + timedelta(days)) for days in (2, 3)] == [2, 0]


@pytest.mark.parametrize("content", [b"", b"\xff{", b"[]", b'{"streak": -1}', b'{"last_day": "soon"}'])
def test_a_damaged_file_is_told_of_and_set_aside(home, content):
    files.replace_file(files.data_folder() / "puzzles.json", content)
    assert progress_problem() and PUZZLES.load() == Progress()
    puzzles = RisingPuzzles("thirteen", Settings())
    attempt(puzzles, work(puzzles).solution)
    assert not progress_problem() and PUZZLES.load().of("thirteen").solved == 1
    assert (home / "puzzles.damaged").read_bytes() == content


def test_progress_that_the_disk_refuses_is_saved_later(home):
    home.write_text("a file where the folder should be")
    puzzles = RisingPuzzles("thirteen", Settings())
    for _ in range(2):
        work(puzzles)
        puzzles.show_answer()
        assert isinstance(puzzles.take_requests()[0], Warn)
        puzzles.enter()
    home.unlink()
    assert unsaved.retry() == [] and PUZZLES.load().of("thirteen").tried == 2
