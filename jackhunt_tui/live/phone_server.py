"""What this layer knows of the phones' web server.

The server is a front end, which no lower layer and no other front end may import. The command line hands it down.
"""

from collections.abc import Callable
from typing import Any, Protocol


class PhoneServer(Protocol):
    """A running server for the phones of one evening."""

    @property
    def has_phones(self) -> bool: ...

    def dismiss_all(self) -> None:
        """Has every phone leave the table."""

    async def close(self) -> None: ...


ServePhones = Callable[[Any, Any], PhoneServer]
"""Starts one. It takes the evening's `PhoneAccess`, and a socket that is listening."""
