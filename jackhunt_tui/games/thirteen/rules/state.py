"""The whole of a game, hidden cards included, and the part of it that a seat sees."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE
from jackhunt_tui.games.shedding.rules.deals import lowest_dealt
from jackhunt_tui.games.shedding.rules.state import SheddingState
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.thirteen.rules.view import HouseRules, ThirteenView


class FinishedRound(Struct, frozen=True):
    """A round that is over: its turns, and how many cards each seat had left."""

    turns: tuple[Turn, ...]
    counts: tuple[int, ...]


class State(SheddingState, frozen=True, kw_only=True, gc=False):
    """The whole of a game of Thirteen. Like a view, it can hold no cycle, so the collector need not track it."""

    rules: HouseRules
    round_winners: tuple[int, ...] = ()
    finished: tuple[FinishedRound, ...] = ()


def start(players: int, rules: HouseRules) -> State:
    zeros = (0,) * players
    return State(rules=rules, scores=zeros, hands=zeros, counts=zeros, passed=(False,) * players)


def start_round(state: State, hands: Sequence[int]) -> State:
    """Deals a round. The last round's winner leads; in the first, the lowest card dealt must open."""
    if state.round_winners:
        leader, must_play = state.round_winners[-1], 0
    else:
        must_play, leader = lowest_dealt(hands)
    return replace(
        state,
        hands=tuple(hands),
        counts=(HAND_SIZE,) * len(hands),
        passed=(False,) * len(hands),
        to_move=leader,
        deals=state.deals + 1,
        pile=0,
        pile_seat=None,
        called=False,
        must_play=must_play,
        turns=(),
    )


def view_of(state: State, seat: int | None) -> ThirteenView:
    """Other hands show once the round ends."""
    hand = 0 if seat is None else state.hands[seat]
    view = ThirteenView(  # with one keyword more, Python would build a dictionary for the call
        seat=seat,
        to_move=state.to_move,
        scores=state.scores,
        winner=state.winner,
        deals=state.deals,
        rules=state.rules,
        hand=hand,
        counts=state.counts,
        pile=state.pile,
        pile_seat=state.pile_seat,
        called=state.called,
        passed=state.passed,
        must_play=state.must_play & hand,
        turns=state.turns,
        round_winners=state.round_winners,
    )
    return replace(view, shown=state.hands) if state.to_move is None and state.deals else view
