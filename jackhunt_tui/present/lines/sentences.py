"""A table's events as sentences."""

from jackhunt_tui.game_interface.house_rules import explain_restored
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.forms import ROTATIONS
from jackhunt_tui.present.play import reactions
from jackhunt_tui.present.room import tables
from jackhunt_tui.present.room.sentences import company, terms, waiting_for, who_waits, wins_tonight
from jackhunt_tui.table.protocol.client import Client, Event, LinkChanged, Shown
from jackhunt_tui.table.protocol.messages import Goodbye, Notice, Reacted, Rejected, Room, Said
from jackhunt_tui.text.phrases import Joined, phrase


def _other_changes(before: Room, room: Room) -> list[str]:
    """What has changed and is not among a room's lines: a rule that is usual again, or the rotation with no queue."""
    rules = explain_restored(game_named(room.game).house_rules, before.rules, room.rules)
    return rules if room.queue or before.rotation == room.rotation else [*rules, ROTATIONS[room.rotation][1]]


def _tells_nothing_new(before: Shown, shown: Shown) -> bool:
    """Whether a position came again, for a clock or a pause, or is an earlier deal's end, on which a game was ended."""
    if before.match != shown.match:
        return False
    finished_deals = before.view.deals - (before.view.to_move is not None)
    is_an_earlier_end = shown.view.to_move is None and shown.view.deals <= finished_deals
    return is_an_earlier_end or (before.turn, before.view.seat) == (shown.turn, shown.view.seat)


class EventSentences:
    """Puts each event into sentences, and leaves out what it has said about the room already."""

    def __init__(self, client: Client, on_lan: bool) -> None:
        self._client = client
        self._on_lan = on_lan
        self._told: list[str] = []
        self._last_room: Room | None = None
        self._was_away = False
        self._position_told: Shown | None = None

    def on(self, event: Event) -> list[str]:
        match event:
            case Shown():
                return self._position(event)
            case Room() if not self._on_lan and event.phase == "lobby":  # alone, that is an abandoned game
                return []
            case Room():
                lines = self._room(event)
                news, self._told = [line for line in lines if line not in self._told], lines
                before, self._last_room = self._last_room, event
                return [*news, *(_other_changes(before, event) if before else ())]
            case Said():
                return [phrase("{name} says: {text}", name=event.name, text=event.text)]
            case Reacted():
                return [reactions.sentence(event)]
            case Rejected() | Goodbye():
                self._was_away = isinstance(event, Goodbye)
                return [event.reason]
            case Notice():
                return [event.text]
            case LinkChanged():
                self._position_told = None
                was_away, self._was_away = self._was_away, not event.connected
                if self._was_away:
                    return [phrase("The connection is lost; reconnecting...")]
                return [phrase("Connected again.")] if was_away else []
        return []

    def _position(self, shown: Shown) -> list[str]:
        game, names, view = self._client.game, self._client.player_names, shown.view
        before, self._position_told = self._position_told, shown
        if before and _tells_nothing_new(before, shown):
            return []
        if shown.follows:
            return game.narrate(view, names)
        # The viewer's own turn is described by the prompt that follows.
        return [] if view.seat is not None and view.to_move == view.seat else game.describe(view, names)

    def _room(self, room: Room) -> list[str]:
        title = game_named(room.game).title
        heading: str = (
            phrase("{game} at {table}.", game=title, table=room.name) if room.name else phrase("{game}.", game=title)
        )
        heading = Joined([phrase("{table}:", table=tables.own_label(room)), heading]) if room.tables > 1 else heading
        lines = [heading, *terms(room, self._on_lan), company(room), *wins_tonight(room), *who_waits(room)]
        is_held_up = room.waiting and set(room.waiting).isdisjoint(self._client.names)
        return [*lines, waiting_for(room)] if is_held_up else lines
