"""The forms for a new game and a new table, what they remember, and house rules under a name."""

import pytest

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.present.menus.again import again_row
from jackhunt_tui.present.menus.host import HostForm
from jackhunt_tui.present.menus.new_game import NewGameForm, against
from jackhunt_tui.present.room.lobby_menu import LobbyMenu
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.store.setups import Setups, TableChoices, load_setups, setups_path
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.protocol.messages import Rotate
from tests.present.forms import Display, row
from tests.ui.lan import hosted, join


def play_form(display):
    return NewGameForm(display, display.take, Settings(name="North"), load_setups())


def host_form(display):
    return HostForm(display, display.take, "North's table", load_setups())


def step(form, *keys):
    for key in keys:
        row(form, key).step(1)


def to_a_person(form, seat):
    """From `hard`, past the other levels."""
    for _ in range(3):
        row(form, f"seat {seat}").step(-1)


def first_row():
    again = again_row(load_setups(), print, print)
    return again and (again.label, again.help)


def test_a_new_game_is_dealt_as_it_was_filled_in():
    display = Display(" South ")
    form = NewGameForm(display, display.take, Settings(name="North"), Setups(), against("thirteen", "normal"))
    row(form, "players").step(-1)
    row(form, "level").step(1)
    to_a_person(form, 2)
    assert [row(form, f"seat {seat}").value for seat in range(3)] == ["North", "Otter, hard bot", "Player 3"]
    row(form, "seat 2").run()
    row(form, "deal").run()
    setup, seats = display.outcome
    assert (setup.game, setup.capacity) == ("thirteen", 3)
    assert seats == [Seat("North"), Seat("Otter", "hard"), Seat("South")]


def test_bots_alone_are_not_dealt_to():
    display = Display()
    form = NewGameForm(display, display.take, Settings(), Setups(), against("jack-hunt", "easy"))
    row(form, "seat 0").step(1)
    row(form, "deal").run()
    assert display.outcome.startswith("Give at least one seat to a person.")


def test_a_game_keeps_its_rules_through_a_switch_to_another():
    form = NewGameForm(Display(), print, Settings(), Setups(), against("thirteen", "easy"))
    row(form, "rule twos_in_runs").step(1)
    chosen = [each.value for each in form.rows()]
    for by in (1, -1):
        row(form, "game").step(by)
    assert [each.value for each in form.rows()] == chosen and row(form, "preset").value == "custom"


def test_a_hosted_table_takes_its_games_seats_a_name_and_a_code():
    display = Display("Attic")
    form = HostForm(display, display.take, "Kitchen", Setups())
    row(form, "game").step(1)
    row(form, "private").step(1)
    row(form, "name").run()
    row(form, "open").run()
    setup, choices = display.outcome
    assert (setup.game, setup.capacity, setup.name, choices.private) == ("thirteen", 4, "Attic", True)


def test_play_opens_as_it_was_last_dealt_with_each_games_own_rules():
    assert first_row() is None
    first, second = Display("South"), Display()
    form = play_form(first)
    step(form, "game", "preset", "game", "rule scoring", "rule rounds", "level")
    to_a_person(form, 2)
    row(form, "seat 2").run()
    form.deal()
    later = play_form(second)
    assert [each.value for each in later.rows()] == [each.value for each in form.rows()]
    later.deal()
    assert second.outcome == first.outcome and first.outcome[1][2] == Seat("South")
    assert first_row() == ("Play Tiến Lên again", "2 people · 2 hard bots · preset: cards · 6 rounds")
    row(later, "game").step(-1)
    assert row(later, "preset").value == "chops"


def test_host_opens_as_it_was_last_opened_and_leaves_play_alone():
    first, second = Display("Attic"), Display()
    form = host_form(first)
    step(form, "bots", "bots", "bots", "bots", "game", "preset", "level", "hints", "timer", "rotation", "private")
    row(form, "name").run()
    form.open()
    host_form(second).open()
    assert second.outcome == first.outcome
    assert second.outcome[1] == TableChoices("thirteen", 4, "Attic", ("hard",) * 3, True, 10, "last", True)
    assert (second.outcome[0].rules, second.outcome[0].rotation) == ({"bombs": "chops"}, "last")
    assert first_row() == (
        "Host Thirteen again",
        "Private, 4 seats · 3 hard bots · preset: chops · 10 s a turn · hints",
    )
    assert row(play_form(second), "game").value.startswith("Jack Hunt")


async def test_what_the_host_changes_in_the_lobby_is_remembered_and_a_guest_remembers_nothing(seat):
    async with hosted() as hosting:
        north, south = seat(hosting.sit_down("North")), seat(await join(hosting))
        mine, theirs = (
            LobbyMenu(each.session, each.room.send, each.room.open, Display(), load_setups()) for each in (north, south)
        )
        mine.remember(), theirs.remember()
        assert not setups_path().exists()
        step(mine, "game", "preset", "timer", "hints")
        mine.add_bot()
        north.room.send(Rotate("host"))
        await south.until(lambda: theirs.room.rotation == "host")
        theirs.remember()
        assert not setups_path().exists()
        mine.remember()
        kept = load_setups()
        assert kept.host == TableChoices("thirteen", 4, "", ("normal",), True, 10, "host", False)
        assert (kept.last, kept.rules) == ("host", {"thirteen": {"bombs": "chops"}})


def test_rules_are_saved_under_a_name_listed_replaced_and_deleted():
    display = Display(" Bà's  [/] ")
    form = play_form(display)
    step(form, "game", "rule suited_runs", "rule rounds")
    row(form, "save").run()
    assert load_setups().presets == {"thirteen": {"Bà's [/]": {"rounds": 6, "suited_runs": True}}}
    step(form, "rule twos_in_runs")
    display.answer, display.agrees = "BÀ'S [/]", False
    row(form, "save").run()
    assert (display.asked, row(form, "preset").value) == ("Replace?", "custom")
    display.agrees = True
    row(form, "save").run()
    assert load_setups().presets["thirteen"] == {"Bà's [/]": {"rounds": 6, "suited_runs": True, "twos_in_runs": False}}
    row(form, "delete").run()
    assert (display.asked, row(form, "preset").value) == ("Delete?", "custom")
    assert not load_setups().presets.get("thirteen")


def test_every_preset_is_reached_even_where_two_hold_the_same_rules():
    for name in ("Ours", "Theirs"):
        load_setups().save_preset("thirteen", name, {"bombs": "chops"})
    form, seen = host_form(Display()), []
    step(form, "game")
    for _ in range(5):
        step(form, "preset")
        seen.append(row(form, "preset").value)
    assert seen == ["chops", "southern", "Ours", "Theirs", "classic"]


@pytest.mark.parametrize(("name", "why"), [("Southern", "built-in"), ("custom", "built-in"), ("x" * 25, "at most 24")])
def test_a_preset_cannot_take_just_any_name(name, why):
    form = play_form(Display(name))
    step(form, "game")
    with pytest.raises(JackhuntError, match=why):
        row(form, "save").run()
