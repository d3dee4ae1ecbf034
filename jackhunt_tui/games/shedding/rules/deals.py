"""Shuffles the deck, and reads a deal as someone typed it."""

from collections.abc import Sequence
from random import Random

from jackhunt_tui.errors import ImpossibleDeal
from jackhunt_tui.game_interface import Deal
from jackhunt_tui.games.shedding.rules.cards import CARD_BY_CODE, CODES, HAND_SIZE, codes, label, read_cards
from jackhunt_tui.text.phrases import phrase, plural


def shuffled_deal(players: int, rng: Random) -> Deal:
    deck = list(range(len(CODES)))
    rng.shuffle(deck)
    hands = (sorted(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(players))
    return {"hands": [[CODES[card] for card in hand] for hand in hands]}


def as_deal(hands: Sequence[int]) -> Deal:
    return {"hands": [codes(hand) for hand in hands]}


def hands_of(deal: Deal) -> list[int]:
    return [sum(map(CARD_BY_CODE.__getitem__, hand)) for hand in deal["hands"]]


def read_deal(players: int, raw: object) -> Deal:
    fields = {str(key).strip().lower(): value for key, value in raw.items()} if isinstance(raw, dict) else {}
    typed = fields.get("hands")
    if not isinstance(typed, list | tuple):
        raise ImpossibleDeal(phrase('A deal needs "hands": a list of cards for each seat.'))
    if len(typed) != players:
        raise ImpossibleDeal(
            plural(
                "The deal has {count} hand for {players} players.",
                "The deal has {count} hands for {players} players.",
                len(typed),
                players=players,
            )
        )
    hands: list[int] = []
    for seat, cards in enumerate(typed):
        hand = _read_hand(seat, cards)
        if twice := hand & sum(hands):
            raise ImpossibleDeal(phrase("{card} is dealt twice.", card=label(twice & -twice)))
        hands.append(hand)
    return as_deal(hands)


def _read_hand(seat: int, cards: object) -> int:
    if isinstance(cards, list | tuple):
        cards = " ".join(map(str, cards))
    if not isinstance(cards, str):
        raise ImpossibleDeal(phrase("The hand of seat {seat} must be a list of cards.", seat=seat))
    try:
        hand = read_cards(cards)
    except ValueError as error:
        raise ImpossibleDeal(
            phrase("In the hand of seat {seat}, {problem}.", seat=seat, problem=error.args[0])
        ) from None
    if hand.bit_count() != HAND_SIZE:
        raise ImpossibleDeal(
            plural(
                "Seat {seat} is dealt {count} card, not {size}.",
                "Seat {seat} is dealt {count} cards, not {size}.",
                hand.bit_count(),
                seat=seat,
                size=HAND_SIZE,
            )
        )
    return hand


def lowest_dealt(hands: Sequence[int]) -> tuple[int, int]:
    """The lowest card in any hand, and the seat that holds it."""
    return min((hand & -hand, seat) for seat, hand in enumerate(hands))
