"""What a player reads about a round of Tiến Lên."""

from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.refusals import refusal
from jackhunt_tui.games.tien_len.rules.moves import start_round
from tests.games.tien_len.positions import GAME, NAMES, example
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
    assert refusal(view, view.hand & -view.hand) == f"Only a higher bomb beats {name}."


def test_going_out_and_freezing_are_told():
    assert told(19)[1:] == ["South goes out, and is first (nhất).", "East has played no card, and is frozen (cóng)."]
    assert "South is first (nhất). East is frozen (cóng)." in GAME.describe(example(19).view(1), NAMES)[1]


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
