"""What a game's `puzzles` module makes: a position with one provably best move."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from jackhunt_tui.game_interface.rules import AnyRules, View

T = TypeVar("T")
HARDEST = 5
"""Levels run from 1 to this."""
SOLVER = 0
"""The seat that every puzzle is set for."""


class MoveProof(NamedTuple):
    """What is proved of one move."""

    is_right: bool
    why: tuple[str, ...]
    """For a wrong move it does not name the right one."""


class Puzzle(NamedTuple):
    """A position, and the proof for each of its legal moves."""

    view: View
    task: tuple[str, ...]
    answers: Mapping[str, MoveProof]
    """Several are right only where they are one move in all but name."""

    @property
    def solution(self) -> str:
        return next(move for move, answer in self.answers.items() if answer.is_right)


MakePuzzle = Callable[[AnyRules, int, Random, Sequence[str]], Puzzle]
"""Searches until it has proved a puzzle of a level, for seats of these names. Chance is `pick` and `shuffled`."""


def pick(items: Sequence[T], rng: Random) -> T:
    """Picks an item by `Random.random`, which alone is promised to stay the same between versions of Python."""
    return items[int(rng.random() * len(items))]


def shuffled(items: Sequence[T], rng: Random) -> list[T]:
    """Shuffles the items, in the same way in every version of Python."""
    return sorted(items, key=lambda _: rng.random())
