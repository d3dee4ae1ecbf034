"""Settings, in a TOML file that people may edit."""

import getpass
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface.house_rules import spelled
from jackhunt_tui.store import sections, unsaved
from jackhunt_tui.store.files import data_folder, settings_folder
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.text.cleaning import MAX_NAME, clean, quoted
from jackhunt_tui.text.languages import AUTO, code_for, codes
from jackhunt_tui.text.phrases import Joined, all_of, one_of, phrase

_SWITCH = (False, True)


class Option(NamedTuple):
    """One setting as a menu shows it."""

    label: str
    values: tuple[str | bool, ...]
    help: str


OPTIONS = {
    "language": Option(
        phrase("Language"), (AUTO, *codes()), phrase("What you read. Everyone at a table chooses their own.")
    ),
    "theme": Option(phrase("Theme"), ("dark", "light", "high-contrast"), phrase("The colors of the whole app.")),
    "four_color": Option(
        phrase("Four-color deck"), _SWITCH, phrase("Green clubs and blue diamonds, to tell the suits apart.")
    ),
    "ascii": Option(phrase("ASCII only"), _SWITCH, phrase("For fonts without suit and box glyphs.")),
    "pace": Option(phrase("Pace"), tuple(PACES), phrase("How long bots take, and how long a result stays on show.")),
    "bell": Option(phrase("Bell on your turn"), _SWITCH, phrase("Rings when your turn comes at a LAN table.")),
    "auto_pass": Option(
        phrase("Auto-pass"), _SWITCH, phrase("Passes when you have no play, after a human-looking wait.")
    ),
    "sort": Option(
        phrase("Sort your hand by"), ("rank", "suit", "combinations"), phrase("The order of the cards that you hold.")
    ),
}


class Settings(Struct):
    """The user's settings, and the mistakes that their file holds."""

    name: str = ""
    theme: str = "dark"
    four_color: bool = False
    ascii: bool = False
    pace: str = "normal"
    bell: bool = False
    auto_pass: bool = False
    sort: str = "rank"
    language: str = AUTO
    problems: list[str] = []

    def player_name(self) -> str:
        if self.name:
            return self.name
        try:
            return clean(getpass.getuser(), MAX_NAME) or "Player"
        except (OSError, KeyError, ImportError):
            return "Player"


def settings_path() -> Path:
    return settings_folder() / "settings.toml"


def load_settings() -> Settings:
    """Reads the settings, and never fails: each mistake is named in `problems`, and the default stands in."""
    try:
        return read_settings(sections.read_text(settings_path()), str(settings_path()))
    except JackhuntError as error:
        return Settings(problems=[Joined([error.sentence, phrase("The defaults stand in.")])])


def read_settings(text: str, source: str) -> Settings:
    settings = Settings()
    seen = set()
    for key, value in sections.parse(text, source, settings.problems).items():
        known = _setting_named(key)
        if known in seen:
            settings.problems.append(sections.in_file(source, phrase("{key} is set twice.", key=quoted(known))))
        seen.add(known)
        try:
            setattr(settings, known, _read_value(known, value))
        except JackhuntError as error:
            settings.problems.append(sections.in_file(source, error.sentence))
    del settings.problems[sections.MAX_PROBLEMS_NAMED :]
    return settings


def save_setting(key: str, value: str | bool) -> None:
    """Changes one key, and keeps the file's comments and order. A file with a mistake in it is left alone."""
    path = settings_path()
    typed_keys = sections.parse(sections.text_of(path), "", [])
    as_typed = next((typed for typed in typed_keys if _setting_named(typed) == key), key)
    sections.change(path, {(as_typed,): value}, lambda text: not read_settings(text, "").problems)


def is_first_launch() -> bool:
    try:
        return not (data_folder() / "welcomed").exists()
    except OSError:
        return False


def note_first_launch() -> None:
    with suppress(OSError):
        unsaved.save_file(data_folder() / "welcomed", b"")


def _setting_named(typed: str) -> str:
    return spelled(typed).replace("-", "_")


def _read_value(key: str, value: object) -> str | bool:
    if key == "name":
        if not isinstance(value, str):
            raise JackhuntError(phrase("name must be text in quotes."))
        return check_name(value) if value.strip() else ""
    if key not in OPTIONS:
        raise JackhuntError(
            phrase(
                "there is no setting called {key}. There are {keys}.", key=quoted(key), keys=all_of(["name", *OPTIONS])
            )
        )
    if key == "language" and isinstance(value, str) and (code := code_for(value)):
        return code
    for valid in OPTIONS[key].values:
        if spelled(valid) == spelled(value):
            return valid
    choices = one_of(spelled(valid) for valid in OPTIONS[key].values)
    default = spelled(getattr(Settings(), key))
    raise JackhuntError(
        phrase(
            "{key} cannot be {value}, so it is {default}. Choose {choices}.",
            key=key,
            value=quoted(value),
            default=default,
            choices=choices,
        )
    )
