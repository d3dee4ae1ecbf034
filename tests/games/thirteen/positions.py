"""Positions for tests: written as text, or reached by random play."""

from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from jackhunt_tui.game_interface.house_rules import Rules, RuleValue
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.rules.cards import DECK, each_card, read_cards
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.thirteen.rules.state import State, start_round
from jackhunt_tui.games.thirteen.rules.view import ThirteenView

GAME = game_named("thirteen")
NAMES = ("Ann", "Bao", "Cy", "Dao")
EVERY_HOUSE: list[Rules] = [
    {"bombs": bombs, "suited_runs": suited, "twos_in_runs": twos}
    for bombs, suited, twos in product(("classic", "chops", "southern"), (False, True), (True, False))
]


def table(*hands: str, **rules: RuleValue) -> State:
    """Seat 0 leads with a free choice. Nothing is played yet, so any card not held may be hidden."""
    masks = tuple(read_cards(hand) for hand in hands)
    counts = tuple(mask.bit_count() for mask in masks)
    return replace(GAME.start(len(hands), rules), hands=masks, counts=counts, to_move=0, deals=1)


def ending(*hands: str, **rules: RuleValue) -> State:
    """Like `table`, but every card not held has been played."""
    state = table(*hands, **rules)
    gone = each_card(DECK & ~sum(state.hands))
    turns = [Turn(index % len(hands), 1 << card, "", True) for index, card in enumerate(gone)]
    return replace(state, turns=tuple(turns))


def stacked_deals(rules: Rules, rng: Random) -> list[State]:
    """Seat 0 leads. Some decks are barely shuffled, which makes bombs or suited runs common."""
    states = []
    for order in 2 * ([0] * 52, [card // 2 * 7 % 13 for card in range(52)], [card % 4 * 2 for card in range(52)]):
        deck = sorted(range(52), key=lambda card, order=order: order[card] + 3 * rng.random())
        hands = [sum(1 << card for card in deck[first : first + 13]) for first in range(0, 52, 13)]
        states.append(replace(start_round(GAME.start(4, {**rules, "rounds": 1}), hands), to_move=0, must_play=0))
    return states


def after(state: State, *moves: str) -> State:
    for move in moves:
        state = GAME.play(state, GAME.read_move(move))
    return state


def movers_view(state: State) -> ThirteenView:
    return GAME.view(state, state.to_move)


def states_of_a_game(players: int, rules: Rules, rng: Random, bot: str = "random") -> Iterator[State]:
    state = GAME.start(players, rules)
    yield state
    while state.winner is None:
        if state.to_move is None:
            state = GAME.deal(state, GAME.shuffle(state, rng))
        else:
            state = GAME.play(state, GAME.choose(bot, movers_view(state), rng))
        yield state


def states_under_every_house(seed: int, rounds: int = 1, bot: str = "random") -> Iterator[State]:
    """One game for each set of house rules, with two, three and four players in turn."""
    rng = Random(seed)
    for index, rules in enumerate(EVERY_HOUSE):
        yield from states_of_a_game(2 + (index + seed) % 3, {**rules, "rounds": rounds}, rng, bot)
