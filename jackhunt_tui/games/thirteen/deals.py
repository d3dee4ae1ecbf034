"""Shuffling, reading a typed deal, and starting a round."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from jackhunt_tui.errors import ImpossibleDeal
from jackhunt_tui.games.interface import Deal
from jackhunt_tui.games.thirteen.cards import CARD_BY_CODE, HAND_SIZE, codes, label, read_cards
from jackhunt_tui.games.thirteen.state import State
from jackhunt_tui.text import counted


def shuffled_hands(players: int, rng: Random) -> list[int]:
    deck = list(CARD_BY_CODE.values())
    rng.shuffle(deck)
    return [sum(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(players)]


def as_deal(hands: Sequence[int]) -> Deal:
    return {"hands": [codes(hand) for hand in hands]}


def hands_of(deal: Deal) -> list[int]:
    return [sum(map(CARD_BY_CODE.__getitem__, hand)) for hand in deal["hands"]]


def read_deal(players: int, raw: object) -> Deal:
    fields = {str(key).strip().lower(): value for key, value in raw.items()} if isinstance(raw, dict) else {}
    typed = fields.get("hands")
    if not isinstance(typed, list | tuple):
        raise ImpossibleDeal('A deal needs "hands": a list of cards for each seat.')
    if len(typed) != players:
        raise ImpossibleDeal(f"The deal has {counted(len(typed), 'hand')} for {players} players.")
    hands: list[int] = []
    for seat, cards in enumerate(typed):
        hand = _read_hand(seat, cards)
        if twice := hand & sum(hands):
            raise ImpossibleDeal(f"{label(twice & -twice)} is dealt twice.")
        hands.append(hand)
    return as_deal(hands)


def _read_hand(seat: int, cards: object) -> int:
    if isinstance(cards, list | tuple):
        cards = " ".join(map(str, cards))
    if not isinstance(cards, str):
        raise ImpossibleDeal(f"The hand of seat {seat} must be a list of cards.")
    try:
        hand = read_cards(cards)
    except ValueError as error:
        raise ImpossibleDeal(f"In the hand of seat {seat}, {error}.") from None
    if hand.bit_count() != HAND_SIZE:
        raise ImpossibleDeal(f"Seat {seat} is dealt {counted(hand.bit_count(), 'card')}, not {HAND_SIZE}.")
    return hand


def deal(state: State, hands: Sequence[int]) -> State:
    """The last round's winner leads; in the first, the lowest card dealt must open."""
    if state.round_winners:
        leader, must_play = state.round_winners[-1], 0
    else:
        must_play, leader = min((hand & -hand, seat) for seat, hand in enumerate(hands))
    return replace(
        state,
        hands=tuple(hands),
        counts=(HAND_SIZE,) * len(hands),
        passed=(False,) * len(hands),
        to_move=leader,
        deals=state.deals + 1,
        pile=0,
        pile_seat=None,
        called=False,
        must_play=must_play,
        turns=(),
    )
