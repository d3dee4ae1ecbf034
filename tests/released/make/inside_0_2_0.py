"""Runs inside 0.2.0, and leaves its data folders, its flags and its client's demands in the folder that it is given."""

import argparse
import asyncio
import dataclasses
import json
import shutil
import sys
from datetime import date
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import msgspec
from inside import live_in, play, settle, write_as_read, write_json
from jackhunt_tui.live.finder import Target
from jackhunt_tui.live.guest_handshake import JoinOptions
from jackhunt_tui.live.hosting import host_table
from jackhunt_tui.live.resuming import resume_table
from jackhunt_tui.live.taking_over import Standby
from jackhunt_tui.table.names import with_bots
from jackhunt_tui.table.pace import PACES
from jackhunt_tui.table.setup import SavedSeat, Setup

from jackhunt_net.addresses import read_address
from jackhunt_tui.cli.arguments import parser
from jackhunt_tui.cli.options import offer_phones
from jackhunt_tui.games import GAME_IDS, game_named
from jackhunt_tui.live.guest import join_table
from jackhunt_tui.live.solo import open_solo, play_from
from jackhunt_tui.store.puzzles import Progress, load_progress, save_progress
from jackhunt_tui.store.settings import load_settings, note_first_launch, save_setting
from jackhunt_tui.store.setups import SoloChoices, TableChoices, load_setups
from jackhunt_tui.table import messages

INSTANT = PACES["instant"]
RULES = {"jack-hunt": {}, "thirteen": {"rounds": 1, "bombs": "chops"}, "tien-len": {"rounds": 1}}
MOMENTS = ("game", "result", "lobby", "handed")
SETTINGS = {
    "name": "Bắc",
    "language": "en",
    "theme": "high-contrast",
    "four_color": True,
    "ascii": True,
    "pace": "fast",
    "bell": True,
    "auto_pass": True,
    "sort": "combinations",
}


async def main(scratch, made):
    offer_phones()
    alone = await playing_alone(made / "alone")
    for game in GAME_IDS:
        await a_game_with_changes(game, scratch / game, made / "lan")
    # An evening for each, so that tests which run side by side never find another's table by its certificate.
    evenings = {moment: await an_evening(moment, scratch / moment, made) for moment in MOMENTS}
    write_as_read(made, **alone, evenings=evenings)
    write_json(made / "flags.json", command_lines())
    write_json(made / "client.json", demands())


async def playing_alone(home):
    """Settings, presets and puzzles; and of each game a finished record, an unfinished one, and one of practice."""
    live_in(home)
    note_first_launch()
    for key, value in SETTINGS.items():
        save_setting(key, value)
    setups = load_setups()
    setups.remember(SoloChoices("thirteen", "hard", ("person", "person", "easy"), ("Bắc", "Mai", "")), RULES)
    setups.remember(TableChoices("tien-len", 3, "Bếp", ("hard",), True, 30, "last", True, True), RULES)
    setups.save_preset("thirteen", "Nhà Bà", {"rounds": 3, "bombs": "chops"})
    setups.save_preset("tien-len", "Tết", {"rounds": 2, "scoring": "cards"})
    progress = Progress().after_puzzle("jack-hunt", True).after_puzzle("thirteen", False)
    save_progress(progress.after_daily(date(2026, 3, 1), True).after_daily(date(2026, 3, 2), True))

    for game, rules in RULES.items():
        seats = with_bots([SavedSeat("Bắc")], ["easy", "normal"])
        finished, unfinished = (
            open_solo(Setup(game=game, capacity=3, rules=rules, seed=n), seats, INSTANT) for n in (1, 2)
        )
        await play(finished)
        await play(unfinished, turns=3)
        practice = play_from(finished.client.record, 3, 0, INSTANT)
        await play(practice)
        for session in (finished, unfinished, practice):
            await session.close()
    setups = dataclasses.asdict(load_setups())
    return {"settings": dataclasses.asdict(load_settings()), "setups": setups, "puzzles": load_progress()}


async def join(hosting, name, **wishes):
    options = JoinOptions(name, insists=True, code=hosting.code, queue=True, **wishes)
    session = await join_table(Target((read_address(hosting.addresses[0]),), None), options, print)
    await settle()
    return session


async def say(session, *orders):
    for order in orders:
        session.send(order)
        await settle()


async def a_game_with_changes(game, home, kept):
    """It is resumed as private, a bot moves for West, East takes that seat over, and the table is handed to South."""
    live_in(home)
    hosting = host_table(Setup(game=game, capacity=3, name="Porch", rules=RULES[game], seed=3), "Bắc", [], INSTANT, 0)
    owner, guests = hosting.sit_down("Bắc"), [await join(hosting, name) for name in ("South", "West")]
    await say(owner, messages.Start())
    for session in (*guests, owner):
        await session.close(goodbye=False)

    hosting = resume_table(None, True, INSTANT, port=0, private=True)
    owner, south, west = hosting.sit_down("Bắc"), await join(hosting, "South"), await join(hosting, "West")
    await west.close()
    await play(owner, south, turns=5)
    east = await join(hosting, "East")
    await say(owner, messages.Answer("East", agreed=True), messages.HandOver("South"))
    await say(south, messages.TakeOver(agreed=True))
    await asyncio.sleep(2)
    await play(south, east)
    for session in (east, south, owner):
        await session.close()
    shutil.copytree(home / "games", kept / "games", dirs_exist_ok=True)


async def an_evening(wanted, home, made):
    """Keeps the host's folder as it is at one of `MOMENTS`. Everyone shares that folder until it is copied."""

    def crash(moment):
        """A copy made in the midst of an evening is what a kill leaves."""
        if moment != wanted:
            return
        shutil.copytree(home, made / "tables" / moment, ignore=shutil.ignore_patterns("seats", "*-seat*"))
        if moment == "game":
            for path in (ticket, ticket.with_suffix(".lock"), *home.glob(f"games/*-seat{south.client.seats[0]}.jsonl")):
                (made / "guest" / path.parent.name).mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, made / "guest" / path.parent.name)

    live_in(home)
    setup = Setup(game="tien-len", capacity=4, name="Kitchen", rules=RULES["tien-len"], hints=True, timer=600, seed=4)
    hosting = host_table(setup, "North", ["easy"], INSTANT, 0, private=True)
    north, mai = hosting.sit_down("North"), await join(hosting, "Mai")
    await say(mai, messages.Stand())
    south, west, east = [await join(hosting, name) for name in ("South", "West", "East")]
    tickets = {path: json.loads(path.read_bytes()) for path in home.glob("seats/*.json")}
    [ticket] = [path for path in tickets if tickets[path]["name"] == "South"]
    await say(north, messages.Rotate("host"), messages.Start())
    await play(north, south, west)
    await say(north, messages.Start())
    await play(north, south, west, turns=10)
    crash("game")
    await play(north, south, west)
    crash("result")
    await say(north, messages.Reopen(), messages.Configure("thirteen", RULES["thirteen"], hints=False, timer=0))
    hosting.phones.turn_on(0)
    await settle()
    crash("lobby")
    hosting.phones.turn_off()
    await say(north, messages.Start())
    await play(north, south, west, turns=7)

    become_the_host = Standby.host
    with patch.object(Standby, "host", lambda *arguments: (crash("handed"), become_the_host(*arguments))[1]):
        await say(north, messages.HandOver("West"))
        await say(west, messages.TakeOver(agreed=True))
        await asyncio.sleep(2)
    for session in (mai, east, south, west, north):
        await session.close()
    tokens = {each["name"]: each["token"] for each in sorted(tickets.values(), key=lambda each: each["name"])}
    return {"code": hosting.code, "fingerprint": tickets[ticket]["fingerprint"], "tokens": tokens}


def demands():
    """The schema of each frame from a host, and the rule keys of each game."""
    kinds = (messages.Door, *get_args(messages.FromHost))
    schemas, parts = msgspec.json.schema_components(kinds)
    frames = {kind.__name__.lower(): schema for kind, schema in zip(kinds, schemas, strict=True)}
    rules = {game: [rule.key for rule in game_named(game).house_rules] for game in GAME_IDS}
    return {"frames": frames, "$defs": parts, "rules": rules}


def command_lines():
    """One command line for each flag, and for each of its choices."""
    top = parser()
    [commands] = [action for action in top._actions if isinstance(action, argparse._SubParsersAction)]
    lines = list(_uses_of_flags([], top))
    for name, command in commands.choices.items():
        needed = [word for action in command._actions if action.required for word in _uses(action)[-1]]
        lines += [[name, *needed], *_uses_of_flags([name, *needed], command)]
    return [" ".join(line) for line in lines]


def _uses_of_flags(start, command):
    for action in command._actions:
        if not (action.required or action.dest in ("help", "version", "command")):
            yield from ([*start, *use] for use in _uses(action))


def _uses(action):
    samples = {
        "rule": ["rounds=3"],
        "players": ["easy,mine:play"],
        "bot": ["easy", "mine:play"],
        "level": ["easy", "normal", "hard", "mine:play"],
        "game": GAME_IDS,
    }
    values = [[value] for value in action.choices or samples.get(action.dest, ["2"])]
    values = {0: [[]], "?": [[], *values], "+": [values[0] * 2]}.get(action.nargs, values)
    return [[*action.option_strings[:1], *value] for value in values if action.option_strings or value]


if __name__ == "__main__":
    asyncio.run(asyncio.wait_for(main(Path.cwd(), Path(sys.argv[1])), 300))
