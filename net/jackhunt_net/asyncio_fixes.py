"""Two things that asyncio has no option for. This is the only module that touches a private part of it."""

import asyncio
import sys
from typing import Any

TLS_BUFFER_BYTES = 32 * 1024
NEWEST_CHECKED_PYTHON = (3, 15)
_GONE_ON_WINDOWS = (59, 64, 10057)  # ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED and WSAENOTCONN


def shrink_tls_buffers() -> None:
    """Shrinks each TLS connection's 256 KiB, where a record needs about 17. A newer Python only uses more memory."""
    if sys.version_info[:2] <= NEWEST_CHECKED_PYTHON:
        from asyncio import sslproto

        sslproto.SSLProtocol.max_size = TLS_BUFFER_BYTES


def ignore_resets() -> None:
    """Silences the traceback that asyncio prints on Windows for a socket that the other side has reset."""
    loop = asyncio.get_running_loop()
    if loop.get_exception_handler() is None:
        loop.set_exception_handler(_report_all_but_resets)


def _report_all_but_resets(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    error = context.get("exception")
    was_reset = isinstance(error, ConnectionResetError | ConnectionAbortedError)
    if not (was_reset or getattr(error, "winerror", None) in _GONE_ON_WINDOWS):
        loop.default_exception_handler(context)
