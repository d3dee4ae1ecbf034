"""What is worth telling of a game of Tiến Lên."""

from collections.abc import Iterable, Iterator, Sequence

from jackhunt_tui.game_interface.highlights import Feat, GameHighlights
from jackhunt_tui.games.tien_len.rules.state import State
from jackhunt_tui.games.tien_len.words.names import INSTANT_WIN_NAMES
from jackhunt_tui.text.phrases import phrase, plural

_LEAST_GAIN = 4
"""More than a first place alone pays."""


class TienLenHighlights(GameHighlights[State]):
    """The chop that was paid most, an instant win, a player who was frozen, and the round that paid most."""

    titles = {
        "chop": phrase("Biggest chop"),
        "instant": phrase("Instant win"),
        "frozen": phrase("Frozen out"),
        "gain": phrase("Best round"),
    }

    def totals(self, state: State) -> Iterable[Sequence[int]]:
        return (ledger.totals for ledger in state.ledgers)

    def feats(self, state: State) -> Iterator[Feat]:
        for ledger in state.ledgers:
            for paid in ledger.payments:
                if paid.reason in ("chop", "frozen"):
                    yield Feat(paid.reason, paid.points, paid.payee, ledger.number, paid.payer)
            if win := ledger.instant_win:
                yield Feat("instant", ledger.gains[win.seat], win.seat, ledger.number, detail=win.kind)
            if (gain := max(ledger.gains)) >= _LEAST_GAIN:
                yield Feat("gain", gain, ledger.gains.index(gain), ledger.number)

    def sentence(self, kind: str, size: int, name: str, other: str, detail: str) -> str:
        points = plural("{count} point", "{count} points", size)
        if kind == "chop":
            return phrase("{name} chopped {other} for {points}.", name=name, other=other, points=points)
        if kind == "frozen":
            return phrase("{name} went out before {other} played a card.", name=name, other=other)
        if kind == "instant":
            hand = next((words for key, words in INSTANT_WIN_NAMES.items() if key == detail), detail)
            return phrase("{name} was dealt {hand}.", name=name, hand=hand)
        return phrase("{name} took {points} in one round.", name=name, points=points)
