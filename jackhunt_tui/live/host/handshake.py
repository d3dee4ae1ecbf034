"""The host's side of one TCP connection: the knock, the table code, and then messages to the table."""

import asyncio
import math
from collections.abc import Callable
from contextlib import closing
from functools import lru_cache, partial

from msgspec import UNSET

from jackhunt_net.codes import Proof
from jackhunt_net.connection import FramedConnection
from jackhunt_net.errors import BadFrame
from jackhunt_net.frames import framed
from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.live.host.keeping_keys import KeptKeys
from jackhunt_tui.live.host.round_trips import RoundTrips
from jackhunt_tui.live.identity import proved_folder
from jackhunt_tui.live.network import Dismissed, expect, sentence_of
from jackhunt_tui.live.runner import Runner
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.protocol.allowance import Allowance
from jackhunt_tui.table.protocol.messages import (
    FEATURES,
    PING,
    PROTOCOL,
    Confirm,
    Door,
    Goodbye,
    Hello,
    Knock,
    Listening,
    Message,
    Ping,
    Share,
    TakeOver,
    from_wire,
    to_bytes,
    to_wire,
)
from jackhunt_tui.text.phrases import Joined, phrase

FREE_TRIES = 5
SECONDS_A_TRY = 5.0
_WRONG_CODE = phrase("That is not this table's code.")
_CODE_CHANGED = phrase("It has changed tonight, so ask the host for the new code or a new invitation.")
_THROUGH_A_TUNNEL = phrase("They are here through a tunnel, which leads only one way.")


class _LastFrame:
    """The frames of the latest message. One for many links is delivered to each in a row, and so is packed once."""

    def __init__(self) -> None:
        self._message: Message | None = None
        self._frames: dict[tuple[str, ...], bytes] = {}

    def of(self, message: Message, features: tuple[str, ...]) -> bytes:
        if message is not self._message:
            self._message, self._frames = message, {}
        if features not in self._frames:
            self._frames[features] = framed(to_bytes(message, features))
        return self._frames[features]


class _TcpLink:
    """The table's link to a guest on the network."""

    def __init__(self, connection: FramedConnection, frames: _LastFrame, features: tuple[str, ...]) -> None:
        self._features = tuple(feature for feature in FEATURES if feature in features)
        self._connection = connection
        self._frames = frames

    def deliver(self, message: Message) -> None:
        self._connection.send_frame(self._frames.of(message, self._features))

    def hang_up(self) -> None:
        self._connection.close()


def _as_reached(listening: Listening, connection: FramedConnection) -> Listening | TakeOver:
    """The table dials the first address, so that is the guest's own, and none of their choosing."""
    own = (connection.peer[0], listening.addresses[0][1])
    if own == connection.own:  # the table would reach itself, and take that for the guest
        return TakeOver(agreed=False, why=_THROUGH_A_TUNNEL)
    return Listening(tuple(dict.fromkeys((own, *listening.addresses)))[:8])


class HostHandshake:
    """Takes each caller through the knock, the code and the hello, then passes their messages to the table."""

    def __init__(self, runner: Runner, fingerprint: str, keys: KeptKeys) -> None:
        self._runner = runner
        self.fingerprint = fingerprint
        self.keys = keys
        self.phone_port: int | None = None
        self._frames = _LastFrame()
        # By address, so that a stranger uses up only their own tries.
        self._tries_of = lru_cache(4096)(lambda host: Allowance(FREE_TRIES, 1 / SECONDS_A_TRY))

    @property
    def wrong_code(self) -> str:
        return Joined([_WRONG_CODE, _CODE_CHANGED]) if self.keys.now.removals else _WRONG_CODE

    async def serve(self, connection: FramedConnection, admitted: Callable[[], None]) -> None:
        link = None
        features: tuple[str, ...] = ()
        try:
            features = (await expect(connection, Knock)).features
            hello, invited, round_trip = await self._greet(connection)
            features = hello.features
            folder = proved_folder(hello.key, hello.signature, self.fingerprint)
            # Only a person would wait in the queue, or for the host to say whether an absent player is them.
            caller = Caller(is_invited=invited, folder=folder, is_namesake=None if hello.queue else False)
            link = self._runner.connect(_TcpLink(connection, self._frames, features), hello, caller)
            if self._runner.evening.has(link):
                admitted()
                self._runner.measured(link, round_trip)
                await self._pass_on(connection, link, PING in features)
        except Dismissed as refusal:
            connection.send(to_wire(refusal.goodbye, features))
        except (BadFrame, ProtocolError) as error:
            connection.send(to_wire(Goodbye("protocol", sentence_of(error)), features))
        finally:
            if link is not None:
                self._runner.dropped(link)

    def spend_try(self, caller: str) -> None:
        """Counts a guess at the code. Raises `Dismissed` if that address has none left."""
        tries, now = self._tries_of(caller), asyncio.get_running_loop().time()
        if not tries.spend(now):
            wait = math.ceil(tries.wait(now))
            reason = phrase("Too many wrong codes came from your address. Wait {seconds} s.", seconds=wait)
            raise Dismissed(Goodbye("tries", reason, wait))

    def refund_try(self, caller: str) -> None:
        self._tries_of(caller).refund()

    async def _pass_on(self, connection: FramedConnection, link: int, answers_pings: bool) -> None:
        with closing(RoundTrips(connection, partial(self._runner.measured, link))) as round_trips:
            if answers_pings:
                round_trips.ping()
            while self._runner.evening.has(link):
                message = from_wire(await connection.receive())
                if isinstance(message, Listening) and message.addresses:
                    message = _as_reached(message, connection)
                if not (isinstance(message, Ping) and round_trips.take_answer()):
                    self._runner.receive(link, message)

    async def _greet(self, connection: FramedConnection) -> tuple[Hello, bool, float]:
        """The hello, whether its sender is invited, and how long their answer to the door took."""
        room, private, clock = self._runner.room, self.keys.now.code is not None, asyncio.get_running_loop().time
        taken, phone_port, sent_at = len(room.seats), self.phone_port or UNSET, clock()
        door = Door(PROTOCOL, room.name, room.game, room.capacity, taken, room.phase, private, phone_port, room.locked)
        connection.send(to_wire(door))
        first = await expect(connection, Message)
        round_trip, code = clock() - sent_at, self.keys.now.code
        if isinstance(first, Hello):
            return first, not private, round_trip
        if not (isinstance(first, Share) and code):
            raise ProtocolError(phrase("A hello message was due, and something else came."))
        await self._check_code(connection, first, code)
        hello = await expect(connection, Hello)
        return hello, code == self.keys.now.code, round_trip  # someone may have been removed since the proof began

    async def _check_code(self, connection: FramedConnection, theirs: Share, code: str) -> None:
        self.spend_try(connection.peer[0])

        def work_out() -> tuple[Proof, bytes]:
            proof = Proof("host", code, self.fingerprint)
            return proof, proof.answer(theirs.share)

        proof, confirmation = await asyncio.to_thread(work_out)  # tens of milliseconds of arithmetic
        connection.send(to_wire(Share(proof.share)))
        if not proof.accepts((await expect(connection, Confirm)).confirmation):
            raise Dismissed(Goodbye("code", self.wrong_code))
        self.refund_try(connection.peer[0])
        connection.send(to_wire(Confirm(confirmation)))
