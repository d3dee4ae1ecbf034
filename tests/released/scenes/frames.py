"""Tables at which raw guests send each frame that a client of 0.2.0 sends, except those that take a table over."""

import re
import shutil
import signal

from tests.released.stage import PROGRAMS, code_of, play


def an_evening(stage, notes):
    """No bot plays, so the seed decides every view."""
    flags = "--game thirteen --rule rounds=1 --rule bombs=chops --seats 2 --seed 5 --timer 600 --hints --private"
    host = stage.type_at("host", f"host {flags} --name North --table Kitchen --port 0")
    address, code, here = host.address(), code_of(host), {}

    def come(name, **wishes):
        here[name] = stage.guest(address, name).enter(**wishes)
        return here[name]

    def settle(label):
        notes.settle(label, list(here.values()))

    south = come("South", code=code)
    host.type("stand")
    settle("the host stands up")
    come("West", code=code)
    come("East", code=code, queue=True)
    come("Mai", code=code, watch=True)
    settle("the lobby is full")

    refused = [
        stage.guest(address, "Later").enter(protocol=99),
        stage.guest(address, "Uninvited").enter(),
        stage.guest(address, "Seatless").enter(code),
        stage.guest(address, "south").enter(code, watch=True),
    ]
    notes.settle("refused", refused)
    first = here["West"]
    come("West")
    notes.settle("replaced", [first])
    come("mai", code=code, watch=True, rename=True)
    settle("a name is numbered")
    here.pop("mai").send(type="leave")
    south.send(type="say", text="Chào, [b]all[/b] ♠")
    south.send(type="readytoplay", ready=True)
    settle("chat, and ready")

    host.type("start")
    settle("the first deal")
    play(south, here, until_turn=6)
    mover = south.latest("room")["seats"][south.latest("position")["view"]["to_move"]]["name"]
    here[mover].move("3S 9H 2H")
    settle("an illegal move")
    here.pop("West").drop()
    settle("a drop")
    come("West")
    settle("back by the token")
    play(south, here)
    settle("the result")

    host.type("rematch")
    settle("the queue comes in")
    play(south, here)
    settle("the second result")
    host.type("lobby", "game jack-hunt")
    settle("another game")
    here["East"].send(type="stand")
    settle("a player stands up")
    here["East"].send(type="ask")
    settle("and asks for a seat")
    host.type("start")
    settle("the third game")
    play(south, here)
    settle("the third result")
    notes.note("every view of South's", south.views())

    host.type("lobby", "remove Mai")
    settle("removed")
    host.type("who")
    host.expect(r"(?s)removed Mai.*At the table")
    del here["Mai"]
    code = re.findall(r"^code: (\S+)", host.out, re.MULTILINE)[-1]  # since 0.3.0 a removal changes it
    heir = stage.type_at("heir", f"join {address} --name Lan --code {code}")
    settle("an heir comes")
    host.type("handover Lan")
    south.until(lambda: south.latest("room")["offered_to"])
    heir.expect("accept")
    heir.type("accept")
    settle("moved")
    address = "{}:{}".format(*south.latest("goodbye")["addresses"][0])
    notes.note("the same certificate", [come(name).fingerprint == south.fingerprint for name in list(here)])
    settle("at the new host")
    heir.process.send_signal(signal.SIGINT)
    settle("closed")


def a_chop_out_of_turn(stage, notes):
    """A typed record of Tiến Lên, at a headless host. Its seats go by name."""
    shutil.copy(PROGRAMS / "chop.jsonl", stage.folder)
    host = stage.start("host", "host --headless --resume chop.jsonl --port 0 --pace instant")
    address = host.address()
    here = {name: stage.guest(address, name).enter() for name in ("North", "West", "South", "East")}
    notes.settle("a two is on the table", list(here.values()))
    south = here["South"]
    south.send(type="outofturn", match=south.latest("position")["match"], answers=103, move="", seat=None)
    notes.settle("chopped", list(here.values()))
    play(south, here)
    notes.note("the host's exit status", host.finish())
    notes.note("the last view, and the record", [south.latest("position")["view"], south.records])
