"""The latest of a table's feed, numbered so that a page can tell what is new."""

from collections import deque
from itertools import count

from jackhunt_tui.present.play.feed import FeedLog, Item
from jackhunt_tui.web.picture import News

_NEWS_SHOWN = 12


class NumberedNews:
    """Follows a feed, and takes notices that are for this phone alone."""

    def __init__(self) -> None:
        self.entries: deque[News] = deque(maxlen=_NEWS_SHOWN)
        self.last_chat = -1
        self._numbers = count()
        self._seen: list[Item] = []

    def follow(self, feed: FeedLog) -> None:
        known, self._seen = set(map(id, self._seen)), list(feed.items)
        for item in self._seen:
            if id(item) not in known:
                self._add(item)

    def tell(self, text: str) -> None:
        self._add(Item(text, "notice"))

    def tell_once(self, text: str) -> None:
        if not (self.entries and self.entries[-1][1] is text):
            self.tell(text)

    def _add(self, item: Item) -> None:
        self.entries.append((number := next(self._numbers), item.text, item.kind))
        if item.kind == "chat":
            self.last_chat = number
