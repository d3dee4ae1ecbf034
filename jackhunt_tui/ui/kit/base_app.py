"""What every screen and widget may ask of the app that it runs in."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from textual.app import App

from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.live.phone_server import ServePhones
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.play.lesson import Tutor
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.play.pace import PACES, Pace
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.languages import chosen
from jackhunt_tui.ui.kit.look import Look

if TYPE_CHECKING:  # a command that goes straight to a game does without it
    from jackhunt_tui.store.setups import Setups


class BaseApp(App[None]):
    """The app as its screens know it: the player's settings, and the ways to other screens.

    `JackhuntApp` implements those ways, so that screens which lead to each other need not import each other.
    """

    def __init__(self, settings: Settings, serve_phones: ServePhones | None = None) -> None:
        self.settings, self.serve_phones = settings, serve_phones
        self.language = chosen(settings.language)
        self.failure: str | None = None
        """Why the app is ending, to be told once the terminal is restored."""
        super().__init__()

    @cached_property
    def setups(self) -> "Setups":
        from jackhunt_tui.store.setups import load_setups

        return load_setups()

    @property
    def look(self) -> Look:
        return Look(self.settings.theme, self.settings.four_color, self.settings.ascii, self.no_color, self.language)

    @property
    def pace(self) -> Pace:
        return PACES[self.settings.pace]

    @property
    def is_paced(self) -> bool:
        return self.pace.beat > 0

    @property
    def animates(self) -> bool:
        return self.animation_level != "none" and self.is_paced

    def say(self, text: str) -> str:
        """The text in the player's language."""
        return self.language.say(text)

    def change_setting(self, key: str, value: str | bool) -> None:
        """Takes effect even if it cannot be saved, which raises."""
        raise NotImplementedError

    def set_terminal_title(self, title: str | None) -> None:
        """Sets the terminal's title. None gives the terminal its own title back."""
        raise NotImplementedError

    def close_session(self, session: Session) -> None:
        """Leaves a table. The app does not end before that is done."""
        raise NotImplementedError

    async def sessions_closed(self) -> None:
        """Waits until the tables that were left have been closed."""
        raise NotImplementedError

    def open_help(self, game_id: str = GAME_IDS[0], rules: Rules | None = None, terms: Sequence[str] = ()) -> None:
        """Shows a game's rules and keys, after the `terms` of the table that it is played at."""
        raise NotImplementedError

    def open_table(self, session: Session, tutor: Tutor | None = None, replace: bool = False) -> None:
        """Shows a table, over the screen in front or in its place."""
        raise NotImplementedError

    def open_review(self, match: Match, seat: int | None = None) -> None:
        """Shows the review of a game, by default from the player's own seat."""
        raise NotImplementedError

    def open_settings(self) -> None:
        raise NotImplementedError

    def open_new_game(self, game_id: str, level: str) -> None:
        """Puts the form for a new game in place of the screen in front."""
        raise NotImplementedError
