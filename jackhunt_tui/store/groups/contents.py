"""What is stored of a group, here and in its saved file. None of it is a secret."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from jackhunt_tui.table.people.all_time import Results
from jackhunt_tui.table.people.standings import Played, Time, key_of
from jackhunt_tui.text.cleaning import MAX_CHAT, MAX_NAME, MAX_TABLE_NAME, clean

FORMAT = 1
_MOST_FINISHERS, _MOST_UNLISTED_GAMES, _MOST_UNLISTED_POINTS = 16, 10_000, 10**6
_RECORD_ID = re.compile("[0-9a-f]{0,32}")

_Id = Annotated[str, Meta(min_length=1, max_length=200)]


class GroupEvening(Struct, frozen=True):
    """One evening of a group."""

    id: _Id
    started: Time
    results: Results

    def key_of(self, game: Played) -> str:
        """What a game is known by on every computer. A typed record has no id."""
        return game.record or f"{self.id} {game.number}"

    def time_of(self, game: Played) -> int:
        """When a game began. One that was resumed from an older record belongs to this evening."""
        return max(self.started, game.started)

    @property
    def is_sound(self) -> bool:
        """Whether its parts fit each other, and its text is safe to show."""
        names, games, unlisted = self.results.names, self.results.games, self.results.unlisted
        finishers = {(each.person, each.name, each.is_bot) for game in games for each in game.finishers}
        highlights = [each for game in games for each in game.highlights]
        labels = {*names.values(), *(name for _, name, _ in finishers), *(game.game for game in games)}
        others = {text for each in highlights for text in (each.game, each.kind, each.name, each.other, each.detail)}
        return (
            all(0 < len(game.finishers) <= _MOST_FINISHERS and _RECORD_ID.fullmatch(game.record) for game in games)
            and all(key_of(person, name) in names for person, name, is_bot in finishers if person or is_bot)
            and unlisted.keys() <= names.keys()
            and sum(row.played + row.won for row in unlisted.values()) <= _MOST_UNLISTED_GAMES
            and sum(abs(row.points or 0) for row in unlisted.values()) <= _MOST_UNLISTED_POINTS
            and all(label and _is_clean(label, MAX_NAME) for label in labels)
            and all(_is_clean(text, MAX_CHAT) for text in others)
        )


class Edit(Struct, frozen=True, order=True, omit_defaults=True):
    """One change that a host has made to a group. Edits apply in their order, which no computer's clock decides."""

    number: Annotated[int, Meta(ge=1, le=2**31)]
    """One more than any that its computer had."""
    at: Time
    id: _Id
    kind: Literal["merge", "rename", "strike", "season", "undo"]
    subject: str = ""
    """The id of a person, the key of a game, or the id of the edit to undo."""
    value: str = ""
    """The id of the person to merge into, or the new name."""


class GroupContents(Struct, frozen=True):
    """Evenings and edits of one group."""

    format: int
    name: str
    evenings: Annotated[tuple[GroupEvening, ...], Meta(max_length=20_000)] = ()
    edits: Annotated[tuple[Edit, ...], Meta(max_length=20_000)] = ()

    @property
    def is_sound(self) -> bool:
        names = [edit.value for edit in self.edits if edit.kind == "rename"]
        return (
            bool(self.name)
            and _is_clean(self.name, MAX_TABLE_NAME)
            and all(name and _is_clean(name, MAX_NAME) for name in names)
            and all(evening.is_sound for evening in self.evenings)
        )


@lru_cache(4096)
def _is_clean(text: str, limit: int) -> bool:
    return clean(text, limit) == text
