"""What the forms, the list of tables, the history and the statistics hold, without a screen."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from jackhunt_tui.analysis.history import History, Summary
from jackhunt_tui.errors import CodeNeeded, JackhuntError, JoinError
from jackhunt_tui.game_interface import Tally
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.guest.finder import Listing, Target
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.network import Dismissed
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.menus.history import FileRow, history_row, history_status
from jackhunt_tui.present.menus.joining import TableChoice, after_refusal
from jackhunt_tui.present.menus.listing import cells, describe
from jackhunt_tui.present.menus.settings import SettingsForm
from jackhunt_tui.present.menus.statistics import StatisticsPage, quality_caption
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.people.admission import LOOK_ON, PRIVATE
from jackhunt_tui.table.protocol.messages import Door, Goodbye
from jackhunt_tui.text.languages import available
from jackhunt_tui.text.phrases import Joined, Phrase, phrase
from tests.present.forms import Display, row

WON = Summary((0, 0), 10**9, "", "1", "jack-hunt", "solo", ("Otter", "North"), 1, "easy", (4, 13), 1)


def table(port, phase="lobby", taken=1, private=False, yours=False):
    return Listing(Door(1, "Kitchen", "thirteen", 4, taken, phase, private), Target((f"host:{port}",), None), yours)


def test_each_setting_steps_through_values_that_can_be_translated():
    settings = Settings()
    form = SettingsForm(Display("South"), lambda key, value: setattr(settings, key, value), settings)
    row(form, "name").run()
    for key in [each.key for each in form.rows() if each.step]:
        for _ in range(4):
            row(form, key).step(1)
            value = row(form, key).value
            assert isinstance(value, Phrase) or (key == "language" and value == available()[settings.language]), key
    assert (settings.name, settings.theme, settings.bell) == ("South", "light", False)


def test_a_row_is_known_by_its_key_or_its_template_and_never_by_its_text():
    seat = [Row(phrase("Seat {number}", number=number)) for number in (1, 1, 2)]
    assert seat[0].is_same_as(seat[1]) and not seat[0].is_same_as(seat[2])
    assert not seat[0].is_same_as(Row("Seat 1")) and not Row("Ann").is_same_as(Row("Ann"))
    assert Row("Ann", key="0").is_same_as(Row("Ann, away", key="0"))


def test_a_table_in_words():
    assert describe(table(1, private=True)) == "Kitchen: Thirteen, 1 of 4 seats taken, open, private, at host:1"
    standings = [cells(each)[3] for each in (table(1, taken=4), table(1, "playing"), table(1, "playing", yours=True))]
    assert standings == ["full", "under way", "your seat waits"]


def test_the_highlight_goes_to_the_table_that_was_tried_once_it_is_listed():
    choice = TableChoice(JoinOptions("North"), table(2).target)
    lists = [table(1)], [table(1)], [table(1), table(2)], [table(2)]
    assert [choice.update(tables) for tables in lists] == [0, None, 1, None]


@pytest.mark.parametrize(("watch", "tried", "joins"), [(False, None, True), (True, None, False), (False, 1, False)])
def test_a_waiting_seat_is_taken_unasked_only_by_a_player_who_has_tried_nothing(watch, tried, joins):
    choice = TableChoice(JoinOptions("North", watch=watch), tried and table(tried).target)
    choice.update([table(1), table(2, yours=True)])
    assert choice.waiting_seat() == (table(2).target if joins else None)


def test_a_refusal_leads_to_a_question_where_an_answer_would_help():
    options = JoinOptions("North")
    name = after_refusal(Dismissed(Goodbye("name", "Taken.")), options)
    assert name.question.text.startswith("North is taken") and name.options("South") == JoinOptions("South")
    code = after_refusal(CodeNeeded(PRIVATE), options)
    assert code.question.text == "This table is private. Ask the host for its code."
    with pytest.raises(JackhuntError):
        code.question.check("?")
    assert after_refusal(CodeNeeded("Wrong code."), code.options("1234")).question.text == "Wrong code."


def test_any_other_refusal_is_shown_with_the_screens_key_for_a_flag():
    full = JoinError(Joined([phrase("The table is full."), LOOK_ON]))
    assert after_refusal(full, JoinOptions("North")) == "The table is full. You can look on, with the w key."


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({}, "won"),
        ({"winner": 0}, "lost"),
        ({"winner": None}, "unfinished"),
        ({"you": None}, "North won"),
        ({"stood_in": True}, "won (bot)"),
    ],
)
def test_a_past_games_outcome(change, outcome):
    assert history_row(Path("a.jsonl"), replace(WON, **change)).outcome == outcome


def test_history_puts_the_players_score_first_and_names_a_damaged_file():
    assert history_row(Path("a.jsonl"), WON)[3:5] == ("13 points, Otter 4", "easy: Otter")
    assert history_row(Path("a.jsonl"), replace(WON, game="thirteen", scores=(3, 1))).scores == "1 round, Otter 3"
    assert history_row(Path("a.jsonl"), replace(WON, you=None)).scores == "North 13 points"
    assert history_status(WON) == ("Enter reviews it. Otter 4 points and North 13 points.", "muted")
    assert history_row(Path("a.jsonl"), None) == FileRow("", "a.jsonl", "muted")
    damaged = Summary((0, 0), 0, "Line 1 is no record.")
    assert history_row(Path("a.jsonl"), damaged).text == "Damaged: a.jsonl"
    assert history_status(damaged) == ("Line 1 is no record.", "bad")


@pytest.mark.parametrize(("opponents", "brief"), [("normal", "normal: 3 bots"), ("people", "Otter +2")])
def test_history_has_a_brief_form_of_several_rivals(opponents, brief):
    crowded = replace(WON, names=("Otter", "North", "Heron", "Lynx"), scores=(4, 13, 0, 0), opponents=opponents)
    assert history_row(Path("a.jsonl"), crowded).company_in_brief == brief


def statistics_of(*summaries):
    history = History()
    history.summaries = {Path(str(number)): summary for number, summary in enumerate(summaries)}
    history.stamps = dict.fromkeys(history.summaries, (0, 0))
    return StatisticsPage(history)


def test_statistics_open_on_the_latest_game_that_counts():
    games = replace(WON, game="thirteen", winner=None), replace(WON, game="tien-len"), WON
    assert (statistics_of(*games).game_id, statistics_of().game_id) == ("tien-len", "jack-hunt")


def test_wins_are_told_for_each_kind_of_opponent():
    page = statistics_of(WON, replace(WON, winner=0, opponents="people"))
    assert [(each.label, " ".join(each.figures.split())) for each in page.wins()[:3]] == [
        ("everyone", "50% 1 of 2 streak 0, best 1"),
        ("easy bots", "100% 1 of 1 streak 1, best 1"),
        ("normal bots", "no games yet"),
    ]
    page.step_opponents(-1)
    assert page.chosen().results == [False]


def test_a_tallys_bar_is_measured_against_those_of_its_unit():
    tallies = [Tally("a", 2, 8, "points"), Tally("b", 1, -1, "points"), Tally("c", 4, 1, "won"), Tally("d", 0, 0, "x")]
    rows = statistics_of().tallies(tallies)
    assert [(each.share, each.is_loss) for each in rows] == [(1, False), (0.25, True), (0.25, False), (None, False)]


def test_the_coach_gets_each_unjudged_game_once_and_those_on_show_first():
    page = statistics_of(WON, replace(WON, game="thirteen"), replace(WON, mean_cost=0.1), replace(WON, winner=None))
    page.next_game()
    assert page.progress() == "The coach has 2 games left to judge..."
    assert [page.take_game_to_judge()[0].name for _ in range(2)] == ["1", "0"]
    assert (page.take_game_to_judge(), page.progress()) == (None, "")


def test_decision_quality_names_the_last_ten_games_only_if_there_are_more():
    thirteen = game_named("thirteen")
    assert quality_caption(thirteen, [0.01]) == "Mean 1.0% over 1 game"
    assert quality_caption(thirteen, [0.12] + [0.01] * 10) == "Mean 2.0% over 11 games; 1.0% in the last 10"
    assert quality_caption(game_named("tien-len"), [0.2815]) == "Mean 0.28 over 1 game"
