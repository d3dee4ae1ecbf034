"""The bots, by name. Each lists the moves it likes equally, and chance picks one."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING

from jackhunt_tui.game_interface import Advice, GameBots
from jackhunt_tui.games.jack_hunt.bots.coach import advise, rate
from jackhunt_tui.games.jack_hunt.bots.situation import Rival, Situation, situation_of
from jackhunt_tui.games.jack_hunt.rules.moves import MAX_STRAIGHTS, TARGET, Placement, points
from jackhunt_tui.games.jack_hunt.rules.odds import pair_chances
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView

if TYPE_CHECKING:
    from jackhunt_tui.game_interface.reasons import Contrast

_WHIM = 2 / 3
"""How often `easy` hunts when it need not."""


def choose(bot: str, turn: Situation, rng: Random) -> Placement:
    return rng.choice(BOTS[bot](turn, rng))


def _easy(turn: Situation, rng: Random) -> list[Placement]:
    """Hunts on a whim, though not when hunts are doubled or the target is in reach, and minds nobody's pawn."""
    whim = rng.random() < _WHIM and turn.center != "J" and not _target_in_reach(turn)
    return _preferring(_with_hope(turn), lambda move: move.reversed == whim)


def _normal(turn: Situation, rng: Random) -> list[Placement]:
    """Spends a coming forced hunt on an Ace, copies the best rival when ahead, and avoids their pawn when behind."""
    hunt = turn.center == "A" and turn.me.straights == MAX_STRAIGHTS - 1 and not _target_in_reach(turn)
    moves = _preferring(_with_hope(turn), lambda move: move.reversed == hunt)
    rival = turn.best_rival
    lead = turn.lead_over(rival)
    return _preferring(moves, lambda move: (move == rival.move) == (lead > 0)) if lead else moves


def _hard(turn: Situation, rng: Random) -> list[Placement]:
    ratings = rate(turn)
    best = max(ratings[move] for move in turn.moves)
    return [move for move in turn.moves if ratings[move] == best]


def _random(turn: Situation, rng: Random) -> list[Placement]:
    return turn.moves


def _safe(turn: Situation, rng: Random) -> list[Placement]:
    return _preferring(turn.moves, lambda move: not move.reversed)


def _preferring(moves: list[Placement], liked: Callable[[Placement], bool]) -> list[Placement]:
    return [move for move in moves if liked(move)] or moves


def _target_in_reach(turn: Situation) -> bool:
    return turn.extra or turn.me.total + points("A", False, turn.center) >= TARGET


def _with_hope(turn: Situation) -> list[Placement]:
    """The moves that can still win. In an extra hand some moves lose whatever the cards."""
    if not turn.extra:
        return turn.moves
    return _preferring(turn.moves, lambda move: all(_can_catch(turn, move, rival) for rival in turn.rivals))


def _can_catch(turn: Situation, move: Placement, rival: Rival) -> bool:
    shared = rival.move is not None and rival.move.corner == move.corner
    best_swing = max(
        points(mine, move.reversed, turn.center) - points(theirs, rival.reversed, turn.center)
        for mine, theirs in pair_chances(turn.center, shared)
    )
    return turn.lead_over(rival) + best_swing >= 0


BOTS: dict[str, Callable[[Situation, Random], list[Placement]]] = {
    "easy": _easy,
    "normal": _normal,
    "hard": _hard,
    "random": _random,
    "safe": _safe,
}


class JackHuntBots(GameBots[JackHuntView]):
    """Jack Hunt's bots and its coach."""

    bots = tuple(BOTS)
    slow_bots = ("hard",)
    advice_covers = "game"

    def choose(self, bot: str, view: JackHuntView, rng: Random) -> str:
        self.check_bot(bot)
        return str(choose(bot, situation_of(view), rng))

    def advise(
        self,
        view: JackHuntView,
        names: Sequence[str],
        rng: Random,
        include: str | None = None,
        bots: Sequence[str | None] = (),
    ) -> Advice:
        # Every legal move is rated, so `include` is among them; and nothing is sampled.
        return advise(situation_of(view), names)

    def contrast(self, view: JackHuntView, names: Sequence[str], better: str, worse: str) -> "Contrast":
        from jackhunt_tui.games.jack_hunt.bots.reasons import JackHuntExplainer  # not needed to play

        return JackHuntExplainer(situation_of(view), names).contrast(better, worse)

    def tip(self, view: JackHuntView, played: str, best: str) -> str:
        from jackhunt_tui.games.jack_hunt.bots.tips import tip  # not needed to play

        return tip(view, played, best)
