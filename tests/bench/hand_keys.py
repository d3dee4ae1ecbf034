"""The keys that `normal`'s plays take, beside those that they took in 0.1.0: uv run python -m tests.bench.hand_keys"""

import argparse
from random import Random
from statistics import fmean, median, quantiles

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.controls import RANK_KEYS
from jackhunt_tui.games.shedding.rules.cards import each_card
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.present.play.controls import controls_type
from jackhunt_tui.present.scene import Scene
from jackhunt_tui.store.settings import Settings

TYPES = {rank: ("type", ord(key)) for key, rank in RANK_KEYS.items() if key != "1"}
TAB, SHIFT_TAB, OTHER_SUITS = ("next_play", 1), ("next_play", -1), ("other_suits", None)


def plays_of_normal(game, rounds):
    """Each play of four `normal` seats, with the view in which it was made. A pass is one key, and is left out."""
    rng = Random(13)
    for _ in range(rounds):
        state = game.start(4, {"rounds": 1})
        state = game.deal(state, game.shuffle(state, rng))
        while (seat := game.to_move(state)) is not None:
            view = game.view(state, seat)
            move = game.choose("normal", view, rng)
            if move_cards(move):
                yield view, move_cards(move)
            state = game.play(state, move)


def presses(controls, cards, first, repeated, most):
    """How many keys mark the cards: `first`, and then one key again and again. `most` if it takes more."""
    controls.gesture("unmark")
    for gesture in first:
        controls.gesture(*gesture)
    for count in range(len(first), most):
        if controls.selection.marked == cards:
            return count
        controls.gesture(*repeated)
    return most


def keys_today(game, view, cards):
    """Made on the real controls, with enter: by typing alone, and by the shortest of the ways that a player has."""
    controls = controls_type(game.id)(game, Scene(view, (), view.seat, may_move=True), Settings())
    ranks = [TYPES[card // 4] for card in each_card(cards)]
    fewest = typing = presses(controls, cards, ranks, OTHER_SUITS, 999)
    assert typing < 999
    for first, repeated in (([], TAB), ([], SHIFT_TAB), (ranks[:1], TAB), (ranks[:1], SHIFT_TAB)):
        fewest = presses(controls, cards, first, repeated, fewest)
    return typing + 1, fewest + 1


def keys_released(game, view, cards, cursors):
    """With enter, by the shortest of 0.1.0's ways: tab through every legal play, or arrows and space.

    `cursors` holds each seat's place in its hand, which lasts from one play to the next.
    """
    plays = [each for each in dict.fromkeys(map(move_cards, game.legal(view))) if each]
    hand = each_card(view.hand)
    places, size = [hand.index(card) for card in each_card(cards)], len(hand)
    cursor = 0 if size == 13 else min(cursors[view.seat], size - 1)
    ways = [(plays.index(cards) + 1, places[0]), (len(plays) - plays.index(cards), places[0])]
    for start, end in ((places[0], places[-1]), (places[-1], places[0])):
        to_start = min((start - cursor) % size, (cursor - start) % size)
        ways.append((to_start + abs(end - start) + len(places), end))
    keys, cursors[view.seat] = min(ways)
    return keys + 1


def measure(game_id, rounds):
    """The keys of each play: in 0.1.0, by typing alone, and today."""
    game, cursors = game_named(game_id), {}
    rows = [
        (keys_released(game, view, cards, cursors), *keys_today(game, view, cards))
        for view, cards in plays_of_normal(game, rounds)
    ]
    return list(zip(*rows, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    rounds = parser.parse_args().rounds
    for game_id in ("thirteen", "tien-len"):
        for way, keys in zip(("0.1.0's keys", "ranks alone", "today"), measure(game_id, rounds), strict=True):
            print(
                f"{game_id:<9}{way:<14}{len(keys):,} plays: median {median(keys):.0f},",
                f"95th percentile {quantiles(keys, n=20)[-1]:.0f}, mean {fmean(keys):.2f}, most {max(keys)}",
            )


if __name__ == "__main__":
    main()
