"""The rules of Jack Hunt, as pure functions over an immutable state."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.games.jack_hunt.rules.view import HISTORY_SHOWN, Card, Hand, JackHuntView, Pawn
from jackhunt_tui.text.phrases import phrase

TARGET = 13
MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_STRAIGHTS = 2
"""After this many straight plays running, the hunt is forced."""
COUNTS = MAX_STRAIGHTS + 1
"""How many values that count can take."""
CORNERS = (1, 2, 3, 4)
RANKS: tuple[Card, ...] = ("A", "K", "Q", "J")
COPIES = 2
DECK = RANKS * COPIES
CARD_NAMES: dict[Card, str] = {"A": phrase("Ace"), "K": phrase("King"), "Q": phrase("Queen"), "J": phrase("Jack")}

_STRAIGHT: dict[Card, int] = {"A": 3, "K": 2, "Q": 1, "J": 0}
_REVERSED: dict[Card, int] = {"A": -3, "K": -2, "Q": -1, "J": 5}
_DOUBLING = 2
MAX_GAIN = _DOUBLING * max(_REVERSED.values())
MAX_LOSS = -_DOUBLING * min(_REVERSED.values())


class Placement(NamedTuple):
    """A corner and a face for the pawn."""

    corner: int
    reversed: bool

    def __str__(self) -> str:
        return f"{self.corner} {'reversed' if self.reversed else 'straight'}"


class RacePlace(NamedTuple):
    """All that a player carries from one hand to the next."""

    total: int
    straights: int

    def after(self, gain: int, reversed: bool) -> "RacePlace":
        return RacePlace(self.total + gain, 0 if reversed else self.straights + 1)


class Layout(Struct, frozen=True):
    """The five cards on the table."""

    center: Card
    corners: tuple[Card, Card, Card, Card]


class State(Struct, frozen=True, kw_only=True):
    """The whole of a game, face-down cards included."""

    scores: tuple[int, ...]
    straights: tuple[int, ...]
    contenders: tuple[int, ...]
    """Who plays this hand or the next; after the game, who played the last."""
    extra: bool = False
    layout: Layout | None = None
    pawns: tuple[Pawn, ...] = ()
    to_move: int | None = None
    winner: int | None = None
    history: tuple[Hand, ...] = ()


def points(card: Card, reversed: bool, center: Card) -> int:
    if not reversed:
        return _STRAIGHT[card]
    return _REVERSED[card] * (_DOUBLING if center == "J" else 1)


def scored(hand: Hand, pawn: Pawn) -> int:
    return points(hand.corners[pawn.corner - 1], pawn.reversed, hand.center)


def is_forced(straights: int) -> bool:
    return straights >= MAX_STRAIGHTS


def open_faces(straights: int) -> tuple[bool, ...]:
    """The values of `reversed` that are allowed after so many straight plays running."""
    return (True,) if is_forced(straights) else (False, True)


def open_moves(straights: int) -> list[Placement]:
    return [Placement(corner, face) for face in open_faces(straights) for corner in CORNERS]


def clockwise_from(seat: int, contenders: Sequence[int]) -> list[int]:
    at = contenders.index(seat)
    return [*contenders[at:], *contenders[:at]]


def finishers(scores: Sequence[int], contenders: Sequence[int], extra: bool) -> tuple[int, ...]:
    """Who leads after a hand: the winner, or the several who play an extra hand, or nobody if the race goes on."""
    bar = max(scores[seat] for seat in contenders) if extra else TARGET
    return tuple(seat for seat in contenders if scores[seat] >= bar)


def start(players: int) -> State:
    return State(scores=(0,) * players, straights=(0,) * players, contenders=tuple(range(players)))


def start_hand(state: State, first: int, layout: Layout) -> State:
    return replace(state, layout=layout, to_move=first)


def play(state: State, move: Placement) -> State:
    seat = state.to_move
    if seat is None or state.layout is None:
        raise IllegalMove(
            phrase("The game is over.") if state.winner is not None else phrase("No hand has been dealt.")
        )
    forced = is_forced(state.straights[seat])
    if forced and not move.reversed:
        raise IllegalMove(phrase("After two straight plays running the hunt is forced: you cannot play straight."))
    pawns = (*state.pawns, Pawn(seat, move.corner, move.reversed, forced))
    if len(pawns) < len(state.contenders):
        return replace(state, pawns=pawns, to_move=clockwise_from(seat, state.contenders)[1])
    return _reveal(state, state.layout, pawns)


def _reveal(state: State, layout: Layout, pawns: tuple[Pawn, ...]) -> State:
    scores, straights = list(state.scores), list(state.straights)
    for pawn in pawns:
        seat = pawn.seat
        gain = points(layout.corners[pawn.corner - 1], pawn.reversed, layout.center)
        scores[seat], straights[seat] = RacePlace(scores[seat], straights[seat]).after(gain, pawn.reversed)
    ahead = finishers(scores, state.contenders, state.extra)
    return State(
        scores=tuple(scores),
        straights=tuple(straights),
        contenders=ahead if len(ahead) > 1 else state.contenders,
        extra=state.extra or len(ahead) > 1,
        winner=ahead[0] if len(ahead) == 1 else None,
        history=(*state.history, Hand(layout.center, layout.corners, pawns, tuple(scores), state.extra)),
    )


def view_of(state: State, seat: int | None) -> JackHuntView:
    return JackHuntView(
        seat=seat,
        to_move=state.to_move,
        scores=state.scores,
        winner=state.winner,
        deals=len(state.history) + (state.layout is not None),
        center=state.layout.center if state.layout else None,
        pawns=state.pawns,
        straights=state.straights,
        contenders=state.contenders,
        extra=state.extra,
        history=state.history[-HISTORY_SHOWN:],
    )
