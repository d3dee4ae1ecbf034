"""The whole of a game of Tiến Lên, hidden cards included, and the part of it that a seat sees."""

from jackhunt_tui.games.shedding.rules.state import SheddingState, seen_by
from jackhunt_tui.games.tien_len.rules.stakes import HouseRules, MoreRules, Stakes, stakes_of
from jackhunt_tui.games.tien_len.rules.view import LEDGERS_SHOWN, Ledger, Payment, TienLenTurn, TienLenView


class State(SheddingState, frozen=True, kw_only=True):
    """The whole of a game of Tiến Lên."""

    rules: HouseRules
    more_rules: MoreRules
    places: tuple[int, ...]
    frozen: tuple[bool, ...]
    turns: tuple[TienLenTurn, ...] = ()
    stake: Payment | None = None
    payments: tuple[Payment, ...] = ()
    ledgers: tuple[Ledger, ...] = ()

    @property
    def stakes(self) -> Stakes:
        return stakes_of(self.rules, self.more_rules)


def start(players: int, rules: HouseRules, more: MoreRules) -> State:
    zeros, nobody = (0,) * players, (False,) * players
    return State(
        rules=rules,
        more_rules=more,
        scores=zeros,
        hands=zeros,
        counts=zeros,
        passed=nobody,
        places=zeros,
        frozen=nobody,
    )


def view_of(state: State, seat: int | None) -> TienLenView:
    return TienLenView(
        **seen_by(state, seat),
        more_rules=state.more_rules,
        places=state.places,
        frozen=state.frozen,
        stake=state.stake,
        payments=state.payments,
        ledgers=state.ledgers[-LEDGERS_SHOWN:],
    )
