"""The form for the player's settings."""

from collections.abc import Callable, Iterator
from functools import partial

from jackhunt_tui.present.forms import FormDisplay, Row, TextQuestion, choice, spell_plainly
from jackhunt_tui.store.settings import OPTIONS, Settings
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.text.languages import AUTO, available
from jackhunt_tui.text.phrases import phrase, phrase_in

_VALUES: dict[str | bool, str] = {
    AUTO: phrase_in("language", "the system's"),
    "dark": phrase("dark"),
    "light": phrase("light"),
    "high-contrast": phrase("high-contrast"),
    "instant": phrase("instant"),
    "fast": phrase("fast"),
    "normal": phrase_in("pace", "normal"),
    "slow": phrase("slow"),
    "rank": phrase("rank"),
    "suit": phrase("suit"),
    "combinations": phrase("combinations"),
}


def name_question(heading: str, settings: Settings) -> TextQuestion:
    return TextQuestion(heading, phrase("What should the table call you?"), check_name, settings.player_name())


class SettingsForm:
    """A row for each setting. `change` puts a new value into `settings`, and saves it."""

    def __init__(self, display: FormDisplay, change: Callable[[str, str | bool], object], settings: Settings) -> None:
        self._display, self._change, self._settings = display, change, settings

    def rows(self) -> Iterator[Row]:
        name = self._settings.player_name()
        yield Row(phrase("Name"), self._rename, phrase("What the table calls you."), name, key="name")
        for key, option in OPTIONS.items():
            value = getattr(self._settings, key)
            yield choice(option.label, option.values, value, partial(self._set, key), option.help, _spell, key=key)

    def _rename(self) -> None:
        self._display.ask(name_question(phrase("Your name"), self._settings), partial(self._set, "name"))

    def _set(self, key: str, value: str | bool) -> None:
        self._change(key, value)
        self._display.rebuild()


def _spell(value: str | bool) -> str:
    return _VALUES.get(value) or available().get(str(value)) or spell_plainly(value)
