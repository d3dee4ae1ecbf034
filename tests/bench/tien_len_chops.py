"""How often `hard` lets a paid chop go, and what that costs: `python -m tests.bench.tien_len_chops [--games N]`.

It sits among three `normal` bots. Where it declines, the round is played to its end twice with the real cards: as it
chose, and with the chop.
"""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.rules.combos import FOUR, shape_of
from jackhunt_tui.games.shedding.rules.moves import move_cards, move_text
from jackhunt_tui.games.shedding.rules.plays import leads, legal_plays
from jackhunt_tui.games.tien_len.rules.chops import chop_gain, is_bomb, may_be_chopped
from tests.bench import shedding_rounds
from tests.bench.shedding_rounds import NAMES, states, states_from

GAME = game_named("tien-len")


class Chance(NamedTuple):
    """A turn on which `hard` could chop for points. All but the first two are of one that it declined."""

    has_four: bool
    is_declined: bool
    was_led: bool = False
    """It went on to lead such a bomb."""
    loss: int = 0
    """The round's points with the chop, less those without."""
    expected_loss: float = 0
    """The same as the coach estimates it, without the hidden cards."""


def paid_chops(state):
    if state.to_move is None or not (state.pile and may_be_chopped(state.pile)):
        return []
    view = GAME.view(state, state.to_move)
    return list(filter(is_bomb, legal_plays(view))) if chop_gain(view) else []


def chooser(rng):
    return lambda bot, view: GAME.choose(bot, view, rng)


def table_with_hard(seat):
    return ["hard" if at == seat else "normal" for at in range(4)]


def chance_at(state, move, seed):
    seat, chops = state.to_move, paid_chops(state)
    has_four, bots = any(shape_of(chop) == FOUR for chop in chops), table_with_hard(state.to_move)
    if move_cards(move) in chops:
        return Chance(has_four, False)
    view = GAME.view(state, seat)
    values = {}
    for include in (move, move_text(chops[0])):
        if include not in values:
            values |= {each.move: each.value for each in GAME.advise(view, NAMES, Random(seed), include, bots).moves}
    chop = max((each for each in values if move_cards(each) in chops), key=values.get)
    declined, chopped = (
        list(states_from(GAME, GAME.play(state, first), bots, Random(seed), chooser(Random(seed))))[-1]
        for first in (move, chop)
    )
    later = (turn for turn in declined.turns[len(state.turns) :] if turn.seat == seat)
    was_led = any(turn.cards in chops and not turn.effect for turn in later)
    loss = chopped.ledgers[0].gains[seat] - declined.ledgers[0].gains[seat]
    return Chance(has_four, True, was_led, loss, values[chop] - values[move])


def chances_of_hard(seed, number):
    """It stops once `hard` holds no bomb, which in most rounds is at the deal."""
    (deal, seat), rng, found = divmod(number, 4), Random(f"{seed} {number} bots"), []
    moves = []

    def choose(bot, view):
        moves.append(GAME.choose(bot, view, rng))
        return moves[-1]

    before = None
    for state in states(GAME, table_with_hard(seat), (), Random(f"{seed} {deal} cards"), choose):
        if before and before.to_move == seat == state.turns[-1].seat and paid_chops(before):
            found.append(chance_at(before, moves[-1], rng.random()))
        if not any(map(is_bomb, leads(state.hands[seat], state.rules))):
            break
        before = state
    return found


def mean_of(figures):
    if len(figures) < 2:
        return "too few to tell"
    return f"{statistics.fmean(figures):+.2f} ±{1.96 * statistics.stdev(figures) / len(figures) ** 0.5:.2f}"


def count(games, seed):
    with ProcessPoolExecutor() as pool:
        rounds = pool.map(partial(chances_of_hard, seed), range(games), chunksize=20)
        every = [each for found in rounds for each in found]
    for title, chances in (("Any bomb", every), ("Four of a kind", [each for each in every if each.has_four])):
        declined = [each for each in chances if each.is_declined]
        print(
            f"{title}, in {games} rounds: {len(chances)} chances, {len(declined)} declined, "
            f"{sum(each.was_led for each in declined)} of those then led. "
            f"Points that the chop would have added: {mean_of([each.loss for each in declined])}; "
            f"by the coach, {mean_of([each.expected_loss for each in declined])}",
            flush=True,
        )


if __name__ == "__main__":
    shedding_rounds.run(__doc__, count)
