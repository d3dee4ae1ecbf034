"""Before a game: who has come, how to join, the table's terms, and what each person may change."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jackhunt_tui.game_interface.house_rules import explain_changes, explain_rules
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import level_label
from jackhunt_tui.present.room import seats as places
from jackhunt_tui.present.room.people import role
from jackhunt_tui.present.room.sentences import SEEDED
from jackhunt_tui.present.scene import Line
from jackhunt_tui.table.protocol.messages import Room, SeatInfo
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in


class Chair(NamedTuple):
    """One seat of the lobby's table. A free one has no name."""

    name: str = ""
    notes: Sequence[Line] = ()
    """The most pressing first."""
    is_ready: bool = False
    is_away: bool = False


class LobbyPresenter:
    """The lobby's seats, queue and terms, as one person sees them."""

    def __init__(self, session: Session) -> None:
        self._session, self._client = session, session.client

    @property
    def room(self) -> Room:
        assert self._client.room
        return self._client.room

    def note(self, number: int, seat: SeatInfo) -> Line:
        """What stands beside a seat's name."""
        text = phrase("you") if number in self._client.seats else role(seat)
        if seat.name in self.room.ready:
            return Line(Joined([text, phrase("ready")], " · "), "good")
        return Line(text, "muted" if seat.presence == "here" else "bad")

    def chairs(self, seats: Sequence[SeatInfo]) -> list[Chair]:
        """The taken chairs in playing order, and then the free ones."""
        taken = [
            Chair(seat.name, list(self._notes(number, seat)), seat.name in self.room.ready, seat.presence != "here")
            for number, seat in enumerate(seats)
        ]
        return taken + [Chair()] * (self.room.capacity - len(taken))

    def queue(self) -> list[Line]:
        """The queue, the next first."""
        return list(map(self._queued, self.room.queue))

    def unseated(self) -> list[Line]:
        """The queue, and then the other spectators."""
        lines = Line(places.queue(self.room), "accent"), Line(places.onlookers(self.room), "muted")
        return [line for line in lines if line.text]

    def way_in(self) -> list[tuple[str, str]]:
        """What the host tells their friends, as labels and values."""
        hosting = self._session.hosting
        if hosting is None:
            return []
        lines: list[tuple[str, str]] = [
            (phrase("Friends type"), "jackhunt join"),
            (phrase("or its address"), hosting.addresses[0]),
        ]
        return [*lines, (phrase("with the code"), hosting.code)] if hosting.code else lines

    def other_addresses(self) -> str:
        return (self._session.hosting and self._session.hosting.other_addresses) or ""

    def terms(self) -> list[Line]:
        """Warnings first, then the house rules or, for a game that has none, its aim."""
        room, hosting = self.room, self._session.hosting
        warnings = (*((hosting.problem, hosting.phones.problem) if hosting else ()), SEEDED if room.seeded else None)
        return [*(Line(warning, "bad") for warning in warnings if warning), *self._rules()]

    def while_waiting(self) -> list[tuple[str, str]]:
        """How the game is played, as headings and paragraphs, less what `terms` says."""
        game = self._client.game
        return list(game.manual(self.room.rules))[0 if game.house_rules else 1 :]

    def _rules(self) -> list[Line]:
        """Of a game with so many house rules that they have groups, only those that differ from the usual."""
        game, rules = self._client.game, self.room.rules
        if not any(rule.group for rule in game.house_rules):
            return list(map(Line, explain_rules(game.house_rules, rules) or [game.manual(rules)[0][1]]))
        if changes := explain_changes(game.house_rules, rules):
            return [Line(phrase("The usual rules, but for these:"), "muted"), *map(Line, changes)]
        return [Line(phrase("The usual rules.")), Line(game.manual(rules)[0][1], "muted")]

    def _notes(self, number: int, seat: SeatInfo) -> Iterator[Line]:
        if seat.presence != "here":
            yield Line(phrase("away"), "bad")
        elif seat.name in self.room.ready:
            yield Line(phrase("ready"), "good")
        if seat.bot:
            yield Line(phrase("{level} bot", level=level_label(seat.bot)), "muted")
        if seat.name == self.room.host:
            yield Line(phrase_in("person", "host"), "accent")
        if number in self._client.seats:
            yield Line(phrase("you"), "muted")
        if seat.wins:
            yield Line(f"★ {seat.wins}", "accent")

    def _queued(self, name: str) -> Line:
        if name not in self.room.watchers:
            return Line(phrase("{name} (away)", name=name), "bad")
        return Line(phrase("{name} (you)", name=name), "accent") if name in self._client.names else Line(name)
