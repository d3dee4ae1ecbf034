import pytest

from jackhunt_tui.games.shedding.rules.cards import DECK, read_cards
from jackhunt_tui.games.shedding.rules.deals import hands_of
from jackhunt_tui.games.shedding.rules.names import name_of
from jackhunt_tui.games.shedding.rules.tracker import unseen
from jackhunt_tui.games.thirteen.rules.view import HouseRules
from tests.games.thirteen.positions import GAME, NAMES, after, ending, movers_view, states_under_every_house, table


@pytest.mark.parametrize(
    ("cards", "rules", "name"),
    [
        ("7D", {}, "single 7♦"),
        ("5S 5H", {}, "pair of 5s"),
        ("QS QC QD QH", {}, "four of a kind, queens"),
        ("6S 7S 8H 9D", {}, "run of 4, to 9♦"),
        ("7D 8D 9D", {"suited_runs": True}, "suited run of 3, to 9♦"),
        ("3S 3D 4C 4H 5S 5C", {"bombs": "chops"}, "chop of 3 pairs, to 5♣"),
        ("KS AS 2S", {"twos_in_runs": False}, None),
        ("AS 2S 3S", {}, None),
        ("", {}, None),
    ],
)
def test_a_selection_is_named(cards, rules, name):
    assert name_of(read_cards(cards), HouseRules(**rules)) == name


def test_a_round_is_narrated():
    state = table("3S 3C 9H KS", "4S 4C 4D 4H 8C", "5S 6S", rounds=1)
    told = []
    for move in ("3S 3C", "4S 4C 4D 4H", "8C"):
        state = after(state, move)
        told += GAME.narrate(GAME.view(state, None), NAMES)
    assert told == [
        "Ann leads a pair, 3♠ 3♣.",
        "Bao bombs with four of a kind, 4♠ 4♣ 4♦ 4♥.",
        "Bao has one card left.",
        "The pile is cleared, and Bao leads.",
        "Bao leads 8♣.",
        "Bao is out of cards, and wins round 1.",
        "Ann is left with 9♥ K♠.",
        "Cy is left with 5♠ 6♠.",
        "Rounds won: Ann 0, Bao 1, Cy 0.",
        "Bao wins the game.",
    ]
    assert GAME.log(GAME.view(state, None), NAMES)[-3:] == [*told[4:6], told[-1]]


def test_a_chop_is_named_once():
    state = after(table("2S 9H", "4S 4C 5S 5C 6S 6C 8C", bombs="chops"), "2S", "4S 4C 5S 5C 6S 6C")
    assert GAME.narrate(GAME.view(state, None), NAMES)[0] == "Bao chops with 3 pairs, 4♠ 4♣ 5♠ 5♣ 6♠ 6♣."


def test_a_position_is_described_and_logged():
    view = movers_view(after(table("3S 3C 9H", "4S 8C", "5S 5H"), "3S 3C", "pass"))
    assert GAME.describe(view, NAMES)[1:] == [
        "Ann has 1 card. Bao has 2 cards and has passed.",
        "To beat, from Ann: a pair, 3♠ 3♣.",
        "Your hand: 5♠ 5♥.",
    ]
    assert GAME.log(view, NAMES)[-3:] == ["Round 1 of 5:", "Ann leads a pair, 3♠ 3♣.", "Bao passes."]


def test_the_tracker_lists_what_is_unseen():
    view = movers_view(ending("3S", "9S 9C", "9D 9H", "2D"))
    assert GAME.odds(view) == [
        "5 cards not yet seen:",
        "9♠ 9♣ 9♦ 9♥  2♦",
        "Twos not yet seen: 2♦.",
        "Fours possible: 9.",
    ]


def test_the_unseen_cards_are_the_other_hands_and_the_undealt():
    for state in states_under_every_house(seed=1):
        if state.to_move is not None:
            view = movers_view(state)
            assert unseen(view) == DECK - view.hand - sum(turn.cards for turn in state.turns)
            assert all(len(line) <= 60 for line in GAME.odds(view) + GAME.odds(GAME.view(state, None)))


def test_the_manuals_fixed_lines_fit():
    lines = [line for _, text in GAME.manual({}) for line in text.splitlines() if line.startswith("  ")]
    assert lines and all(len(line) <= 70 for line in lines)


def test_the_lesson_is_a_legal_round_that_the_learner_wins():
    lesson = GAME.lesson()
    deal, *steps = lesson.script
    state = GAME.start(1 + len(lesson.players), lesson.rules)
    assert GAME.read_deal(state, deal) == deal and sum(hands_of(deal)) == DECK
    state = GAME.deal(state, deal)
    skipped = False
    for step in steps:
        assert step.seat == state.to_move and step.move in GAME.legal(movers_view(state))
        assert bool(step.prompt) == (step.seat == 0) and max(len(step.prompt), len(step.outcome)) <= 150
        state = GAME.play(state, step.move)
        skipped |= step.seat == 3 and state.passed[0]
    assert state.winner == 0 and skipped
    assert any(turn.effect == "bomb" and turn.seat == 0 for turn in state.turns)
