"""A limit on how fast someone may do something."""


class Allowance:
    """A token bucket: `burst` at once, then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._checked = 0.0

    def wait(self, now: float) -> float:
        """Seconds until one more is allowed."""
        self._left = min(self._burst, self._left + max(0.0, now - self._checked) * self._per_second)
        self._checked = now
        return max(0.0, (1 - self._left) / self._per_second)

    def spend(self, now: float) -> bool:
        if self.wait(now):
            return False
        self._left -= 1
        return True

    def refund(self) -> None:
        self._left += 1
