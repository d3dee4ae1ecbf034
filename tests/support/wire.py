"""Real TLS on loopback: servers that a test scripts, and a way to wait that does not depend on speed."""

import asyncio
import socket
from contextlib import asynccontextmanager, contextmanager
from functools import cache

from jackhunt_net import tls
from jackhunt_net.addresses import LOOPBACK, Address
from jackhunt_net.server import Server, listen

PATIENCE = 60.0
"""Only a failing test waits this long."""


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not (outcome := condition()):
            await asyncio.sleep(0.005)
    return outcome


@cache
def identity(owner="host"):
    return tls.new_identity()


def fingerprint(owner="host"):
    return tls.identity_fingerprint(identity(owner))


@asynccontextmanager
async def serving(handler, owner="host", port=0):
    listener = listen(LOOPBACK, port)
    server = Server(listener, identity(owner), handler)
    try:
        yield Address(*listener.getsockname())
    finally:
        await server.close()


@contextmanager
def dead_address():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind((LOOPBACK, 0))
        yield Address(*reserved.getsockname())


def has_second_loopback_address():
    """macOS has only the first."""
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.2", 0))
        except OSError:
            return False
    return True
