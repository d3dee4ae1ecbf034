"""What a seat sees of Tiến Lên: the round in play, and the ledger of each round that is over."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jackhunt_tui.game_interface import Score, SeatNumber
from jackhunt_tui.games.shedding.rules.view import Cards, SheddingView, Turn
from jackhunt_tui.games.tien_len.rules.stakes import HouseRules, InstantKind, MoreRules, Stakes, stakes_of
from jackhunt_tui.games.tien_len.rules.worth import ending_worth

LEDGERS_SHOWN = 200
"""Twice the longest game that a host can ask for, and well within what one message may hold."""

Place = Annotated[int, Meta(ge=0, le=4)]
"""From 1; 0 for a seat that has none. Every frozen seat has the last."""
Reason = Literal["chop", "last", "third", "cards", "lost", "leftovers", "frozen", "instant", "last two", "spade three"]


class TienLenTurn(Turn, frozen=True, array_like=True):
    """One play or pass. Its `effect` is `chop` for a bomb on twos or on a bomb, and else empty."""

    out_of_turn: bool = False


class Payment(Struct, frozen=True, array_like=True):
    """Points that one seat pays another."""

    payer: SeatNumber
    payee: SeatNumber
    points: Annotated[int, Meta(ge=0, le=999_999)]
    reason: Reason
    cards: tuple[Cards, ...] = ()
    """The plays that were chopped, the twos that were played last, or the parts of the hand that have a price."""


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
    more_rules: MoreRules = MoreRules()
    called: bool = False
    turns: tuple[TienLenTurn, ...]
    places: tuple[Place, ...]
    frozen: tuple[bool, ...]
    stake: Payment | None
    """What the last play, if it is a chop, will be paid unless it is chopped in turn. It may be no points."""
    payments: tuple[Payment, ...]
    """For this round's earlier chops and last plays, which nothing can change any more."""
    ledgers: tuple[Ledger, ...]
    """Of the last `LEDGERS_SHOWN` finished rounds. Between deals, the last is that of the round just over."""

    def is_playing(self, seat: int) -> bool:
        return not self.places[seat]

    @property
    def stakes(self) -> Stakes:
        return stakes_of(self.rules, self.more_rules)

    def ending_points(self, cards: int) -> int:
        return ending_worth(cards, 1 not in self.places, self.stakes) * (len(self.places) - 1)

    @property
    def instant_win(self) -> InstantWin | None:
        """The hand that won at once, from its deal until the next."""
        return self.ledgers[-1].instant_win if self.to_move is None and self.ledgers else None


def net_points(payments: tuple[Payment, ...], seat: int) -> int:
    """What a seat is paid, less what it pays."""
    paid_to = sum(payment.points for payment in payments if payment.payee == seat)
    return paid_to - sum(payment.points for payment in payments if payment.payer == seat)
