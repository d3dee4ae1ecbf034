"""Reads moves and deals as people type them."""

import re

from jackhunt_tui.errors import ImpossibleDeal, NotAMove
from jackhunt_tui.games.interface import Deal
from jackhunt_tui.games.jack_hunt.rules import CARD_NAMES, COPIES, CORNERS, RANKS, Move, State
from jackhunt_tui.games.jack_hunt.view import Card
from jackhunt_tui.text import listed, quoted

MOVE_HELP = 'Type a corner from 1 to 4, then straight or reversed: "3 straight" or "3 reversed", "3" or "3r" for short.'

_MOVE = re.compile(r"([1-4])\s*(?:s|straight|(r|reversed|h|hunt))?")
_CARD_BY_WORD = {word: card for card in RANKS for word in (card.lower(), CARD_NAMES[card].lower())}


def read_move(text: str) -> Move:
    match = _MOVE.fullmatch(text.strip().lower())
    if match is None:
        raise NotAMove(f"{quoted(text)} is not a move. {MOVE_HELP}")
    return Move(int(match[1]), match[2] is not None)


def read_deal(state: State, raw: object) -> Deal:
    if state.winner is not None:
        raise ImpossibleDeal("The game is over, so there is no hand to deal.")
    if state.to_move is not None:
        raise ImpossibleDeal("The hand in play is not finished.")
    if not isinstance(raw, dict):
        raise ImpossibleDeal('A deal is an object with "first", "center" and "corners".')
    fields = {str(key).strip().lower(): value for key, value in raw.items()}
    missing = [f'"{key}"' for key in ("first", "center", "corners") if key not in fields]
    if missing:
        raise ImpossibleDeal(f"The deal has no {listed(missing, 'or')}.")
    first = _read_first(state, fields["first"])
    center = _read_card(fields["center"])
    corners = _read_corners(fields["corners"])
    for card in RANKS:
        count = [center, *corners].count(card)
        if count > COPIES:
            raise ImpossibleDeal(f"The deal has {count} {CARD_NAMES[card]}s, and the deck only {COPIES}.")
    return {"first": first, "center": center, "corners": corners}


def _read_first(state: State, raw: object) -> int:
    # `True` is an `int` to `isinstance`, and is no seat.
    if type(raw) is not int or raw not in state.contenders:
        seats = listed([str(seat) for seat in state.contenders], "or")
        hand = "this extra hand" if state.extra else "this hand"
        raise ImpossibleDeal(f"The first player must be the number of a seat in {hand} ({seats}), not {quoted(raw)}.")
    return raw


def _read_corners(raw: object) -> list[Card]:
    if not isinstance(raw, list | tuple) or len(raw) != len(CORNERS):
        raise ImpossibleDeal("The corners must be a list of four cards.")
    return [_read_card(card) for card in raw]


def _read_card(raw: object) -> Card:
    card = _CARD_BY_WORD.get(raw.strip().lower()) if isinstance(raw, str) else None
    if card is None:
        raise ImpossibleDeal(f"{quoted(raw)} is not a card. The deck has {listed(RANKS)}.")
    return card
