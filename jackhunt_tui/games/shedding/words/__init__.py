"""The words that both games have."""

from jackhunt_tui.game_interface import GameWords
from jackhunt_tui.games.shedding.rules import S, moves
from jackhunt_tui.games.shedding.rules.view import V
from jackhunt_tui.games.shedding.words.typed import TYPED_WORDS, typed_move
from jackhunt_tui.text.phrases import phrase


class SheddingWords(GameWords[S, V]):
    """The labels that both games have."""

    typed_words = TYPED_WORDS
    typed_move = staticmethod(typed_move)

    def move_label(self, move: str) -> str:
        return moves.move_label(move)

    def last_move(self, view: V, seat: int) -> str:
        played = [turn.cards for turn in view.turns if turn.seat == seat]
        return self.move_label(moves.move_text(played[-1])) if played else ""

    def odds(self, view: V) -> list[str]:
        from jackhunt_tui.games.shedding.words.odds import odds  # not needed to play

        return odds(view)

    def deal_label(self, number: int) -> str:
        return phrase("Round {number}", number=number)

    def deals_heading(self) -> str:
        return phrase("Round")

    def deal_not_over(self, seat: int) -> str:
        return phrase("The round is not over: seat {seat} is to move.", seat=seat)

    def mean_deals(self, mean: float) -> str:
        return phrase("Rounds a game: {mean:.2f} on average", mean=mean)
