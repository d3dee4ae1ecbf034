"""A box of text that follows its table, such as the log or the standings."""

from collections.abc import Callable, Sequence

from jackhunt_tui.ui.kit.dialogs import Line, TextDialog, paragraphs
from jackhunt_tui.ui.kit.follows_table import FollowsTable

Lines = Callable[[], Sequence[Line] | None]


class LiveText(TextDialog, FollowsTable):
    """Text that keeps up with the game behind it, and closes once there are no lines to show."""

    def __init__(self, heading: str, lines: Lines, opened_by: str, from_end: bool = False) -> None:
        self._source, self._last_lines = lines, lines() or ()
        super().__init__(heading, self._last_lines, from_end, opened_by)

    def follow_table(self) -> None:
        lines = self._source()
        if lines is None:
            self.answer(None)
        elif lines != self._last_lines:
            self._last_lines = lines
            self.text.update(paragraphs(lines))
