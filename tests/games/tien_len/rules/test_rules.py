"""A round of Tiến Lên: turns, places, chops and what each is paid."""

import pytest

from jackhunt_tui.errors import IllegalMove, NotAMove, RecordError
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.table.records.lines import read_record, record_text
from jackhunt_tui.table.records.match import Moved
from tests.games.tien_len.positions import GAME, after, example, example_text, table

THREE_PAIRS, FOUR_PAIRS = "3C 3D 4C 4D 5C 5D", "9C 9D 10C 10D JC JD QC QD"
UNPLAYED = "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH KS 2D"
ALSO_UNPLAYED = "3D 4D 5D 6D 7D 8D 9D 10D JD QD KD KC AC"


def paid(state):
    return [(each.payer, each.payee, each.points, each.reason) for each in state.ledgers[-1].payments]


def test_the_example_round():
    match = example()
    assert (match.view(None).scores, match.winner) == ((-2, -3, 9, -4), 2)
    assert paid(match.state) == [(1, 2, 5, "chop"), (0, 1, 1, "third"), (0, 1, 1, "leftovers"), (3, 2, 4, "frozen")]
    assert (match.state.places, match.state.frozen) == ((3, 2, 1, 4), (False, False, False, True))
    assert record_text(match).splitlines()[2:] == example_text().splitlines()[2:]


def test_the_example_round_when_cards_are_counted():
    assert example(19, ', "scoring": "cards"').view(None).scores == (-12, -13, 51, -26)


def test_without_penalties_only_places_and_cards_are_paid_for():
    assert example(19, ', "scoring": "cards", "penalties": false').view(None).scores == (-11, -5, 29, -13)
    assert example(19, ', "penalties": false').state.places == (0, 0, 1, 0)


def test_scores_count_finished_rounds_only():
    assert example(19).view(None).scores == (0, 0, 0, 0)


def test_four_places_are_played_for():
    state = after(table("3S", "4S", "5S", "6S 2H"), "3S", "4S", "5S")
    assert (state.places, state.scores) == ((1, 2, 3, 4), (2, 1, 1, -4))
    assert paid(state) == [(3, 0, 2, "last"), (2, 1, 1, "third"), (3, 2, 2, "leftovers")]


def test_of_three_players_the_second_is_paid_only_for_leftovers():
    assert after(table("3S", "4S", "5S 2S"), "3S", "4S").scores == (2, 1, -3)


def test_the_seat_after_an_owner_who_is_out_leads():
    state = after(table("AS", "4S 5S", "6S 7S", "8S 9S"), "AS", "pass", "pass")
    assert (state.to_move, bool(state.pile)) == (3, True)
    assert (after(state, "pass").to_move, after(state, "pass").pile) == (1, 0)


def test_with_two_frozen_no_place_is_paid_and_the_second_pays_leftovers():
    state = after(table("3S", UNPLAYED, "4S 2S", ALSO_UNPLAYED), "3S")
    assert paid(state) == [(2, 0, 1, "leftovers"), (1, 0, 6, "frozen"), (3, 0, 4, "frozen")]


def test_a_round_ends_when_everyone_else_is_frozen():
    assert after(table("3S", UNPLAYED), "3S").scores == (6, -6)
    assert after(table("3S", UNPLAYED, scoring="cards"), "3S").scores == (28, -28)


def test_a_two_beaten_by_a_two_is_no_part_of_the_stake():
    state = after(table("2S 6S", "2H 7S", f"{THREE_PAIRS} 8S"), "2S", "2H", THREE_PAIRS)
    assert (state.stake.payer, state.stake.payee, state.stake.points) == (1, 2, 2)


def test_a_bomb_that_is_led_can_be_chopped_and_the_first_victim_can_chop_back():
    state = after(table(f"{THREE_PAIRS} {FOUR_PAIRS}", "7S 7C 7D 7H 8S"), THREE_PAIRS)
    assert state.stake is None
    state = after(state, "7S 7C 7D 7H", FOUR_PAIRS)
    assert paid(state)[0] == (1, 0, 7, "chop")


def test_nobody_pays_for_a_chop_on_a_last_play_but_the_chopper_may_still_owe_for_it():
    state = after(table("2H", f"{THREE_PAIRS} 8S", "7S 7C 7D 7H 9S"), "2H", THREE_PAIRS)
    assert state.stake.points == 0
    assert after(state, "7S 7C 7D 7H").stake.points == 5


def test_a_chop_out_of_turn_wipes_the_passes_and_play_goes_on_after_the_chopper():
    before, state = example(6).state, example(7).state
    assert (before.passed, before.to_move) == ((False, False, True, True), 0)
    assert (state.passed, state.to_move) == ((False,) * 4, 3)


def test_a_chop_in_turn_wipes_no_pass():
    state = after(table("2H 6S", "7S 8S", f"{FOUR_PAIRS} 3S"), "2H", "pass", FOUR_PAIRS)
    assert (state.passed, state.turns[-1].out_of_turn) == ((False, True, False), False)


def test_a_chop_reopens_a_cleared_pile_with_its_stake_until_the_next_cards_are_played():
    cleared = after(example(6).state, "pass")
    assert (cleared.pile, cleared.to_move) == (0, 1)
    reopened = after(cleared, (2, FOUR_PAIRS))
    assert (reopened.stake.points, reopened.payments, reopened.to_move) == (5, (), 3)
    led = after(cleared, "8C")
    assert [payment.points for payment in led.payments] == [2]
    assert GAME.legal_out_of_turn(GAME.view(after(led, "pass"), 2)) == []


def test_a_chop_names_its_play_so_a_pass_does_not_spoil_it_and_other_cards_do():
    match = example(6)
    play = GAME.play_to_answer(match.view(2))
    match.add(Moved(0, "pass"))
    assert match.still_answers(2, play)
    match.add(Moved(2, FOUR_PAIRS))
    assert not match.still_answers(2, play)


def test_a_chop_never_turns_into_a_lead():
    state = after(table("2H", f"{FOUR_PAIRS} 3S", "4S 5S"), "2H", "pass")
    assert GAME.legal_out_of_turn(GAME.view(state, 1)) == [FOUR_PAIRS]
    leading = after(state, "pass")
    assert GAME.play_to_answer(GAME.view(leading, 1)) is None
    assert after(leading, FOUR_PAIRS).stake is None


def test_the_pause_follows_all_twos_and_bombs_and_only_while_chops_may_come_out_of_turn():
    pauses = [moves for moves in range(24) if GAME.opens_pause(example(moves).view(None))]
    assert pauses == [5, 6, 7, 20]
    assert not GAME.opens_pause(example(5, ', "out_of_turn": false').view(None))


@pytest.mark.parametrize(
    ("state", "move", "why"),
    [
        (after(table("2H 3S", "4S 5S", f"{THREE_PAIRS} 6S"), "2H"), (2, THREE_PAIRS), "Only four or more pairs"),
        (after(table("2H 3S", "4S 5S", "6S 7S"), "2H"), (2, "pass"), "Only four or more pairs"),
        (after(table("AH 3S", "4S 5S", FOUR_PAIRS), "AH"), (2, FOUR_PAIRS), "no twos and no bomb"),
        (after(table(f"2H {FOUR_PAIRS}", "4S 5S"), "2H"), (0, FOUR_PAIRS), "your own play"),
        (after(table("2S 2C 2H 3S", "4S 5S", FOUR_PAIRS), "2S 2C 2H"), (2, FOUR_PAIRS), "5 or more pairs in a row"),
        (after(table("2H 3S", "4S 5S", "6S"), "2H"), (2, FOUR_PAIRS), "do not hold"),
        (after(table("2H 3S", "4S", FOUR_PAIRS, out_of_turn=False), "2H"), (2, FOUR_PAIRS), "waits for its turn"),
        (after(table("2H", "4S", "5S", f"{FOUR_PAIRS} 3S 3H 6S 7S AS"), "2H"), (3, FOUR_PAIRS), "frozen"),
        (after(table("2H", FOUR_PAIRS), "2H"), (1, FOUR_PAIRS), "No round"),
    ],
)
def test_a_move_out_of_turn_is_refused_with_its_reason(state, move, why):
    assert move[1] not in GAME.legal_out_of_turn(GAME.view(state, move[0]))
    with pytest.raises(IllegalMove, match=why):
        after(state, move)


@pytest.mark.parametrize("seat", [-2, 3, 4])
def test_a_record_cannot_give_a_chop_to_another_seat(seat):
    with pytest.raises(RecordError, match="line 9: It is the turn of seat 0"):
        read_record(example_text(7).replace('2, "move": "9C', f'{seat}, "move": "9C'), "example")


def test_no_run_holds_a_two_and_nobody_calls():
    with pytest.raises(IllegalMove, match="cannot hold a two"):
        after(table("KS AS 2S 3S", "4S"), "KS AS 2S")
    with pytest.raises(NotAMove):
        GAME.read_move("3S 4S 5S call")


def test_the_lowest_card_opens_the_first_round_and_the_winner_the_next():
    first = example(0).state
    assert (first.to_move, first.must_play) == (0, read_cards("3S"))
    match = read_record(example_text().replace('"rounds": 1', '"rounds": 2'), "example").match
    match.add(match.entries[0])
    assert (match.to_move, match.state.must_play) == (2, 0)
