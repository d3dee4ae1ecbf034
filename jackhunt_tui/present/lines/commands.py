"""What can be typed at a table, other than a move."""

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface.registry import typed_game_id
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import ROTATIONS
from jackhunt_tui.present.room import seats, standings
from jackhunt_tui.present.room.sentences import company, terms, who_waits, wins_tonight
from jackhunt_tui.table.people.names import check_chat
from jackhunt_tui.table.protocol.messages import (
    AddBot,
    Answer,
    Arrange,
    Ask,
    Configure,
    Cover,
    GiveSeat,
    HandOver,
    Message,
    PlayUnsaved,
    ReadyToPlay,
    Remove,
    Reopen,
    Room,
    Rotate,
    Say,
    Shuffle,
    Stand,
    Start,
    TakeOver,
    Wait,
)
from jackhunt_tui.text.cleaning import MAX_CHAT, matching_names
from jackhunt_tui.text.phrases import phrase

LEAVING = ("quit", "q", "exit")
ABOUT_THE_TABLE = ("help", "?", "rules", "who", "standings")
ABOUT_THE_GAME = ("look", "moves", "hint", "odds", "log")
NOT_YOUR_TURN = phrase("It is not your turn.")
_FOR_ALL = phrase("Commands: look, moves, hint, odds, log, rules, who, say TEXT, help, quit.")
_FOR_THE_HOST = phrase(
    "As host: start, lobby, game NAME, bot [LEVEL], remove NAME, admit NAME, decline NAME, cover NAME, wait NAME."
    " For phones: phones, phones off."
)


_ABOUT_SEATS = phrase("Seats: stand, sit, ready, again, unready, standings.")
_SEATS_FOR_THE_HOST = phrase(
    "As host, for the seats: shuffle, order NAME, NAME...; swap NAME, OTHER; rotation turns|last|host."
)


_GOING_HOME = phrase("To go home and leave the table open: handover NAME.")


def check_is_offered(session: Session, message: Message) -> None:
    if isinstance(message, Ask | Stand | ReadyToPlay) and not session.on_lan:
        raise UsageError(phrase("That is for a table with guests."))


def message_for(word: str, rest: str, room: Room) -> Message | None:
    """The message that a command stands for. None if the word sends nothing to the table."""
    if word == "say":
        return Say(check_chat(rest))
    rest = rest[:MAX_CHAT]
    if word == "game":
        game_id = typed_game_id(rest)
        return Configure(game_id, room.rules if game_id == room.game else {}, room.hints, room.timer)
    if word in ("order", "swap", "rotation"):
        return _seating_order(word, rest, room)
    name = _full_name(rest, room)
    messages = {
        "sit": Ask(),
        "stand": Stand(),
        "ready": ReadyToPlay(),
        "again": ReadyToPlay(),
        "unready": ReadyToPlay(False),
        "shuffle": Shuffle(),
        "start": Start(),
        "unsaved": PlayUnsaved(),
        "rematch": Start(),
        "lobby": Reopen(),
        "bot": AddBot(rest.lower() or "normal"),
        "remove": Remove(name),
        "admit": Answer(name, agreed=True),
        "decline": Answer(name, agreed=False),
        "cover": Cover(name),
        "wait": Wait(name),
        "handover": HandOver(name),
        "accept": TakeOver(agreed=True),
        "refuse": TakeOver(agreed=False),
    }
    return messages.get(word)


def _full_name(typed: str, room: Room) -> str:
    """The name that was meant. It may be typed without accents, as `--ascii` shows it, if only one person fits."""
    found = matching_names(typed, {*(seat.name for seat in room.seats), *room.watchers, *room.queue})
    return found[0] if len(found) == 1 else typed


def _seating_order(word: str, rest: str, room: Room) -> Message:
    names = [_full_name(name.strip(), room) for name in rest.split(",") if name.strip()]
    if word == "rotation":
        for rotation in ROTATIONS:
            if rotation == rest.lower():
                return Rotate(rotation)
        raise UsageError(phrase("Type rotation and then turns, last or host."))
    if word == "order" and names:
        return Arrange(tuple(names))
    if word == "order":
        raise UsageError(phrase("Type order and then the players' names, with commas between them."))
    if len(names) != 2:
        raise UsageError(phrase("Type swap, who is to sit down, a comma, and who gives way."))
    return GiveSeat(*names)


def reply(session: Session, word: str) -> list[str] | None:
    """The answer to a question about the table or the game. None for a hint that the coach is to give."""
    client = session.client
    game, room, names = client.game, client.room, client.player_names
    assert room
    if word in ("help", "?"):
        return [
            game.move_help,
            _FOR_ALL,
            *([_ABOUT_SEATS] if session.on_lan else []),
            *([_FOR_THE_HOST, _SEATS_FOR_THE_HOST, _GOING_HOME] if session.hosting else []),
        ]
    if word == "standings":
        return standings.lines(client)
    if word == "rules":
        sections = game.manual(room.rules)
        manual = [phrase("{heading}. {text}", heading=heading, text=text) for heading, text in sections]
        return [*manual, *terms(room, session.on_lan)]
    if word == "who":
        return [company(room), *wins_tonight(room), *who_waits(room), *filter(None, [seats.who_is_ready(room)])]
    if client.shown is None:
        return [phrase("The game has not started.")]
    view = client.shown.view
    if word == "look":
        return game.describe(view, names)
    if word == "log":
        return game.log(view, names)
    if word == "odds":
        return game.odds(view)
    if word == "moves" and client.moves_out_of_turn:
        return [", ".join(client.moves_out_of_turn)]
    if not client.may_move:
        return [NOT_YOUR_TURN]
    if word == "moves":
        return [", ".join(game.legal(view))]
    return None if room.hints else [phrase("The host has not allowed hints at this table.")]
