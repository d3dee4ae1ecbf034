"""Who pays whom as a player goes out, and when a round ends."""

from collections.abc import Iterator

from msgspec.structs import replace

from jackhunt_tui.games.shedding.rules import game_winner
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS
from jackhunt_tui.games.tien_len.rules.stakes import Stakes
from jackhunt_tui.games.tien_len.rules.state import State
from jackhunt_tui.games.tien_len.rules.view import InstantWin, Ledger, Payment, Reason, net_points
from jackhunt_tui.games.tien_len.rules.worth import ending_worth, valued_parts, worth


def place_debts(players: int, frozen: int, stakes: Stakes) -> Iterator[tuple[int, int, int, Reason]]:
    """The place that pays, the place that is paid, the points and the reason. The frozen owe none of these."""
    if not frozen:
        yield players, 1, stakes.last_pays, "last"
    if players == MAX_PLAYERS and frozen < 2:
        yield 3, 2, stakes.third_pays, "third"


def ending_payments(state: State, seat: int, cards: int) -> Iterator[Payment]:
    """What passes between a seat that has just gone out with these cards and each other seat."""
    points = ending_worth(cards, state.places[seat] == 1, state.stakes)
    for other in range(len(state.places)):
        if other != seat and points > 0:
            yield Payment(other, seat, points, "spade three")
        elif other != seat and points < 0:
            yield Payment(seat, other, -points, "last two", (cards,))


def settle(state: State, instant_win: InstantWin | None = None) -> State:
    """Closes the account of a round that has ended, and ends the game if it is decided."""
    payments = tuple(payment for payment in _payments(state, instant_win) if payment.points)
    scores = tuple(score + net_points(payments, seat) for seat, score in enumerate(state.scores))
    ledger = Ledger(state.deals, state.places, state.frozen, state.hands, payments, scores, instant_win)
    winner = game_winner(scores, state.deals, state.rules.rounds)
    return replace(state, scores=scores, winner=winner, ledgers=(*state.ledgers, ledger))


def _payments(state: State, instant_win: InstantWin | None) -> Iterator[Payment]:
    places, first, stakes = state.places, state.places.index(1), state.stakes
    losers = [seat for seat in range(len(places)) if seat != first]
    if instant_win:
        yield from (Payment(seat, first, stakes.instant_pays, "instant") for seat in losers)
        return
    yield from state.payments
    if state.stake:
        yield state.stake
    holding = [seat for seat in losers if state.hands[seat] and not state.frozen[seat]]
    if stakes.scoring == "cards":
        for seat in holding:
            yield Payment(seat, first, state.counts[seat] * stakes.card_pays, "cards")
    elif stakes.scoring == "winner":
        yield from (Payment(seat, first, stakes.last_pays, "lost") for seat in holding)
    else:
        for payer, payee, points, reason in place_debts(len(places), sum(state.frozen), stakes):
            yield Payment(places.index(payer), places.index(payee), points, reason)
    if stakes.leftovers_pay:
        last_out = max((seat for seat, hand in enumerate(state.hands) if not hand), key=places.__getitem__)
        yield from (_for_hand(state, seat, last_out, 0, "leftovers") for seat in holding)
    yield from (_for_hand(state, seat, first, stakes.frozen_pays, "frozen") for seat in losers if state.frozen[seat])


def _for_hand(state: State, payer: int, payee: int, forfeit: int, reason: Reason) -> Payment:
    hand = state.hands[payer] if state.stakes.leftovers_pay else 0
    return Payment(payer, payee, forfeit + worth(hand, state.stakes), reason, tuple(valued_parts(hand)))
