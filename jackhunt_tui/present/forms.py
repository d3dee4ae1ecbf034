"""The rows that menus and forms are made of, and those that several forms share."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from msgspec import Struct

from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.bots import LEVEL_OF, RIVALS
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.registry import GAME_IDS, challenge_games, challenges_of, game_named
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.table.protocol.messages import Rotation
from jackhunt_tui.text.phrases import Phrase, phrase, phrase_in

T = TypeVar("T")
_TIMERS = (0, 10, 15, 20, 30, 45, 60, 120)
_LEVEL_LABELS = {
    "easy": phrase("easy"),
    "normal": phrase_in("bot", "normal"),
    "hard": phrase("hard"),
    "greedy": phrase("greedy"),
}
ROTATIONS: dict[Rotation, tuple[str, str]] = {
    "turns": (phrase("take turns"), phrase("After a game, those who have sat longest give way to the queue.")),
    "last": (phrase("last goes"), phrase("After a game, the last-placed gives way to the queue.")),
    "host": (phrase("by hand"), phrase("The host picks who gives way to the queue.")),
}
"""Each rotation's label, and what it means."""


class Row(Struct, frozen=True):
    """One line of a menu. It does something when it is chosen, or steps through values, or both."""

    label: str
    run: Callable[[], object] | None = None
    help: str = ""
    value: str = ""
    step: Callable[[int], object] | None = None
    key: str = ""
    """Tells it from the other rows. It is needed where the label is no phrase, or changes."""
    is_marked: bool = False
    """Its value is not the preset's."""
    is_dimmed: bool = False
    """It has no effect for now, but can still be changed."""
    is_heading: bool = False
    """It only names the rows below it, and cannot be pointed at."""

    def is_same_as(self, other: "Row") -> bool:
        """Whether both stand for one thing, so that a highlight may pass from one to the other."""
        if self.key or other.key:
            return self.key == other.key
        one, another = self.label, other.label
        if isinstance(one, Phrase) and isinstance(another, Phrase):
            return (one.key, one.fields) == (another.key, another.fields)
        return False


class TextQuestion(NamedTuple):
    """A question that is answered with a line of text."""

    heading: str
    text: str
    check: Callable[[str], str]
    """Returns the answer as it is to be used, or raises `JackhuntError` with what is wrong."""
    value: str = ""
    is_one_word: bool = False
    """The answer may be pasted broken over lines."""


class Subform(Struct, frozen=True):
    """A part of a form that opens over it."""

    heading: str
    rows: Callable[[], Sequence[Row]]
    """As they stand now. With none, it closes."""


class FormDisplay(Protocol):
    """What a form needs from the front end that shows it."""

    def rebuild(self) -> None:
        """Shows the form's rows afresh, after a change."""

    def ask(self, question: TextQuestion, then: Callable[[str], object]) -> None:
        """Asks for a line of text. `then` is not called if the player gives no answer."""

    def confirm(self, question: Choice, then: Callable[[], object]) -> None:
        """Asks for yes or no. `then` is called only after a yes."""

    def open_subform(self, form: Subform) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def say(self, text: str) -> str:
        """The text in the reader's language."""


def stepped(values: Sequence[T], current: T, by: int) -> T:
    return values[(values.index(current) + by) % len(values)] if current in values else values[0]


def choice(
    label: str,
    values: Sequence[T],
    current: T,
    pick: Callable[[T], object],
    help: str = "",
    spell: Callable[[T], str] | None = None,
    run: Callable[[], object] | None = None,
    key: str = "",
) -> Row:
    """A row that steps through `values`. `spell` gives the words for one."""

    def step(by: int) -> None:
        pick(stepped(values, current, by))

    return Row(label, run, help, (spell or spell_plainly)(current), step, key)


def spell_plainly(value: object) -> str:
    if isinstance(value, bool):
        return phrase("on") if value else phrase("off")
    return value if isinstance(value, str) else str(value)


class Terms(NamedTuple):
    """A game, and the house rules that it is played by."""

    game: str
    rules: dict[str, RuleValue]


def level_label(level: str) -> str:
    """A bot's level in a player's words. A custom bot goes by its name."""
    return _LEVEL_LABELS.get(LEVEL_OF.get(level, level), level)


def bot_label(bot: str) -> str:
    """A bot among others to choose from: a rival's name, or else its level."""
    return RIVALS[bot].name if bot in RIVALS else level_label(bot)


def bot_help(game_id: str, bot: str, otherwise: str) -> str:
    """The help of a row that holds a bot, which for a rival is its style."""
    return challenges_of(game_id).styles[bot] if bot in RIVALS and game_id in challenge_games() else otherwise


def tagline(game: AnyGame) -> str:
    return phrase("{tagline}.", tagline=game.tagline)


def game_label(game: AnyGame) -> str:
    """A game's title, with the few words that tell it from a like one."""
    return phrase("{game} ({known_as})", game=game.title, known_as=game.known_as) if game.known_as else game.title


def lesson_rows(take: Callable[[str], object]) -> Iterator[Row]:
    for game in map(game_named, GAME_IDS):
        yield Row(phrase("The {game} lesson", game=game.title), partial(take, game.id), tagline(game))


def hints_row(is_on: bool, pick: Callable[[bool], object]) -> Row:
    return choice(phrase("Hints"), (False, True), is_on, pick, phrase("Whether h asks the coach."), key="hints")


def rotation_row(label: str, rotation: Rotation, pick: Callable[[Rotation], object]) -> Row:
    help = ROTATIONS[rotation][1]
    return choice(label, list(ROTATIONS), rotation, pick, help, lambda each: ROTATIONS[each][0], key="rotation")


def timer_row(seconds: int, pick: Callable[[int], object]) -> Row:
    def spell(seconds: int) -> str:
        return phrase("{seconds} s", seconds=seconds) if seconds else phrase_in("timer", "none")

    help = phrase("When it runs out, a bot makes that move.")
    return choice(phrase("Turn timer"), sorted({*_TIMERS, seconds}), seconds, pick, help, spell, key="timer")
