"""The values of one table's house rules, and the stakes that they add up to."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, convert
from msgspec.structs import asdict

from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE
from jackhunt_tui.games.shedding.rules.view import Bombs
from jackhunt_tui.text.phrases import phrase

Price = Annotated[int, Meta(ge=0, le=99)]
Scoring = Literal["places", "cards", "winner"]
InstantKind = Literal["dragon", "twos", "color", "five pairs", "six pairs", "threes", "three triples", "two bombs"]

INSTANT_SWITCHES: dict[InstantKind, str] = {
    "dragon": "win_dragon",
    "twos": "win_four_twos",
    "color": "win_one_color",
    "five pairs": "win_five_pairs",
    "six pairs": "win_six_pairs",
    "threes": "win_four_threes",
    "three triples": "win_three_triples",
    "two bombs": "win_two_bombs",
}
"""The rule that turns each instant win on, the best first."""
PENALTY_SWITCHES = ("chops_pay", "leftovers_pay", "freezing")


class HouseRules(Struct, frozen=True, cache_hash=True):
    """The five house rules that release 0.2.0 has. What may be played is the same at every table."""

    rounds: Annotated[int, Meta(ge=0, le=99)] = 5
    scoring: Scoring = "places"
    instant_wins: bool = True
    penalties: bool = True
    out_of_turn: bool = True

    bombs: ClassVar[Bombs] = "southern"
    suited_runs: ClassVar[bool] = False
    twos_in_runs: ClassVar[bool] = False
    double_run_names: ClassVar[Mapping[int, str]] = {
        3: phrase("three pairs in a row (ba đôi thông)"),
        4: phrase("four pairs in a row (bốn đôi thông)"),
        5: phrase("five pairs in a row (năm đôi thông)"),
        6: phrase("six pairs in a row (sáu đôi thông)"),
    }


class MoreRules(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """The other house rules. They are a field of their own, since a view's `rules` was released as just the five."""

    chops_pay: bool = True
    leftovers_pay: bool = True
    freezing: bool = True
    chain: Literal["sum", "each", "double"] = "sum"
    out_pays: bool = False
    last_two_pays: bool = False

    black_two: Price = 1
    red_two: Price = 2
    three_pairs: Price = 3
    four_of_a_kind: Price = 4
    four_pairs: Price = 5
    last_pays: Price = 2
    third_pays: Price = 1
    card_pays: Price = 1
    frozen_times: Price = 2
    instant_times: Price = 2
    spade_three_pays: Price = 0

    win_dragon: bool = True
    win_four_twos: bool = True
    win_one_color: bool = True
    win_five_pairs: bool = True
    win_six_pairs: bool = True
    win_four_threes: bool = True
    win_three_triples: bool = False
    win_two_bombs: bool = False


class Stakes(MoreRules, frozen=True, cache_hash=True):
    """What a table plays for. A switch that `penalties` or `instant_wins` overrides is off here."""

    scoring: Scoring = "places"

    @property
    def plays_on(self) -> bool:
        """Whether a round goes on after the first has gone out."""
        return self.scoring == "places"

    @property
    def full_loss(self) -> int:
        return HAND_SIZE * self.card_pays if self.scoring == "cards" else self.last_pays

    @property
    def frozen_pays(self) -> int:
        return self.frozen_times * self.full_loss

    @property
    def instant_pays(self) -> int:
        return self.instant_times * self.full_loss

    @property
    def instant_kinds(self) -> list[InstantKind]:
        """The hands that win at once, the best first."""
        return [kind for kind, switch in INSTANT_SWITCHES.items() if getattr(self, switch)]

    def pairs_worth(self, pairs: int) -> int:
        """The worth of three or more pairs in a row."""
        return self.three_pairs if pairs == 3 else self.four_pairs + pairs - 4


USUAL_STAKES = Stakes()


def read_values(rules: Rules) -> tuple[HouseRules, MoreRules]:
    return convert(dict(rules), HouseRules), convert(dict(rules), MoreRules)


@lru_cache(maxsize=64)
def stakes_of(rules: HouseRules, more: MoreRules) -> Stakes:
    off = (*(() if rules.penalties else PENALTY_SWITCHES), *(() if rules.instant_wins else INSTANT_SWITCHES.values()))
    return convert({**asdict(more), **dict.fromkeys(off, False), "scoring": rules.scoring}, Stakes)
