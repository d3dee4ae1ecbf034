from jackhunt_tui.ui.kit.dialogs import Question
from jackhunt_tui.ui.kit.stray import StrayEnters


class Calling(Question):
    def __init__(self) -> None:
        text = "Your run is suited. If you call, only suited runs and bombs may follow until the pile is cleared."
        super().__init__("Call?", text, "Play it and call", "Just play it")
        self._enters = StrayEnters()

    def chose(self, reply: bool) -> None:
        if not (reply and self._enters.is_stray(self.app.is_paced)):
            super().chose(reply)
