"""The message that each typed command sends to the table."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface.registry import typed_game_id
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import ROTATIONS
from jackhunt_tui.present.room import interruptions, people, tables
from jackhunt_tui.table.people.names import check_chat
from jackhunt_tui.table.protocol import messages as m
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.text.cleaning import MAX_CHAT, matching_names
from jackhunt_tui.text.phrases import one_of, phrase

T = TypeVar("T", bound=str)
_WITH_GUESTS = (m.React, m.Ask, m.Stand, m.ReadyToPlay, m.SetTables, m.GoTo, m.Mix, m.SendTo, m.Adjust, m.Lock)
_WHOLE_LINES: dict[str, m.Message] = {
    "sit": m.Ask(),
    "stand": m.Stand(),
    "ready": m.ReadyToPlay(),
    "again": m.ReadyToPlay(),
    "unready": m.ReadyToPlay(False),
    "shuffle": m.Shuffle(),
    "start": m.Start(),
    "unsaved": m.PlayUnsaved(),
    "rematch": m.Start(),
    "lobby": m.Reopen(),
    "accept": m.TakeOver(agreed=True),
    "refuse": m.TakeOver(agreed=False),
    "pause": m.Pause(),
    "unpause": m.Pause(False),
    "end": m.End(),
    "abandon": m.Abandon(),
    "lock": m.Lock(),
    "unlock": m.Lock(False),
}


def message_for(word: str, rest: str, session: Session) -> m.Message | None:
    """None if the word sends nothing to the table. Raises `UsageError` if the rest does not fit it."""
    client = session.client
    assert client.room
    if word == "say":
        return m.Say(check_chat(rest))
    message = _at_a_table(rest, client) if word == "at" else _message(word, rest[:MAX_CHAT], client, client.room)
    if isinstance(message, _WITH_GUESTS) and not session.on_lan:
        raise UsageError(phrase("That is for a table with guests."))
    return message


def _message(word: str, rest: str, client: Client, table: m.Room | m.TableInfo) -> m.Message | None:
    match word:
        case "end" | "abandon" if rest:  # they cannot be undone
            raise UsageError(phrase("Type {word} alone on its line.", word=word))
        case "undo" | "allow" | "deny":
            return _about_a_move(word, client)
        case "react":
            return m.React(_choice(word, rest, m.KNOWN_REACTIONS))
        case "game":
            game_id = typed_game_id(rest)
            return m.Configure(game_id, table.rules if game_id == table.game else {}, table.hints, table.timer)
        case "bot":
            return m.AddBot(rest.lower() or "normal")
        case "timer":
            return m.Adjust(timer=_number(word, "0" if rest.lower() == "off" else rest, 0, m.MAX_TIMER_SECONDS))
        case "hints":
            return m.Adjust(hints=_choice(word, rest, ("on", "off")) == "on")
        case "takebacks":
            return m.Adjust(take_backs=_choice(word, rest, ("on", "off")) == "on")
        case "rotation":
            return m.Rotate(_choice(word, rest, ROTATIONS))
        case "mix":
            return m.Mix(_choice(word, rest, tables.MIXINGS))
        case "table":
            return m.GoTo(_number(word, rest, 1, m.MAX_TABLES))
        case "tables" if rest:
            return m.SetTables(_number(word, rest, 1, m.MAX_TABLES))
        case "order" | "swap" | "send":
            return _about_seats(word, [part.strip() for part in rest.split(",") if part.strip()], client)
    name = _full_name(rest, client)
    about_one = {
        "remove": m.Remove(name),
        "admit": m.Answer(name, agreed=True),
        "decline": m.Answer(name, agreed=False),
        "cover": m.Cover(name),
        "wait": m.Wait(name),
        "handover": m.HandOver(name),
    }
    return about_one.get(word) or _WHOLE_LINES.get(word)


def _at_a_table(rest: str, client: Client) -> m.Message:
    typed, word, more = [*rest.split(maxsplit=2), "", "", ""][:3]
    assert client.room
    number = _number("at", typed, 1, client.room.tables)
    table = dict(tables.numbered(client)).get(number, client.room)
    message = _message(word.lower(), more[:MAX_CHAT], client, table)
    if not isinstance(message, m.TableOrder | m.Pause):
        raise UsageError(phrase("Type at, a table's number and a command for that table, as in: at 2 start"))
    if not client.owner:
        raise UsageError(phrase("Only the host can do that."))
    return replace(message, table=number)


def _about_a_move(word: str, client: Client) -> m.Message:
    assert client.room
    if word == "undo" and client.shown:
        return m.Undo(client.shown.match, client.shown.turn)
    if word == "undo":
        raise UsageError(phrase("No game is under way."))
    if client.room.undo is None:
        raise UsageError(phrase("Nobody is asking for a move back."))
    return interruptions.answer(client.room.undo, agreed=word == "allow")


def _about_seats(word: str, parts: list[str], client: Client) -> m.Message:
    names = [_full_name(part, client) for part in parts]
    if word == "order" and names:
        return m.Arrange(tuple(names))
    if word == "order":
        raise UsageError(phrase("Type order and then the players' names, with commas between them."))
    if len(names) == 2:
        most = client.room.tables if client.room else 1
        return m.GiveSeat(*names) if word == "swap" else m.SendTo(names[0], _number(word, parts[1], 1, most))
    if word == "swap":
        raise UsageError(phrase("Type swap, who is to sit down, a comma, and who gives way."))
    raise UsageError(phrase("Type send, a name, a comma, and a table's number."))


def _full_name(typed: str, client: Client) -> str:
    """The name that was meant. It may be typed without accents, as `--ascii` shows it, if only one person fits."""
    found = matching_names(typed, people.everyone(client))
    return found[0] if len(found) == 1 else typed


def _number(word: str, typed: str, least: int, most: int) -> int:
    if not (typed.isdecimal() and len(typed) < 9 and least <= int(typed) <= most):
        raise UsageError(phrase("{word} takes a number from {least} to {most}.", word=word, least=least, most=most))
    return int(typed)


def _choice(word: str, typed: str, choices: Iterable[T]) -> T:
    for choice in choices:
        if choice == typed.lower():
            return choice
    raise UsageError(phrase("Type {word} and then {choices}.", word=word, choices=one_of(list(choices))))
