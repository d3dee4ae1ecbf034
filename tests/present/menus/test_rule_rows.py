"""The rows of many house rules: groups, marks, dimming and typed prices; and a lobby with an older guest."""

import pytest

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.menus.new_game import NewGameForm, against
from jackhunt_tui.present.room.lobby_menu import LobbyMenu
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.store.setups import Setups, read_setups
from jackhunt_tui.table.protocol.messages import FEATURES, NEWER_RULES
from tests.present.forms import Display, row
from tests.support.party import Party


def form_with(display, setups=None, **rules):
    return NewGameForm(
        display, print, Settings(), setups or Setups(rules={"tien-len": rules}), against("tien-len", "easy")
    )


def in_group(form, display, group, key):
    row(form, f"group {group}").run()
    return row(display.subform, f"rule {key}")


def marked(form):
    return {each.key: each.value for each in form.rows() if each.is_marked}


def test_the_preset_comes_first_and_every_rule_has_one_row():
    form = form_with(display := Display())
    keys = [each.key for each in form.rows()]
    assert keys[2:9] == [
        "preset",
        "rule rounds",
        "rule scoring",
        *(f"group {key}" for key in ("chops", "penalties", "prices", "instant")),
    ]
    for group in keys[5:9]:
        row(form, group).run()
        keys += [each.key for each in display.subform.rows()]
    assert sorted(key[5:] for key in keys if key.startswith("rule ")) == sorted(
        rule.key for rule in game_named("tien-len").house_rules
    )


def test_what_differs_from_the_preset_is_marked_and_stepping_through_the_presets_loses_nothing():
    form = form_with(display := Display("7"), **game_named("tien-len").presets["steep"])
    assert (row(form, "preset").value, marked(form)) == ("steep", {})
    in_group(form, display, "prices", "red_two").run()
    changed = in_group(form, display, "prices", "red_two")
    assert (changed.value, changed.is_marked, changed.help.splitlines()[1]) == ("7", True, "The preset has: 6.")
    assert (row(form, "preset").value, marked(form)) == ("custom", {"group prices": "1 changed"})
    row(form, "preset").step(1)
    assert form.terms.rules == {}
    row(form, "preset").step(-1)
    assert (form.terms.rules["red_two"], marked(form)) == (7, {"group prices": "1 changed"})


def test_a_rule_with_no_effect_is_dimmed_and_says_why():
    form = form_with(display := Display())
    assert not in_group(form, display, "chops", "chain").is_dimmed
    in_group(form, display, "penalties", "penalties").step(1)
    chain = in_group(form, display, "chops", "chain")
    assert chain.is_dimmed and chain.help.endswith("No effect while penalties are off.")


def test_a_price_keeps_to_its_range():
    form = form_with(display := Display("100"), red_two=99, black_two=0)
    in_group(form, display, "prices", "red_two").step(1)
    in_group(form, display, "prices", "black_two").step(-1)
    with pytest.raises(UsageError, match=r'Red two cannot be "100"\. Choose 0 to 99'):
        in_group(form, display, "prices", "red_two").run()
    assert form.terms.rules == {"red_two": 99, "black_two": 0}


def test_rules_that_were_saved_under_the_name_of_a_later_preset_are_kept():
    setups = read_setups("[presets.tien-len.winner]\nrounds = 3", "setups.toml")
    assert not setups.problems and setups.choose_rules(game_named("tien-len"), "winner", {}) == {"rounds": 3}


def lobby_with(game, **guests):
    party = Party(game, capacity=4, rules={})
    for name, features in guests.items():
        party.join(name, features=features)
    party.host.hosting = None
    return party, LobbyMenu(party.host, party.host.send, print, display := Display(), Setups()), display


RELEASED = tuple(feature for feature in FEATURES if feature != NEWER_RULES)


def test_the_host_is_warned_before_a_newer_rule_sends_a_guest_away():
    party, menu, display = lobby_with("tien-len", South=RELEASED, West=FEATURES)
    in_group(menu, display, "penalties", "penalties").step(1)
    in_group(menu, display, "prices", "red_two").step(1)
    assert (party.room.rules, party.names) == ({"penalties": False}, ["North", "South", "West"])
    assert in_group(menu, display, "prices", "red_two").help.endswith("sends South away to upgrade.")
    switch = row(menu, "start")
    assert (switch.label, switch.help) == ("Switch to these rules", "Enter switches, and sends South away to upgrade.")
    switch.run()
    assert (party.room.rules, party.names) == ({"penalties": False, "red_two": 3}, ["North", "West"])
    assert [line.text for line in menu.terms()][
        -1
    ] == "Penalties: chops and leftovers cost nothing, and nobody is frozen"


def test_the_warning_names_only_those_who_would_have_to_go():
    party, menu, _ = lobby_with("thirteen", South=RELEASED, West=())
    row(menu, "game").step(1)
    assert row(menu, "start").help == "Enter switches, and sends West away to upgrade."
    row(menu, "rule scoring").step(-1)
    assert row(menu, "start").help == "Enter switches, and sends South and West away to upgrade."
    row(menu, "game").step(-1)
    assert (row(menu, "start").label, party.room.game) == ("Start the game", "thirteen")
