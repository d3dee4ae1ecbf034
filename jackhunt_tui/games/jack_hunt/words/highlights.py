"""What is worth telling of a game of Jack Hunt."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from jackhunt_tui.game_interface.highlights import Feat, GameHighlights
from jackhunt_tui.games.jack_hunt.rules.moves import MAX_GAIN, State, scored
from jackhunt_tui.text.phrases import phrase, plural

_FEWEST_JACKS = 2


class JackHuntHighlights(GameHighlights[State]):
    """The other Jack found under a doubled hunt, and the most Jacks found in one game."""

    titles = {"doubled": phrase("Jack on Jack"), "jacks": phrase("Best hunter")}

    def totals(self, state: State) -> Iterable[Sequence[int]]:
        return (hand.totals for hand in state.history)

    def feats(self, state: State) -> Iterator[Feat]:
        found: Counter[int] = Counter()
        for number, hand in enumerate(state.history, 1):
            for pawn in hand.pawns:
                found[pawn.seat] += pawn.reversed and hand.corners[pawn.corner - 1] == "J"
                if scored(hand, pawn) == MAX_GAIN:
                    yield Feat("doubled", MAX_GAIN, pawn.seat, number)
        yield from (Feat("jacks", count, seat) for seat, count in found.items() if count >= _FEWEST_JACKS)

    def sentence(self, kind: str, size: int, name: str, other: str, detail: str) -> str:
        if kind == "doubled":
            return phrase("{name} hunted down the other Jack, for {points} points.", name=name, points=size)
        return plural(
            "{name} hunted down {count} Jack in one game.",
            "{name} hunted down {count} Jacks in one game.",
            size,
            name=name,
        )
