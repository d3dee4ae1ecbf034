"""Choosing a corner and a face for the pawn."""

from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau
from jackhunt_tui.games.jack_hunt.rules.moves import CORNERS, TARGET, Placement
from jackhunt_tui.games.jack_hunt.rules.notation import read_move
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView, Pawn
from jackhunt_tui.present.play.controls import Controls, Outcome, PlayMove
from jackhunt_tui.present.play.meanings import Meaning
from jackhunt_tui.present.scene import Scene
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import all_of, phrase

_NEIGHBORS = {"across": {1: 2, 2: 1, 3: 4, 4: 3}, "along": {1: 3, 2: 4, 3: 1, 4: 2}}


class JackHuntControls(Controls[JackHuntView]):
    """Takes the gestures `pick` (a corner), `across`, `along` and `flip`."""

    odds_label, odds_heading, score_label = phrase("odds"), phrase("Odds"), phrase("points")
    first_steps = (
        phrase("Tap a corner: you will score its hidden card."),
        phrase("A straight pawn never loses. A hunt wins big on a Jack, and loses on the rest."),
        phrase("Tap Place. After two straights you must hunt. The first to {target} points wins.", target=TARGET),
    )

    def __init__(self, game: AnyGame, scene: Scene[JackHuntView], settings: Settings) -> None:
        super().__init__(game, scene, settings)
        self.tableau = Tableau(scene)

    def show(self, scene: Scene[JackHuntView]) -> None:
        self.tableau.scene = scene
        super().show(scene)

    def _follow(self, before: JackHuntView) -> None:
        view = self.scene.view
        is_placed = before.to_move == before.seat and (view.deals != before.deals or not self.tableau.pawn_in_hand)
        if is_placed or before.seat != view.seat:
            self.tableau.flipped = self.tableau.planning = False

    @staticmethod
    def frames(view: JackHuntView) -> int:
        return len(CORNERS) if view.center is None else 0

    def prompt(self) -> str:
        tableau, view, you = self.tableau, self.scene.view, self.scene.you
        if held := tableau.held_pawn:
            return _holding(held)
        if self.scene.frame is not None:
            return phrase("The corners turn over...")
        if view.winner is not None:
            return phrase("{name} wins.", name=self.scene.names[view.winner])
        if view.extra:
            names = all_of(self.scene.names[seat] for seat in view.contenders)
            if tableau.revealing and tableau.revealing.extra:
                return phrase("Still tied: an extra hand for {names}.", names=names)
            return phrase("Several reached {target}: an extra hand for {names}.", target=TARGET, names=names)
        if you is not None and (gain := tableau.gain(you)) is not None:
            return phrase("You score {points}: {why}.", points=signed(gain), why=tableau.reason(you))
        return phrase("The hand is over.")

    def meanings(self) -> dict[str, Meaning]:
        pawn = self.tableau.corner, self.tableau.flipped
        return {key: meaning._replace(cards=pawn) for key, meaning in super().meanings().items()}

    def actions(self) -> list[str]:
        return ["pick", "flip", "place"]

    def gesture(self, name: str, value: int | None = None) -> Outcome:
        tableau = self.tableau
        tableau.planning, self.refusal = True, ""
        if name == "pick" and value in CORNERS:
            tableau.corner = value
        elif name in _NEIGHBORS:
            tableau.corner = _NEIGHBORS[name][tableau.corner]
        elif name == "flip" and tableau.held_pawn and tableau.held_pawn.forced:
            self.refusal = phrase("You played straight twice running, so you must hunt.")
        elif name == "flip":
            tableau.flipped = not tableau.flipped
        return None

    def select(self, move: str) -> None:
        self.tableau.corner, self.tableau.flipped = read_move(move)
        self.refusal = ""

    def confirm(self) -> Outcome:
        held = self.tableau.held_pawn
        return PlayMove(str(Placement(held.corner, held.reversed))) if held else None


def _holding(pawn: Pawn) -> str:
    if pawn.forced:
        return phrase("corner {corner}, forced hunt, after two straight plays.", corner=pawn.corner)
    if pawn.reversed:
        return phrase("corner {corner}, hunt.", corner=pawn.corner)
    return phrase("corner {corner}, straight.", corner=pawn.corner)
