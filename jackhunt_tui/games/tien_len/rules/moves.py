"""What a deal, a play and a pass do to a round of Tiến Lên."""

from collections.abc import Sequence

from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE
from jackhunt_tui.games.shedding.rules.deals import lowest_dealt
from jackhunt_tui.games.shedding.rules.refusals import NO_ROUND, fault_of
from jackhunt_tui.games.tien_len.rules.chops import fault_out_of_turn, is_bomb, last_play, stake_of_chop
from jackhunt_tui.games.tien_len.rules.scoring import ending_payments, settle
from jackhunt_tui.games.tien_len.rules.stakes import Stakes
from jackhunt_tui.games.tien_len.rules.state import State, start
from jackhunt_tui.games.tien_len.rules.view import InstantWin, Ledger, TienLenTurn
from jackhunt_tui.games.tien_len.rules.worth import instant_kind
from jackhunt_tui.text.phrases import phrase

MOVE_HELP = phrase('Type cards such as "7S 8H 9D", or "pass".')


def lowest_card_opens(earlier: Sequence[Ledger]) -> bool:
    """Whether the lowest card opens, as it does in the first round and after an instant win."""
    return not earlier or earlier[-1].instant_win is not None


def instant_win(hands: Sequence[int], by_lowest_card: bool, stakes: Stakes) -> InstantWin | None:
    """The hand that wins a deal at once. Between two of a sort, that with the higher top card does."""
    wins = [
        InstantWin(seat, kind, hand)
        for seat, hand in enumerate(hands)
        if (kind := instant_kind(hand, by_lowest_card, stakes))
    ]
    return min(wins, key=lambda win: (stakes.instant_kinds.index(win.kind), -win.hand), default=None)


def start_round(state: State, hands: Sequence[int]) -> State:
    """Deals a round. A hand that wins at once ends the round here."""
    players, by_lowest_card = len(hands), lowest_card_opens(state.ledgers)
    dealt = replace(
        start(players, state.rules, state.more_rules),
        scores=state.scores,
        ledgers=state.ledgers,
        deals=state.deals + 1,
        hands=tuple(hands),
        counts=(HAND_SIZE,) * players,
    )
    if win := instant_win(hands, by_lowest_card, state.stakes):
        return settle(replace(dealt, places=_with(dealt.places, win.seat, 1)), win)
    must_play, opener = lowest_dealt(hands) if by_lowest_card else (0, state.ledgers[-1].winner)
    return replace(dealt, to_move=opener, must_play=must_play)


def move_fault(state: State, seat: int, hand: int, cards: int) -> str | None:
    """Why a seat may not make this move, in turn or out of it. None if it may."""
    return fault_of(state, hand, cards) if seat == state.to_move else fault_out_of_turn(state, seat, hand, cards)


def play(state: State, seat: int | None, cards: int) -> State:
    """A move by any seat; no cards is a pass. Raises `IllegalMove`."""
    if seat is None:
        raise IllegalMove(NO_ROUND)
    if fault := move_fault(state, seat, state.hands[seat], cards):
        raise IllegalMove(fault)
    state = after_turn(replace(state, hands=_with(state.hands, seat, state.hands[seat] ^ cards)), seat, cards)
    return settle(state) if state.to_move is None else state


def after_turn(state: State, seat: int, cards: int) -> State:
    """What a legal move does to all that is public. It reads no hand, so a guest can check a view by it."""
    if not cards:
        passed = tuple(has_passed or other == seat for other, has_passed in enumerate(state.passed))
        return _pass_the_turn(replace(state, passed=passed), TienLenTurn(seat, 0))
    out_of_turn = seat != state.to_move
    chopped = last_play(state) if out_of_turn or (state.pile and is_bomb(cards)) else None
    turn = TienLenTurn(seat, cards, "chop" if chopped else "", out_of_turn=out_of_turn)
    stands = not chopped or state.stakes.chain == "each"
    now_final = (state.stake,) if state.stake and state.stake.points and stands else ()
    state = replace(
        state,
        counts=_with(state.counts, seat, state.counts[seat] - cards.bit_count()),
        passed=(False,) * len(state.passed) if out_of_turn else state.passed,
        pile=cards,
        pile_seat=seat,
        must_play=0,
        stake=stake_of_chop(state, seat, chopped) if chopped else None,
        payments=state.payments + now_final,
    )
    if not state.counts[seat]:
        state = _go_out(state, seat)
        state = replace(state, payments=(*state.payments, *ending_payments(state, seat, cards)))
        if not state.stakes.plays_on or all(state.places):
            return replace(state, to_move=None, turns=(*state.turns, turn))
    return _pass_the_turn(state, turn)


def _go_out(state: State, seat: int) -> State:
    """Places a seat that is out. The first freezes whoever has played nothing, and one left alone comes next."""
    players, place = len(state.counts), state.counts.count(0)
    frozen = state.frozen
    if place == 1 and state.stakes.freezing:
        frozen = tuple(count == HAND_SIZE for count in state.counts)
    places = tuple(players if frozen[other] else held for other, held in enumerate(_with(state.places, seat, place)))
    if state.stakes.plays_on and places.count(0) == 1:
        places = _with(places, places.index(0), place + 1)
    return replace(state, places=places, frozen=frozen)


def _pass_the_turn(state: State, turn: TienLenTurn) -> State:
    """Passes the turn to the next seat that may answer the pile. If there is none, the pile is cleared."""
    owner = state.pile_seat
    assert owner is not None
    for seat in _playing_from(state, turn.seat + 1):
        if seat != owner and not state.passed[seat]:
            return replace(state, to_move=seat, turns=(*state.turns, turn))
    return replace(
        state,
        to_move=_playing_from(state, owner)[0],
        pile=0,
        pile_seat=None,
        passed=(False,) * len(state.passed),
        turns=(*state.turns, replace(turn, cleared=True)),
    )


def _playing_from(state: State, first: int) -> list[int]:
    players = len(state.places)
    return [seat % players for seat in range(first, first + players) if not state.places[seat % players]]


def _with(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
