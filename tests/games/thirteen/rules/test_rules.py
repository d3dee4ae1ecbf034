from random import Random

import pytest
from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.game_interface.house_rules import read_rules
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.refusals import refusal
from jackhunt_tui.games.thirteen.rules.state import start_round
from tests.games.thirteen.positions import GAME, after, movers_view, table

SUITS = [read_cards(" ".join(rank + suit for rank in "3456789TJQKA2")) for suit in "SCDH"]


def won_by(state, seat):
    """A round in which `seat` leads a whole suit as one run."""
    state = replace(start_round(state, SUITS[: len(state.scores)]), to_move=seat, must_play=0)
    return GAME.play(state, max(GAME.legal(movers_view(state)), key=len))


def test_the_holder_of_the_three_of_spades_opens_with_it():
    state = start_round(GAME.start(4, {}), SUITS[::-1])
    assert state.to_move == 3
    assert all(move.startswith("3S") for move in GAME.legal(movers_view(state)))
    assert [GAME.view(state, seat).must_play for seat in (0, 3, None)] == [0, 1, 0]
    with pytest.raises(IllegalMove, match="The first play must hold 3♠"):
        after(state, "4S")
    assert after(state, "3S 4S 5S").must_play == 0


def test_with_fewer_players_the_lowest_card_dealt_opens():
    state = start_round(GAME.start(2, {}), [SUITS[3], SUITS[2]])
    assert refusal(movers_view(state), read_cards("4D")) == "The first play must hold 3♦."


def test_a_pass_locks_a_seat_out_until_the_pile_is_cleared():
    state = table("3S 7S KS", "4S 4C 4D 4H AS", "5S 8S KC", "6S 9S KD")
    state = after(state, "3S", "pass", "5S", "6S", "7S")
    assert state.to_move == 2
    state = after(state, "8S", "pass", "pass")
    assert (state.to_move, state.pile, state.passed) == (2, 0, (False,) * 4)
    assert state.turns[-1].cleared


@pytest.mark.parametrize(
    ("bombs", "move", "effect"),
    [
        ("classic", "4S 4C 4D 4H", "bomb"),
        ("classic", "4S 4C 5S 5C 6S 6C", "bomb"),
        ("chops", "4S 4C 4D 4H", "bomb"),
        ("chops", "4S 4C 5S 5C 6S 6C", "chop"),
        ("southern", "4S 4C 4D 4H", "chop"),
        ("southern", "4S 4C 5S 5C 6S 6C", "chop"),
    ],
)
def test_a_bomb_clears_the_pile_and_a_chop_stays(bombs, move, effect):
    hand = "4S 4C 4D 4H 5S 5C 6S 6C"
    answered = after(table("2H 3S", hand, "9S", bombs=bombs), "2H", move)
    led = after(table(hand, "9S", bombs=bombs), move)
    for state in (answered, led):
        turn = state.turns[-1]
        assert (turn.effect, turn.cleared) == (effect, effect == "bomb")
        assert (state.to_move, state.pile) == ((turn.seat, 0) if effect == "bomb" else (turn.seat + 1, turn.cards))


def test_a_call_lasts_until_the_pile_is_cleared():
    state = table("3S 4C 5S 9S 10C JS", "4H 5H 6H KH", "6D 7D 8D KD", suited_runs=True)
    state = after(state, "3S 4C 5S", "4H 5H 6H call", "6D 7D 8D")
    assert [turn.effect for turn in state.turns] == ["", "call", ""]
    assert GAME.legal(movers_view(state)) == ["pass"]
    assert not after(state, "pass", "pass").called


@pytest.mark.parametrize(
    ("rules", "lead", "move", "reason"),
    [
        ({}, "3S 3C", "9C", "A pair is on the table."),
        ({}, "9D", "9C", "Your 9♣ is lower than 9♦."),
        ({}, "9D", "AH", "You do not hold A♥."),
        ({}, "9D", "9C KS", "Those cards are no combination."),
        ({}, "3S 4D 5D", "6S 7S 8S 9C", "A run of 3 is on the table."),
        ({}, "3S 4D 5D", "6S 7S 8S call", "There is no calling at this table."),
        ({"twos_in_runs": False}, "3S 4D 5D", "KS AS 2S", "A run cannot hold a two at this table."),
        ({"suited_runs": True}, "3S 4D 5D", "KS AS 2S call", "Only a suited run that beats an unsuited run may call."),
        ({"bombs": "chops"}, "9D", "6S 6C 7S 7C 8S 8C", "A single is on the table: a chop beats only twos and"),
        ({"bombs": "southern"}, "2D 2H", "6S 6C 7S 7C 8S 8C", "A pair is on the table: it takes a higher step"),
    ],
)
def test_a_refusal_says_why(rules, lead, move, reason):
    state = after(table("3S 3C 4D 5D 9D 2D 2H", "6S 6C 7S 7C 8S 8C 9C KS AS 2S", **rules), lead)
    with pytest.raises(IllegalMove, match=reason):
        after(state, move)


def test_moves_out_of_place_are_refused():
    state = table("3S", "4S")
    assert refusal(movers_view(state), 0) == "You lead, so you cannot pass."
    assert refusal(GAME.view(state, 1), read_cards("4S")) == "It is not your turn."
    with pytest.raises(IllegalMove, match="No round"):
        after(state, "3S", "4S")


def test_the_round_ends_at_the_last_card_and_only_then_shows_the_hands():
    state = table("3S", "4S 5S")
    assert GAME.view(state, None).shown == ()
    view = GAME.view(after(state, "3S"), None)
    assert (view.to_move, view.scores, view.winner, view.shown) == (None, (1, 0), None, (0, read_cards("4S 5S")))


def test_the_winner_leads_the_next_round_with_anything():
    state = won_by(GAME.start(4, {}), 2)
    state = GAME.deal(state, GAME.shuffle(state, Random(1)))
    assert (state.to_move, state.must_play, state.pile, state.turns) == (2, 0, 0, ())


@pytest.mark.parametrize(
    ("round_winners", "champion"),
    [((1, 1, 1, 0, 0), 1), ((0, 0, 1, 2, 3), 0), ((0, 0, 1, 1, 2, 1), 1), ((0, 0, 1, 1, 2, 2, 3, 3, 3), 3)],
)
def test_the_tournament_runs_five_rounds_and_on_while_the_top_is_tied(round_winners, champion):
    state = GAME.start(4, {})
    for seat in round_winners:
        assert GAME.winner(state) is None
        state = won_by(state, seat)
    assert GAME.winner(state) == champion


def test_the_tally_counts_a_seats_rounds():
    state = won_by(won_by(won_by(GAME.start(2, {}), 0), 1), 1)
    rows = [(row.count, row.total) for row in GAME.tally(state, 0)]
    assert rows == [(3, 1), (1, 1), (0, 0), (2, 26)]


def test_presets_are_valid_and_every_rule_has_a_short_meaning():
    assert all(read_rules(GAME.house_rules, preset) == preset for preset in GAME.presets.values())
    assert all(len(line) <= 72 for rule in GAME.house_rules for line in rule.meanings.values())
    defaults = GAME.start(4, {}).rules
    assert all(getattr(defaults, rule.key) == rule.default for rule in GAME.house_rules)
