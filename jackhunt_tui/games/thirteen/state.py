"""The whole of a game, hidden cards included, and the part of it that a seat sees."""

from msgspec import Struct

from jackhunt_tui.games.thirteen.view import HouseRules, ThirteenView, Turn


class FinishedRound(Struct, frozen=True):
    turns: tuple[Turn, ...]
    counts: tuple[int, ...]


class State(Struct, frozen=True, kw_only=True):
    """Fields that a view shares mean the same there."""

    rules: HouseRules
    scores: tuple[int, ...]
    hands: tuple[int, ...]
    counts: tuple[int, ...]
    passed: tuple[bool, ...]
    to_move: int | None = None
    winner: int | None = None
    deals: int = 0
    pile: int = 0
    pile_seat: int | None = None
    called: bool = False
    must_play: int = 0
    turns: tuple[Turn, ...] = ()
    round_winners: tuple[int, ...] = ()
    finished: tuple[FinishedRound, ...] = ()


def start(players: int, rules: HouseRules) -> State:
    zeros = (0,) * players
    return State(rules=rules, scores=zeros, hands=zeros, counts=zeros, passed=(False,) * players)


def view_of(state: State, seat: int | None) -> ThirteenView:
    hand = 0 if seat is None else state.hands[seat]
    return ThirteenView(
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
        shown=state.hands if state.to_move is None and state.deals else (),
        round_winners=state.round_winners,
    )
