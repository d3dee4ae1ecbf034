"""The list of groups."""

from textual.app import ComposeResult

from jackhunt_tui.analysis.groups.finding import Groups, skipped
from jackhunt_tui.analysis.groups.group import Group
from jackhunt_tui.present.groups import sharing
from jackhunt_tui.present.groups.lists import groups_list
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in, plural
from jackhunt_tui.ui.groups.columns import Columns
from jackhunt_tui.ui.groups.group import GroupScreen
from jackhunt_tui.ui.groups.page import GroupsPage
from jackhunt_tui.ui.kit.keys import BACK_KEY, HELP_KEY, MOVE_KEY, Key, bindings

_KEYS = (
    Key("enter", phrase_in("key", "open"), action="open"),
    Key("m", phrase("merge a file in"), action="merge_in", command=sharing.MERGE_IN),
)


class GroupsScreen(GroupsPage):
    """Every group that has played a game, the last one hosted first."""

    BINDINGS = bindings(*_KEYS)
    heading = phrase("Groups")
    keys = (MOVE_KEY, *_KEYS, HELP_KEY, BACK_KEY)

    def __init__(self) -> None:
        super().__init__()
        self._groups: list[Group] = []
        self._damage = ""
        self._list = Columns(self._describe)

    def body(self) -> ComposeResult:
        self.rebuild()
        yield self._list

    def rebuild(self) -> None:
        groups = Groups()
        self._groups = [group for group in map(groups.group, groups.names) if group.evenings]
        first, others = groups.damaged[:1], len(groups.damaged) - 1
        more = (
            plural("{count} more file is left out.", "{count} more files are left out.", others) if others > 0 else ""
        )
        self._damage = clean(Joined([*map(skipped, first), more]))
        self._list.show(groups_list(self._groups))

    def action_open(self) -> None:
        if self._groups:
            self.app.push_screen(GroupScreen(self._groups[self._list.place], self.rebuild))

    def _describe(self) -> None:
        self.status.show(*((self._damage, "bad") if self._damage else (self._list.about, "muted")))
