"""What both games share of their challenges: the rivals, the fixed deals, and the words of a comparison."""

from random import Random
from typing import Any

from jackhunt_tui.game_interface import Deal
from jackhunt_tui.game_interface.challenges import GameChallenges, Marks, MoveWords, SeenMove
from jackhunt_tui.game_interface.puzzles import shuffled
from jackhunt_tui.games.shedding.bots.rivals import CHARACTERS, rival_move
from jackhunt_tui.games.shedding.bots.steady import steady_play
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, LABELS, label, lowest_card, top_card
from jackhunt_tui.games.shedding.rules.deals import as_deal
from jackhunt_tui.games.shedding.rules.moves import move_cards, move_label, move_text
from jackhunt_tui.games.shedding.rules.state import SheddingState
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.phrases import phrase, phrase_in, plural

_MOST_SPELLED = 3


class SheddingChallenges(GameChallenges[Any, Any]):
    """A match is five games of one round, so that the lowest card opens each, and no lead is inherited."""

    styles = {rival: character.style for rival, character in CHARACTERS.items()}
    match_games = 5

    def rival_move(self, rival: str, view: SheddingView, rng: Random) -> str:
        return rival_move(self.game, rival, view, rng)

    def steady_move(self, view: SheddingView, rng: Random) -> str:
        return move_text(steady_play(view))

    def fixed_deal(self, state: SheddingState, rng: Random) -> Deal:
        deck = shuffled([1 << card for card in range(len(LABELS))], rng)
        return as_deal([sum(deck[seat * HAND_SIZE :][:HAND_SIZE]) for seat in range(len(state.hands))])

    def marks(self, end: SheddingView) -> Marks:
        return Marks(end.scores[end.seat or 0], -end.hand.bit_count())

    def total_label(self, total: int) -> str:
        return self.game.score_label(total)

    def tiebreak_label(self, tiebreak: int) -> str:
        return plural("{count} card left", "{count} cards left", -tiebreak)

    def position_words(self, view: SheddingView) -> str:
        return phrase("Your hand: {cards}.", cards=label(view.hand))

    def move_words(self, made: SeenMove[SheddingView], end_of_deal: SheddingView) -> MoveWords:
        view, cards = made.view, move_cards(made.move)
        facing = phrase("on {cards}", cards=_in_brief(view.pile)) if view.pile else phrase_in("comparison", "leads")
        if not cards:
            return MoveWords(facing, move_label(made.move), "")
        left = (view.hand ^ cards).bit_count()
        outcome = plural("{count} left", "{count} left", left) if left else phrase_in("comparison", "out")
        return MoveWords(facing, _in_brief(cards), outcome)


def _in_brief(cards: int) -> str:
    if cards.bit_count() <= _MOST_SPELLED:
        return label(cards)
    return f"{LABELS[lowest_card(cards)]}…{LABELS[top_card(cards)]} ×{cards.bit_count()}"
