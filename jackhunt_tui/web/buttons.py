"""The buttons of one picture. A tap does something only if its button is on offer when it arrives."""

from collections.abc import Callable

from jackhunt_tui.web.picture import Button, ButtonLook


def key_of(button_id: str) -> str:
    return button_id.partition("@")[0]


class Buttons:
    """Makes each button's part of the picture, and keeps what it does."""

    def __init__(self, moment: str = "") -> None:
        self.actions: dict[str, Callable[[], object]] = {}
        self._moment = moment

    def add(
        self, key: str, label: str, run: Callable[[], object] | None, look: ButtonLook = "plain", help: str = ""
    ) -> Button:
        """Makes a button. With nothing to run it is shown, and cannot be pressed."""
        return self._offer(key, key, label, run, look, help)

    def move(
        self,
        key: str,
        label: str,
        run: Callable[[], object] | None,
        look: ButtonLook = "plain",
        moment: str | None = None,
    ) -> Button:
        """Makes a button that counts only in the position that it was shown in, or while `moment` stays the same."""
        return self._offer(f"{key}@{moment or self._moment}", key, label, run, look, "")

    def _offer(
        self, id: str, key: str, label: str, run: Callable[[], object] | None, look: ButtonLook, help: str
    ) -> Button:
        if run:
            self.actions[id] = run
        return Button(id if run else None, key, label, look, help)
