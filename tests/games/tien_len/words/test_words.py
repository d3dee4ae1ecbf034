"""What a player reads about a round of Tiến Lên."""

import pytest

from jackhunt_tui.game_interface.house_rules import explain_changes
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.refusals import refusal
from jackhunt_tui.games.tien_len.rules.moves import start_round
from tests.games.test_every_games_words import untranslated
from tests.games.tien_len.positions import GAME, NAMES, after, example, table
from tests.games.tien_len.rules.test_worth import BEST_FIRST, PLAIN


def told(moves, seat=None):
    return GAME.narrate(example(moves).view(seat), NAMES)


def test_a_chop_is_told_with_its_stake():
    assert told(7) == [
        "South chops (chặt) out of turn with four pairs in a row (bốn đôi thông): 9♣ 9♦ 10♣ 10♦ J♣ J♦ Q♣ Q♦.",
        "At stake: West owes South 5, for 2♥ and three pairs.",
    ]


def test_the_offer_of_a_chop_is_no_part_of_the_story():
    assert GAME.legal_out_of_turn(example(6).view(2))
    assert told(6, seat=2) == told(6, seat=3) == told(6)


def test_pairs_in_a_row_have_one_name_everywhere():
    match, name = example(7), "four pairs in a row (bốn đôi thông)"
    view = match.view(match.to_move)
    assert f"To beat, from South: {name}, 9♣ 9♦ 10♣ 10♦ J♣ J♦ Q♣ Q♦." in GAME.describe(view, NAMES)
    assert refusal(view, view.hand & -view.hand) == "To beat that takes 4 higher pairs or 5 or more pairs in a row."


def test_going_out_and_freezing_are_told():
    assert told(19)[1:] == ["South goes out, and is first (nhất).", "East has played no card, and is frozen (cóng)."]
    assert "South is first (nhất). East is frozen (cóng)." in GAME.describe(example(19).view(1), NAMES)[1]


def test_the_log_says_who_went_out_beside_their_last_play_and_who_won():
    during, at_the_end = (GAME.log(example(moves).view(None), NAMES) for moves in (19, None))
    assert during[-1].startswith(" ".join(told(19)[:2])) and during[-1] in at_the_end
    assert at_the_end[-2:] == [f"{told(None)[0]} West goes out, and is second (nhì).", "South wins the game."]


def test_a_round_ends_on_its_ledger():
    assert told(None)[1:] == [
        "Round 1 is over.",
        "South is first (nhất).",
        "West is second (nhì).",
        "North is third (ba), and is left with 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ 2♠.",
        "East is frozen (cóng), and is left with 6♣ 6♦ 6♥ 7♦ 8♦ 8♥ 9♥ 10♥ J♥ Q♥ K♣ K♦ K♥.",
        "West pays South 5: 2♥ and three pairs, chopped (chặt).",
        "North pays West 1: third place (ba).",
        "North pays West 1: 2♠, left over (thối).",
        "East pays South 4: frozen (cóng).",
        "Totals: North -2, West -3, South 9, East -4.",
        "South wins the game.",
    ]


def test_an_instant_win_is_laid_out_and_named():
    state = start_round(GAME.start(2, {}), [PLAIN, read_cards(BEST_FIRST["dragon"])])
    lines = GAME.narrate(GAME.view(state, 0), NAMES)
    assert (
        "West wins at once (tới trắng) with the dragon (sảnh rồng): 3♠ 4♥ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♠ A♣." in lines
    )
    assert "North pays West 4: an instant win (tới trắng)." in lines


def test_the_tally_says_where_the_points_came_from():
    assert [(row.count, row.total) for row in GAME.tally(example().state, 1)] == [(1, 0), (1, 1), (1, -5), (1, 1)]


def test_every_rule_has_a_short_meaning():
    assert all(len(line) <= 72 for rule in GAME.house_rules for line in rule.meanings.values())


@pytest.mark.parametrize(
    ("pile", "play", "why"),
    [
        ("KS", "8S 8C 8D 8H", "A single is on the table: a bomb beats only twos and other bombs."),
        ("2S", "8S 8C", "To beat that takes a higher two, four of a kind or 3 or more pairs in a row."),
        ("2S 2H", "3C 3D 4C 4D 5C 5D", "To beat that takes four of a kind or 4 or more pairs in a row."),
        ("2S 2C 2D", "8S 8C 8D 8H", "To beat that takes 5 or more pairs in a row."),
        ("9S 9C 9D 9H", "3C 3D 4C 4D 5C 5D", "To beat that takes a higher four of a kind or 4 or more pairs in a row."),
        ("QS QC KS KC AS AC", "8S", "To beat that takes 3 higher pairs, four of a kind or 4 or more pairs in a row."),
    ],
)
def test_a_refusal_says_which_bombs_would_beat_the_pile(pile, play, why):
    state = after(table(f"{pile} 3S", "3C 3D 4C 4D 5C 5D 8S 8C 8D 8H"), pile)
    assert refusal(GAME.view(state, 1), read_cards(play)) == why


def test_the_ledger_names_each_newer_payment():
    def payments(moves, rules):
        return GAME.narrate(example(moves, rules).view(None), NAMES)

    assert "North pays South 2: the winner takes all (nhất ăn tất)." in payments(19, ', "scoring": "winner"')
    assert "North pays South 33: 11 cards left (đếm lá)." in payments(19, ', "scoring": "cards", "card_pays": 3')
    assert "West pays East 2: going out with 2♦ (về heo)." in payments(None, ', "last_two_pays": true')
    won = after(table("3S", "4S 5S", spade_three_pays=3), "3S")
    assert "West pays North 3: a win with 3♠ as the last play (về ba bích)." in GAME.log(GAME.view(won, 0), NAMES)[2]


def test_a_last_play_that_is_paid_for_is_told_as_it_is_made():
    def said(card):
        return GAME.narrate(GAME.view(after(table(card, "4S", "5S", **GAME.presets["strict"]), card), None), NAMES)[2]

    assert said("2H") == "For going out with twos, North pays each other seat 2."
    assert said("3S") == "For winning with 3♠, each other seat pays North 2."


def test_a_chop_that_is_priced_at_nothing_is_not_said_to_be_of_a_last_play():
    assert len(GAME.narrate(example(6, ', "red_two": 0').view(None), NAMES)) == 1


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            {},
            ["The last pays the first 2.", "the winner 4 and your hand's worth", "each player pays 4"],
            ["a card", "3♠ alone"],
        ),
        (
            {"scoring": "cards", "card_pays": 2},
            ["the winner 2 a card", "the winner 52 and", "pays 52"],
            ["last pays", "play on"],
        ),
        (
            {"scoring": "winner", "last_pays": 5, "instant_times": 3},
            ["the winner 5, however", "pays 15"],
            ["third pays"],
        ),
        (
            {"penalties": False, "instant_wins": False},
            ["A chop costs nothing."],
            ["Worth", "thối", "cóng", "nstant win"],
        ),
        ({"leftovers_pay": False, "frozen_times": 3}, ["pay the winner 6, in place"], ["thối"]),
        (
            {"chain": "double", "out_pays": True, "four_pairs": 99},
            ["doubled", "even if", "100, 101  up"],
            ["Nobody pays"],
        ),
        ({"win_dragon": False, "win_two_bombs": True}, ["Best first: four twos", "two bombs"], ["dragon"]),
        ({"last_two_pays": True, "spade_three_pays": 7}, ["Going out with twos", "pays them 7"], []),
        ({"rounds": 0, "out_of_turn": False}, ["until the game is ended", "waits for its turn"], ["at any time"]),
    ],
    ids=str,
)
def test_the_manual_is_made_from_the_tables_values(rules, said, unsaid):
    texts = [text for section in GAME.manual(rules) for text in section]
    whole = " ".join(texts)
    assert [each for each in (*said, *unsaid) if each in whole] == said and untranslated(texts) == []


def test_the_terms_list_what_differs_and_has_an_effect():
    rules = {"chain": "each", "black_two": 3, "red_two": 6, "card_pays": 2, "win_dragon": False}
    assert explain_changes(GAME.house_rules, rules) == [
        "Chain of chops: every chop is paid apart, by the one chopped",
        "The dragon: no instant win",
        "Prices: Black two 3 · Red two 6",
    ]


def test_every_preset_says_in_a_line_who_it_is_for():
    assert GAME.preset_notes.keys() == GAME.presets.keys() and max(map(len, GAME.preset_notes.values())) < 78
