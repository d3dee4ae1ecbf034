"""A match as JSON lines, and back. Reading forgives what people type; see docs/records.md."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError, RecordError
from jackhunt_tui.game_interface import LEVELS, AnyGame, is_custom_bot
from jackhunt_tui.game_interface.house_rules import read_rules, spelled
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.records.match import (
    Abandoned,
    About,
    Dealt,
    Ended,
    Header,
    Match,
    Moved,
    RecordLine,
    Takeover,
    TookBack,
)
from jackhunt_tui.text.cleaning import MAX_NAME, MAX_TABLE_NAME, clean, shown
from jackhunt_tui.text.phrases import Joined, phrase

FORMAT = 1
MAX_RECORD_BYTES = 2 * 2**20
MAX_LINE_CHARS = 16_000
PRIVATE_LINE = '{"private": true}\n'
"""Added to the record of a game whose table was first given a code on a resume."""
_LAST_LINE_END = " \t\n"  # white space, since a new key could trouble a strict reader
ENDINGS = (_LAST_LINE_END.encode(), b'{"end": true}\n', b'{"abandoned": true}\n')
"""How the program ends the record of a game that is over."""
LINE_BREAK = re.compile(r"\r\n|\r|\n")
_TRAILING_COMMA = re.compile(r"(?<=\}),$|,(?=\s*[]}][]}\s]*$)")
_MOST_TAKEN_BACK = 10_000
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")
_as_json = json.JSONEncoder(ensure_ascii=False).encode


class ParsedRecord(NamedTuple):
    """The match that a record's text holds."""

    match: Match
    torn: str | None
    """A notice, if the last line was cut short and has been dropped."""


def header_line(header: Header) -> str:
    return _line({"format": FORMAT, **msgspec.to_builtins(header)})


def entry_line(entry: RecordLine) -> str:
    fields = msgspec.to_builtins(entry)
    return _line({"takeover": fields} if isinstance(entry, Takeover) else fields)


def newest_line(match: Match) -> str:
    """The line of the latest entry. If that ends a stored game, it is marked, to spare a search the replay."""
    line = entry_line(match.entries[-1])
    is_last = match.header.about.mode and match.is_over and isinstance(match.entries[-1], Dealt | Moved)
    return line.replace("\n", _LAST_LINE_END) if is_last else line


def handed_line(name: str) -> str:
    return _line({"handed_to": name})


def record_text(match: Match) -> str:
    earlier = header_line(match.header) + "".join(map(entry_line, match.entries[:-1]))
    return earlier + newest_line(match) if match.entries else earlier


def taken_back(text: str, plays: int) -> str:
    """A sound record's text as after `Match.take_back`. Every other line stays as it was typed."""
    lines = [line for line in LINE_BREAK.split(text) if line.strip()]
    left, number = plays, len(lines)
    while left:
        number -= 1
        if _folded(json.loads(lines[number].strip())).keys() & {"deal", "move"}:
            del lines[number]
            left -= 1
    return "\n".join([*lines, entry_line(TookBack(plays))])


def _line(fields: object) -> str:
    return _as_json(fields) + "\n"


def read_record(text: str, source: str) -> ParsedRecord:
    """Reads a record's text. `source` names it in errors."""
    lines = [(number, line.strip()) for number, line in enumerate(LINE_BREAK.split(text), 1) if line.strip()]
    match = None
    for number, line in lines:
        try:
            try:
                fields = _parse(line)
            except RecordError as error:
                if match and number == lines[-1][0] and _is_cut_short(line, text):
                    why = Joined([phrase("The last line is torn, so it was dropped."), error.sentence])
                    return ParsedRecord(match, at_line(source, number, why))
                raise
            if not isinstance(fields, dict):
                raise RecordError(phrase("Each line must be one JSON object, in braces."))
            if match is None:
                match = Match(_read_header(_folded(fields)))
            elif entry := _read_entry(match, _folded(fields)):
                match.add(entry)
            elif fields.get("private") is True:
                match.header = replace(match.header, about=replace(match.header.about, private=True))
            elif isinstance(name := fields.get("handed_to"), str):
                about = replace(match.header.about, handed_to=clean(name, MAX_NAME))
                match.header = replace(match.header, about=about)
        except JackhuntError as error:
            raise RecordError(at_line(source, number, error.sentence)) from None
        except RecursionError:  # shallow enough to parse, and still too deep to quote
            raise RecordError(at_line(source, number, phrase("The line is nested too deep."))) from None
    if match is None:
        raise RecordError(phrase("{source} is empty.", source=source))
    return ParsedRecord(match, None)


def at_line(source: str, line: int, problem: str) -> str:
    """A problem, with its place in a file."""
    return phrase("{source}, line {line}: {problem}", source=source, line=line, problem=problem)


def _parse(line: str) -> object:
    if len(line) > MAX_LINE_CHARS:
        raise RecordError(phrase("The line is past the limit of {limit:,} characters.", limit=MAX_LINE_CHARS))
    if _UNDECODED_BYTE.search(line):
        raise RecordError(phrase("The line is not UTF-8 text. Save the file as UTF-8."))
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        if comma := _TRAILING_COMMA.search(line):
            why = phrase("There is a comma with nothing after it (column {column}).", column=comma.start() + 1)
            raise RecordError(why) from None
        cause = error.msg.removesuffix(" at").removesuffix(" starting")  # json's own text goes on with the place
        raise RecordError(
            phrase("This is not one whole JSON object: {cause} (column {column}).", cause=cause, column=error.colno)
        ) from None
    except (ValueError, RecursionError):
        raise RecordError(phrase("The line is nested too deep, or holds too long a number.")) from None


def _is_cut_short(line: str, text: str) -> bool:
    """Whether a crash cut a line short, which leaves the start of a good one, or zeros. Anything else was typed."""
    if "\0" in line:
        return True
    if text.rstrip(" \t").endswith(("\n", "\r")):  # only a person ends a line that lacks nothing but its brace
        with suppress(RecordError):
            _parse(line.removesuffix(",") + "}")
            return False
    try:
        msgspec.json.decode(line.removesuffix("\ufffd").encode(errors="replace"))  # half a UTF-16 character
    except (msgspec.DecodeError, RecursionError) as error:
        return "truncated" in str(error)
    return False


def _folded(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in fields.items()}


def _required(fields: Mapping[str, Any], key: str, kind: Any, description: str) -> Any:
    try:
        return msgspec.convert(fields[key], kind)
    except KeyError:
        raise RecordError(phrase('"{key}" is missing. It should be {kind}.', key=key, kind=description)) from None
    except (msgspec.ValidationError, UnicodeError):
        typed = shown(_as_json(fields[key]))
        raise RecordError(
            phrase('"{key}" should be {kind}, not {typed}.', key=key, kind=description, typed=typed)
        ) from None


def _read_header(fields: Mapping[str, Any]) -> Header:
    version = _required(
        fields, "format", int, phrase("the whole number {format} on a record's first line", format=FORMAT)
    )
    if version != FORMAT:
        raise RecordError(
            phrase(
                "The record has format {found}, and this jackhunt reads format {format}.",
                found=shown(version),
                format=FORMAT,
            )
        )
    game = game_named(_required(fields, "game", str, phrase("the name of a game")).strip().lower())
    players = _required(fields, "players", list[str], phrase("a list of names"))
    game.check_players(len(players))
    rules = _required(fields, "rules", dict, phrase("an object")) if fields.get("rules") is not None else {}
    return Header(
        game.id,
        tuple(_name(name, seat) for seat, name in enumerate(players)),
        read_rules(game.house_rules, rules),
        _read_about(fields.get("about"), game, len(players)),
    )


def _name(name: str, seat: int) -> str:
    return clean(name, MAX_NAME) or str(phrase("Seat {seat}", seat=seat))


def _bot(game: AnyGame, bot: str | None) -> str | None:
    return bot if bot is None or game.has_bot(bot) or is_custom_bot(bot) else LEVELS[1]


def _read_about(raw: object, game: AnyGame, players: int) -> About:
    """Reads `about`. The game is whole without it, so a value that is not ours counts as an unknown key."""
    about = About()
    fields = _folded(raw) if isinstance(raw, dict) else {}
    for key in fields.keys() & About.__struct_fields__:
        typed = spelled(fields[key]) if key == "mode" else fields[key]
        with suppress(msgspec.ValidationError, UnicodeError):
            about = replace(about, **{key: getattr(msgspec.convert({key: typed}, About, strict=False), key)})
    return replace(
        about,
        table=clean(about.table, MAX_TABLE_NAME),
        handed_to=clean(about.handed_to, MAX_NAME),
        you_as=clean(about.you_as, MAX_NAME),
        you=tuple(seat for seat in about.you if seat < players),
        bots=tuple(_bot(game, bot) for bot in about.bots) if len(about.bots) == players else (),
    )


def _read_entry(match: Match, fields: Mapping[str, Any]) -> RecordLine | None:
    if "deal" in fields:
        if "move" in fields:
            raise RecordError(phrase("A deal and a move each need a line of their own."))
        match.check_deal_is_due()
        return Dealt(match.game.read_deal(match.state, _folded(_required(fields, "deal", dict, phrase("an object")))))
    if "move" in fields or "seat" in fields:
        seat = _required(fields, "seat", int, phrase("a seat number, counting from 0"))
        move = match.game.read_move(_required(fields, "move", str, phrase("a move, in quotes")))
        return Moved(seat, move, fields["by"] if fields.get("by") in match.game.bots else None)
    if "takeover" in fields:
        change = _required(fields, "takeover", Takeover, phrase("a seat and a name"))
        if change.seat >= len(match.names):
            raise RecordError(phrase("There is no seat {seat}.", seat=change.seat))
        return Takeover(change.seat, _name(change.name, change.seat), _bot(match.game, change.bot))
    if spelled(fields.get("end")) == "true" and match.winner is None:
        return Ended()
    if spelled(fields.get("abandoned")) == "true":
        return Abandoned()
    if "took_back" in fields:
        count = fields["took_back"]
        return TookBack(count if type(count) is int and 0 < count <= _MOST_TAKEN_BACK else 1)
    if {"format", "game", "players"} <= fields.keys():
        raise RecordError(phrase("A second game begins here. Each game needs a file of its own."))
    return None
