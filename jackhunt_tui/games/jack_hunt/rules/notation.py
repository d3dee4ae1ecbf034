"""Reads moves and deals as people type them."""

import re

from jackhunt_tui.errors import ImpossibleDeal, NotAMove
from jackhunt_tui.game_interface import Deal
from jackhunt_tui.games.jack_hunt.rules.moves import COPIES, CORNERS, RANKS, Placement, State
from jackhunt_tui.games.jack_hunt.rules.view import Card
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import Joined, all_of, one_of, phrase

MOVE_HELP = phrase('Type a corner from 1 to 4, then straight or hunt: "3 straight" or "3 hunt", "3" or "3h" for short.')

_MOVE = re.compile(r"([1-4])\s*(?:s|straight|(r|reversed|h|hunt))?")
_CARD_BY_WORD: dict[str, Card] = {
    "a": "A",
    "ace": "A",
    "k": "K",
    "king": "K",
    "q": "Q",
    "queen": "Q",
    "j": "J",
    "jack": "J",
}
_PLURALS = {"A": phrase("Aces"), "K": phrase("Kings"), "Q": phrase("Queens"), "J": phrase("Jacks")}


def read_move(text: str) -> Placement:
    match = _MOVE.fullmatch(text.strip().lower())
    if match is None:
        raise NotAMove(Joined([phrase("{text} is not a move.", text=quoted(text)), MOVE_HELP]))
    return Placement(int(match[1]), match[2] is not None)


def read_deal(state: State, raw: object) -> Deal:
    if state.winner is not None:
        raise ImpossibleDeal(phrase("The game is over, so there is no hand to deal."))
    if state.to_move is not None:
        raise ImpossibleDeal(phrase("The hand in play is not finished."))
    if not isinstance(raw, dict):
        raise ImpossibleDeal(phrase('A deal is an object with "first", "center" and "corners".'))
    fields = {str(key).strip().lower(): value for key, value in raw.items()}
    missing = [f'"{key}"' for key in ("first", "center", "corners") if key not in fields]
    if missing:
        raise ImpossibleDeal(phrase("The deal has no {fields}.", fields=one_of(missing)))
    first = _read_first(state, fields["first"])
    center = _read_card(fields["center"])
    corners = _read_corners(fields["corners"])
    for card in RANKS:
        count = [center, *corners].count(card)
        if count > COPIES:
            raise ImpossibleDeal(
                phrase(
                    "The deal has {count} {cards}, and the deck only {copies}.",
                    count=count,
                    cards=_PLURALS[card],
                    copies=COPIES,
                )
            )
    return {"first": first, "center": center, "corners": corners}


def _read_first(state: State, raw: object) -> int:
    # `True` is an `int` to `isinstance`, and is no seat.
    if type(raw) is not int or raw not in state.contenders:
        seats, given = one_of(map(str, state.contenders)), quoted(raw)
        if state.extra:
            raise ImpossibleDeal(
                phrase(
                    "The first player must be the number of a seat in this extra hand ({seats}), not {given}.",
                    seats=seats,
                    given=given,
                )
            )
        raise ImpossibleDeal(
            phrase(
                "The first player must be the number of a seat in this hand ({seats}), not {given}.",
                seats=seats,
                given=given,
            )
        )
    return raw


def _read_corners(raw: object) -> list[Card]:
    if not isinstance(raw, list | tuple) or len(raw) != len(CORNERS):
        raise ImpossibleDeal(phrase("The corners must be a list of four cards."))
    return [_read_card(card) for card in raw]


def _read_card(raw: object) -> Card:
    card = _CARD_BY_WORD.get(raw.strip().lower()) if isinstance(raw, str) else None
    if card is None:
        raise ImpossibleDeal(
            phrase("{text} is not a card. The deck has {cards}.", text=quoted(raw), cards=all_of(RANKS))
        )
    return card
