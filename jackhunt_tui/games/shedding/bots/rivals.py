"""The rivals of both games. Each is a bot that exists, held to one habit."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from jackhunt_tui.game_interface import CardGame
from jackhunt_tui.games.shedding.bots import SheddingBots
from jackhunt_tui.games.shedding.bots.endgame import settled_move
from jackhunt_tui.games.shedding.bots.normal import move_costs
from jackhunt_tui.games.shedding.rules.cards import CARD_BY_CODE, TWOS
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.games.shedding.rules.plays import legal_plays
from jackhunt_tui.games.shedding.rules.tracker import rivals
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.phrases import phrase

_ACES_AND_TWOS = TWOS | TWOS >> 4
_LOWEST_JACK = CARD_BY_CODE["JS"]
_HOARDS_UNTIL, _LIES_LOW_UNTIL = 2, 8
_INSTINCT = "instinct"
"""`hard` without its search: the move that its network likes best."""

Habit = Callable[[SheddingView, list[int]], list[int]]
"""Narrows the legal plays, among which 0 is a pass. If it leaves none, all are open."""


def _anything(view: SheddingView, plays: list[int]) -> list[int]:
    return plays


def _highest_answer(view: SheddingView, plays: list[int]) -> list[int]:
    return [max(plays)] if view.pile else plays


def _no_pass(view: SheddingView, plays: list[int]) -> list[int]:
    return [play for play in plays if play]


def _twos_last(view: SheddingView, plays: list[int]) -> list[int]:
    return [play for play in plays if not play & TWOS] if view.hand.bit_count() > _HOARDS_UNTIL else plays


def _twos_first(view: SheddingView, plays: list[int]) -> list[int]:
    return [play for play in plays if play & TWOS] if view.pile >= _LOWEST_JACK else plays


def _lying_low(view: SheddingView, plays: list[int]) -> list[int]:
    is_early = view.pile and _fewest_held(view) > _LIES_LOW_UNTIL
    return [play for play in plays if not play & _ACES_AND_TWOS] if is_early else plays


def _guarding(view: SheddingView, plays: list[int]) -> list[int]:
    return _no_pass(view, plays) if _fewest_held(view) == 1 else plays


def _fewest_held(view: SheddingView) -> int:
    return min(view.counts[seat] for seat in rivals(view))


class Character(NamedTuple):
    """What makes one rival."""

    bot: str
    habit: Habit
    style: str


CHARACTERS = {
    "moth": Character("easy", _highest_answer, phrase("Answers every play with the highest that it has.")),
    "puppy": Character("easy", _no_pass, phrase("Never passes, whatever it has to break up.")),
    "squirrel": Character("normal", _twos_last, phrase("Hoards its twos until it is down to two cards.")),
    "rooster": Character("normal", _twos_first, phrase("Slaps a two on any jack or higher, whenever it can.")),
    "turtle": Character("normal", _anything, phrase("Keeps its runs and pairs whole, and would sooner pass.")),
    "fox": Character(_INSTINCT, _lying_low, phrase("Answers with no ace or two until someone is down to eight cards.")),
    "owl": Character(_INSTINCT, _guarding, phrase("Bides its time, but never passes once someone has one card.")),
    "tiger": Character("hard", _anything, phrase("Guesses your hand from your plays, and stops to think ahead.")),
}


def rival_move(game: CardGame[Any, Any], rival: str, view: SheddingView, rng: Random) -> str:
    """The bot's own move if the habit allows it, and else the best that it does. No habit stops it going out."""
    bot, habit, _ = CHARACTERS[rival]
    if habit is _anything:
        return game.choose(bot, view, rng)
    moves = {move_cards(move): move for move in game.legal(view)}  # of two with the same cards, the one that calls
    allowed = [view.hand] if view.hand in moves else habit(view, list(moves)) or list(moves)
    if len(allowed) == 1:
        return moves[allowed[0]]
    assert isinstance(game, SheddingBots)
    favorites = _instincts(game, view, rng) if bot == _INSTINCT else [move_cards(game.choose(bot, view, rng))]
    best = next((play for play in favorites if play in allowed), None)
    return moves[_next_best(bot, view, allowed) if best is None else best]


def _instincts(game: SheddingBots[Any], view: SheddingView, rng: Random) -> list[int]:
    from jackhunt_tui.games.shedding.bots.champion.search import Search  # numpy is slow to import

    sure = settled_move(view, legal_plays(view))
    search = Search(game.rounds_type(), view, rng)
    return [*(sure[:1] if sure else ()), *search.instincts()]


def _next_best(bot: str, view: SheddingView, allowed: list[int]) -> int:
    if bot == "easy":
        return min(allowed)
    costs = move_costs(view, filter(None, allowed))
    return min(allowed, key=costs.__getitem__)
