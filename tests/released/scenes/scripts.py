"""What other people's programs read: the API's results, and the commands' JSON, first lines and exit statuses."""

import json
import os
import shutil
import subprocess
import sys

from tests.released.pinned import V2, blank, copy_folder, read_lines
from tests.released.stage import PROGRAMS, code_of
from tests.support.namespaces import Computer
from tests.support.wire import PATIENCE

_DUEL = """{"format": 1, "game": "jack-hunt", "players": ["North", "South"], "rules": {}}
{"deal": {"first": 1, "center": "J", "corners": ["A", "Q", "J", "K"]}}
{"seat": 1, "move": "3 reversed"}
"""


def the_api(stage, notes):
    command = [sys.executable, PROGRAMS / "uses_the_api.py"]
    program = subprocess.run(
        command, env=os.environ | stage.environment, stdout=subprocess.PIPE, check=True, timeout=PATIENCE
    )
    for line in program.stdout.splitlines():
        notes.note(*json.loads(line))


def replay_and_hint(stage, notes):
    """The coach's estimates may get better, so only an exact figure is held."""
    shutil.copy(PROGRAMS / "chop.jsonl", stage.folder)
    (stage.folder / "duel.jsonl").write_text(_DUEL)
    records = sorted(copy_folder(V2, "alone", stage.folder / "alone").glob("games/*.jsonl"))
    replay = stage.start("alone", "replay --json chop.jsonl missing.jsonl duel.jsonl", *records)
    notes.note("replay", [replay.finish(), *map(json.loads, replay.out.splitlines())])

    exact = _json_of(stage.start("alone", "hint --json duel.jsonl"))
    moves = [blank(rated, "reason") | {"win": round(rated["win"], 6)} for rated in exact["moves"]]
    notes.note("an exact hint", exact | {"moves": moves})
    guess = _json_of(stage.start("alone", "hint --json --seed 1 chop.jsonl"))
    best = blank(guess["moves"][0], "move", "win", "reason", "points")
    notes.note("an estimate", blank(guess, "margin") | {"moves": best})


def custom_bots(stage, notes):
    flags = "--game tien-len --rule rounds=2 --players mine:play,mine:steady --games 3 --seed 4 --records out --json"
    figures = _json_of(stage.start("bots", f"simulate {flags}"))
    notes.note("simulate", json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 6)))
    notes.note("its records", [read_lines(path)[0]["about"]["bots"] for path in stage.folder.glob("out/*")])

    flags = "--headless --private --seats 2 --bots 1 --level mine:steady --seed 4 --port 0 --pace instant"
    host = stage.start("host", f"host {flags}")
    address, code = host.address(), code_of(host)
    guest = stage.start("guest", f"join {address} --code {code} --bot mine:steady --name South --pace instant")
    notes.note("exit statuses", [guest.finish(), host.finish()])
    notes.note("the first lines", host.out.splitlines()[:2] == [f"listening on {address}", f"code: {code}"])
    [(header, *lines)] = map(read_lines, guest.home.glob("games/*.jsonl"))
    notes.note("the guest's record", [header["about"]["bots"], lines])


def the_list_of_tables(stage, notes):
    """On a computer of its own, where no other table is heard."""
    with Computer() as alone:
        flags = "--headless --game thirteen --seats 3 --bots 1 --table Kitchen --private"
        stage.start("host", f"host {flags}", via=alone.via).address()
        for _ in range(5):  # three seconds can be too few on a busy machine
            if heard := _json_of(stage.start("guest", "tables --json", via=alone.via)):
                break
        notes.note("tables", heard)


def exit_statuses(stage, notes):
    for line in (
        "--version",
        "solo --resume",
        "hint --json missing.jsonl",
        "simulate --players mine:cheat,easy --games 1",
        "simulate --players mine:missing,easy --games 1",
        "solo --game thirteen --rule no_such_rule=1",
        "solo --game thirteen --bots 9",
        "solo --no-such-flag",
    ):
        notes.note(line, stage.start("home", line).finish())


def _json_of(program):
    assert program.finish() == 0, program.err
    return json.loads(program.out)
