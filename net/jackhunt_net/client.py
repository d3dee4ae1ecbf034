"""Dials a table at all its addresses at once, and keeps the first that shows the right certificate."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Sequence

from jackhunt_net import tls
from jackhunt_net.addresses import Address
from jackhunt_net.asyncio_fixes import ignore_resets
from jackhunt_net.connection import FramedConnection
from jackhunt_net.errors import ALLOW_LOCAL_NETWORK, NetError, WrongCertificate, may_be_forbidden, phrase

MAX_FRAME_FROM_HOST = 256 * 1024
DIAL_SECONDS = 5.0
_NO_ROUTE = (errno.ENETUNREACH, errno.ENETDOWN, errno.EHOSTUNREACH)
_NO_ROUTE_ON_WINDOWS = (1231, 1232)  # ERROR_NETWORK_UNREACHABLE and ERROR_HOST_UNREACHABLE


async def dial(addresses: Sequence[Address], pinned: str | None, seconds: float = DIAL_SECONDS) -> FramedConnection:
    """Connects to a table whose fingerprint starts with `pinned`. With none any certificate will do: that is first use.

    If all fail, another certificate is the failure that counts, and then that of the earliest address.
    """
    ignore_resets()
    attempts = [asyncio.create_task(_dial_one(address, pinned, seconds)) for address in addresses]
    kept = None
    try:
        for attempt in asyncio.as_completed(attempts):
            outcome = await attempt
            if isinstance(outcome, FramedConnection):
                kept = outcome
                return kept
        failures = [failure for task in attempts if isinstance(failure := task.result(), NetError)]
        nowhere = NetError(phrase("The table gave no address."))
        raise max(failures, key=lambda failure: isinstance(failure, WrongCertificate), default=nowhere)
    finally:
        for task in attempts:
            if not task.done():
                task.cancel()
            elif not task.cancelled() and isinstance(spare := task.result(), FramedConnection) and spare is not kept:
                spare.abort()


async def _dial_one(address: Address, pinned: str | None, seconds: float) -> FramedConnection | NetError:
    try:
        async with asyncio.timeout(seconds):
            _, connection = await asyncio.get_running_loop().create_connection(
                lambda: FramedConnection(MAX_FRAME_FROM_HOST), *address, ssl=tls.client_context(), server_hostname=""
            )
    except (OSError, ValueError) as error:
        return NetError(_explain(error, address))
    if pinned and not tls.fingerprint(connection.peer_certificate).startswith(pinned):
        connection.abort()
        return WrongCertificate(str(address))
    return connection


def _explain(error: Exception, address: Address) -> str:
    if isinstance(error, socket.gaierror | ValueError):
        return phrase("No computer called {host} was found.", host=address.host)
    if isinstance(error, TimeoutError):
        return phrase(
            "Nothing answered at {address}. Check the address, the Wi-Fi and the host's firewall.", address=str(address)
        )
    if isinstance(error, ssl.SSLError | ConnectionResetError):
        return phrase(
            "Something answered at {address}, but it is not a jackhunt table, or it has too many connections.",
            address=str(address),
        )
    if may_be_forbidden(error):
        return phrase("No network leads to {address}. {advice}", address=str(address), advice=ALLOW_LOCAL_NETWORK)
    if getattr(error, "errno", None) in _NO_ROUTE or getattr(error, "winerror", None) in _NO_ROUTE_ON_WINDOWS:
        return phrase(
            "No network leads to {address}. Check that both computers are on the same Wi-Fi.", address=str(address)
        )
    return phrase("No table is open at {address}.", address=str(address))
