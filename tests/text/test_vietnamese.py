"""Vietnamese where a sentence is joined from parts, or shows a value that is English in the code."""

import pytest

from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.names import name_without_suits
from jackhunt_tui.games.tien_len.words.names import play_name
from jackhunt_tui.present.forms import Terms, game_label
from jackhunt_tui.present.menus.terms import TermsRows
from jackhunt_tui.store.setups import Setups
from jackhunt_tui.text.languages import load
from tests.present.forms import Display

say = load("vi").say


@pytest.mark.parametrize(
    ("cards", "english", "vietnamese"),
    [("2S 2H", "pair of 2s", "đôi heo"), ("QS QH", "pair of queens", "đôi đầm"), ("7S 7H", "pair of 7s", "đôi 7")],
)
def test_a_pair_is_named_as_players_name_it(cards, english, vietnamese):
    name = name_without_suits(read_cards(cards))
    assert (name, say(name)) == (english, vietnamese)


@pytest.mark.parametrize(("card", "name"), [("QH", "rác"), ("KS", "lá lẻ"), ("AH", "lá lẻ"), ("2S", "heo")])
def test_only_a_low_single_is_called_trash(card, name):
    assert say(play_name(read_cards(card))) == name


@pytest.mark.parametrize(
    ("game", "rule", "value", "shown"),
    [("thirteen", "bombs", "chops", "chặt heo"), ("tien-len", "scoring", "cards", "đếm lá")],
)
def test_a_house_rules_value_is_translated_in_the_form(game, rule, value, shown):
    [row] = [
        row
        for row in TermsRows(Display(), Setups(), game_label).rows(Terms(game, {rule: value}), print)
        if row.key == f"rule {rule}"
    ]
    assert (row.value, say(row.value)) == (value, shown)
