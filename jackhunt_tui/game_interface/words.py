"""A game's words: all that a player reads about it, and the words that they may type in a move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal

from msgspec import Struct

from jackhunt_tui.game_interface.bots import RatedMove
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.game_interface.rules import Deal, S, V
from jackhunt_tui.text.phrases import Figure, Phrase, phrase, plural


class Tally(Struct, frozen=True):
    """One row of a player's statistics: `total` of `unit`, over `count` occasions. The unit `won` is a rate.

    Rows are stored, so they hold no phrases. `GameWords.tally_label` and `tally_figures` put one into words.
    """

    label: str
    """The msgid of the row's label."""
    count: int
    total: int
    unit: Literal["won", "points", "cards left"]

    @property
    def key(self) -> str:
        """Tells a game's rows apart, whatever the reader's language."""
        return self.label


class LessonStep(Struct, frozen=True):
    """One move of a lesson's script. The learner's may be out of turn, and the seat to move must then wait."""

    seat: int
    move: str
    prompt: str = ""
    """What the learner, in seat 0, reads before making this move."""
    outcome: str = ""
    """What the learner reads after it, before the lesson goes on."""


class Lesson(Struct, frozen=True):
    """A scripted game that teaches the rules."""

    players: tuple[str, ...]
    """The learner's opponents."""
    rules: Rules
    script: tuple[Deal | LessonStep, ...]


class OutOfTurnWords(Struct, frozen=True):
    """What plain lines call a move out of turn."""

    command: str
    """Typed alone, it makes the most modest such move."""
    offer: Callable[[str], str]
    """The sentence that offers one, from the move's label."""
    refusal: str
    """The answer to the command while there is none."""


class GameWords(ABC, Generic[S, V]):
    """A game in sentences and labels. Each is a whole phrase, which callers show as it is."""

    title: str
    tagline: str
    known_as: str = ""
    """A few words to stand after the title in a menu, where the title alone might be taken for another game's."""
    move_help: str
    """One sentence on how to type a move."""
    tally_labels: Sequence[str]
    preset_labels: Mapping[str, str] = {}
    preset_notes: Mapping[str, str] = {}
    """By preset, one line that says who it is for."""
    typed_words: Mapping[str, Phrase] = {}
    """The words that a move may hold in another language, by what each stands for. The empty key adds nothing."""
    out_of_turn: OutOfTurnWords | None = None

    @abstractmethod
    def manual(self, rules: Rules) -> Sequence[tuple[str, str]]:
        """The rules for a player at a table with these house rules, as headings and their text."""

    @abstractmethod
    def lesson(self) -> Lesson: ...

    @abstractmethod
    def move_label(self, move: str) -> str:
        """A canonical move as a player reads it."""

    @abstractmethod
    def narrate(self, view: V, names: Sequence[str]) -> list[str]:
        """What the deal or move that led to this view did, and whatever followed from it."""

    @abstractmethod
    def describe(self, view: V, names: Sequence[str]) -> list[str]:
        """All that the viewer needs to choose a move."""

    @abstractmethod
    def log(self, view: V, names: Sequence[str]) -> list[str]:
        """The game so far."""

    @abstractmethod
    def odds(self, view: V) -> list[str]:
        """What can be worked out about the unseen cards."""

    @abstractmethod
    def tally(self, state: S, seat: int) -> list[Tally]:
        """A seat's statistics from one game."""

    @abstractmethod
    def deal_label(self, number: int) -> str:
        """A deal's name: `Round 3`."""

    @abstractmethod
    def deal_not_over(self, seat: int) -> str:
        """Says that a deal is unfinished: `The round is not over: seat 2 is to move.`"""

    @abstractmethod
    def mean_deals(self, mean: float) -> str:
        """The mean length of a game: `Rounds a game: 5.20 on average`."""

    @abstractmethod
    def advice_heading(self, exact: bool) -> str:
        """What the coach's figures are: `Chance to win the round (estimated)`."""

    @abstractmethod
    def review_heading(self, exact: bool) -> str:
        """The heading of a review's graph: `CHANCE TO WIN THE ROUND AT EACH DECISION (ESTIMATED)`."""

    @abstractmethod
    def deals_heading(self) -> str:
        """The label before a row of deals' numbers: `Round`."""

    def typed_move(self, words: list[str]) -> str:
        """Puts a move together from its words, with each of the `typed_words` replaced by what it stands for."""
        return " ".join(words)

    def score_label(self, score: int) -> str:
        """A seat's score in a game, with its unit: `7 points`."""
        return plural("{count} point", "{count} points", score)

    def last_move(self, view: V, seat: int) -> str:
        """The label of a seat's last move in the deal, as far as the view shows it. Empty if it shows none."""
        return ""

    def rating_label(self, rated: RatedMove) -> str:
        """The coach's figure for a move: `54.0%`."""
        return Figure(f"{rated.win:.1%}")

    def cost_label(self, cost: float) -> str:
        """What a decision gave up, without a sign: `12.5%`."""
        return Figure(f"{cost:.1%}")

    def preset_label(self, preset: str) -> str:
        return self.preset_labels.get(preset, preset)

    def tally_label(self, tally: Tally) -> str:
        return next((label for label in self.tally_labels if label == tally.key), tally.label)

    def tally_figures(self, tally: Tally) -> str:
        """A row's mean and count, with the mean five cells wide."""
        mean, count = tally.total / max(1, tally.count), tally.count
        if tally.unit == "won":
            return phrase("{mean:5.0%} won, of {count}", mean=mean, count=count)
        if tally.unit == "points":
            return phrase("{mean:5.2f} points, the average of {count}", mean=mean, count=count)
        return phrase("{mean:5.2f} cards left, the average of {count}", mean=mean, count=count)


AnyWords = GameWords[Any, Any]
