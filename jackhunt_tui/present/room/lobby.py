"""Before a game: who has come, how to join, the table's terms, and what each person may change."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from jackhunt_tui.game_interface import LEVELS
from jackhunt_tui.game_interface.house_rules import explain_rules
from jackhunt_tui.game_interface.registry import FIRST_GAMES, game_named
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import FormDisplay, Row, Terms, choice, hints_row, level_label, timer_row
from jackhunt_tui.present.menus.terms import TermsRows
from jackhunt_tui.present.play.requests import Destination
from jackhunt_tui.present.room import seats as places
from jackhunt_tui.present.room.people import role
from jackhunt_tui.present.room.sentences import SEEDED
from jackhunt_tui.present.scene import Line
from jackhunt_tui.store.setups import Setups, TableChoices
from jackhunt_tui.table.protocol.messages import AddBot, Configure, Message, Room, SeatInfo, Start
from jackhunt_tui.text.phrases import Joined, all_of, phrase, phrase_in, plural


class Chair(NamedTuple):
    """One seat of the lobby's table. A free one has no name."""

    name: str = ""
    notes: Sequence[Line] = ()
    """The most pressing first."""
    is_ready: bool = False
    is_away: bool = False


class LobbyPresenter:
    """The lobby's contents for one person. Its rows send their orders through `send`."""

    def __init__(
        self,
        session: Session,
        send: Callable[[Message], None],
        go_to: Callable[[Destination], None],
        display: FormDisplay | None = None,
        setups: Setups | None = None,
    ) -> None:
        """`display` and `setups` are for the person whose computer this is: they can save rules, and are remembered."""
        self._session, self._client, self._send, self._go_to = session, session.client, send, go_to
        self._level = setups.host.bots[-1] if setups and setups.host.bots else "normal"
        self._setups, self._terms_rows = setups, TermsRows(display, setups)
        self._hosted: tuple[TableChoices, Terms] | None = None
        self._unconfirmed: Terms | None = None
        """A game that the host has stepped to, and that would send a guest away."""

    @property
    def room(self) -> Room:
        assert self._client.room
        return self._client.room

    def remember(self) -> None:
        """Keeps what the host has changed, for the next table. One that a command or a handover brought is not kept."""
        room, hosting = self.room, self._session.hosting
        if not (self._setups and hosting and self._client.owner):
            self._hosted = None
            return
        choices = replace(
            self._setups.host,
            game=room.game,
            seats=room.capacity,
            bots=tuple(seat.bot for seat in room.seats if seat.bot in LEVELS)[: room.capacity - 1],
            hints=room.hints,
            timer=room.timer,
            rotation=room.rotation,
            private=hosting.code is not None,
            phones=hosting.phones.url is not None,
        )
        before, self._hosted = self._hosted, (choices, Terms(room.game, room.rules))
        if before not in (None, self._hosted):
            self._setups.remember(choices, {room.game: room.rules})

    def start(self) -> None:
        """Or else confirms the switch to a game that some guests cannot play."""
        terms, self._unconfirmed = self._unconfirmed, None
        self._send(Configure(terms.game, terms.rules, self.room.hints, self.room.timer) if terms else Start())

    def add_bot(self) -> None:
        self._send(AddBot(self._level))

    def seats_taken(self, seats: Sequence[SeatInfo]) -> str:
        seat_count = self.room.capacity
        return plural("{taken} of {count} seat taken", "{taken} of {count} seats taken", seat_count, taken=len(seats))

    def note(self, number: int, seat: SeatInfo) -> Line:
        """What stands beside a seat's name."""
        text = phrase("you") if number in self._client.seats else role(seat)
        if seat.name in self.room.ready:
            return Line(Joined([text, phrase("ready")], " · "), "good")
        return Line(text, "muted" if seat.presence == "here" else "bad")

    def chairs(self, seats: Sequence[SeatInfo]) -> list[Chair]:
        """In playing order, and then the free ones."""
        taken = [
            Chair(seat.name, list(self._notes(number, seat)), seat.name in self.room.ready, seat.presence != "here")
            for number, seat in enumerate(seats)
        ]
        return taken + [Chair()] * (self.room.capacity - len(taken))

    def queue(self) -> list[Line]:
        """The next first."""
        return list(map(self._queued, self.room.queue))

    def onlookers(self) -> str:
        return places.onlookers(self.room)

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
        game, room, hosting = self._client.game, self.room, self._session.hosting
        warnings = (*((hosting.problem, hosting.phones.problem) if hosting else ()), SEEDED if room.seeded else None)
        rules = explain_rules(game.house_rules, room.rules) or [game.manual()[0][1]]
        return [*(Line(warning, "bad") for warning in warnings if warning), *map(Line, rules)]

    def while_waiting(self) -> list[tuple[str, str]]:
        """How the game is played, as headings and paragraphs, less what `terms` says."""
        game = self._client.game
        return list(game.manual())[0 if game.house_rules else 1 :]

    def rows(self) -> list[Row]:
        return list(self._host_rows() if self._client.owner else self._guest_rows())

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

    def _host_rows(self) -> Iterator[Row]:
        guests = [seat.name for seat in self.room.seats if not (seat.bot or seat.name in self._client.names)]
        unready = [name for name in guests if name not in self.room.ready]
        if self.room.ready and len(self.room.seats) >= self._client.game.min_players:
            advice = (
                phrase("Not ready yet: {names}.", names=all_of(unready)) if unready else phrase("Everyone is ready.")
            )
        elif len(self.room.seats) >= self._client.game.min_players:
            advice = phrase("Start once everyone has come.")
        else:
            advice = phrase("Wait for a friend, or press b to add a bot.")
        if self._unconfirmed:
            label = phrase("Switch to {game}", game=game_named(self._unconfirmed.game).title)
            yield Row(label, self.start, self._upgrade_warning(), key="start")
        else:
            yield Row(phrase("Start the game"), self.start, advice, key="start")
        yield choice(
            phrase("Add a bot"),
            LEVELS,
            self._level,
            self._set_level,
            phrase("Enter adds it."),
            level_label,
            self.add_bot,
        )
        yield Row(phrase("Remove someone"), partial(self._go_to, "removals"), phrase("A bot, a guest or a spectator."))
        yield Row(
            phrase("Change the seats"),
            partial(self._go_to, "seats"),
            phrase("Reorder or shuffle them, and choose who gives way to the queue."),
        )
        yield from self._setting_rows()

    def _guest_rows(self) -> Iterator[Row]:
        waiting = phrase("Waiting for the host to start the game.")
        if step := places.change_of_mind(self._client):
            yield Row(step.label, partial(self._send, step.message), step.help, key="ready")
        # A row that gives up a place is never the first, where an enter pressed by mistake would find it.
        step = places.change_of_place(self._session)
        if step and step.action == "sit":
            yield Row(step.label, partial(self._send, step.message), Joined([step.help, waiting]), key="sit")
        yield Row(
            phrase("Chat"), partial(self._go_to, "chat"), Joined([places.own_place(self._client), waiting]), key="chat"
        )
        if step and step.action != "sit":
            yield Row(step.label, partial(self._send, step.message), step.help, key="stand")
        yield from (Row(row.label, row.run, row.help, row.value, key=row.key) for row in self._setting_rows())

    def _setting_rows(self) -> Iterator[Row]:
        room = self.room
        order = Configure(room.game, room.rules, room.hints, room.timer)

        def change(**changes: object) -> None:
            self._send(replace(order, **changes))

        def change_terms(terms: Terms) -> None:
            sends_away = room.outdated and terms.game not in (*FIRST_GAMES, room.game)
            self._unconfirmed = terms if sends_away else None
            if not sends_away:
                change(game=terms.game, rules=terms.rules)

        for row in self._terms_rows.rows(
            self._unconfirmed or Terms(room.game, room.rules), change_terms, is_narrow=True
        ):
            yield dataclasses.replace(row, help=self._upgrade_warning() or row.help)
        yield hints_row(room.hints, lambda on: change(hints=on))
        yield timer_row(room.timer, lambda seconds: change(timer=seconds))

    def _upgrade_warning(self) -> str:
        if not (self._unconfirmed and self.room.outdated):
            return ""
        return phrase("Enter switches, and sends {names} away to upgrade.", names=all_of(self.room.outdated))

    def _set_level(self, level: str) -> None:
        self._level = level
