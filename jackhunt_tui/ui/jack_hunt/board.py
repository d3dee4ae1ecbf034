"""Jack Hunt's board, and its keys."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size
from textual.widget import Widget

from jackhunt_tui.games.jack_hunt.notation import read_move
from jackhunt_tui.games.jack_hunt.rules import CORNERS, TARGET, Move
from jackhunt_tui.games.jack_hunt.view import JackHuntView
from jackhunt_tui.games.jack_hunt.words import odds
from jackhunt_tui.text import listed, signed
from jackhunt_tui.ui.jack_hunt.felt import Felt
from jackhunt_tui.ui.jack_hunt.payoffs import PAYOFFS_HEIGHT, Payoffs
from jackhunt_tui.ui.jack_hunt.scoreboard import Scoreboard
from jackhunt_tui.ui.jack_hunt.tableau import Tableau, face_name
from jackhunt_tui.ui.kit.bars import Key, at_once
from jackhunt_tui.ui.room.board import Board, Scene


class JackHuntBoard(Board[JackHuntView]):
    BINDINGS = [
        *(at_once(str(corner), f"pick({corner})", f"Pick corner {corner}") for corner in CORNERS),
        at_once("space", "flip", "Flip the pawn"),
        at_once("left,right", "across"),
        at_once("up,down", "along"),
    ]
    key_help = (
        ("1-4, arrows", "pick a corner, or click it"),
        ("space", "flip the pawn between straight and a hunt"),
        ("enter", "place it"),
    )
    odds_label, score_label = "odds", "points"
    hints_at_the_side = True

    def __init__(self, scene: Scene[JackHuntView]) -> None:
        super().__init__(scene)
        self._tableau = Tableau(scene)
        self._felt = Felt(self._tableau, self.action_pick)
        self._scoreboard, self._payoffs = Scoreboard(self._tableau), Payoffs(self._tableau)

    def compose(self) -> ComposeResult:
        yield from (self._felt, self._scoreboard, self._payoffs)

    def places(self, size: Size) -> dict[Widget, Region]:
        side = max(28, min(40, size.width // 4))
        x, scores = size.width - side, min(size.height - PAYOFFS_HEIGHT, 3 * len(self.scene.seats) + 2)
        return {
            self._felt: Region(0, 0, x, size.height),
            self._scoreboard: Region(x, 0, side, scores),
            self._payoffs: Region(x, scores, side, PAYOFFS_HEIGHT),
        }

    def show(self, scene: Scene[JackHuntView]) -> None:
        pawns, self._tableau.scene = self._tableau.pawns, scene
        if self._tableau.pawns != pawns:
            self._felt.rearrange()
        super().show(scene)

    def moved_on(self, before: JackHuntView) -> None:
        if before.to_move == before.seat or before.seat != self.scene.view.seat:
            self._tableau.flipped = self._tableau.planning = False

    @staticmethod
    def frames(view: JackHuntView) -> int:
        return len(CORNERS) if view.center is None else 0

    def prompt(self) -> str:
        tableau, view, you = self._tableau, self.scene.view, self.scene.you
        if held := tableau.held_pawn:
            forced = ", after two straight plays." if held.forced else ""
            return f"corner {held.corner}, {face_name(held)}{forced or ' (reversed).' * held.reversed or '.'}"
        if self.scene.frame is not None:
            return "The corners turn over..."
        if view.winner is not None:
            return f"{self.scene.names[view.winner]} wins."
        if view.extra:
            reason = "Still tied" if tableau.revealing and tableau.revealing.extra else f"Several reached {TARGET}"
            return f"{reason}: an extra hand for {listed([self.scene.names[seat] for seat in view.contenders])}."
        if you is not None and (gain := tableau.gain(you)) is not None:
            return f"You score {signed(gain)}: {tableau.why(you)}."
        return "The hand is over."

    def keys(self) -> Sequence[Key]:
        return Key("right", "corner", "1-4"), Key("space", "flip"), Key("enter", "place")

    def odds_lines(self) -> Sequence[str | Content]:
        return odds(self.scene.view)

    def log_lines(self) -> Sequence[str | Content]:
        from jackhunt_tui.ui.jack_hunt.score_sheet import score_sheet

        return score_sheet(self.scene.view, self.scene.names)

    def select(self, move: str) -> None:
        self._tableau.corner, self._tableau.flipped = read_move(move)
        self.touched(self._felt, self._payoffs)

    def confirm(self) -> None:
        if held := self._tableau.held_pawn:
            self.play(str(Move(held.corner, held.reversed)))

    def action_pick(self, corner: int) -> None:
        self._tableau.corner, self._tableau.planning = corner, self.can_focus  # which it cannot in a review
        self.touched(self._felt)

    def action_across(self) -> None:
        self.action_pick({1: 2, 2: 1, 3: 4, 4: 3}[self._tableau.corner])

    def action_along(self) -> None:
        self.action_pick({1: 3, 2: 4, 3: 1, 4: 2}[self._tableau.corner])

    def action_flip(self) -> None:
        self._tableau.planning = True
        held = self._tableau.held_pawn
        if held and held.forced:
            self.refuse("You played straight twice running, so this pawn stays reversed.")
        else:
            self._tableau.flipped = not self._tableau.flipped
            self.touched(self._felt, self._payoffs)
