"""Jack Hunt's rivals. Each is a bot that exists, held to one habit."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from jackhunt_tui.games.jack_hunt.bots import choose
from jackhunt_tui.games.jack_hunt.bots.situation import Situation, situation_of
from jackhunt_tui.games.jack_hunt.rules.moves import Placement
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.text.phrases import phrase

_LIES_LOW_UNTIL = 7

Habit = Callable[[JackHuntView, Situation, Placement], bool]
"""Whether a move suits the rival. If none does, all are open."""


def _anything(view: JackHuntView, turn: Situation, move: Placement) -> bool:
    return True


def _hunting_on_jacks(view: JackHuntView, turn: Situation, move: Placement) -> bool:
    return move.reversed == (turn.center == "J")


def _following(view: JackHuntView, turn: Situation, move: Placement) -> bool:
    return not view.pawns or move.corner == view.pawns[-1].corner


def _never_hunting(view: JackHuntView, turn: Situation, move: Placement) -> bool:
    return not move.reversed


def _hunting_on_aces(view: JackHuntView, turn: Situation, move: Placement) -> bool:
    return move.reversed or turn.center != "A"


def _lying_low(view: JackHuntView, turn: Situation, move: Placement) -> bool:
    return not move.reversed or max(view.scores) >= _LIES_LOW_UNTIL


def _guarding(view: JackHuntView, turn: Situation, move: Placement) -> bool:
    second = turn.best_rival
    return not second.move or turn.lead_over(second) <= 0 or move.corner == second.move.corner


class Character(NamedTuple):
    """What makes one rival."""

    bot: str
    habit: Habit
    style: str


CHARACTERS = {
    "moth": Character("easy", _hunting_on_jacks, phrase("Hunts on every Jack in the center, and on nothing else.")),
    "puppy": Character("easy", _following, phrase("Runs to the corner of whoever went just before.")),
    "squirrel": Character("normal", _never_hunting, phrase("Gathers small points, and hunts only when it must.")),
    "rooster": Character("normal", _hunting_on_aces, phrase("Hunts on every Ace in the center.")),
    "turtle": Character(
        "normal", _anything, phrase("Copies its best opponent when ahead, and keeps away when behind.")
    ),
    "fox": Character("hard", _lying_low, phrase("Chooses no hunt until someone has 7 points.")),
    "owl": Character("hard", _guarding, phrase("In the lead, it always perches on the runner-up's corner.")),
    "tiger": Character("hard", _anything, phrase("Plays safe in front, and hunts when only a Jack can save it.")),
}


def rival_move(rival: str, view: JackHuntView, rng: Random) -> Placement:
    (bot, habit, _), turn = CHARACTERS[rival], situation_of(view)
    allowed = [move for move in turn.moves if habit(view, turn, move)] or turn.moves
    return choose(bot, turn._replace(moves=allowed), rng)
