"""What was remarkable in a finished game, for the page on which an evening ends."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from jackhunt_tui.game_interface.registry import FOLDERS, load_part, manifest_of
from jackhunt_tui.game_interface.rules import S


class Feat(NamedTuple):
    """Something that a seat did. Among those of one kind, the largest `size` is told."""

    kind: str
    size: int
    seat: int
    deal: int = 0
    """Counted from 1. With 0 it took the whole game."""
    other: int | None = None
    """The seat to which it was done."""
    detail: str = ""
    """It is stored, so it must read the same in every language: some cards, or a key."""


class GameHighlights(Generic[S]):
    """Finds a game's feats, and puts them into words. A game with none of its own uses this class as it is."""

    titles: Mapping[str, str] = {}
    """By kind, the most remarkable first. Kinds are stored, and compared across games: give each one meaning."""

    def totals(self, state: S) -> Iterable[Sequence[int]]:
        """The scores after each finished deal."""
        return ()

    def feats(self, state: S) -> Iterable[Feat]:
        return ()

    def sentence(self, kind: str, size: int, name: str, other: str, detail: str) -> str:
        """Tells a feat of a kind among the `titles`. Its `detail` may have come from another machine."""
        raise NotImplementedError


def highlights_of(game_id: str) -> GameHighlights[Any]:
    """A game's highlights. One that this version does not know has none."""
    part = manifest_of(game_id).highlights if game_id in FOLDERS else ""
    kind: type[GameHighlights[Any]] = load_part(game_id, part) if part else GameHighlights
    return kind()
