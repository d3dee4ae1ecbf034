"""Evenings that 0.2.0 left at four moments, each after at least one game.

North hosts, and plays with South, West and a bot. East is in the queue, and Mai has stood up. The table is private.
"""

import json
import os
import re

from tests.released.pinned import V2, copy_folder, read_json
from tests.released.stage import code_of, play
from tests.support.wire import dead_address

_RESUME = "host --resume --name North --port 0"


def a_crashed_game(stage, notes):
    copy_folder(V2, "tables/game", stage.folder / "host")
    host = stage.type_at("host", _RESUME)
    address, here = _come_back("game", stage, notes, host)
    notes.note("the host's own hand", _hand(host))

    copy_folder(V2, "guest", stage.folder / "south")
    south = stage.type_at("south", f"join {address} --name South")
    notes.note("the hand of a program with a stored seat", _hand(south))
    _finish(notes, here["West"], {"North": host, "South": south, "West": here["West"]})


def a_crash_at_the_result(stage, notes):
    copy_folder(V2, "tables/result", stage.folder / "host")
    _come_back("result", stage, notes, stage.type_at("host", _RESUME))


def a_crashed_lobby(stage, notes):
    """Phones were on."""
    copy_folder(V2, "tables/lobby", stage.folder / "host")
    host = stage.type_at("host", _RESUME)
    _, here = _come_back("lobby", stage, notes, host)
    host.expect(r"^phones: http://127\.0\.0\.1:")
    host.type("start")
    _finish(notes, here["West"], here | {"North": host})


def a_table_half_handed_over(stage, notes):
    """It was given up to West, who never confirmed."""
    [stored] = copy_folder(V2, "tables/handed", stage.folder / "host").glob("tables/*.json")
    with dead_address() as nobody:  # by now, the port that West had opened may be anyone's
        table, times = read_json(stored), stored.stat()
        table["heir"]["addresses"] = [nobody]
        stored.write_text(json.dumps(table))
        os.utime(stored, (times.st_atime, times.st_mtime))
        notes.note("the exit status of a plain resume", stage.start("host", _RESUME).finish())
        _come_back("handed", stage, notes, stage.start("host", "host --take-back --name North --port 0 --pace instant"))


def _come_back(moment, stage, notes, host):
    evening, address = read_json(V2 / "as_read.json")["evenings"][moment], host.address()
    notes.note("the same code", code_of(host) == evening["code"])
    notes.settle("uninvited", [stage.guest(address, "Stranger").enter()])
    here = {name: stage.guest(address, name, token=token).enter() for name, token in evening["tokens"].items()}
    notes.note("the same certificate", here["South"].fingerprint == evening["fingerprint"])
    notes.settle("back by their tokens", list(here.values()))
    return address, here


def _hand(program):
    program.type("look")
    return re.findall(r"\w+[♠♣♦♥]", program.expect(r"^Your hand.*\n")[0])


def _finish(notes, guest, players):
    """A bot plays, so who wins is left open."""
    games = len(guest.latest("standings")["games"])
    play(guest, players)
    guest.until(lambda: len(guest.latest("standings")["games"]) > games)
    standings = guest.latest("standings")
    notes.note("the earlier games", standings["games"][:-1])
    notes.note("games played", {player["name"]: player["played"] for player in standings["players"]})
