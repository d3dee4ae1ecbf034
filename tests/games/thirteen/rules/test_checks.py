"""A host's view is either refused or harmless."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from tests.games.thirteen.positions import GAME, NAMES, movers_view, states_of_a_game, states_under_every_house

MIDGAME = next(
    movers_view(state) for state in states_of_a_game(3, {}, Random(2)) if state.pile and len(state.turns) > 6
)


def test_every_true_view_passes():
    for state in states_under_every_house(seed=0, rounds=2, bot="easy"):
        for seat in (None, 1, state.to_move):
            GAME.check_view(GAME.view(state, seat))


@pytest.mark.parametrize(
    "change",
    [
        {"counts": (1, 1)},
        {"passed": (True,) * 3},
        {"to_move": 3},
        {"seat": 3},
        {"pile": 0b10001},
        {"pile_seat": None},
        {"hand": 0},
        {"must_play": 1 << 51},
        {"scores": (999_999, 0, 0)},
        {"round_winners": (7,)},
        {"shown": (1, 2, 4)},
        {"winner": 0},
        {"turns": MIDGAME.turns * 2},
    ],
    ids=lambda change: next(iter(change)),
)
def test_an_impossible_view_is_refused(change):
    with pytest.raises(ProtocolError):
        GAME.check_view(replace(MIDGAME, **change))


def damage(value, donor, rng):
    """Changes one thing somewhere in a view's plain form, or swaps in a part of another view."""
    if isinstance(value, dict):
        key = rng.choice(list(value))
        return {**value, key: donor[key] if rng.random() < 0.4 else damage(value[key], donor[key], rng)}
    if isinstance(value, list | tuple) and value:
        at = rng.randrange(len(value))
        middle = rng.choice([[], [value[at]] * 2, *[[damage(value[at], None, rng)]] * 3])
        return [*value[:at], *middle, *value[at + 1 :]]
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return rng.choice(["", "bomb", "chop", "call", "southern", "classic"])
    return rng.choice([None, 0, 1, 2, 3, 4, (value or 0) ^ 1 << rng.randrange(52)])


def test_a_damaged_view_that_passes_crashes_nothing():
    rng = Random(5)
    views = [GAME.view(state, state.to_move or 0) for state in states_under_every_house(seed=2, rounds=2, bot="easy")]
    views += [view for view in views if view.to_move is None] * 10
    survivors = 0
    for _ in range(2500):
        true, donor = rng.sample(views, 2)
        try:
            view = msgspec.convert(damage(msgspec.to_builtins(true), msgspec.to_builtins(donor), rng), ThirteenView)
            GAME.check_view(view)
        except (msgspec.ValidationError, ProtocolError):
            continue
        if view == true:
            continue
        survivors += 1
        names = NAMES[: len(view.scores)]
        assert GAME.describe(view, names) and GAME.log(view, names) and GAME.odds(view)
        GAME.narrate(view, names)
        if view.seat is not None and view.seat == view.to_move:
            legal = GAME.legal(view)
            assert all(move_cards(move) & ~view.hand == 0 for move in legal)
            is_searched = survivors % 20 == 0  # A search takes a hundred times as long as the rest.
            assert all(GAME.choose(bot, view, rng) in legal for bot in GAME.bots if is_searched or bot != "hard")
            assert not is_searched or GAME.advise(view, names, rng).moves
    assert survivors > 50
