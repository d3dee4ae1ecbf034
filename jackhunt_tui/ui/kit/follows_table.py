"""The mark of a box that stays open while its table goes on."""


class FollowsTable:
    """A box that keeps up with the table behind it. Any other box is closed when the table goes back to its lobby."""

    def follow_table(self) -> None:
        """Brings the box up to date. It is called after every change at the table, while the box is in front."""
        raise NotImplementedError
