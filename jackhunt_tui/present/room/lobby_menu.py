"""The menu of a lobby: what a host or a guest can do and change there."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from jackhunt_tui.game_interface.bots import SEATABLE
from jackhunt_tui.game_interface.house_rules import has_newer_rules
from jackhunt_tui.game_interface.registry import FIRST_GAMES, game_named
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import FormDisplay, Row, Terms, bot_label, choice, hints_row, timer_row
from jackhunt_tui.present.menus.terms import TermsRows
from jackhunt_tui.present.play.requests import Destination
from jackhunt_tui.present.room import seats as places
from jackhunt_tui.present.room.lobby import LobbyPresenter
from jackhunt_tui.store.setups import Setups, TableChoices
from jackhunt_tui.table.protocol.messages import AddBot, Configure, Message, PlayUnsaved, Start
from jackhunt_tui.text.phrases import Joined, all_of, phrase


class LobbyMenu(LobbyPresenter):
    """A lobby with its menu, for the person whose computer this is. Its rows send their orders through `send`."""

    def __init__(
        self,
        session: Session,
        send: Callable[[Message], None],
        go_to: Callable[[Destination], None],
        display: FormDisplay,
        setups: Setups,
    ) -> None:
        super().__init__(session)
        self._send, self._go_to = send, go_to
        self._level = setups.host.bots[-1] if setups.host.bots else "normal"
        self._setups, self._terms_rows = setups, TermsRows(display, setups, lambda game: game.title, self._in_group)
        self._hosted: tuple[TableChoices, Terms] | None = None
        self._unconfirmed: Terms | None = None
        """A game or rules that the host has stepped to, and that would send a guest away."""

    def remember(self) -> None:
        """Keeps what the host has changed, for the next table. One that a command or a handover brought is not kept."""
        room, hosting = self.room, self._session.hosting
        if not (hosting and self._client.owner):
            self._hosted = None
            return
        choices = replace(
            self._setups.host,
            game=room.game,
            seats=room.capacity,
            bots=tuple(seat.bot for seat in room.seats if seat.bot in SEATABLE)[: room.capacity - 1],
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
        """Starts the game, or else confirms the switch to a game or to rules that some guests cannot play."""
        terms, self._unconfirmed = self._unconfirmed, None
        self._send(Configure(terms.game, terms.rules, self.room.hints, self.room.timer) if terms else Start())

    def add_bot(self) -> None:
        self._send(AddBot(self._level))

    def invite(self) -> None:
        self._go_to("invitation")

    def rows(self) -> list[Row]:
        if self.room.phase != "lobby" and self._client.owner:  # its first deal is not on disk yet
            return [Row(phrase("Play on unsaved"), partial(self._send, PlayUnsaved()))]
        return list(self._host_rows() if self._client.owner else self._guest_rows())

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
            game = game_named(self._unconfirmed.game)
            label = (
                phrase("Switch to these rules")
                if game.id == self.room.game
                else phrase("Switch to {game}", game=game.title)
            )
            yield Row(label, self.start, self._upgrade_warning(), key="start")
        else:
            yield Row(phrase("Start the game"), self.start, advice, key="start")
        yield choice(
            phrase("Add a bot"),
            SEATABLE,
            self._level,
            self._set_level,
            phrase("Enter adds it."),
            bot_label,
            self.add_bot,
        )
        yield Row(phrase("Remove someone"), partial(self._go_to, "people"), phrase("A bot, a guest or a spectator."))
        yield Row(
            phrase("Change the seats"),
            partial(self._go_to, "seats"),
            phrase("Reorder or shuffle them, and choose who gives way to the queue."),
        )
        yield from self._setting_rows()

    def _guest_rows(self) -> Iterator[Row]:
        waiting = places.what_starts(self.room)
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
        for row in self._setting_rows():
            if not row.key.startswith("group "):
                yield replace(row, step=None)
            elif row.is_marked:  # the terms say what differs in it
                yield replace(row, run=None)

    def _setting_rows(self) -> Iterator[Row]:
        room = self.room
        order = Configure(room.game, room.rules, room.hints, room.timer)

        def change(**changes: object) -> None:
            self._send(replace(order, **changes))

        def change_terms(terms: Terms) -> None:
            sends_away = self._sent_away_by(terms)
            self._unconfirmed = terms if sends_away else None
            if not sends_away:
                change(game=terms.game, rules=terms.rules)

        for row in self._terms_rows.rows(self._unconfirmed or Terms(room.game, room.rules), change_terms):
            yield replace(row, help=(not row.run and self._upgrade_warning()) or row.help)
        yield hints_row(room.hints, lambda on: change(hints=on))
        yield timer_row(room.timer, lambda seconds: change(timer=seconds))

    def _in_group(self, rows: list[Row]) -> list[Row]:
        """The rows of an open group of rules. It closes once they can no longer be changed."""
        if not (self._client.owner and self.room.phase == "lobby"):
            return []
        if not (names := self._sent_away_by(self._unconfirmed)):
            return rows
        warning = phrase("Not in force yet: switching to this sends {names} away to upgrade.", names=all_of(names))
        return [replace(row, help=Joined([row.help, warning], "\n")) for row in rows]

    def _sent_away_by(self, terms: Terms | None) -> tuple[str, ...]:
        if terms and has_newer_rules(game_named(terms.game).house_rules, terms.rules):
            return self.room.outdated
        return self.room.first_games_only if terms and terms.game not in FIRST_GAMES else ()

    def _upgrade_warning(self) -> str:
        names = self._sent_away_by(self._unconfirmed)
        return phrase("Enter switches, and sends {names} away to upgrade.", names=all_of(names)) if names else ""

    def _set_level(self, level: str) -> None:
        self._level = level
