"""How long this player takes over a move."""

from collections import deque
from random import SystemRandom

_USUAL_SECONDS = (1.2, 1.7, 2.3, 3.1, 4.4)
_LONGEST_SECONDS = 12.0


class Habits:
    """A move made for the player takes as long as their own do, so that its timing gives nothing away."""

    def __init__(self) -> None:
        self._recent = deque(_USUAL_SECONDS, maxlen=12)
        self._rng = SystemRandom()

    def note(self, seconds: float) -> None:
        self._recent.append(min(seconds, _LONGEST_SECONDS))

    def likely_wait(self) -> float:
        return self._rng.choice(self._recent) * self._rng.uniform(0.85, 1.15)
