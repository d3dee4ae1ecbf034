"""A group as a fold over its evenings and edits, and its saved file."""

import json
import shutil
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from msgspec.structs import replace

from jackhunt_tui.analysis.groups import editing
from jackhunt_tui.analysis.groups.finding import Groups
from jackhunt_tui.analysis.groups.group import ALL_SEASONS
from jackhunt_tui.analysis.groups.head_to_head import meetings_of
from jackhunt_tui.analysis.groups.sharing import merge_file, record_of, save_group
from jackhunt_tui.analysis.history import History
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.present.groups.chart import chart_of
from jackhunt_tui.present.groups.sharing import path_of
from jackhunt_tui.store.first_look import has_group
from jackhunt_tui.store.groups import saved_file
from jackhunt_tui.store.groups.additions import additions_path
from jackhunt_tui.store.groups.naming import group_name
from jackhunt_tui.table.people.person import id_by_name
from jackhunt_tui.table.people.standings import Finisher
from jackhunt_tui.text import languages
from tests.released.pinned import V2
from tests.support.groups import FIRST_NIGHT, WEEK, id_of, result, store_evening, store_played_evenings


def kitchen():
    return Groups().group("Kitchen")


def rows(season=None, group=kitchen):
    return [(each.listed_as, each.won, each.played, each.evenings) for each in group().season(season).leaders]


def person(player):
    return kitchen().season(ALL_SEASONS).regulars[id_of(player)]


@pytest.fixture
def at_week(monkeypatch):
    return lambda week: monkeypatch.setattr(editing.time, "time", lambda: FIRST_NIGHT + week * WEEK)


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    return lambda computer: monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / computer))


def test_a_name_in_any_letter_case_is_one_group_and_namesakes_are_numbered():
    store_evening(0, "Mai Lan", "Mai Lan")
    store_evening(1, "Mai/phone Lan", result(2, "Lan", "Mai", points=(5, -5)), group="KITCHEN")
    store_evening(2, "Bao Lan", group="Porch")
    assert Groups().names == ["Porch", "KITCHEN"]
    assert rows() == [("Mai", 2, 3, 2), ("Lan", 1, 4, 2), ("Mai 2", 1, 1, 1)]
    assert [each.points for each in kitchen().season().leaders] == [-5, 5, None]
    assert [(line.name, line.wins) for line in chart_of(kitchen().season()).lines][:2] == [
        ("Mai", [0, 2, 2]),
        ("Lan", [0, 0, 1]),
    ]


def test_the_default_name_is_one_group_in_every_language():
    names = group_name("Bàn của Bắc", languages.load("vi")), group_name("bàn của Bắc", people=["Bắc"])
    assert names == ("Bắc's table",) * 2 and group_name("Bắc's Table") == "Bắc's table"
    store_evening(0, "Bắc Lan", group="Bắc's table")
    assert [Groups().typed(each).name for each in ("Bàn của Bắc", "bac's table")] == ["Bắc's table"] * 2


def test_two_copies_of_an_evening_count_each_game_once():
    store_evening(0, "Mai Lan")
    store_evening(0, "Mai Lan", "Lan Mai", file="the heirs copy")
    assert rows() == [("Lan", 1, 2, 1), ("Mai", 1, 2, 1)]


def test_an_open_evening_counts_what_it_has_and_a_change_is_not_hidden_by_the_cache(home):
    path = store_evening(0, "Mai Lan", "Mai Lan")
    whole = path.read_bytes()
    path.write_bytes(whole[:-20])
    assert (rows()[0], kitchen().damaged) == (("Mai", 1, 1, 1), [])
    path.write_bytes(whole)
    assert rows()[0] == rows()[0] == ("Mai", 2, 2, 1)
    next(home.glob("cache/evenings*")).write_text("[")
    assert rows()[0] == ("Mai", 2, 2, 1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"\0" * 50,
        lambda text: text.replace(b'"played"', b"played", 1),
        lambda text: text.replace(b'"score":2', b'"score":"two"', 1),
        lambda text: text.replace(b'"name":"Bao","score"', b'"name":"\\u001b[2J","score"'),
    ],
)
def test_a_damaged_evening_is_named_and_skipped_and_left_alone(damage):
    store_evening(0, "Mai Lan")
    path = store_evening(1, "Bao Lan", "Bao Lan")
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert (rows(), kitchen().damaged) == ([("Mai", 1, 1, 1), ("Lan", 0, 1, 1)], [path])
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("moment", ["game", "lobby", "result", "handed"])
def test_an_evening_that_the_last_release_left_counts_and_its_people_are_known_by_name(home, moment):
    shutil.copytree(V2 / "tables" / moment, home, copy_function=shutil.copyfile)
    table = json.loads(next(home.glob("tables/*.json")).read_text("utf-8"))["table"]
    name, players = table["setup"]["name"], table["standings"]["players"]
    leaders = Groups().typed(None).season().leaders
    assert [(each.name, each.played, each.won, each.points) for each in leaders] == [
        (each["name"], each["played"], each["won"], each["points"]) for each in players
    ]
    store_evening(500, "North Stranger", group=name)
    before = next(each for each in players if each["name"] == "North")
    assert [row for row in rows(group=lambda: Groups().group(name)) if "North" in row[0]] == [
        ("North", before["won"] + 1, before["played"] + 1, 2)
    ]


def test_someone_known_only_by_name_is_the_regular_of_that_name_unless_both_were_there():
    by_name = replace(result(1, "Mai", "Lan"), finishers=(Finisher("Mai", 1, id_by_name("Mai")),))
    store_evening(0, "Mai Lan")
    store_evening(1, by_name)
    assert rows()[0] == ("Mai", 2, 2, 2)
    store_evening(1, by_name, "Mai Lan")
    assert [row[:2] for row in rows()] == [("Mai", 2), ("Mai 2", 1), ("Lan", 0)]


def test_merging_renaming_and_striking_can_each_be_undone():
    store_evening(0, "Mai Lan", "Lan Mai/phone", "Mai/phone Mai")
    before = rows()
    editing.merge_people(kitchen(), person("Mai/phone"), person("Mai"))
    assert rows() == [("Mai", 2, 3, 1), ("Lan", 1, 2, 1)]
    with pytest.raises(JackhuntError, match="Someone else is called LAN"):
        editing.rename(kitchen(), person("Mai"), "LAN")
    editing.rename(kitchen(), person("Mai"), "Bà Ngoại")
    [evening] = kitchen().evenings
    editing.strike(kitchen(), key := evening.key_of(evening.results.games[1]))
    assert rows() == [("Bà Ngoại", 2, 2, 1), ("Lan", 0, 1, 1)]
    assert kitchen().past_of(evening.id).left_out == kitchen().past_of(evening.id).struck == (2,)
    editing.restore(kitchen(), key)
    for _ in range(2):
        editing.undo(kitchen(), kitchen().standing_edits[-1:])
    assert rows() == before


def test_a_new_season_starts_from_nothing_and_keeps_the_old_one_and_its_people(at_week):
    store_evening(0, "Mai Lan")
    at_week(0.5)
    editing.start_season(kitchen())
    assert rows() == [] and [each.name for each in kitchen().past_of("next").regulars] == ["Mai", "Lan"]
    with pytest.raises(JackhuntError, match="No game has been played in this season"):
        editing.start_season(kitchen())
    store_evening(0, "Mai Lan", result(2, "Lan", "Mai", started=FIRST_NIGHT + WEEK))  # the evening was resumed
    assert (rows()[0], rows(1)[0]) == (("Lan", 1, 1, 1), ("Mai", 1, 1, 1))
    assert rows(ALL_SEASONS) == [("Lan", 1, 2, 1), ("Mai", 1, 2, 1)]
    assert kitchen().past_of(kitchen().evenings[0].id).left_out == (1,)


def test_a_record_against_each_other_counts_only_games_together():
    store_evening(0, "Mai Lan Bao", "Bao Lan Mai", "Mai Bao", result(4, "Bao", "Mai", "Lan", points=(2, -1, -1)))
    [lan] = [each for each in meetings_of(kitchen().season(), id_of("Mai")) if each.other.name == "Lan"]
    assert lan[1:] == (3, 1, 1, 1, 0)


def test_a_group_goes_back_and_forth_between_two_computers_and_nothing_counts_twice(tmp_path, move_to, at_week):
    file = tmp_path / "kitchen.jackhunt"
    move_to("north")
    store_played_evenings(["Mai", "Lan"], weeks=2, games_a_night=1)
    editing.rename(kitchen(), person("Mai"), "Chị Mai")
    assert save_group(kitchen(), file) == (2, 2, 2)
    at_north = rows()
    at_week(2)
    editing.start_season(kitchen())

    move_to("south")
    assert [merge_file(file)[:4] for _ in range(2)] == [("Kitchen", 2, 2, 1), ("Kitchen", 0, 0, 0)]
    assert rows() == at_north and has_group()
    assert record_of(kitchen().evenings[0].results.games[0]).is_over and not History().stamps
    at_week(2.5)
    editing.start_season(kitchen())
    store_evening(3, "Lan Mai")
    assert save_group(kitchen(), file) == (3, 3, 2)
    at_south = [rows(season) for season in range(3)]

    move_to("north")
    with pytest.raises(JackhuntError, match="holds something that would be lost"):
        save_group(kitchen(), file)
    assert merge_file(file)[:4] == ("Kitchen", 1, 1, 1)
    assert [rows(season) for season in range(3)] == at_south and kitchen().seasons == 2


def _repacked(file, change=lambda text: text, method=ZIP_DEFLATED, **more):
    with ZipFile(file) as archive:
        text = archive.read("group.json").decode()
    with ZipFile(file, "w", method) as archive:
        for name, content in {"group.json": change(text), **more}.items():
            archive.writestr(name, content)


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda file: file.unlink(), "cannot be read: (no such file|file not found)"),
        (lambda file: file.write_bytes(file.read_bytes()[:-30]), "is not a saved group, or was cut short"),
        (lambda file: ZipFile(file, "w").close(), "is not a saved group"),
        (lambda file: file.write_bytes(file.read_bytes()[:60] + b"\0" * 9 + file.read_bytes()[69:]), "is damaged"),
        (lambda file: _repacked(file, method=ZIP_BZIP2), "is not a saved group"),
        (lambda file: _repacked(file, lambda text: text.replace('"format":1', '"format":2')), "a newer jackhunt"),
        (lambda file: _repacked(file, lambda text: text.replace('"record":"', '"record":"../')), "is damaged"),
        (lambda file: _repacked(file, lambda text: text.replace("Mai", "\\u202eMai")), "is damaged"),
        (lambda file: _repacked(file, lambda text: text.replace('"person":"', '"person":"x')), "is damaged"),
        (lambda file: _repacked(file, lambda text: text + " " * 2**20), "holds too much"),
    ],
)
def test_a_bad_file_gets_a_sentence_and_changes_nothing(tmp_path, move_to, monkeypatch, spoil, error):
    monkeypatch.setattr(saved_file, "MAX_CONTENTS_BYTES", 2**20)
    store_evening(0, "Mai Lan")
    save_group(kitchen(), file := tmp_path / "kitchen.jackhunt")
    spoil(file)
    move_to("south")
    with pytest.raises(JackhuntError, match=error):
        merge_file(file)
    assert not (tmp_path / "south").exists()


def test_no_name_in_a_file_is_used_as_a_path(tmp_path, move_to):
    store_evening(0, "Mai Lan")
    save_group(kitchen(), file := tmp_path / "kitchen.jackhunt")
    _repacked(file, lambda text: text.replace("Kitchen", "../../up"), **{"../out.jsonl": "x", "games/00.jsonl": "x"})
    move_to("south")
    before = set(tmp_path.rglob("*.json*"))
    merge_file(file)
    assert {path for path in tmp_path.rglob("*.json*") if path.suffix != ".lock"} - before == {
        additions_path("../../up")
    }


def test_a_damaged_file_of_edits_is_named_and_set_aside_before_the_next_edit():
    store_evening(0, "Mai Lan")
    editing.rename(kitchen(), person("Mai"), "Bao")
    (path := additions_path("Kitchen")).write_text("{")
    assert (kitchen().damaged, rows()[0][0]) == ([path], "Mai")
    [notice] = editing.rename(kitchen(), person("Mai"), "Chi")
    assert "set aside" in notice and path.with_suffix(".damaged").read_text() == "{" and rows()[0][0] == "Chi"


@pytest.mark.parametrize("typed", ["my group.jackhunt", " 'my group.jackhunt' ", '"my group.jackhunt"'])
def test_a_dropped_files_path_loses_its_quotes(typed):
    assert path_of(typed).name == "my group.jackhunt"
