"""A review's way through a game, and what the coach says in it, without a screen."""

import pytest

from jackhunt_tui.analysis.review import Verdict, advise
from jackhunt_tui.game_interface import RatedMove
from jackhunt_tui.present.review.navigation import Review
from jackhunt_tui.present.review.second_tries import SecondTries
from jackhunt_tui.present.review.sentences import costliest_heading, remarks, report_rows
from jackhunt_tui.present.review.summary import summary
from jackhunt_tui.store.settings import Settings
from tests.present.puzzles.test_puzzles import attempt
from tests.ui.positions import FROM_THE_CHOP, SHORT_NAMES, TO_THE_CHOP, play_out, start, tien_len


@pytest.fixture
def review():
    return Review(play_out(start("jack-hunt", SHORT_NAMES[:2]), 5))


def judge_all(study, costs=(), exact=True):
    """The first decisions cost so much, and the rest nothing."""
    for decision, cost in zip(study.decisions, [*costs, *[0] * len(study.decisions)], strict=False):
        other = study.match.game.legal(decision.view)[-1 if "straight" in decision.move else 0]
        played, best = RatedMove(decision.move, 0.5 - cost, "It is safe."), RatedMove(other, 0.5, "It pays.")
        study.verdicts[decision.turn] = Verdict(
            decision.turn, played, best, cost, exact, has_worse_move=False, is_easy=False
        )


def texts(parts):
    return [part.text for part in parts]


def test_the_first_step_from_the_report_only_opens_the_board(review):
    assert not review.shows_board
    review.step(1)
    assert (review.shows_board, review.study.turn) == (True, 1)
    review.step(1)
    assert review.place == f"Hand 1 · step 2 of {review.match.turn}"
    review.step(-1000)
    assert review.study.turn == 1


def test_another_seat_keeps_the_step_and_each_seat_its_verdicts(review):
    judge_all(review.study)
    review.go_to(5)
    review.next_seat()
    assert (review.title, review.study.turn, review.study.verdicts) == ("Jack Hunt, as Otter", 5, {})
    review.next_seat()
    assert not review.study.unjudged()


def test_play_from_the_end_starts_at_the_last_decision(review):
    review.go_to(3)
    assert review.turn_to_play_from == 3
    review.step(1000)
    assert review.turn_to_play_from == review.study.decisions[-1].turn


def test_the_remarks_follow_the_verdict(review):
    study = review.study
    review.go_to(study.decisions[0].turn)
    assert texts(remarks(study, lambda _: "X")) == ["Played: X.", "The coach is thinking..."]
    judge_all(study, exact=False)
    sound = "Played: X (≈50% to win). Nothing was clearly better."
    assert texts(remarks(study, lambda _: "X")) == [sound, "It is safe."]
    judge_all(study, [0.004], exact=False)
    assert remarks(study, lambda _: "X")[0].text == "Played: X (≈49.6% to win). Better: X (≈50.0%)."
    judge_all(study, [0.125])
    verdict = study.verdicts[study.turn]
    why = review.match.game.contrast(study.view, review.match.names, verdict.best.move, verdict.played.move).for_better
    assert texts(remarks(study, lambda _: "X")) == ["Played: X (38% to win). Better: X (50%).", f"Why: {why}"]


def test_the_summary_counts_only_the_choices_that_mattered(review):
    study, count = review.study, len(review.study.decisions)
    assert texts(summary(study)) == [f"The coach has {count} decisions left to judge..."]
    judge_all(study, [0.014])
    assert summary(study)[0].text.startswith("None of your choices made much difference, ")
    judge_all(study, [0.014, 0.2])
    went, tip = texts(summary(study))
    assert went.startswith("You missed the best move in your 1 important choice, ") and tip.startswith("Next time")


@pytest.mark.parametrize(
    ("is_easy", "opening"),
    [(True, "You made no mistake in your 3 important"), (False, "You played well, getting 3 of 3 important")],
)
def test_only_hard_choices_earn_praise(review, is_easy, opening):
    study = review.study
    judge_all(study)
    for turn in list(study.verdicts)[:3]:
        study.verdicts[turn] = study.verdicts[turn]._replace(has_worse_move=True, is_easy=is_easy)
    assert summary(study)[0].text.startswith(opening)


def test_the_winner_of_a_flawless_game_was_lucky_and_the_loser_was_not(review):
    said = {}
    for _ in range(2):
        judge_all(review.study)
        said[review.study.seat == review.match.winner] = summary(review.study)[0].text
        review.next_seat()
    assert said[True].endswith("the cards were kind to you.") and said[False].endswith("the cards were against you.")


def test_tien_len_tells_luck_in_points():
    match = tien_len(*TO_THE_CHOP, *FROM_THE_CHOP, rules={"rounds": 1})
    scores = match.view(None).scores
    study = Review(match, scores.index(min(scores))).study
    judge_all(study)
    assert summary(study)[0].text.endswith(f"bad luck cost you about {-min(scores)} points.")


def test_the_report_leads_to_the_costliest_mistake_first_and_keeps_the_answers_back(review):
    study = review.study
    judge_all(study, [0.014])
    assert costliest_heading(study) == "NO CLEAR MISTAKES"
    assert len(report_rows(study, review.go_to, str, list)) == 1
    judge_all(study, [0.1, 0.2, 0.014])
    _, again, *rows = report_rows(study, review.go_to, lambda _: "X", list)
    assert again.label == "Try again: find 2 better moves"
    assert [(row.label, row.value[:4]) for row in rows] == [("Hand 2: X", "20% "), ("Hand 1: X", "10% ")]
    rows[0].run()
    assert study.turn == study.decisions[1].turn


def test_a_second_try_goes_through_each_mistake_until_a_better_move_is_found(review):
    study = review.study
    while job := study.next_job():
        study.take(job())
    mistakes = sorted(study.mistakes())
    tries = SecondTries(study, review.seats, Settings())
    assert mistakes
    for mistake in mistakes:
        assert tries.controls.scene.view == study.decision_at(mistake.turn).view and not tries.is_over
        ratings = advise("jack-hunt", tries.controls.scene.view, review.match.names, 0).moves
        assert not attempt(tries, mistake.played.move).is_final
        assert not attempt(tries, ratings[-1].move).is_final
        equal = [each for each in ratings if each.win == mistake.best.win][-1]
        found = attempt(tries, equal.move)
        assert (
            found.heading.tone == "good"
            and study.contrast(mistake.turn, equal, mistake.played).for_better in found.lines
        )
        tries.enter()
    assert tries.is_over
