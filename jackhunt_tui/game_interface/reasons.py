"""The coach's reasons: what one move of a position does that another does not."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from jackhunt_tui.text.phrases import Joined, phrase

_UNSEEN_GAP = 0.0005
"""Even exact figures this close are shown alike."""


class Contrast(NamedTuple):
    """One difference between a move and a worse one. Each sentence is a fact of the position, and can stand alone."""

    merit: str
    fault: str
    """It does not name the better move."""
    brief_merit: str = ""
    """A shorter form, to follow the `fault`."""
    brief_fault: str = ""
    """A shorter form, to follow the `merit`."""

    @property
    def for_better(self) -> str:
        return Joined([self.merit, self.brief_fault or self.fault])

    @property
    def for_worse(self) -> str:
        return Joined([self.fault, self.brief_merit or self.merit])


class Explainer(ABC):
    """Compares the moves of one position. It is quick, and sees only a seat's view."""

    @abstractmethod
    def contrast(self, better: str, worse: str) -> Contrast:
        """The weightiest thing that one move has over another, of another `kind`."""

    @abstractmethod
    def alone(self, move: str) -> str:
        """A fact about a move that there is nothing to set against."""

    def kind(self, move: str) -> Hashable:
        """What a move shares with those that are exactly as good."""
        return move

    @abstractmethod
    def equal_to(self, moves: Sequence[str]) -> str:
        """Says that a move is as good as these others of its `kind`."""

    def reasons(self, values: Mapping[str, float], margin: float) -> dict[str, str]:
        """A reason for each move. They come best first: the best is set against the next, and the others against it."""
        return {move: self._reason(move, values, max(margin, _UNSEEN_GAP)) for move in values}

    def _reason(self, move: str, values: Mapping[str, float], margin: float) -> str:
        first, *alike = (each for each in values if self.kind(each) == self.kind(move))
        if move != first:
            return Joined([self.equal_to([first]), self.alone(move)])
        other = next((each for each in values if each != move and each not in alike), None)
        if other is None:
            return Joined([self.equal_to(alike) if alike else "", self.alone(move)])
        if values[other] - values[move] > margin:
            return self.contrast(other, move).for_worse
        is_close = values[move] - values[other] <= margin
        opening = phrase("About equal.") if is_close else self.equal_to(alike) if alike else ""
        return Joined([opening, self.contrast(move, other).for_better])
