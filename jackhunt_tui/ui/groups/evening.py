"""One of a group's evenings: its games, which open in the review and can be struck, and its closing page."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from jackhunt_tui.analysis.groups import editing
from jackhunt_tui.analysis.groups.group import CountedEvening, Group, Season
from jackhunt_tui.analysis.groups.sharing import record_of
from jackhunt_tui.present.dates import day_label, day_of
from jackhunt_tui.present.groups import changes, lists
from jackhunt_tui.present.groups.past_evening import standings_of
from jackhunt_tui.present.room import closing
from jackhunt_tui.store.groups.naming import group_title
from jackhunt_tui.table.people.standings import Played
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.groups.columns import Columns
from jackhunt_tui.ui.groups.page import GroupsPage
from jackhunt_tui.ui.kit.keys import BACK_KEY, HELP_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.room.closing import ClosingScreen

_REVIEW_KEY = Key("enter", phrase("review"), action="review", also=("r",), command=phrase("Review this game"))
_STRIKE_KEY = Key("x", phrase("strike"), action="strike", command=phrase("Strike this game, or count it again"))
_PODIUM_KEY = Key("p", phrase("podium"), action="podium", command=phrase("The evening's podium and highlights"))


class EveningScreen(GroupsPage):
    """The games of the evening with that id. `current` gives the group as it stands, and `changed` reads it afresh."""

    BINDINGS = bindings(_REVIEW_KEY, _STRIKE_KEY, _PODIUM_KEY)

    def __init__(self, id: str, current: Callable[[], tuple[Group, Season]], changed: Callable[[], None]) -> None:
        super().__init__()
        self._current, self._changed = current, changed
        self._group, self._season = current()
        self._counted: CountedEvening = next(each for each in self._season.evenings if each.evening.id == id)
        self._list = Columns(self._describe)

    def body(self) -> ComposeResult:
        self.title_bar.show(group_title(self._group.name), day_label(day_of(self._counted.evening.started)))
        self._list.show(lists.games_list(self._season, self._counted))
        yield self._list

    def rebuild(self) -> None:
        self._changed()
        group, season = self._current()
        if same := [each for each in season.evenings if each.evening.id == self._counted.evening.id]:
            self._group, self._season, self._counted = group, season, same[0]
        self._list.show(lists.games_list(self._season, self._counted))

    @property
    def _game(self) -> Played | None:
        return next(iter(self._counted.evening.results.games[self._list.place :]), None)

    @property
    def _is_struck(self) -> bool:
        return bool(self._game and self._counted.evening.key_of(self._game) in self._group.struck)

    def action_review(self) -> None:
        if game := self._game:
            with self.reporting():
                self.app.open_review(record_of(game))

    def action_strike(self) -> None:
        if game := self._game:
            group, key = self._group, self._counted.evening.key_of(game)
            if self._is_struck:
                self.change(partial(editing.restore, group, key))
            else:
                self.confirm(changes.about_striking(game), partial(self.change, partial(editing.strike, group, key)))

    def action_podium(self) -> None:
        score, day = standings_of(self._season, self._counted), day_of(self._counted.evening.started)
        caption = closing.caption(group_title(self._group.name), day, score)
        self.app.push_screen(ClosingScreen(closing.closing_of(score, is_over=True), caption))

    def _describe(self) -> None:
        self.status.show(self._list.about, "muted")
        strike = _STRIKE_KEY.labelled(phrase("count again")) if self._is_struck else _STRIKE_KEY
        self.key_bar.show((MOVE_KEY.spared(), _REVIEW_KEY, strike, _PODIUM_KEY, HELP_KEY.spared(), BACK_KEY))
