"""One group: its standings, their chart, its evenings, and one player's record against the others."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from jackhunt_tui.analysis.groups.finding import Groups
from jackhunt_tui.analysis.groups.group import Group, Season
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.groups import lists, sentences, sharing
from jackhunt_tui.present.groups.changes import Changes
from jackhunt_tui.present.groups.chart import chart_of
from jackhunt_tui.present.room import standings
from jackhunt_tui.store.groups.naming import group_title
from jackhunt_tui.table.people.standings import Regular
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in
from jackhunt_tui.ui.groups.chart import WinsPicture
from jackhunt_tui.ui.groups.columns import Columns
from jackhunt_tui.ui.groups.evening import EveningScreen
from jackhunt_tui.ui.groups.page import GroupsPage
from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.keys import BACK_KEY, HELP_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.tabs import draw_tabs

_HEAD_TO_HEAD = phrase("Head to head")
_TAB_KEY = Key("right", phrase("view"), "←→", action="turn(1)", also=("tab",), command=phrase("Next view"))
_OPEN_KEY = Key("enter", phrase_in("key", "open"), action="open")
_SEASON_KEY = Key("s", phrase("season"), action="season", command=phrase("Another season"))
_MENU_KEY = Key("m", phrase("more"), action="menu", command=phrase("Change, save or merge the group"))
_TABS = {
    standings.HEADING: _OPEN_KEY.labelled(phrase("head to head")),
    phrase("Chart"): MOVE_KEY.labelled(phrase("evening")),
    phrase("Evenings"): _OPEN_KEY.labelled(phrase("games")),
}
"""With the key that each adds to the bar."""


class ViewTabs(Painted):
    """The names of the views, which can be clicked."""

    def __init__(self, pick: Callable[[int], None]) -> None:
        super().__init__()
        self.styles.height = 3
        self.chosen, self._pick = 0, pick

    def paint(self, canvas: Canvas) -> None:
        draw_tabs(canvas, 1, 1, list(_TABS), self.chosen, self._pick, as_buttons=True)


class GroupScreen(GroupsPage):
    """One season of a group, at first the current one. It calls `changed` after each change."""

    BINDINGS = bindings(
        _TAB_KEY, Key("left", action="turn(-1)", also=("shift+tab",)), _OPEN_KEY, _SEASON_KEY, _MENU_KEY
    )

    def __init__(self, group: Group, changed: Callable[[], None]) -> None:
        super().__init__()
        self._group, self._season, self._changed = group, group.season(), changed
        self._tabs = ViewTabs(self._show_view)
        self._players, self._evenings = Columns(self._describe), Columns(self._describe)
        self._chart = WinsPicture(self._describe)
        self._views: tuple[Columns | WinsPicture, ...] = self._players, self._chart, self._evenings

    def body(self) -> ComposeResult:
        self._show_season()
        yield from (self._tabs, *self._views)

    def on_mount(self) -> None:
        self.set_focus(self._players)

    def rebuild(self) -> None:
        before, self._group = self._group, Groups().group(self._group.name)
        self._season = self._group.season(self._season.number if before.seasons == self._group.seasons else None)
        self._show_season()
        self._changed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "season" or self._group.seasons > 1

    def action_turn(self, by: int) -> None:
        self._show_view((self._tabs.chosen + by) % len(self._views))

    def action_season(self) -> None:
        """Goes back a season, and from the first to all of them together."""
        self._season = self._group.season((self._season.number - 1) % (self._group.seasons + 1))
        self._players.place = self._evenings.place = 0
        self._show_season()

    def action_open(self) -> None:
        view, season = self._views[self._tabs.chosen], self._season
        if view is self._players and season.leaders:
            self.app.push_screen(HeadToHeadScreen(self._group, season, season.leaders[self._players.place]))
        elif view is self._evenings and season.evenings:
            id = season.evenings[-1 - self._evenings.place].evening.id
            self.app.push_screen(EveningScreen(id, lambda: (self._group, self._season), self.rebuild))

    def action_menu(self) -> None:
        rows = (
            *Changes(self, self._group).rows(),
            Row(sharing.SAVE, partial(self.save_to_a_file, self._group), sharing.ABOUT_SAVING),
            Row(sharing.MERGE_IN, self.action_merge_in, sharing.ABOUT_MERGING),
        )
        self.pick(group_title(self._group.name), "", rows)

    def _show_season(self) -> None:
        group, season = self._group, self._season
        self.title_bar.show(group_title(group.name), sentences.extent(group, season))
        self._players.show(lists.players_list(group, season))
        self._chart.show(chart_of(season))
        self._evenings.show(lists.evenings_list(season))
        self._show_view(self._tabs.chosen)

    def _show_view(self, number: int) -> None:
        self._tabs.chosen = number
        self._tabs.redraw()
        for view in self._views:
            view.display = view is self._views[number]
        if self.is_mounted:
            self.set_focus(self._views[number])
        seasons = [_SEASON_KEY] * (self._group.seasons > 1)
        self.key_bar.show((_TAB_KEY, list(_TABS.values())[number], *seasons, _MENU_KEY, HELP_KEY.spared(), BACK_KEY))
        self._describe()

    def _describe(self) -> None:
        self.status.show(self._views[self._tabs.chosen].about, "muted")


class HeadToHeadScreen(Page):
    """One player's record against each of the others."""

    keys = (MOVE_KEY, HELP_KEY, BACK_KEY)

    def __init__(self, group: Group, season: Season, player: Regular) -> None:
        super().__init__()
        period = standings.season_label(season.number, group.seasons)
        self.title_bar.show(_HEAD_TO_HEAD, Joined([player.listed_as, group_title(group.name), period], " · "))
        self._list: Columns = Columns(lambda: self.status.show(self._list.about, "muted"))
        self._list.show(lists.meetings_list(season, player))

    def body(self) -> ComposeResult:
        yield self._list
