"""Puzzles' proofs, checked by slow solvers that share no search and no table with them."""

from datetime import date
from functools import cache
from itertools import combinations, permutations, product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from jackhunt_tui.analysis.puzzles import daily_recipe, make_puzzle
from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.game_interface.registry import game_named, load_part, manifest_of
from jackhunt_tui.games.jack_hunt.bots.puzzles import GAPS
from jackhunt_tui.games.jack_hunt.rules.moves import points
from jackhunt_tui.games.shedding.rules.cards import codes
from jackhunt_tui.games.shedding.rules.tracker import unseen

NAMES = ("North", "Otter", "Heron", "Badger")
LEVELS = range(1, 6)


class OnlyRandom:
    """The one method whose results Python promises to keep."""

    def __init__(self, seed):
        self.random = Random(seed).random


def every_state(game, view):
    """One for each placing of the unseen cards."""
    cards = [1 << card for card in range(52) if unseen(view) >> card & 1]
    _, one, two, _ = view.counts
    hands = {(sum(order[:one]), sum(order[one : one + two]), sum(order[one + two :])) for order in permutations(cards)}
    public = {name: getattr(view, name) for name in ("counts", "passed", "to_move", "pile", "pile_seat", "deals")}
    return [replace(game.start(4, {}), hands=(view.hand, *others), **public) for others in sorted(hands)]


def slow_solver(game):
    """Plays by the game's own rules, tries every subset of a hand, and groups the states that look alike to seat 0."""

    allowed = {}

    def accepts(state, move):
        try:
            return bool(game.play(state, move))
        except IllegalMove:
            return False

    @cache
    def successors(state):
        key = state.hands[state.to_move], state.pile
        if key not in allowed:
            held = codes(key[0])
            subsets = (" ".join(each) or "pass" for size in range(len(held) + 1) for each in combinations(held, size))
            allowed[key] = [move for move in subsets if accepts(state, move)]
        return {move: replace(game.play(state, move), turns=()) for move in allowed[key]}

    @cache
    def wins(states):
        state = next(iter(states))
        if 0 in state.counts:
            return state.counts[0] == 0
        after = {}
        for each in states:
            for move, following in successors(each).items():
                after.setdefault(move, set()).add(following)
        return (all if state.to_move else any)(wins(frozenset(each)) for each in after.values())

    return successors, wins


@pytest.mark.parametrize(("game_id", "level"), [*zip(["thirteen", "tien-len"] * 3, LEVELS, strict=False)])
def test_just_one_move_wins_against_every_placing_and_each_other_loses_to_one(game_id, level):
    game = game_named(game_id)
    puzzle = load_part(game.id, manifest_of(game.id).puzzles)(game, level, OnlyRandom(5), NAMES)
    game.check_view(puzzle.view)
    states, (successors, wins) = every_state(game, puzzle.view), slow_solver(game)
    assert set(puzzle.answers) == set(successors(states[0]))
    assert [move for move, answer in puzzle.answers.items() if answer.is_right] == [puzzle.solution]
    assert wins(frozenset(successors(state)[puzzle.solution] for state in states))
    for move in puzzle.answers.keys() - {puzzle.solution}:
        held = [part.fields["cards"] for part in told_hands(puzzle.answers[move])]
        (told,) = (state for state in states if [game.move_label(" ".join(codes(h))) for h in state.hands[1:]] == held)
        assert not wins(frozenset([successors(told)[move]]))


def told_hands(answer):
    hands = answer.why[0].fields["hands"].fields
    return [*hands["others"].parts, hands["last"]]


LOWEST, HIGHEST = -24, 26
TOTALS, STRAIGHTS = np.repeat(np.arange(LOWEST, HIGHEST + 1), 3), np.tile(np.arange(3), HIGHEST - LOWEST + 1)


def standing(total, straights):
    return (np.clip(total, LOWEST, HIGHEST) - LOWEST) * 3 + straights


def placed(after, center, my_face, their_face, shared):
    """For every pair of standings, my chance once both pawns are down."""
    deck = list("AKQJAKQJ")
    deck.remove(center)
    pairs = [(card, card) for card in deck] if shared else list(permutations(deck, 2))

    def moved(card, face):
        return standing(TOTALS + points(card, face, center), 0 if face else np.minimum(STRAIGHTS + 1, 2))

    rows = {card: after[moved(card, my_face)] for card in "AKQJ"}
    mixed = {theirs: sum(pairs.count((mine, theirs)) * rows[mine] for mine in "AKQJ") for theirs in "AKQJ"}
    return sum(mixed[card][:, moved(card, their_face)] for card in "AKQJ") / len(pairs)


def before_deal(after):
    """A forced player's straight play is given a value that they would never choose."""
    total, barred = 0, np.where(STRAIGHTS == 2, np.float32(9), np.float32(0))
    for center in "AKQJ":
        table = np.array([placed(after, center, *each) for each in product((False, True), repeat=3)])
        table = table.reshape(2, 2, 2, *after.shape)
        table[0] -= barred[:, None]
        table[:, 0] += 2 * barred[None, :]
        total += table.min(axis=(1, 2)).max(axis=0) + table.max(axis=(0, 2)).min(axis=0)
    return total / 8


@cache
def solved_duel():
    """By value iteration: the chances after an ordinary hand, and after an extra one."""
    mine, theirs = np.meshgrid(TOTALS, TOTALS, indexing="ij")
    ahead = (mine > theirs).astype(np.float32)
    extra = race = np.full_like(ahead, 0.5)
    level = np.ix_(*[standing(13, STRAIGHTS)] * 2)
    for _ in range(8):
        after_extra = np.where(mine == theirs, extra[level], ahead)
        extra = before_deal(after_extra)
    for _ in range(45):
        after = np.where(np.maximum(mine, theirs) < 13, race, np.where(np.minimum(mine, theirs) >= 13, extra, ahead))
        race = before_deal(after)
    return {False: after, True: after_extra}


@pytest.mark.parametrize("level", LEVELS)
def test_a_duels_answer_is_the_best_move_by_its_levels_gap(level):
    game = game_named("jack-hunt")
    puzzle = load_part(game.id, manifest_of(game.id).puzzles)(game, level, OnlyRandom(level), NAMES)
    view, (pawn,) = puzzle.view, puzzle.view.pawns
    game.check_view(view)
    here = tuple(map(standing, view.scores, view.straights))
    chances = {True: [], False: []}
    for move in game.legal(view):
        corner, face = move.split()
        chance = placed(
            solved_duel()[view.extra], view.center, face == "reversed", pawn.reversed, int(corner) == pawn.corner
        )
        chances[puzzle.answers[move].is_right].append(chance[here])
    assert len(chances[True]) in (1, 3) and len(set(chances[True])) == 1
    least, most = GAPS[level]
    assert least - 0.001 < chances[True][0] - max(chances[False]) < most + 0.001


@pytest.mark.parametrize(
    ("day", "game_id", "position", "solution"),
    [
        (1, "tien-len", "4D 4H 5H 6D KH", "KH"),
        (2, "jack-hunt", ("Q", 7, 9), "4 straight"),
        (3, "thirteen", "6S 6D 9C 9D AH", "AH"),
    ],
)
def test_the_puzzle_of_a_day_is_the_same_everywhere(day, game_id, position, solution):
    recipe = daily_recipe(date(2026, 3, day))
    puzzle = make_puzzle(recipe, NAMES)
    view = puzzle.view
    seen = (view.center, *view.scores) if game_id == "jack-hunt" else " ".join(codes(view.hand))
    assert (recipe.game, seen, puzzle.solution) == (game_id, position, solution)
