"""A choice that a seat made, as the coach is asked about it afterwards."""

from typing import NamedTuple

from jackhunt_tui.game_interface.rules import View

WAIT = "wait"
"""What the coach calls letting a chance to move out of turn go by. No record holds it."""


class Decision(NamedTuple):
    """A choice that a seat made, with what it could see then."""

    turn: int
    """Deals and moves before it. It seeds the coach."""
    view: View
    move: str
    bots: tuple[str | None, ...]
    """By seat, who was playing then. None is a person."""

    @property
    def is_out_of_turn(self) -> bool:
        return self.view.seat != self.view.to_move
