"""Times `greedy` against itself on one core: `python -m tests.bench.thirteen_speed [--rounds N]`."""

import argparse
import time
from collections.abc import Callable
from random import Random
from statistics import median

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.bots.baselines import greedy_play
from jackhunt_tui.games.shedding.rules.combos import effect_of, shape_of
from jackhunt_tui.games.thirteen.rules.view import HouseRules
from tests.support.decks import shuffled_hands

GAME = game_named("thirteen")
PLAYERS = 4
REPEATS = 15


def round_on_masks(rules: HouseRules, rng: Random) -> list[int]:
    """The cards of each turn, with no state, view or text between the bot and the move generator."""
    hands = shuffled_hands(PLAYERS, rng)
    seat = next(seat for seat, hand in enumerate(hands) if hand & 1)
    turns = []
    pile, holder, passed = 0, seat, 0
    while True:
        cards = greedy_play(hands[seat], pile, False, rules)
        turns.append(cards)
        if cards:
            hands[seat] ^= cards
            if not hands[seat]:
                return turns
            pile, holder = cards, seat
            if cards.bit_count() >= 4 and effect_of(shape_of(cards), rules) == "bomb":
                pile = passed = 0
                continue
        else:
            passed |= 1 << seat
        seat = (seat + 1) % PLAYERS
        while passed >> seat & 1:
            seat = (seat + 1) % PLAYERS
        if seat == holder:
            pile = passed = 0


def round_through_the_interface(rules: HouseRules, rng: Random) -> list[int]:
    """The same, by the road that a table takes: a view, a move as text, a check and a new state for every turn."""
    state = GAME.start(PLAYERS, {"bombs": rules.bombs, "twos_in_runs": rules.twos_in_runs})
    state = GAME.deal(state, GAME.shuffle(state, rng))
    while (seat := GAME.to_move(state)) is not None:
        state = GAME.play(state, GAME.choose("greedy", GAME.view(state, seat), rng))
    return [turn.cards for turn in state.turns]


def deal_alone(rules: HouseRules, rng: Random) -> list[int]:
    return shuffled_hands(PLAYERS, rng)


def rounds_a_second(play: Callable[[HouseRules, Random], list[int]], rounds: int, seed: int) -> float:
    rules, rng = HouseRules(), Random(seed)
    began = time.process_time()
    for _ in range(rounds):
        play(rules, rng)
    return rounds / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    rounds = parser.parse_args().rounds
    plays = {
        "baseline, shuffling and dealing alone": deal_alone,
        "greedy on bit masks": round_on_masks,
        "greedy through the game interface": round_through_the_interface,
    }
    by_turns = [[rounds_a_second(play, rounds, seed) for play in plays.values()] for seed in range(REPEATS)]
    rates = list(map(median, zip(*by_turns, strict=True)))
    for title, rate in zip(plays, rates, strict=True):
        print(f"{title}: {rate:,.0f} rounds a second ({rates[0] / rate:.1f}×)")


if __name__ == "__main__":
    main()
