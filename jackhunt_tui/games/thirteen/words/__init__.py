"""All that a player reads about Thirteen: its labels and statistics, and the way to its sentences."""

from collections.abc import Sequence

from jackhunt_tui.game_interface import Lesson, Tally
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.shedding.words import SheddingWords
from jackhunt_tui.games.thirteen.rules.house import PRESET_LABELS
from jackhunt_tui.games.thirteen.rules.moves import MOVE_HELP
from jackhunt_tui.games.thirteen.rules.state import FinishedRound, State
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from jackhunt_tui.games.thirteen.words import sentences
from jackhunt_tui.text.phrases import Phrase, phrase, plural

_ROUNDS = phrase("Rounds")
_OPENED = phrase("Rounds you opened")
_BOMBED = phrase("Rounds you bombed or chopped")
_LOST = phrase("Rounds lost")


def tally(state: State, seat: int) -> list[Tally]:
    def wins_in(label: Phrase, rounds: Sequence[FinishedRound]) -> Tally:
        return Tally(label.key, len(rounds), sum(not played.counts[seat] for played in rounds), "won")

    def bombed(played: FinishedRound) -> bool:
        return any(turn.seat == seat and turn.effect in ("bomb", "chop") for turn in played.turns)

    left = [played.counts[seat] for played in state.finished if played.counts[seat]]
    return [
        wins_in(_ROUNDS, state.finished),
        wins_in(_OPENED, [played for played in state.finished if played.turns[0].seat == seat]),
        wins_in(_BOMBED, [played for played in state.finished if bombed(played)]),
        Tally(_LOST.key, len(left), sum(left), "cards left"),
    ]


class ThirteenWords(SheddingWords[State, ThirteenView]):
    """Thirteen in sentences and labels."""

    tagline = phrase("The simple Tiến Lên played abroad: the first out of cards wins")
    known_as = phrase("first out wins")
    move_help = MOVE_HELP
    tally_labels = (_ROUNDS, _OPENED, _BOMBED, _LOST)
    preset_labels = PRESET_LABELS
    narrate = staticmethod(sentences.narrate)
    describe = staticmethod(sentences.describe)
    log = staticmethod(sentences.log)
    tally = staticmethod(tally)

    def manual(self, rules: Rules) -> Sequence[tuple[str, str]]:
        from jackhunt_tui.games.thirteen.words.manual import MANUAL  # not needed to play

        return MANUAL

    def lesson(self) -> Lesson:
        from jackhunt_tui.games.thirteen.words.lesson import LESSON  # not needed to play

        return LESSON

    def advice_heading(self, exact: bool) -> str:
        return phrase("Chance to win the round (exact)") if exact else phrase("Chance to win the round (estimated)")

    def review_heading(self, exact: bool) -> str:
        if exact:
            return phrase("CHANCE TO WIN THE ROUND AT EACH DECISION (EXACT)")
        return phrase("CHANCE TO WIN THE ROUND AT EACH DECISION (ESTIMATED)")

    def score_label(self, score: int) -> str:
        return plural("{count} round", "{count} rounds", score)
