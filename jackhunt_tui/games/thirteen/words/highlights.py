"""What is worth telling of a game of Thirteen."""

from collections.abc import Iterator, Sequence

from jackhunt_tui.game_interface.highlights import Feat, GameHighlights
from jackhunt_tui.games.shedding.rules.cards import CODES, label, top_card
from jackhunt_tui.games.shedding.rules.combos import LADDER, shape_of
from jackhunt_tui.games.thirteen.rules.state import State
from jackhunt_tui.text.phrases import phrase, plural

_SHORTEST_RUN, _FEWEST_LEFT = 6, 9


class ThirteenHighlights(GameHighlights[State]):
    """The highest bomb or chop, the longest run, and the most cards that a round's winner left someone with."""

    titles = {"bomb": phrase("Biggest bomb"), "run": phrase("Longest run"), "left": phrase("Furthest ahead")}

    def totals(self, state: State) -> Iterator[Sequence[int]]:
        scores = [0] * len(state.scores)
        for winner in state.round_winners:
            scores[winner] += 1
            yield tuple(scores)

    def feats(self, state: State) -> Iterator[Feat]:
        for number, (played, winner) in enumerate(zip(state.finished, state.round_winners, strict=True), 1):
            for turn in played.turns:
                if (shape := shape_of(turn.cards)) in LADDER:
                    size = LADDER[shape] * len(CODES) + top_card(turn.cards)
                    yield Feat("bomb", size, turn.seat, number, detail=label(turn.cards))
                elif shape and shape.is_run and shape.length >= _SHORTEST_RUN:
                    yield Feat("run", shape.length, turn.seat, number)
            if (left := max(played.counts)) >= _FEWEST_LEFT:
                yield Feat("left", left, winner, number, played.counts.index(left))

    def sentence(self, kind: str, size: int, name: str, other: str, detail: str) -> str:
        if kind == "bomb":
            return phrase("{name} laid down {cards}.", name=name, cards=detail)
        if kind == "run":
            return phrase("{name} played a run of {length}.", name=name, length=size)
        return plural(
            "{name} went out while {other} held {count} card.",
            "{name} went out while {other} held {count} cards.",
            size,
            name=name,
            other=other,
        )
