from time import monotonic

_STRAY_SECONDS = 0.6


class StrayEnters:
    """An enter hard on the heels of another was meant for what was on the screen before."""

    def __init__(self) -> None:
        self._last = monotonic()

    def scene_changed(self) -> None:
        self._last = monotonic()

    def is_stray(self, is_paced: bool) -> bool:
        """At the instant pace there are no pauses to skip, so every enter is meant."""
        before, self._last = self._last, monotonic()
        return is_paced and self._last - before < _STRAY_SECONDS
