"""`jackhunt standings`."""

import csv
import json

from tests.support.groups import result, store_evening


def test_json_and_lines_are_of_the_last_table_hosted_or_of_the_one_named(run):
    store_evening(0, "Bao Lan", group="Porch")
    store_evening(1, "Mai Lan", result(2, "Mai", "Bao", points=(3, -3)))
    assert json.loads(run("standings", "--json").out) == [
        {"name": "Mai", "is_bot": False, "played": 2, "won": 2, "points": 3, "evenings": 1},
        {"name": "Lan", "is_bot": False, "played": 1, "won": 0, "points": None, "evenings": 1},
        {"name": "Bao", "is_bot": False, "played": 1, "won": 0, "points": -3, "evenings": 1},
    ]
    assert run("standings", "porch").out.splitlines()[:2] == [
        "Porch · All time · 1 evening · 1 game",
        "1. Bao: won 1 of 1 game. Evenings: 1.",
    ]
    store_evening(2, group="Attic")
    assert run("standings", "--json") == (0, "[]\n", "")


def test_the_csv_keeps_accents_and_no_name_is_a_formula_a_number_or_a_date(run):
    names = ["Bắc", "=1+1", "@Mai", "-Lan", "007", "x", 'a;=1,"b"', "2 Tea"]
    store_evening(0, result(1, *names, points=range(0, -8, -1)))
    out = run("standings", "--csv", "--ascii").out
    assert out.startswith('\ufeffname,is_bot,played,won,points,evenings\r\n"Bắc","false",1,1,0,1\r\n')
    rows = list(csv.reader(out.splitlines()))[1:]
    assert [row[0] for row in rows] == ["Bắc", "'=1+1", "'@Mai", "'-Lan", "'007", "x", 'a;=1,"b"', "2 Tea"]
    assert rows[1][4] == "-1"


def test_what_is_missing_or_damaged_is_named(run):
    assert run("standings")[0::2] == (
        1,
        "jackhunt: No table has been hosted on this computer, and no group has been merged in.\n",
    )
    store_evening(0, "Mai Lan")
    assert run("standings", "Porch")[0::2] == (1, 'jackhunt: No group is called "Porch". The groups here: Kitchen.\n')
    assert "no season 2" in run("standings", "--season", 2).err
    (path := store_evening(1, "Mai Lan")).write_text("nonsense\n")
    status, out, err = run("standings", "--json")
    assert (status, json.loads(out)[0]["won"], path.name in err) == (0, 1, True)


def test_a_group_is_saved_and_merged_in_also_under_another_name(run, tmp_path, monkeypatch):
    store_evening(0, "Mai Lan")
    file, before = tmp_path / "saved", run("standings", "--json").out
    assert run("standings", "--save", file).out.startswith(f"Saved 1 evening and 1 game to {file}.")
    monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / "other"))
    assert run("standings", "--merge", file).out == "Added to Kitchen: 1 evening and 1 game.\n"
    assert run("standings", "--merge", file).out == "Kitchen has everything in that file already.\n"
    assert run("standings", "Porch", "--merge", file).status == 0
    assert run("standings", "--json").out == run("standings", "Porch", "--json").out == before
