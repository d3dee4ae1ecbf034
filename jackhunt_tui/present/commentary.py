"""A table's events, terms and hints as sentences."""

from collections.abc import Callable
from functools import partial

from jackhunt_tui.analysis.review import advise
from jackhunt_tui.games import game_named
from jackhunt_tui.games.house_rules import explain_rules
from jackhunt_tui.games.interface import Advice, AnyGame
from jackhunt_tui.phrases import Joined, all_of, phrase, plural
from jackhunt_tui.present import seats
from jackhunt_tui.present.forms import level_label
from jackhunt_tui.table.client import Client, Event, LinkChanged, Shown
from jackhunt_tui.table.messages import Goodbye, Notice, Rejected, Room, Rotation, Said, SeatInfo

SEEDED = phrase("This table is seeded: whoever knows the seed knows the cards.")
MOST_HINTS = 5
_LEAST_POINTS_A_BAR = 2
"""Or moves that are all but equal would look far apart."""


def terms(room: Room, on_lan: bool) -> list[str]:
    """What a player should know about how this table plays."""
    lines = explain_rules(game_named(room.game).house_rules, room.rules)
    return [*lines, *table_terms(room)] if on_lan else lines


def table_terms(room: Room) -> list[str]:
    """Those that a LAN table adds to the house rules."""
    timer = plural(
        "Turn timer: {count} second, then a bot moves.", "Turn timer: {count} seconds, then a bot moves.", room.timer
    )
    lines: list[str] = [phrase("Hints: allowed.") if room.hints else phrase("Hints: off.")]
    lines.append(timer if room.timer else phrase("Turn timer: none."))
    return [*lines, SEEDED] if room.seeded else lines


def company(room: Room) -> str:
    names = list(map(_seat_name, room.seats))
    seated = phrase("At the table: {names}.", names=all_of(names)) if names else phrase("At the table: nobody yet.")
    free = room.capacity - len(names)
    return Joined([seated, plural("{count} seat free.", "{count} seats free.", free) if free > 0 else ""])


def _seat_name(seat: SeatInfo) -> str:
    if seat.bot:
        return phrase("{name} ({level} bot)", name=seat.name, level=level_label(seat.bot))
    if seat.stood:
        return phrase("{name} (watching, a bot plays)", name=seat.name)
    if seat.presence == "covered":
        return phrase("{name} (away, a bot plays)", name=seat.name)
    return phrase("{name} (away)", name=seat.name) if seat.presence == "away" else seat.name


def who_waits(room: Room) -> list[str]:
    """The queue, and what will come of it."""
    rotation = seats.ROTATIONS[room.rotation][1] if room.queue else ""
    return [line for line in (seats.queue(room), rotation, seats.next_game(room)) if line]


def waiting_for(room: Room) -> str:
    return phrase("The game waits for {names} to come back.", names=all_of(room.waiting))


def wins_tonight(room: Room) -> list[str]:
    wins = [f"{seat.name} {seat.wins}" for seat in sorted(room.seats, key=lambda seat: -seat.wins) if seat.wins]
    return [phrase("Wins tonight: {wins}.", wins=all_of(wins))] if wins else []


def basis(game: AnyGame, advice: Advice) -> str:
    """What a hint's figures are."""
    return game.advice_heading(advice.exact)


def hint_job(client: Client, shown: Shown) -> Callable[[], Advice]:
    """For a `Worker`. Its seed is the review's, so that a position gets the same figures whoever asks, and whenever."""
    return partial(advise, client.game.id, shown.view, client.player_names, shown.turn, bots=client.player_bots)


def hint_bars(advice: Advice) -> list[float]:
    """From 0 to 1, for each move on offer. Points have no ceiling, so they are measured from the best."""
    moves = advice.moves[:MOST_HINTS]
    if not moves or moves[0].points is None:
        return [rated.bar for rated in moves]
    best = moves[0].value
    span = max(abs(best), best - moves[-1].value, _LEAST_POINTS_A_BAR)
    return [1 - (best - rated.value) / span for rated in moves]


def advice_lines(game: AnyGame, advice: Advice) -> list[str]:
    rows = [
        phrase(
            "{rating}  {move}. {why}",
            rating=game.rating_label(rated),
            move=game.move_label(rated.move),
            why=rated.reason,
        )
        for rated in advice.moves[:MOST_HINTS]
    ]
    return [phrase("{heading}:", heading=basis(game, advice)), *rows]


def _about_claim(name: str) -> str:
    return phrase("If the device that asks is {name}'s, type admit {name}. If not, type decline {name}.", name=name)


class Commentary:
    """Puts each event into sentences, and leaves out what it has said about the room already."""

    def __init__(self, client: Client, on_lan: bool) -> None:
        self._client = client
        self._on_lan = on_lan
        self._told: list[str] = []
        self._rotation: Rotation | None = None
        self._was_away = False

    def on(self, event: Event) -> list[str]:
        match event:
            case Shown():
                return self._position(event)
            case Room():
                lines = self._room(event)
                news, self._told = [line for line in lines if line not in self._told], lines
                return [*news, *self._new_rotation(event)]
            case Said():
                return [phrase("{name} says: {text}", name=event.name, text=event.text)]
            case Rejected() | Goodbye():
                self._was_away = isinstance(event, Goodbye)
                return [event.reason]
            case Notice():
                return [event.text]
            case LinkChanged():
                was_away, self._was_away = self._was_away, not event.connected
                if self._was_away:
                    return [phrase("The connection is lost; reconnecting...")]
                return [phrase("Connected again.")] if was_away else []
        return []

    def _position(self, shown: Shown) -> list[str]:
        game, names, view = self._client.game, self._client.player_names, shown.view
        if shown.follows:
            return game.narrate(view, names)
        # The viewer's own turn is described by the prompt that follows.
        return [] if view.seat is not None and view.to_move == view.seat else game.describe(view, names)

    def _new_rotation(self, room: Room) -> list[str]:
        """With a queue, the rotation is among the room's lines already."""
        before, self._rotation = self._rotation, room.rotation
        return [] if room.queue or before in (None, room.rotation) else [seats.ROTATIONS[room.rotation][1]]

    def _room(self, room: Room) -> list[str]:
        title = game_named(room.game).title
        heading = (
            phrase("{game} at {table}.", game=title, table=room.name) if room.name else phrase("{game}.", game=title)
        )
        lines = [heading, *terms(room, self._on_lan), company(room), *wins_tonight(room), *who_waits(room)]
        has_seat = room.phase == "playing" and any(seat.bot or seat.presence == "covered" for seat in room.seats)
        if self._client.owner and has_seat and (waiting := [name for name in room.queue if name in room.watchers]):
            lines.append(phrase("To give {name} a seat that a bot is playing, type admit {name}.", name=waiting[0]))
        if self._client.owner:
            lines += map(_about_claim, room.claiming)
        if self._client.owner and room.still == "disk":
            lines.append(phrase("Make room on the disk, or type unsaved to play on without saving."))
        if room.offered_to in self._client.names:
            lines.append(phrase("The host offers you the table. Type accept to host it on this computer, or refuse."))
        if room.waiting and set(room.waiting).isdisjoint(self._client.names):
            lines.append(waiting_for(room))
            if self._client.owner:
                lines.append(phrase("To let a bot play for someone meanwhile, type cover NAME."))
        return lines
