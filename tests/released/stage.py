"""Where a scene is played: jackhunt as processes, and raw guests at their tables."""

import os
import shutil
import sys
from contextlib import chdir, contextmanager
from pathlib import Path

import pytest

from tests.released.pinned import V2
from tests.released.raw_guest import RawGuest
from tests.support.programs import Programs

PROGRAMS = Path(__file__).parent / "programs"
_ANSWER_TO_MOVES = r"^(?:((?:\d|pass|[JQKA][SCDH]\b)[\w ,]*)|It is not your turn\.|The game has not started\.)\n"


def path_to(checkout):
    """The `PYTHONPATH` that makes a Python run that checkout, and not the installed one."""
    return os.pathsep.join(map(str, (checkout, checkout / "net")))


class Stage:
    """A scratch folder, which is also the current one, so that `mine.py` is found and today's source is not."""

    def __init__(self, folder, checkout):
        self.folder, self.guests = folder, []
        self._checkout, self._programs = checkout, Programs(folder)
        shutil.copy(PROGRAMS / "mine.py", folder)

    @property
    def environment(self):
        return {"PYTHONPATH": path_to(self._checkout)} if self._checkout else {}

    def start(self, who, line, *more, **how):
        """Runs `jackhunt` in the data folder `who`, with piped input."""
        return self._programs(who, *line.split(), *more, **self.environment | how)

    def type_at(self, who, line, *more, **how):
        """The same, in plain lines that are typed by hand."""
        if sys.platform == "win32":
            pytest.skip("needs a pseudo-terminal")
        keyboard, terminal = os.openpty()
        program = self.start(who, line, *more, "--plain", "--pace", "instant", stdin=terminal, **how)
        program.process.stdin = os.fdopen(keyboard, "wb")
        os.close(terminal)
        return program

    def guest(self, address, name, **who):
        self.guests.append(RawGuest(address, name, **who))
        return self.guests[-1]

    def close(self):
        self._programs.kill_all()
        for guest in self.guests:
            guest.drop()


@contextmanager
def staged(folder, checkout=None):
    """With no `checkout`, today's program plays."""
    with chdir(folder):
        stage = Stage(folder, checkout)
        try:
            yield stage
        finally:
            stage.close()


def notes_of(scene):
    return V2 / "notes" / f"{scene.__name__}.jsonl"


def code_of(host):
    return host.expect(r"^code: (\S+)\n")[1]


def type_a_move(program):
    """One of the longest. The program may not have heard yet that its turn has come."""
    legal = None
    while not legal:
        program.type("moves")
        legal = program.expect(_ANSWER_TO_MOVES)[1]
    program.type(max(legal.split(", "), key=lambda move: (move != "pass", len(move.split()), move)))


def play(onlooker, players, until_turn=None):
    """Moves for `players`, raw guests or programs by their names, to the end of the game that `onlooker` is shown."""
    answered = -1

    def next_choice():
        position = onlooker.latest("position")
        is_due = position and (position["view"]["to_move"], position["view"]["winner"]) != (None, None)
        return is_due and position["turn"] > answered and position

    while (position := onlooker.until(next_choice))["view"]["winner"] is None:
        if until_turn and position["turn"] >= until_turn:
            return
        answered = position["turn"]
        player = players.get(onlooker.latest("room")["seats"][position["view"]["to_move"]]["name"])
        if isinstance(player, RawGuest):
            _wait_for(player, position)
            player.move()
        elif player:
            type_a_move(player)
    for player in players.values():
        if isinstance(player, RawGuest):
            _wait_for(player, position)
            player.until(lambda guest=player: not guest.is_owed_a_record)


def _wait_for(guest, position):
    guest.until(
        lambda: (own := guest.latest("position")) and all(own[key] == position[key] for key in ("match", "turn"))
    )
