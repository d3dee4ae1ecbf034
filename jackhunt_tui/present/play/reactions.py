"""Reactions: their words, and which are on show at the seats."""

from collections.abc import Sequence

from jackhunt_tui.present import timing
from jackhunt_tui.table.protocol.messages import Reacted
from jackhunt_tui.text.phrases import phrase, phrase_in

# Translators: a reaction, which stands beside a player's name for a moment. Eight letters at most.
WORDS: dict[str, str] = {
    "nice": phrase_in("reaction", "Nice!"),
    "haha": phrase_in("reaction", "Haha!"),
    "wow": phrase_in("reaction", "Wow!"),
    "ouch": phrase_in("reaction", "Ouch!"),
}
_SECONDS_ON_SHOW = 3.0


def sentence(reacted: Reacted) -> str:
    return phrase("{name}: {text}", name=reacted.name, text=WORDS[reacted.reaction])


class Reactions:
    """Each person's latest reaction, for as long as it is on show."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[str, float]] = {}

    def add(self, reacted: Reacted) -> None:
        self._latest[reacted.name] = reacted.reaction, timing.now() + _SECONDS_ON_SHOW

    def update(self) -> None:
        self._latest = {name: each for name, each in self._latest.items() if each[1] > timing.now()}

    @property
    def due(self) -> float | None:
        return min((until for _, until in self._latest.values()), default=None)

    def by_seat(self, names: Sequence[str]) -> dict[int, str]:
        return {seat: self._latest[name][0] for seat, name in enumerate(names) if name in self._latest}
