"""The whole of a game of Tiến Lên, hidden cards included, and the part of it that a seat sees."""

from jackhunt_tui.games.shedding.rules.state import SheddingState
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
    """Other hands show once the round ends."""
    hand = 0 if seat is None else state.hands[seat]
    return TienLenView(
        seat=seat,
        to_move=state.to_move,
        scores=state.scores,
        winner=state.winner,
        deals=state.deals,
        rules=state.rules,
        more_rules=state.more_rules,
        hand=hand,
        counts=state.counts,
        pile=state.pile,
        pile_seat=state.pile_seat,
        passed=state.passed,
        must_play=state.must_play & hand,
        turns=state.turns,
        shown=state.hands if state.to_move is None and state.deals else (),
        places=state.places,
        frozen=state.frozen,
        stake=state.stake,
        payments=state.payments,
        ledgers=state.ledgers[-LEDGERS_SHOWN:],
    )


def public_state(view: TienLenView) -> State:
    """The round in play as everyone knows it, with no hands."""
    return State(
        rules=view.rules,
        more_rules=view.more_rules,
        scores=view.scores,
        hands=(),
        counts=view.counts,
        to_move=view.to_move,
        pile=view.pile,
        pile_seat=view.pile_seat,
        passed=view.passed,
        turns=view.turns,
        places=view.places,
        frozen=view.frozen,
        stake=view.stake,
        payments=view.payments,
    )
