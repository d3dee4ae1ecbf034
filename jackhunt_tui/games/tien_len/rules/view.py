"""What a seat sees of Tiến Lên: the round in play, and the ledger of each round that is over."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from jackhunt_tui.game_interface import Score, SeatNumber
from jackhunt_tui.games.shedding.rules.view import Bombs, Cards, SheddingView, Turn
from jackhunt_tui.text.phrases import phrase

LEDGERS_SHOWN = 200
"""Twice the longest game that a host can ask for, and well within what one message may hold."""

Place = Annotated[int, Meta(ge=0, le=4)]
"""From 1; 0 for a seat that has none. Every frozen seat has the last."""
Reason = Literal["chop", "last", "third", "cards", "leftovers", "frozen", "instant"]
InstantKind = Literal["dragon", "twos", "color", "five pairs", "six pairs", "threes"]


class HouseRules(Struct, frozen=True):
    """The values of Tiến Lên's house rules at one table. What may be played is the same at every table."""

    rounds: Annotated[int, Meta(ge=0, le=99)] = 5
    scoring: Literal["places", "cards"] = "places"
    instant_wins: bool = True
    penalties: bool = True
    out_of_turn: bool = True

    bombs: ClassVar[Bombs] = "southern"
    suited_runs: ClassVar[bool] = False
    twos_in_runs: ClassVar[bool] = False
    double_run_names: ClassVar[Mapping[int, str]] = {
        3: phrase("three pairs in a row (ba đôi thông)"),
        4: phrase("four pairs in a row (bốn đôi thông)"),
        5: phrase("five pairs in a row (năm đôi thông)"),
        6: phrase("six pairs in a row (sáu đôi thông)"),
    }


class TienLenTurn(Turn, frozen=True, array_like=True):
    """One play or pass. Its `effect` is `chop` for a bomb on twos or on a bomb, and else empty."""

    out_of_turn: bool = False


class Payment(Struct, frozen=True, array_like=True):
    """Points that one seat pays another."""

    payer: SeatNumber
    payee: SeatNumber
    points: Annotated[int, Meta(ge=0, le=99)]
    reason: Reason
    cards: tuple[Cards, ...] = ()
    """The plays that were chopped, or the parts of the hand that have a worth."""


class InstantWin(Struct, frozen=True, array_like=True):
    """A hand that wins its round as it is dealt."""

    seat: SeatNumber
    kind: InstantKind
    hand: Cards


class Ledger(Struct, frozen=True, array_like=True):
    """The account of a round that is over. All but `payments` go by seat."""

    number: Annotated[int, Meta(ge=1, le=999_999)]
    places: tuple[Place, ...]
    frozen: tuple[bool, ...]
    left: tuple[Cards, ...]
    payments: tuple[Payment, ...]
    totals: tuple[Score, ...]
    """After this round."""
    instant_win: InstantWin | None = None

    @property
    def winner(self) -> int:
        return self.places.index(1)

    @property
    def gains(self) -> tuple[int, ...]:
        return tuple(net_points(self.payments, seat) for seat in range(len(self.places)))


class TienLenView(SheddingView, frozen=True, kw_only=True):
    """A game of Tiến Lên as a seat or a spectator sees it."""

    rules: HouseRules
    called: bool = False
    turns: tuple[TienLenTurn, ...]
    places: tuple[Place, ...]
    frozen: tuple[bool, ...]
    stake: Payment | None
    """What the last play, if it is a chop, will be paid unless it is chopped in turn. It may be no points."""
    payments: tuple[Payment, ...]
    """For this round's earlier chops, which nothing can change any more."""
    ledgers: tuple[Ledger, ...]
    """Of the last `LEDGERS_SHOWN` finished rounds. Between deals, the last is that of the round just over."""

    def is_playing(self, seat: int) -> bool:
        return not self.places[seat]

    @property
    def instant_win(self) -> InstantWin | None:
        """The hand that won at once, from its deal until the next."""
        return self.ledgers[-1].instant_win if self.to_move is None and self.ledgers else None


def net_points(payments: tuple[Payment, ...], seat: int) -> int:
    """What a seat is paid, less what it pays."""
    paid_to = sum(payment.points for payment in payments if payment.payee == seat)
    return paid_to - sum(payment.points for payment in payments if payment.payer == seat)
