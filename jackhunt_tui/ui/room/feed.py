"""The strip under the board, with the last few things that happened or were said."""

from jackhunt_tui.present.play.feed import FeedLog
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.ui.kit.canvas import Canvas, wrapped
from jackhunt_tui.ui.kit.painted import Painted


class Feed(Painted):
    """Draws the end of a `FeedLog`, with its pinned item on the first line if it would be out of sight."""

    def __init__(self, entries: FeedLog) -> None:
        super().__init__()
        self.entries = entries
        self._drawn: object = None

    def follow(self) -> None:
        """Redraws it if there is news. Most keys bring none."""
        news = tuple(self.entries.items), self.entries.pinned()
        if news != self._drawn:
            self._drawn = news
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        width, latest = canvas.width - 2, list(self.entries.items)[-canvas.height :]
        every_line = [(line, item) for item in latest for line in wrapped(canvas.say(item.text), width)]
        above, lines = every_line[: -canvas.height], every_line[-canvas.height :]
        if above and sum(item is above[-1][1] for _, item in lines) == 1:  # its start says more than its last line
            lines[0] = (fit(canvas.say(lines[0][1].text), width), lines[0][1])
        pinned = self.entries.pinned()
        if pinned and canvas.height > 1 and all(item is not pinned for _, item in lines):
            lines[0] = (fit(canvas.say(pinned.text), width), pinned)
        for y, (line, item) in enumerate(lines, canvas.height - len(lines)):
            canvas.text(1, y, line, item.tone)
