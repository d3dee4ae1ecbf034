"""What the menu's Play and Host last started, and house rules that are saved under a name."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError, UsageError
from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.bots import SEATABLE
from jackhunt_tui.game_interface.house_rules import Rules, RuleValue, read_rules, spelled
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.store import sections
from jackhunt_tui.store.files import settings_folder
from jackhunt_tui.table.people.names import check_name, check_table_name
from jackhunt_tui.table.protocol.messages import MAX_TIMER_SECONDS, Rotation
from jackhunt_tui.text.cleaning import clean, quoted, same_name, shown
from jackhunt_tui.text.phrases import Joined, one_of, phrase

PERSON = "person"
MAX_PRESET_NAME = 24
_SECTIONS = ("last", "play", "host", "rules", "presets")
_VALUES = {
    "game": GAME_IDS,
    "level": SEATABLE,
    "bots": SEATABLE,
    "seats": (PERSON, *SEATABLE),
    "rotation": get_args(Rotation),
}
T = TypeVar("T")


class SoloChoices(Struct, frozen=True):
    """What Play asks, besides the rules."""

    game: str = GAME_IDS[0]
    level: str = "normal"
    """Of a bot that is added."""
    seats: tuple[str, ...] = (PERSON, "normal", "normal", "normal")
    """`PERSON` or a bot's level, in playing order."""
    names: tuple[str, ...] = ()
    """By seat, and empty where none was typed."""


class TableChoices(Struct, frozen=True):
    """What Host asks, besides the rules."""

    game: str = GAME_IDS[0]
    seats: int = 0
    """0 for the most that the game takes."""
    name: str = ""
    """Empty for a table that is named after its host."""
    bots: tuple[str, ...] = ()
    hints: bool = False
    timer: int = 0
    rotation: Rotation = "turns"
    private: bool = False
    phones: bool = False


C = TypeVar("C", SoloChoices, TableChoices)


@dataclass
class Setups:
    """The contents of `setups.toml`, and its mistakes. A change holds here even if the file cannot take it."""

    last: Literal["play", "host", ""] = ""
    play: SoloChoices = field(default_factory=SoloChoices)
    host: TableChoices = field(default_factory=TableChoices)
    rules: dict[str, dict[str, RuleValue]] = field(default_factory=dict)
    """The last of each game."""
    presets: dict[str, dict[str, dict[str, RuleValue]]] = field(default_factory=dict)
    """By game, and then by name."""
    problems: list[str] = field(default_factory=list)

    def remember(self, choices: SoloChoices | TableChoices, rules: Mapping[str, Rules]) -> None:
        """Stores the choices, and `rules` by game. It never fails, since a game must start all the same."""
        if isinstance(choices, SoloChoices):
            self.last, self.play = "play", choices
        else:
            self.last, self.host = "host", choices
        changed = {game: dict(each) for game, each in rules.items() if each != self.rules.get(game, {})}
        self.rules |= changed
        changes: sections.Changes = {("last",): self.last, (self.last,): msgspec.to_builtins(choices)}
        with suppress(JackhuntError):  # a mistake was named at launch, and a disk that refuses is named at the end
            _write(changes | {("rules", game): each or None for game, each in changed.items()})

    def preset_named(self, game_id: str, typed: str) -> str | None:
        """A saved preset's name as it was saved, for one typed in any letter case."""
        return next((name for name in self.presets.get(game_id, {}) if same_name(name, clean(typed))), None)

    def save_preset(self, game_id: str, name: str, rules: Rules) -> None:
        """Replaces one of that name."""
        name = self.preset_named(game_id, name) or check_preset_name(game_named(game_id), name)
        self.presets.setdefault(game_id, {})[name] = dict(rules)
        _write({("presets", game_id, name): dict(rules)})

    def delete_preset(self, game_id: str, name: str) -> None:
        self.presets[game_id].pop(name, None)
        _write({("presets", game_id, name): None})

    def choose_rules(self, game: AnyGame, preset: str, given: Mapping[str, object]) -> dict[str, RuleValue]:
        """The house rules, as `GameRules.choose_rules` gives them, for a preset that may be a saved one."""
        if name := self.preset_named(game.id, preset):
            return game.choose_rules(None, {**self.presets[game.id][name], **given})
        if spelled(preset) in game.presets:
            return game.choose_rules(preset, given)
        names = list({**game.presets, **self.presets.get(game.id, {})})
        advice = (
            phrase("Choose {choices}.", choices=one_of(names)) if names else phrase("This game has no house rules.")
        )
        elsewhere = [
            phrase("{game} has one: use --game {id}.", game=other.title, id=other.id)
            for other in map(game_named, GAME_IDS)
            if spelled(preset) in other.presets or self.preset_named(other.id, preset)
        ]
        unknown = phrase("{game} has no preset called {name}.", game=game.title, name=quoted(preset))
        raise UsageError(Joined([unknown, advice, *elsewhere]))


def check_preset_name(game: AnyGame, typed: str, is_stored: bool = False) -> str:
    name = check_name(typed, limit=MAX_PRESET_NAME)
    built_in = game.first_presets() if is_stored else game.presets
    if any(same_name(name, taken) for taken in (*built_in, "custom")):
        raise JackhuntError(phrase("{name} is a built-in name. Choose another.", name=quoted(name)))
    return name


def setups_path() -> Path:
    return settings_folder() / "setups.toml"


def load_setups() -> Setups:
    """Reads the setups, and never fails: each mistake is named in `problems`, and costs only its own value."""
    try:
        return read_setups(sections.text_of(setups_path()), str(setups_path()))
    except JackhuntError as error:
        return Setups(problems=[error.sentence])


def read_setups(text: str, source: str) -> Setups:
    return _SetupsReader(source).read(text)


def _write(changes: sections.Changes) -> None:
    sections.change(setups_path(), changes, lambda text: not read_setups(text, "").problems)


class _SetupsReader:
    """Turns the file's text into `Setups`, and notes each mistake with its place."""

    def __init__(self, source: str) -> None:
        self._source, self._setups = source, Setups()

    def read(self, text: str) -> Setups:
        setups = self._setups
        found = self._entries("", sections.parse(text, self._source, setups.problems), _SECTIONS)
        with self._noting("last"):
            setups.last = _one_of(found["last"], ("play", "host")) if "last" in found else ""
        setups.play = self._play(self._choices("play", found.get("play", {}), SoloChoices()))
        setups.host = self._host(self._choices("host", found.get("host", {}), TableChoices()))
        for game_id, rules in self._entries("rules", found.get("rules", {}), GAME_IDS).items():
            setups.rules[game_id] = self._rules(f"rules.{game_id}", game_named(game_id), rules)
        for game_id, presets in self._entries("presets", found.get("presets", {}), GAME_IDS).items():
            self._presets(game_named(game_id), presets)
        del setups.problems[sections.MAX_PROBLEMS_NAMED :]
        return setups

    @contextmanager
    def _noting(self, place: str) -> Iterator[None]:
        try:
            yield
        except JackhuntError as error:
            where = f"{self._source}, {place}" if place else self._source
            self._setups.problems.append(sections.in_file(where, error.sentence))

    def _entries(self, place: str, table: object, keys: Iterable[str] | None = None) -> dict[str, Any]:
        """A section's values. With `keys`, only those, however they were typed."""
        entries: dict[str, Any] = {}
        with self._noting(place):
            if not isinstance(table, dict):
                raise JackhuntError(phrase("this must be a section, and not {value}.", value=quoted(table)))
            for typed, value in table.items():
                with self._noting(place):
                    key = typed if keys is None else _one_of(typed, keys)
                    if any(same_name(key, other) for other in entries):
                        raise JackhuntError(phrase("{key} is set twice.", key=quoted(key)))
                    entries[key] = value
        return entries

    def _choices(self, place: str, table: object, choices: C) -> C:
        for key, value in self._entries(place, table, choices.__struct_fields__).items():
            with self._noting(f"{place}.{key}"):
                choices = replace(choices, **{key: _read_choice(key, value, getattr(choices, key))})
        return choices

    def _play(self, play: SoloChoices) -> SoloChoices:
        if play.seats == SoloChoices().seats:
            return play
        with self._noting("play.seats"):
            game_named(play.game).check_players(len(play.seats))
            if PERSON not in play.seats:
                raise JackhuntError(phrase('at least one seat must be "person".'))
            return play
        return replace(play, seats=SoloChoices().seats)

    def _host(self, host: TableChoices) -> TableChoices:
        if not (host.seats or host.bots):
            return host
        with self._noting("host.seats"):
            game = game_named(host.game)
            game.check_players(seats := host.seats or game.max_players)
            if len(host.bots) >= seats:
                raise JackhuntError(phrase("the bots leave no seat for you."))
            return host
        return replace(host, seats=0, bots=())

    def _rules(self, place: str, game: AnyGame, table: object) -> dict[str, RuleValue]:
        rules: dict[str, RuleValue] = {}
        for key, value in self._entries(place, table).items():
            with self._noting(place):
                rules |= read_rules(game.house_rules, {key: value})
        return rules

    def _presets(self, game: AnyGame, table: object) -> None:
        for typed, rules in self._entries(f"presets.{game.id}", table).items():
            place = f"presets.{game.id}.{shown(typed)}"
            read = self._rules(place, game, rules)
            with self._noting(place):
                name = check_preset_name(game, typed, is_stored=True)
                if isinstance(rules, dict):
                    self._setups.presets.setdefault(game.id, {})[name] = read


def _read_choice(key: str, value: object, default: object) -> object:
    if isinstance(default, tuple):
        if not isinstance(value, list):
            raise JackhuntError(phrase("this must be a list in square brackets."))
        return tuple(_read_choice(key, each, "") for each in value)
    if isinstance(default, bool):
        return _one_of(value, (False, True))
    if isinstance(default, int):
        if not (spelled(value).isdecimal() and len(spelled(value)) < 9 and int(spelled(value)) <= MAX_TIMER_SECONDS):
            raise JackhuntError(
                phrase("{value} is not a whole number up to {most}.", value=quoted(value), most=MAX_TIMER_SECONDS)
            )
        return int(spelled(value))
    if key in _VALUES:
        return _one_of(value, _VALUES[key])
    if not isinstance(value, str):
        raise JackhuntError(phrase("name must be text in quotes."))
    return (check_table_name if key == "name" else check_name)(value) if value.strip() else ""


def _one_of(typed: object, values: Iterable[T]) -> T:
    for valid in values:
        if spelled(valid) == spelled(typed):
            return valid
    choices = one_of(map(spelled, values))
    raise JackhuntError(phrase("{value} is not known. Choose {choices}.", value=quoted(typed), choices=choices))
