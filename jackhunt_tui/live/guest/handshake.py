"""The guest's side of the handshake: the certificate, the table code, and the hello."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from jackhunt_net.addresses import Address
from jackhunt_net.codes import Proof, read_code
from jackhunt_net.connection import FramedConnection
from jackhunt_net.server import HANDSHAKE_SECONDS
from jackhunt_tui.analysis.custom_bots import check_player
from jackhunt_tui.errors import CodeNeeded, JoinError
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.live.guest.finder import Target, fingerprint_of, knock
from jackhunt_tui.live.identity import FolderKey
from jackhunt_tui.live.network import Dismissed, as_error, expect
from jackhunt_tui.store import files
from jackhunt_tui.store.tickets import HeldTicket
from jackhunt_tui.store.visits import has_visited, note_visit
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.table.protocol.messages import (
    CAN_HOST,
    FEATURES,
    PAUSE,
    UNDO,
    Confirm,
    Door,
    Hello,
    Share,
    Welcome,
    to_wire,
)
from jackhunt_tui.text.phrases import phrase

_MAX_CODE_WAITS = 12
_LONGEST_CODE_WAIT = 10.0

_FEATURES_OF_A_BOT = tuple(feature for feature in FEATURES if feature not in (PAUSE, UNDO))


class JoinOptions(NamedTuple):
    """How a guest asks to join: under which name, to play or to watch, and with which code."""

    name: str
    insists: bool = False
    """The name was asked for by flag, so it is neither numbered nor swapped for that of a stored seat."""
    watch: bool = False
    code: str | None = None
    bot: str | None = None
    queue: bool = False
    """A person is there, who would rather watch and wait for a seat than be turned away."""


def checked_options(options: JoinOptions) -> JoinOptions:
    with as_error(CodeNeeded):
        return options._replace(
            name=check_name(options.name), code=None if options.code is None else read_code(options.code)
        )


class GuestHandshake:
    """Joins a table, and rejoins it. After the first time, only the same certificate is shown the token."""

    def __init__(self, target: Target, options: JoinOptions, warn: Callable[[str], None]) -> None:
        self.target = target
        self.held: HeldTicket | None = None
        if options.code is None and target.invitation:
            options = options._replace(code=target.invitation.code)
        self._options = checked_options(options)
        self._warn = warn
        self._key = FolderKey(warn)
        self._warned = False
        self._has_been_in = self._is_proving = self._must_prove = False

    async def enter(self, also_at: tuple[Address, ...] = (), heard: int = 0) -> tuple[FramedConnection, Welcome]:
        """Connects and says hello. `heard` is the number of the last chat line that this guest has."""
        self._must_prove = False
        for _ in range(_MAX_CODE_WAITS):
            try:
                return await self._try(also_at, heard)
            except Dismissed as refusal:
                if refusal.goodbye.cause == "tries":
                    self._warn(refusal.sentence)
                    await asyncio.sleep(min(refusal.goodbye.retry or 1, _LONGEST_CODE_WAIT))
                elif refusal.goodbye.cause != "code":
                    raise
                elif self._options.code and not self._is_proving:
                    self._must_prove = True  # the table does not know this guest, so the code must do
                else:
                    raise CodeNeeded(refusal.sentence) from None
        raise JoinError(phrase("Too many wrong codes keep coming from your address. Try again later."))

    def save_ticket(self) -> None:
        try:
            if self.held:
                self.held.save()
        except OSError as error:
            if not self._warned:
                self._warn(
                    phrase(
                        "Your seat could not be saved ({cause}), so a restart would lose it.", cause=files.cause(error)
                    )
                )
            self._warned = True

    async def _try(self, also_at: tuple[Address, ...], heard: int) -> tuple[FramedConnection, Welcome]:
        addresses = tuple(dict.fromkeys((*self.target.addresses, *also_at)))
        connection, door = await knock(Target(addresses, self.target.fingerprint))
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                return connection, await self._pass(connection, door, heard)
        except BaseException:
            connection.abort()
            raise

    async def _pass(self, connection: FramedConnection, door: Door, heard: int) -> Welcome:
        options, fingerprint = self._options, fingerprint_of(connection)
        if options.bot and door.game in GAME_IDS:
            check_player(game_named(door.game), options.bot)
        self.target = Target(tuple(dict.fromkeys((Address(*connection.peer), *self.target.addresses)))[:8], fingerprint)

        if self.held is None:
            stored = None if options.watch else HeldTicket.claim(fingerprint, options.name, options.insists, self._warn)
            self.held = stored or HeldTicket.new(fingerprint, options.name)
        ticket = self.held.ticket
        # A table that has shown itself before is asked without the code first, since that may have changed.
        is_trusted = ticket.admitted or has_visited(fingerprint)
        self._is_proving = self._must_prove or not is_trusted
        if options.code and self._is_proving:
            await _prove(connection, door, options.code, fingerprint)
            note_visit(fingerprint)
        ticket.addresses, ticket.left = [(host, port) for host, port in self.target.addresses], False
        if not options.watch:
            self.save_ticket()
        features = _FEATURES_OF_A_BOT if options.bot else (*FEATURES, CAN_HOST)
        may_rename = self._has_been_in or not options.insists
        proof = self._key.public, self._key.sign(fingerprint)
        hello = Hello(ticket.name, ticket.token, options.watch, may_rename, features, options.queue, heard, *proof)
        connection.send(to_wire(hello))
        welcome = await expect(connection, Welcome)
        ticket.admitted = self._has_been_in = True
        return welcome


async def _prove(connection: FramedConnection, door: Door, code: str, fingerprint: str) -> None:
    if not door.private:
        raise JoinError(
            phrase("That table has no code, so it may not be the one you were invited to. Join it without one.")
        )
    proof = await asyncio.to_thread(Proof, "guest", code, fingerprint)
    connection.send(to_wire(Share(proof.share)))
    share = await expect(connection, Share)
    connection.send(to_wire(Confirm(await asyncio.to_thread(proof.answer, share.share))))
    if not proof.accepts((await expect(connection, Confirm)).confirmation):
        raise JoinError(phrase("That table does not know the code, so it is not the one you were invited to."))
