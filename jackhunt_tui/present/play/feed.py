"""What has happened and been said at a table lately."""

from collections import deque
from typing import Literal

from msgspec import Struct

from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase

_TONES = {"move": "muted", "notice": "accent", "chat": "good"}
_MOVES_OUTLASTED = {"move": 4, "chat": 24, "notice": 12}
"""How long the latest of each kind is kept in sight, the one that matters most first. A move has to stand out."""


class Item(Struct, frozen=True):
    """One entry of the feed."""

    text: str
    kind: Literal["move", "notice", "chat"]
    stands_out: bool = False
    """A move that should stay in sight for a while."""

    @property
    def tone(self) -> str:
        return _TONES[self.kind]


class FeedLog:
    """The latest moves, notices and chat lines, oldest first."""

    def __init__(self) -> None:
        self.items: deque[Item] = deque(maxlen=24)
        self.talk: deque[Item] = deque(maxlen=200)
        """The chat, which is kept for longer, and the latest notice."""
        self._moves = 0
        self._latest: dict[str, tuple[Item, int]] = {}

    def add(self, item: Item) -> None:
        if item.kind == "notice" and item in self.items:
            self.items.remove(item)
        self.items.append(item)
        self._moves += item.kind == "move"
        if item.kind != "move" or item.stands_out:
            self._latest[item.kind] = item, self._moves
        if item.kind != "move":
            self.add_to_talk(item)

    def add_to_talk(self, item: Item) -> None:
        if item.kind == "notice":
            for earlier in [each for each in self.talk if each.kind == "notice"]:
                self.talk.remove(earlier)
        self.talk.append(item)

    def clear(self) -> None:
        """Empties the feed. The chat stays, for whoever opens it."""
        self.items.clear()
        self._latest.clear()

    def pinned(self) -> Item | None:
        """What to keep in sight: moves and notices would push a friend's words away before anyone read them."""
        for kind, outlasts in _MOVES_OUTLASTED.items():
            if (latest := self._latest.get(kind)) and self._moves - latest[1] < outlasts:
                return latest[0]
        return None


def chat_lines(talk: list[Item]) -> list[Line]:
    lines = [Line(item.text, "text" if item.kind == "chat" else "muted") for item in talk]
    return lines or [Line(phrase("Nobody has said anything yet."))]
