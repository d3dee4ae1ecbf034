"""Who pays whom when a round ends."""

from collections.abc import Iterator

from msgspec.structs import replace

from jackhunt_tui.games.shedding.rules import game_winner
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS
from jackhunt_tui.games.tien_len.rules.state import State
from jackhunt_tui.games.tien_len.rules.view import InstantWin, Ledger, Payment, Reason, net_points
from jackhunt_tui.games.tien_len.rules.worth import valued_parts, worth

FORFEIT = {"places": 4, "cards": 26}
"""By the rule `scoring`, what a frozen player pays, and what each pays for an instant win."""


def place_debts(players: int, frozen: int) -> Iterator[tuple[int, int, int, Reason]]:
    """The place that pays, the place that is paid, the points and the reason. The frozen owe none of these."""
    if not frozen:
        yield players, 1, 2, "last"
    if players == MAX_PLAYERS and frozen < 2:
        yield 3, 2, 1, "third"


def settle(state: State, instant_win: InstantWin | None = None) -> State:
    """Closes the account of a round that has ended, and ends the game if it is decided."""
    payments = tuple(payment for payment in _payments(state, instant_win) if payment.points)
    scores = tuple(score + net_points(payments, seat) for seat, score in enumerate(state.scores))
    ledger = Ledger(state.deals, state.places, state.frozen, state.hands, payments, scores, instant_win)
    winner = game_winner(scores, state.deals, state.rules.rounds)
    return replace(state, scores=scores, winner=winner, ledgers=(*state.ledgers, ledger))


def _payments(state: State, instant_win: InstantWin | None) -> Iterator[Payment]:
    places, first, forfeit = state.places, state.places.index(1), FORFEIT[state.rules.scoring]
    losers = [seat for seat in range(len(places)) if seat != first]
    if instant_win:
        yield from (Payment(seat, first, forfeit, "instant") for seat in losers)
        return
    yield from state.payments
    if state.stake:
        yield state.stake
    holding = [seat for seat in losers if state.hands[seat] and not state.frozen[seat]]
    if state.rules.scoring == "cards":
        yield from (Payment(seat, first, state.counts[seat], "cards") for seat in holding)
    else:
        for payer, payee, points, reason in place_debts(len(places), sum(state.frozen)):
            yield Payment(places.index(payer), places.index(payee), points, reason)
    if state.rules.penalties:
        last_out = max((seat for seat, hand in enumerate(state.hands) if not hand), key=places.__getitem__)
        yield from (_for_hand(state, seat, last_out, 0, "leftovers") for seat in holding)
    yield from (_for_hand(state, seat, first, forfeit, "frozen") for seat in losers if state.frozen[seat])


def _for_hand(state: State, payer: int, payee: int, forfeit: int, reason: Reason) -> Payment:
    hand = state.hands[payer]
    return Payment(payer, payee, forfeit + worth(hand), reason, tuple(valued_parts(hand)))
