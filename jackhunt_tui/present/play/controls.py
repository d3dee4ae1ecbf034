"""What each game provides to this layer: the player's selection, what a gesture does to it, and the prompt."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.registry import load_part, manifest_of
from jackhunt_tui.present.play.meanings import Meaning
from jackhunt_tui.present.scene import Choice, Line, Scene, V
from jackhunt_tui.store.settings import Settings


class PlayMove(Struct, frozen=True):
    """Make this move."""

    move: str


class PlayEither(Struct, frozen=True):
    """Ask the player, and make one move for yes and the other for no."""

    choice: Choice
    if_yes: str
    if_no: str


class PlayOutOfTurn(Struct, frozen=True):
    """Make this move in answer to the last play, whoever is to move."""

    move: str


class WhoPlaysOutOfTurn(NamedTuple):
    """Ask who at a shared keyboard pressed the key, and make their most modest move out of turn."""

    heading: str
    text: str


class ChangeSetting(Struct, frozen=True):
    """Store a preference that a gesture changed."""

    key: str
    value: str | bool


Outcome = PlayMove | PlayEither | PlayOutOfTurn | WhoPlaysOutOfTurn | ChangeSetting | None
"""What a gesture comes to. None where it only changed the selection, or was refused."""


class Controls(ABC, Generic[V]):
    """One player's side of one game. Gestures come in by name, and an `Outcome` goes back to the caller."""

    odds_label: str
    odds_heading: str
    score_label: str
    result_waits = False
    """Whether each deal ends on a result that stays until enter, at a table with nobody else to keep waiting."""
    anyones_gestures: tuple[str, ...] = ()
    """Those that are taken even while the hand is hidden."""
    first_steps: tuple[str, ...] = ()
    """What someone who has never played is shown on their first turn, on a touch screen."""
    by_touch = False
    """The player has no keyboard, so no prompt or refusal names a key."""

    def __init__(self, game: AnyGame, scene: Scene[V], settings: Settings) -> None:
        self.game, self.scene, self.settings = game, scene, settings
        self.refusal = ""
        """Why the last gesture did nothing, until the selection or the position changes."""

    def worded(self, with_keys: str, by_touch: str) -> str:
        return by_touch if self.by_touch else with_keys

    def show(self, scene: Scene[V]) -> None:
        before, self.scene = self.scene, scene
        if scene.view != before.view:
            self.refusal = ""
            self._follow(before.view)

    @abstractmethod
    def _follow(self, before: V) -> None:
        """Fits the selection to a new view."""

    @staticmethod
    @abstractmethod
    def frames(view: V) -> int:
        """The length of the animation with which this view arrives."""

    @staticmethod
    def stands_out(view: V) -> bool:
        """Whether the move that led to this view should stay in the feed's sight for a while."""
        return False

    @staticmethod
    def spelled_out(typed: str, view: V, legal: Sequence[str]) -> str:
        """A typed move, with what it leaves out taken from the `legal` ones. Raises `NotAMove`."""
        return typed

    @abstractmethod
    def prompt(self) -> str:
        """The status line's text, on the viewer's turn or at the end of a deal."""

    def aside(self) -> Line | None:
        """The status line's text, while it is not the viewer's turn."""
        return None

    @property
    def finished_deals(self) -> range:
        """The numbers of the deals whose result can be opened again."""
        return range(0)

    def chosen(self) -> str:
        """The selection in words, where the board does not make it plain."""
        return ""

    @abstractmethod
    def actions(self) -> list[str]:
        """The names of the actions to offer now."""

    def urgent_actions(self) -> list[str]:
        """The actions to offer first, even during a pause or while the hand is hidden."""
        return []

    def meanings(self) -> dict[str, Meaning]:
        """What `enter` would do, and each gesture that can come to a move. One that would do nothing is left out."""
        return {"enter": Meaning("play", self.scene.view.deals)} if self.scene.may_move else {}

    @abstractmethod
    def gesture(self, name: str, value: int | None = None) -> Outcome: ...

    @abstractmethod
    def select(self, move: str) -> None:
        """Makes the selection match a move, such as a hint's."""

    def unselect(self) -> None:
        """Clears a selection that the next gesture would add to."""
        return

    @abstractmethod
    def confirm(self) -> Outcome:
        """Plays the selection, or refuses it."""

    def confirm_out_of_turn(self) -> Outcome:
        """What enter comes to while another seat is to move."""
        return None

    def take_planned_move(self) -> str | None:
        """A move that the player chose before their turn came. It is handed over once."""
        return None

    def automatic_move(self) -> str | None:
        """A move that the settings allow to be made for the player."""
        return None


C = TypeVar("C", bound=Controls[Any])


def controls_type(game_id: str) -> type[Controls[Any]]:
    controls: type[Controls[Any]] = load_part(game_id, manifest_of(game_id).controls)
    return controls


def controls_for(game: AnyGame, scene: Scene[Any], settings: Settings) -> Controls[Any]:
    return controls_type(game.id)(game, scene, settings)
