"""Checks a view from a host before any bot, widget or sentence relies on it, by playing its round again."""

from operator import attrgetter

from msgspec.structs import replace

from jackhunt_tui.games.shedding.rules import game_winner, leader
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE
from jackhunt_tui.games.shedding.rules.checks import check_cards, check_seats, goes_on_from, require
from jackhunt_tui.games.tien_len.rules.chops import may_be_chopped
from jackhunt_tui.games.tien_len.rules.moves import after_turn, move_fault
from jackhunt_tui.games.tien_len.rules.state import State, public_state, start
from jackhunt_tui.games.tien_len.rules.view import LEDGERS_SHOWN, Ledger, TienLenView
from jackhunt_tui.games.tien_len.rules.worth import valued_parts

_SCORE = attrgetter("scores", "winner", "ledgers")
_PUBLIC = attrgetter(
    "to_move", "pile", "pile_seat", "called", "passed", "turns", "places", "frozen", "stake", "payments"
)


def check_view(view: TienLenView, before: TienLenView | None = None) -> None:
    check_seats(view)
    if not (before and goes_on_from(view, before) and before.more_rules == view.more_rules):
        before = None
    check_cards(view, before)
    if not (before and view.to_move is not None and _SCORE(view) == _SCORE(before)):
        _check_ledgers(view)
    require(_PUBLIC(view) == _PUBLIC(_played_again(view, before)), "turns")
    if view.to_move is None and view.deals:
        last = view.ledgers[-1]
        require((last.left, last.places, last.frozen) == (view.shown, view.places, view.frozen), "rounds")
        require(tuple(hand.bit_count() for hand in view.shown) == view.counts, "hands")
    else:
        require(not view.shown, "hands")


def _check_ledgers(view: TienLenView) -> None:
    players, finished = len(view.scores), view.deals - (view.to_move is not None)
    require(len(view.ledgers) == min(finished, LEDGERS_SHOWN), "rounds")
    for number, ledger in enumerate(view.ledgers, finished - len(view.ledgers) + 1):
        require(ledger.number == number, "rounds")
        _check_ledger(ledger, players)
    require(view.scores == (view.ledgers[-1].totals if view.ledgers else (0,) * players), "scores")
    decided = game_winner(view.scores, finished, view.rules.rounds)
    require(view.winner in (decided, leader(view.scores)), "scores")  # it may have been ended early
    require(view.winner is None or view.to_move is None, "scores")


def _check_ledger(ledger: Ledger, players: int) -> None:
    require(len(ledger.places) == len(ledger.frozen) == len(ledger.left) == len(ledger.totals) == players, "seats")
    require(ledger.places.count(1) == 1 and max(ledger.places) <= players and not sum(ledger.totals), "scores")
    require(all(hand.bit_count() <= HAND_SIZE for hand in ledger.left), "hands")
    if win := ledger.instant_win:
        require(win.seat == ledger.winner and win.hand == ledger.left[win.seat], "hands")
    require(len(ledger.payments) <= 3 * HAND_SIZE, "scores")
    for payment in ledger.payments:
        require(payment.payer < players and payment.payee < players and len(payment.cards) <= HAND_SIZE, "scores")
        require(
            all(
                cards.bit_count() <= HAND_SIZE and may_be_chopped(cards) and valued_parts(cards)
                for cards in payment.cards
            ),
            "plays",
        )


def _played_again(view: TienLenView, before: TienLenView | None) -> State:
    players = len(view.scores)
    if before and not view.instant_win:
        state = public_state(before)
    else:
        state = replace(start(players, view.rules, view.more_rules), counts=(HAND_SIZE,) * players)
        if view.instant_win:
            return replace(state, places=tuple(int(seat == view.instant_win.seat) for seat in range(players)))
        state = replace(state, to_move=view.turns[0].seat if view.turns else view.to_move)
    for turn in view.turns[len(state.turns) :]:
        require(not move_fault(state, turn.seat, turn.cards, turn.cards), "plays")
        state = after_turn(state, turn.seat, turn.cards)
    return state
