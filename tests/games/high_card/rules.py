"""Each seat is dealt two of the cards 1 to 9, and plays one. The highest scores a point, and three points win."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from jackhunt_tui.errors import IllegalMove, ImpossibleDeal, NotAMove, ProtocolError
from jackhunt_tui.game_interface import GameRules, View
from jackhunt_tui.text.phrases import phrase

DECK, TARGET = range(1, 10), 3
Card = Annotated[int, Meta(ge=1, le=9)]


class HighCardView(View, frozen=True, kw_only=True):
    hand: tuple[Card, ...]
    played: tuple[Card, ...]
    """By seat, since seat 0 always plays first."""


class State(Struct, frozen=True):
    scores: tuple[int, ...]
    deals: int = 0
    hands: tuple[tuple[int, ...], ...] = ()
    played: tuple[int, ...] = ()


class HighCardRules(GameRules[State, HighCardView]):
    min_players, max_players = 2, 4
    has_private_hands = True
    view_type = HighCardView

    def start(self, players, rules):
        self.check_players(players)
        return State((0,) * players)

    def shuffle(self, state, rng):
        return {"cards": rng.sample(DECK, 2 * len(state.scores))}

    def read_deal(self, state, raw):
        cards = raw.get("cards") if isinstance(raw, dict) else None
        is_of_the_deck = isinstance(cards, list) and all(type(card) is int and card in DECK for card in cards)
        if not (is_of_the_deck and len(set(cards)) == len(cards) == 2 * len(state.scores)):
            raise ImpossibleDeal(phrase("A deal is two different cards for each seat."))
        return {"cards": cards}

    def deal(self, state, deal):
        return State(state.scores, state.deals + 1, tuple(zip(deal["cards"][::2], deal["cards"][1::2], strict=True)))

    def read_move(self, text):
        if text.strip() not in map(str, DECK):
            raise NotAMove(phrase("Type a card from 1 to 9."))
        return text.strip()

    def play(self, state, move):
        if move not in self.legal(self.view(state, self.to_move(state))):
            raise IllegalMove(phrase("You do not hold that card."))
        played = (*state.played, int(move))
        taker = played.index(max(played)) if len(played) == len(state.hands) else None
        return replace(
            state, played=played, scores=tuple(score + (seat == taker) for seat, score in enumerate(state.scores))
        )

    def to_move(self, state):
        return len(state.played) if len(state.played) < len(state.hands) else None

    def winner(self, state):
        return state.scores.index(TARGET) if TARGET in state.scores else None

    def view(self, state, seat):
        return HighCardView(
            seat=seat,
            to_move=self.to_move(state),
            scores=state.scores,
            winner=self.winner(state),
            deals=state.deals,
            hand=state.hands[seat] if seat is not None and len(state.played) <= seat < len(state.hands) else (),
            played=state.played,
        )

    def legal(self, view):
        return sorted(map(str, view.hand)) if view.seat == view.to_move else []

    def check_view(self, view, before=None):
        seats = [seat for seat in (view.seat, view.to_move, view.winner) if seat is not None]
        if max([*seats, len(view.played) - 1, 1]) >= len(view.scores) or len(view.scores) > self.max_players:
            raise ProtocolError(phrase("The host sent a position with impossible seats."))
