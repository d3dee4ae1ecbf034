"""What this layer knows of the phones' web server.

The server is a front end, which no lower layer and no other front end may import. The command line hands it down.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from socket import socket


class PhoneServer(Protocol):
    """A running server for the phones of one evening."""

    @property
    def has_phones(self) -> bool: ...

    async def serve(self, sock: "socket", admit: Callable[[], None]) -> None:
        """Serves a connection that has been accepted, and calls `admit` once it is at the table."""

    def dismiss_all(self) -> None:
        """Has every phone leave the table."""

    async def close(self) -> None:
        """Gives each page that is awake the table as it ended."""


ServePhones = Callable[[Any], PhoneServer]
"""Starts one. It takes the evening's `PhoneAccess`."""
