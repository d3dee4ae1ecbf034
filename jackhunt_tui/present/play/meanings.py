"""The guard against late gestures: a key or a tap does nothing if it had another action a moment ago."""

from collections import deque
from collections.abc import Hashable, Mapping
from secrets import randbelow
from typing import Any, NamedTuple

from msgspec import Struct

from jackhunt_tui.present import timing

SECONDS_TO_NOTICE = 0.3
_CHANGES_KEPT = 64


class Meaning(NamedTuple):
    """What a key or a button would do."""

    action: str
    about: Hashable = None
    """Tells two of one action apart, such as by the turn that each answers."""
    cards: Hashable = None
    """What it would play of the selection."""


GO_ON = Meaning("go_on")


class _Moment(Struct, frozen=True):
    """What every control meant, from one change until the next."""

    number: int
    began: float
    meanings: dict[Hashable, Hashable]


class Meanings:
    """What each control of one screen means, and has lately meant. One that is missing or None is disabled."""

    def __init__(self) -> None:
        # A page may name a moment of the host before this one, which must not pass for one of these.
        self._moments = deque([_Moment(randbelow(2**30), timing.now(), {})], maxlen=_CHANGES_KEPT)

    @property
    def number(self) -> int:
        """Names what is on show now."""
        return self._moments[-1].number

    def show(self, meanings: Mapping[Any, Hashable]) -> None:
        if meanings != self._moments[-1].meanings:
            self._moments.append(_Moment(self.number + 1, timing.now(), dict(meanings)))

    def accept_choice(self, meanings: Mapping[str, Meaning]) -> None:
        """Shows meanings after the player's own change of cards, which cannot have taken them by surprise.

        Whoever has just chosen cards means to play them, and no longer to skip a pause.
        """
        changed = {control: new for control, new in meanings.items() if new != self._moments[-1].meanings.get(control)}
        for moment in self._moments:
            for control, new in changed.items():
                if isinstance(old := moment.meanings.get(control), Meaning) and (old == GO_ON or old[:2] == new[:2]):
                    moment.meanings[control] = new
        self.show(meanings)

    def is_steady(self, control: Hashable, since: int | None = None) -> bool:
        """Whether a control has had no other action than its present one, for `SECONDS_TO_NOTICE`.

        A screen that is drawn elsewhere counts those itself, and says which `number` it was showing before them.
        """
        present, earliest = self._moments[-1].meanings.get(control), timing.now() - SECONDS_TO_NOTICE
        if present is None:
            return True
        for moment in reversed(self._moments):
            if moment.meanings.get(control) not in (None, present):
                return False
            if moment.began <= earliest if since is None else moment.number == since:
                return True
        return since is None
