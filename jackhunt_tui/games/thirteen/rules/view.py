"""Thirteen's house rules as the game holds them, and what a seat sees of it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from jackhunt_tui.game_interface import SeatNumber
from jackhunt_tui.games.shedding.rules.view import Bombs, SheddingView


class HouseRules(Struct, frozen=True):
    """The values of Thirteen's house rules at one table."""

    rounds: Annotated[int, Meta(ge=0, le=99)] = 5
    bombs: Bombs = "classic"
    suited_runs: bool = False
    twos_in_runs: bool = True

    double_run_names: ClassVar[Mapping[int, str]] = {}


class ThirteenView(SheddingView, frozen=True, kw_only=True, gc=False):
    """A game of Thirteen as a seat or a spectator sees it."""

    rules: HouseRules
    round_winners: tuple[SeatNumber, ...]
