"""A game's log, odds and results, as blocks for a terminal's box or a phone's sheet."""

from typing import Any, Generic

from jackhunt_tui.game_interface.registry import load_part, manifest_of
from jackhunt_tui.present.play.blocks import Block, Paragraph
from jackhunt_tui.present.play.controls import C, Controls


class Panels(Generic[C]):
    """The panels of the scene on show. Unless a game has its own, they are the sentences that plain lines print."""

    def __init__(self, controls: C) -> None:
        self.controls, self.view, self.names = controls, controls.scene.view, controls.scene.names

    def log(self) -> list[Block]:
        return list(map(Paragraph, self.controls.game.log(self.view, self.names)))

    def odds(self) -> list[Block]:
        return list(map(Paragraph, self.controls.game.odds(self.view)))

    def results(self) -> list[Block]:
        """The results of the controls' `finished_deals`, the latest first."""
        return []


def panels_for(controls: Controls[Any]) -> Panels[Any]:
    part = manifest_of(controls.game.id).panels
    panels: type[Panels[Any]] = load_part(controls.game.id, part) if part else Panels
    return panels(controls)
