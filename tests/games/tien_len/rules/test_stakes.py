"""The family's own rules: the right value under each."""

import json

import pytest
from msgspec.structs import asdict

from jackhunt_tui import api
from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface.house_rules import has_newer_rules
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.tien_len.rules.moves import start_round
from jackhunt_tui.games.tien_len.rules.stakes import INSTANT_SWITCHES, HouseRules, MoreRules, Stakes
from jackhunt_tui.games.tien_len.rules.worth import instant_kind, worth
from tests.games.tien_len.positions import GAME, after, example, table
from tests.games.tien_len.rules.test_worth import BEST_FIRST, PLAIN

THREE_PAIRS, FOUR, FOUR_PAIRS = "3C 3D 4C 4D 5C 5D", "8S 8C 8D 8H", "9C 9D 10C 10D JC JD QC QD"
THREE_TRIPLES = "5S 5C 5D 6S 6C 6H 7S 7D 7H 9S JS KS AH"
TWO_BOMBS = "3S 3H 4S 4H 5S 5H 9S 9C 9D 9H JS KS AH"
UNPLAYED = "3S 4S 5S 6S 7S 9S 10S JS QS KS AS AC 2D"


def paid(state):
    payments = state.ledgers[-1].payments if state.to_move is None else (*state.payments, *filter(None, [state.stake]))
    return [(each.payer, each.payee, each.points, each.reason) for each in payments if each.points]


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ({}, (-2, -3, 9, -4)),
        ({"chain": "each"}, (-4, 1, 7, -4)),
        ({"chain": "double"}, (-2, -2, 8, -4)),
        ({"scoring": "winner"}, (-3, -10, 17, -4)),
        ({"black_two": 3, "red_two": 6, "last_pays": 4, "third_pays": 2}, (-5, -4, 17, -8)),
        ({"chops_pay": False}, (-2, 2, 4, -4)),
        ({"leftovers_pay": False}, (-1, -4, 9, -4)),
        ({"frozen_times": 3}, (-2, -3, 11, -6)),
        ({"three_pairs": 10}, (-2, -10, 16, -4)),
        ({"last_two_pays": True}, (0, -9, 11, -2)),
        ({"scoring": "cards", "card_pays": 2}, (-23, -18, 93, -52)),
        ({"scoring": "cards", "freezing": False}, (-12, -13, 38, -13)),
        ({"scoring": "winner", "last_pays": 5}, (-6, -13, 29, -10)),
        ({"scoring": "winner", "penalties": False, "chain": "each"}, (-2, -2, 6, -2)),
    ],
    ids=str,
)
def test_the_example(rules, scores):
    moves = 19 if "scoring" in rules else None
    assert (
        example(moves, "".join(f", {json.dumps(key)}: {json.dumps(rules[key])}" for key in rules)).state.scores
        == scores
    )


@pytest.mark.parametrize(
    ("chain", "payments"),
    [("sum", [(2, 3, 9)]), ("each", [(0, 1, 2), (1, 2, 3), (2, 3, 4)]), ("double", [(2, 3, 8)])],
)
def test_a_chain_of_three_chops(chain, payments):
    state = table("2H 3S", f"{THREE_PAIRS} 6S", f"{FOUR} 7S", f"{FOUR_PAIRS} KS", chain=chain)
    assert paid(after(state, "2H", THREE_PAIRS, FOUR, FOUR_PAIRS)) == [(*each, "chop") for each in payments]


@pytest.mark.parametrize(
    ("rules", "payments"),
    [
        ({}, []),
        ({"out_pays": True}, [(1, 2, 5)]),
        ({"chain": "each"}, [(0, 1, 2)]),
        ({"chain": "each", "out_pays": True}, [(0, 1, 2), (1, 2, 3)]),
        ({"out_pays": True, "penalties": False}, []),
    ],
    ids=str,
)
def test_a_chop_of_the_play_that_took_its_owner_out(rules, payments):
    state = after(table("2H 3S", THREE_PAIRS, f"{FOUR} 7S", **rules), "2H", THREE_PAIRS, FOUR)
    assert paid(state) == [(*each, "chop") for each in payments]


def test_prices_change_what_cards_are_worth_and_not_the_order_of_valuing():
    stakes = Stakes(black_two=3, red_two=6, three_pairs=50, four_of_a_kind=1, four_pairs=20)
    hands = (
        "2S 2D 2H",
        THREE_PAIRS,
        FOUR_PAIRS,
        f"{FOUR_PAIRS} KC KD",
        f"{FOUR_PAIRS} KC KD AC AD",
        f"7C 7D {FOUR} 9C 9D",
    )
    assert [worth(read_cards(hand), stakes) for hand in hands] == [15, 50, 20, 21, 22, 1]


@pytest.mark.parametrize(
    ("rules", "points"),
    [({}, 6), ({"leftovers_pay": False}, 4), ({"frozen_times": 0}, 2), ({"scoring": "winner", "last_pays": 3}, 8)],
    ids=str,
)
def test_what_a_frozen_player_pays(rules, points):
    assert paid(after(table("AH", UNPLAYED, **rules), "AH")) == [(1, 0, points, "frozen")]


def test_without_freezing_an_unplayed_hand_just_loses():
    assert paid(after(table("AH", UNPLAYED, freezing=False), "AH")) == [(1, 0, 2, "last"), (1, 0, 2, "leftovers")]


@pytest.mark.parametrize(("twos", "points"), [("2S", 1), ("2C 2H", 3), ("2S 2C 2H", 4)])
def test_going_out_with_twos_pays_each_other_seat_even_without_penalties(twos, points):
    state = after(table("AH", twos, "4C 5C", "6C 7C", last_two_pays=True, penalties=False), "AH", *["pass"] * 3, twos)
    assert paid(state) == [(1, other, points, "last two") for other in (0, 2, 3)]


def test_going_out_with_four_twos_pays_a_frozen_player_too():
    state = after(table("2S 2C 2D 2H", UNPLAYED.replace("2D", "AD"), last_two_pays=True), "2S 2C 2D 2H")
    assert paid(state) == [(0, 1, 6, "last two"), (1, 0, 4, "frozen")]


def test_only_the_first_out_is_paid_for_the_three_of_spades_and_only_alone():
    def endings(*hands, moves):
        return paid(after(table(*hands, "8C 9C", "10C JC", spade_three_pays=7, penalties=False), *moves))

    assert endings("3S", "4C 6C", moves=["3S"]) == [(other, 0, 7, "spade three") for other in (1, 2, 3)]
    assert endings("3S 3C", "4C 6C", moves=["3S 3C"]) == []
    assert endings("AH", "3S", moves=["AH", "pass", "pass", "pass", "3S"]) == []


@pytest.mark.parametrize("kind", INSTANT_SWITCHES)
def test_each_instant_win_has_a_switch(kind):
    hand = read_cards({**BEST_FIRST, "three triples": THREE_TRIPLES, "two bombs": TWO_BOMBS}[kind])
    found = [instant_kind(hand, True, Stakes(**{INSTANT_SWITCHES[kind]: is_on})) for is_on in (True, False)]
    assert found == [kind, None]


@pytest.mark.parametrize(
    "hand",
    [
        "KS KC KD AS AC AH 2S 2D 2H 3S 5S 7S 9H",
        "5S 5C 5D 6S 6C 6H 8S 8D 8H 10S JS KS AH",
        "5S 5C 6S 6C 6D 6H 7S 7H 9S JS KS AH 2S",
        "3S 3H 4S 4H 5S 5H 2S 2C 2D 2H 9S JS KS",
    ],
)
def test_near_misses_of_the_last_two_do_not_win(hand):
    stakes = Stakes(win_three_triples=True, win_two_bombs=True, win_four_twos=False)
    assert instant_kind(read_cards(hand), True, stakes) is None


def test_a_hand_counts_as_the_best_sort_that_is_on():
    hands = [
        read_cards("3S 3H 4S 4H 5S 5H 6S 6H 7S 7H 9S 9H JS"),
        read_cards("8S 8H 10S 10H JC JH QS QH AS AH 2S 2H KS"),
    ]
    wins = [
        start_round(GAME.start(2, rules), hands).ledgers[0].instant_win for rules in ({}, {"win_five_pairs": False})
    ]
    assert [(win.seat, win.kind) for win in wins] == [(0, "five pairs"), (1, "six pairs")]


@pytest.mark.parametrize(
    ("rules", "each"),
    [
        ({"instant_times": 5}, 10),
        ({"scoring": "winner", "last_pays": 3}, 6),
        ({"scoring": "cards", "card_pays": 99, "instant_times": 99}, 13 * 99 * 99),
    ],
    ids=str,
)
def test_an_instant_win_is_paid_in_full_losses(rules, each):
    assert start_round(GAME.start(2, rules), [PLAIN, read_cards(BEST_FIRST["dragon"])]).scores == (-each, each)


@pytest.mark.parametrize("typed", ["100", "-1", "1.5", "true", ""])
def test_a_price_out_of_range_is_refused_with_its_range(typed):
    with pytest.raises(UsageError, match="Choose 0 to 99"):
        GAME.choose_rules(None, {"red_two": typed})


def test_the_rules_and_their_structs_agree_and_all_but_the_released_values_are_newer():
    assert {rule.key: rule.default for rule in GAME.house_rules} == asdict(HouseRules()) | asdict(MoreRules())
    for rule in GAME.house_rules:
        for value in rule.meanings:
            is_newer = rule.key in asdict(MoreRules()) or (rule.key, value) in (("rounds", 0), ("scoring", "winner"))
            assert has_newer_rules(GAME.house_rules, {rule.key: value}) == is_newer


def test_a_program_finds_the_newer_rules_that_were_changed():
    game = api.Game("tien-len", 4, {"red_two": 6, "black_two": 1})
    assert game.rules == asdict(HouseRules()) | {"red_two": 6}
    assert (game.view(None).more_rules.black_two, game.view(None).more_rules.red_two) == (1, 6)
