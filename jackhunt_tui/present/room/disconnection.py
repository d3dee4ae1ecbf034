"""What a goodbye from the table means. Every front end goes by this, and none reads a goodbye's cause itself."""

from typing import Literal

from msgspec import Struct

from jackhunt_tui.live.session import Session
from jackhunt_tui.table.protocol.messages import Goodbye

Why = Literal["host_left", "closed", "handed_over", "moved", "flooded", "sent_away"]
"""`host_left` is a table that closed in mid-game, for whose host the session goes on waiting."""
_BY_CAUSE: dict[str, Why] = {"closed": "closed", "handed": "handed_over", "moved": "moved", "flood": "flooded"}


class Disconnection(Struct, frozen=True):
    """Why a connection to a table ended."""

    why: Why
    reason: str
    is_after_the_game: bool
    """The game had been played to its end, so the player has missed nothing."""


def disconnection_of(session: Session, goodbye: Goodbye) -> Disconnection:
    client = session.client
    why = "host_left" if session.awaits_host(goodbye) else _BY_CAUSE.get(goodbye.cause, "sent_away")
    return Disconnection(why, goodbye.reason, client.shown is not None and client.shown.view.winner is not None)
