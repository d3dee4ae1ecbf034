"""What the scripts that run inside a release share. It uses only names that 0.1.0 and 0.2.0 both have."""

import asyncio
import json
import os
from random import Random

import msgspec

from jackhunt_tui.store.records import load_record


def live_in(folder):
    os.environ["JACKHUNT_HOME"] = str(folder)


async def settle():
    """Long enough for every frame to cross loopback and be answered."""
    await asyncio.sleep(0.1)


async def play(*sessions, turns=None):
    """To the end, or until one of them is to move and the game has had that many turns."""
    rng = Random(1)
    await settle()
    while not all(session.client.record for session in sessions):
        await settle()
        for session in sessions:
            client = session.client
            if client.may_move and turns and client.shown.turn >= turns:
                return
            if client.may_move:
                session.play(client.game.choose("easy", client.shown.view, rng))
                break
    await settle()


def write_json(path, thing):
    path.write_bytes(json.dumps(msgspec.to_builtins(thing), indent=1, ensure_ascii=False).encode() + b"\n")


def write_as_read(made, **facts):
    """Adds what the release reads in each record, and the order in which all files were last written."""
    files = sorted((path for path in made.rglob("*") if path.is_file()), key=lambda path: path.stat().st_mtime_ns)
    names = [path.relative_to(made).as_posix() for path in files]
    records = {name: _as_read(made / name) for name in sorted(names) if name.endswith(".jsonl")}
    write_json(made / "as_read.json", facts | {"records": records, "oldest_first": names})


def _as_read(path):
    match = load_record(path).match
    view = match.view(match.to_move)
    facts = {"header": match.header, "entries": len(match.entries), "legal": match.game.legal(view)}
    return facts | {"scores": view.scores, "to_move": view.to_move, "winner": view.winner}
