"""Chops: which plays invite one, who may make one out of turn, and what one puts at stake."""

from msgspec.structs import replace

from jackhunt_tui.games.shedding.rules.cards import TWOS
from jackhunt_tui.games.shedding.rules.combos import LADDER, overrules, shape_of
from jackhunt_tui.games.shedding.rules.plays import answers, starts_of
from jackhunt_tui.games.shedding.rules.refusals import NO_ROUND, fault_of
from jackhunt_tui.games.shedding.rules.tracker import rivals, unseen
from jackhunt_tui.games.tien_len.rules.state import State
from jackhunt_tui.games.tien_len.rules.view import Payment, TienLenTurn, TienLenView
from jackhunt_tui.games.tien_len.rules.worth import chain_worth
from jackhunt_tui.text.phrases import phrase

_FEWEST_PAIRS_OUT_OF_TURN = 4
_PLAY_NUMBERS_A_ROUND = 100


def is_bomb(cards: int) -> bool:
    return shape_of(cards) in LADDER


def may_be_chopped(cards: int) -> bool:
    """Whether a play is twos or a bomb."""
    return bool(cards & TWOS) or is_bomb(cards)


def last_play(table: State | TienLenView) -> TienLenTurn | None:
    """The last cards played in this round, even if their pile has been cleared."""
    return next((turn for turn in reversed(table.turns) if turn.cards), None)


def open_play(table: State | TienLenView) -> TienLenTurn | None:
    """The play that a chop out of turn would answer now. It depends on nobody's hand."""
    if table.to_move is None or not table.rules.out_of_turn:
        return None
    play = last_play(table)
    return play if play and may_be_chopped(play.cards) else None


def play_to_answer(view: TienLenView) -> int | None:
    """A number for the `open_play` that no other play of the game has. A leader answers nothing."""
    if not open_play(view) or (view.seat == view.to_move and not view.pile):
        return None
    return view.deals * _PLAY_NUMBERS_A_ROUND + sum(turn.cards != 0 for turn in view.turns)


def chops_out_of_turn(view: TienLenView) -> list[int]:
    """The viewer's chops while another seat is to move, the shortest and lowest first."""
    play = open_play(view)
    if not play or view.seat in (None, view.to_move, play.seat) or view.frozen[view.seat or 0]:
        return []
    chops = filter(_is_long_enough, answers(view.hand, play.cards, False, view.rules))
    return sorted(chops, key=lambda cards: (cards.bit_count(), cards))


def fault_out_of_turn(table: State | TienLenView, seat: int, hand: int, cards: int) -> str | None:
    """Why a seat that is not to move may not play these cards. None if it may."""
    if table.to_move is None:
        return NO_ROUND
    if not table.rules.out_of_turn:
        return phrase("At this table every chop waits for its turn.")
    if not _is_long_enough(cards):
        return phrase("Only four or more pairs in a row may be played out of turn.")
    if table.frozen[seat]:
        return phrase("A frozen player cannot chop.")
    if not (play := open_play(table)):
        return phrase("There are no twos and no bomb to chop.")
    if play.seat == seat:
        return phrase("You cannot chop your own play.")
    return fault_of(replace(table, pile=play.cards), hand, cards)


def stake_of_chop(table: State | TienLenView, seat: int, chopped: TienLenTurn) -> Payment:
    """What a seat's chop is owed by the owner of the play chopped."""
    stakes = table.stakes
    plays = (*(table.stake.cards if table.stake and stakes.chain != "each" else ()), chopped.cards)
    is_owed = stakes.chops_pay and (stakes.out_pays or table.counts[chopped.seat])
    return Payment(chopped.seat, seat, chain_worth(plays, stakes) if is_owed else 0, "chop", plays)


def chop_gain(view: TienLenView) -> int:
    """What a chop of the last play would be paid, if it stood."""
    play = last_play(view)
    return stake_of_chop(view, view.seat or 0, play).points if play else 0


def could_be_chopped(view: TienLenView, twos: int) -> bool:
    """Whether the unseen cards hold a bomb for these twos that a rival has enough cards for."""
    hidden, most = unseen(view), max(view.counts[seat] for seat in rivals(view))
    return any(
        shape.width * shape.length <= most
        and overrules(shape, twos, view.rules)
        and starts_of(hidden, shape, view.rules)
        for shape in LADDER
    )


def _is_long_enough(cards: int) -> bool:
    shape = shape_of(cards)
    return shape is not None and shape.is_double_run and shape.length >= _FEWEST_PAIRS_OUT_OF_TURN
