"""Positions of Tiến Lên for tests: written as text, or reached by random play from hands rich in bombs."""

from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from msgspec.structs import replace

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.deals import as_deal
from jackhunt_tui.table.records.lines import read_record
from jackhunt_tui.table.records.match import Dealt, Header, Match, Moved

GAME = game_named("tien-len")
NAMES = ("North", "West", "South", "East")
EXAMPLE = Path(__file__).with_name("example.jsonl").read_text("utf-8").splitlines(keepends=True)
"""One round with a chain of chops, the second out of turn, a frozen player and a leftover two."""
SWITCHES = ("instant_wins", "penalties", "out_of_turn")
EVERY_HOUSE = [
    {"scoring": scoring, **dict(zip(SWITCHES, values, strict=True))}
    for scoring in ("places", "cards")
    for values in product((True, False), repeat=3)
]


def example_text(moves=None, rules=""):
    return "".join(EXAMPLE[: None if moves is None else 2 + moves]).replace('"rounds": 1', f'"rounds": 1{rules}')


def example(moves=None, rules=""):
    """The example after so many moves. `rules` is more JSON for its house rules."""
    return read_record(example_text(moves, rules), "example").match


def table(*hands, **rules):
    """Seat 0 leads with a free choice. A hand of 13 has played no card, and any other has."""
    masks = tuple(map(read_cards, hands))
    counts = tuple(mask.bit_count() for mask in masks)
    return replace(GAME.start(len(hands), rules), hands=masks, counts=counts, to_move=0, deals=1)


def after(state, *moves):
    """A move is text for the seat to move, or a seat and its text."""
    for move in moves:
        seat, text = (state.to_move, move) if isinstance(move, str) else move
        state = GAME.play_for(state, seat, GAME.read_move(text))
    return state


def clumped_deal(players, rng):
    """Cards are dealt in twos of a rank, so that bombs are common. The last seat gets four pairs in a row."""
    cards = [1 << 4 * rank + suit for rank in range(13) for suit in rng.sample(range(4), 4)]
    pairs, first = [cards[at : at + 2] for at in range(0, 52, 2)], 2 * rng.randrange(9)
    in_a_row = pairs[first : first + 8 : 2]
    pairs = in_a_row + rng.sample([pair for pair in pairs if pair not in in_a_row], 22)
    loose = rng.sample([card for pair in pairs[16:] for card in pair], 20)
    hands = [sum(map(sum, pairs[4 * seat : 4 * seat + 4])) + sum(loose[seat::4]) for seat in range(players)]
    return as_deal(hands[::-1])


def wild_game(players, rules, rng):
    """A game of random moves, in which a chop out of turn is taken at one chance in two.

    The last seat is shy of playing, so it keeps its bomb, and is sometimes frozen.
    """
    match = Match(Header(GAME.id, NAMES[:players], rules))
    while match.winner is None:
        if match.needs_deal:
            match.add(Dealt(clumped_deal(players, rng)))
            continue
        chops = [Moved(seat, move) for seat, moves in enumerate(match.moves_out_of_turn()) for move in moves]
        if chops and rng.random() < 0.5:
            match.add(rng.choice(chops))
        else:
            view = match.view(match.to_move)
            shy = view.seat == players - 1 and view.pile and view.counts[-1] == 13 and rng.random() < 0.9
            match.add(Moved(view.seat, "pass" if shy else GAME.choose("random", view, rng)))
    return match


def any_rules(rng):
    """Every rule but `rounds` drawn at random. The switches that turn others off are mostly left on."""
    drawn = {rule.key: rng.choice(list(rule.meanings)) for rule in GAME.house_rules}
    drawn |= {key: rng.random() < 0.85 for key in (*SWITCHES, "chops_pay")}
    return GAME.choose_rules(
        None, drawn | {"rounds": 2, "last_pays": rng.randint(1, 99), "card_pays": rng.randint(1, 99)}
    )


@cache
def wild_games():
    """Under every mix of the first house rules, at every size of table; and then under rules drawn at random."""
    rng = Random(0)
    first = [wild_game(players, {**rules, "rounds": 2}, rng) for rules in EVERY_HOUSE for players in (2, 3, 4, 4)]
    return [*first, *(wild_game(players, any_rules(rng), rng) for players in (2, 3, 4, 4) * 6)]


@cache
def wild_states():
    return [state for match in wild_games() for _, state in match.steps()]
