"""The old host's side of a handover. docs/protocol.md has the steps, and why each is where it is."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.table.effects import AddToRecord, Effect, Reach, StepAside
from jackhunt_tui.table.handover import package
from jackhunt_tui.table.people import between_games
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.saved import Heir
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.protocol.messages import (
    CAN_HOST,
    FOLLOWS,
    FromTheHeir,
    Goodbye,
    Listening,
    Taken,
    TakeOver,
    Yours,
)
from jackhunt_tui.table.records.lines import handed_line
from jackhunt_tui.text.cleaning import MAX_CHAT, clean, quoted
from jackhunt_tui.text.phrases import Joined, phrase

STEP_SECONDS = 10.0
GRANT_SECONDS = 5.0
"""The guest may begin to host only this soon after it said `listening`. So one that slept cannot wake up as a host."""

Step = Literal["idle", "offered", "sent", "reaching", "storing", "given", "recording", "done"]


class Handover:
    """Offers the evening, sends it, gives it up, and sends everyone after it. From `sent` on it stands still."""

    def __init__(self, state: EveningState) -> None:
        self.keys: Callable[[], str] = str
        """Set by whoever hosts, to what the new host needs of the evening's secrets."""
        self.deadline: float | None = None
        self._state = state
        self._step: Step = "idle"
        self._connection: Connection | None = None
        self._heir = Heir("", ())
        self._effects: list[Effect] = []

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def offer(self, name: str) -> None:
        state = self._state
        if not name:
            if self._step == "offered":
                self._call_off(phrase("The host keeps the table."))
            return
        heir = state.holder_of(name)
        connection = heir and state.connection_of(heir)
        if not (heir and connection) or connection.is_owner:
            raise Refusal(phrase("No guest called {name} is connected.", name=quoted(name)))
        if CAN_HOST not in connection.features:
            raise Refusal(
                phrase(
                    "{name} cannot take the table: that needs a person with jackhunt 0.3 on a computer.", name=heir.name
                )
            )
        self._step, self._connection = "offered", connection
        self._heir, state.offered_to = Heir(heir.name, ()), heir.name
        state.announce(phrase("The host offers the table to {name}.", name=heir.name))

    def hear(self, connection: Connection, message: FromTheHeir, now: float) -> None:
        if connection is not self._connection:
            if isinstance(message, TakeOver) and message.agreed:
                raise Refusal(phrase("The table has not been offered to you."))
            return
        name = self._heir.name
        match message, self._step:
            case TakeOver(agreed=True), "offered":
                self._send_evening(connection, now)
            case TakeOver(agreed=False), "offered":
                self._call_off(phrase("{name} does not take the table.", name=name))
            case TakeOver(agreed=False, why=why), "sent" | "reaching" | "given":
                failed = phrase("{name} could not take the table, so it stays here.", name=name)
                self._call_off(Joined([failed, clean(why, MAX_CHAT // 2)]))
            case Listening(addresses), "sent" if addresses:
                self._step, self._heir, self.deadline = "reaching", Heir(name, addresses), None
                self._effects.append(Reach(name, addresses))
            case Taken(), "given":
                self._finish(confirmed=True)

    def reached(self, problem: str | None) -> None:
        if self._step != "reaching":
            return
        if problem or not self._heir_is_here:
            self._call_off(problem or self._heir_is_gone())
        else:
            self._step = "storing"
            self._state.outline = replace(self._state.outline, status="given", heir=self._heir)

    def stored(self, now: float) -> None:
        """Gives the heir the word, once the disk says that the evening is theirs."""
        if self._step == "recording":
            self._note_handed()
        if self._step != "storing" or self._connection is None:
            return
        if cause := self._state.disk_problem:
            self._call_off(_not_saved(cause))
        else:
            self._step, self.deadline = "given", now + STEP_SECONDS
            self._state.send(self._connection.link, Yours())

    def tick(self, now: float) -> None:
        if self._step not in ("offered", "sent", "given"):
            return
        if self._heir_is_here and (self.deadline is None or now < self.deadline):
            return
        if self._step == "given":  # they may be hosting already, so this evening must not go on
            self._finish(confirmed=False)
        else:
            self._call_off(self._heir_is_gone())

    def close(self) -> None:
        """Handles the host's quitting. If the evening has been given up, its guests are sent after it, not home."""
        if self._step == "given":
            self._finish(confirmed=False)
        self._step, self.deadline = "done", None

    @property
    def _heir_is_here(self) -> bool:
        return self._connection in self._state.connections.values()

    def _heir_is_gone(self) -> str:
        return phrase("{name} did not answer, so the table stays here.", name=self._heir.name)

    def _send_evening(self, heir: Connection, now: float) -> None:
        state = self._state
        if not state.has_owner:
            self._call_off(phrase("The host keeps the table."))
            return
        if state.disk_problem:  # the heir would show moves that are on no disk, or the old host's would be stale
            self._call_off(_not_saved(state.disk_problem))
            return
        for table in state.tables:
            if table.phase == "over":
                between_games.back_to_the_lobby(state, table)
        self._step, self.deadline, state.offered_to, state.is_moving = "sent", now + STEP_SECONDS, "", True
        state.announce(phrase("The table is moving to the computer of {name}...", name=self._heir.name))
        for part in package.pack(state, state.person_at(heir), self.keys()):
            state.send(heir.link, part)

    def _call_off(self, news: str) -> None:
        state = self._state
        if self._step != "offered" and self._connection:
            state.send(self._connection.link, Yours(granted=False))
        self._step, self._connection, self.deadline = "idle", None, None
        state.offered_to, state.is_moving = "", False
        state.outline = replace(state.outline, status="open", heir=None)
        state.announce(news)

    def _note_handed(self) -> None:
        self._step, self._state.outline = "done", replace(self._state.outline, status="handed")

    def _finish(self, confirmed: bool) -> None:
        state, (name, addresses) = self._state, (self._heir.name, self._heir.addresses)
        self._step, self.deadline = "done", None
        if confirmed:
            in_play = [table for table in state.tables if table.phase == "playing"]
            for table in in_play:
                table.output.append(AddToRecord(table.saved.game, handed_line(name)))
            self._step = "recording"  # or a crash could leave a record that nothing keeps from a resume
            if not in_play:
                self._note_handed()
        moved = Goodbye("moved", phrase("The table has moved to {name}.", name=name), addresses=addresses)
        for connection in list(state.connections.values()):
            if connection.is_owner:
                state.hang_up(connection.link, _last_word(name, confirmed))
            else:  # to one that cannot follow it is a drop, after which it looks for the same certificate
                state.hang_up(connection.link, moved if FOLLOWS in connection.features else None)
        self._effects.append(StepAside())


def _not_saved(cause: str) -> str:
    return phrase("The handover could not be saved ({cause}), so the table stays here.", cause=cause)


def _last_word(name: str, confirmed: bool) -> Goodbye:
    if confirmed:
        return Goodbye("handed", phrase("{name} hosts the table now. You can go.", name=name))
    return Goodbye("unconfirmed", unconfirmed(name))


def unconfirmed(name: str) -> str:
    return phrase(
        "The table was handed to {name}, whose computer did not confirm it. If it is not open there, and"
        " jackhunt host --resume finds nothing there, run this here: jackhunt host --take-back",
        name=name,
    )
