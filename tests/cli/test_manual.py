"""The manual's reference pages stay true."""

import re
import subprocess
import sys
from pathlib import Path

from jackhunt_tui.games import game_named
from jackhunt_tui.table.messages import KINDS
from jackhunt_tui.table.record import read_record
from tests.support.matches import each_game
from tests.support.wire import PATIENCE

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def missing(words, name):
    return set(words) - set(re.findall(r"[\w-]+", page(name)))


def test_every_flag_is_documented(run):
    commands = ("solo", "host", "join", "tables", "replay", "hint", "simulate")
    flags = re.findall(r"--[a-z]+", "".join(run(command, "--help").out for command in commands))
    assert flags and not missing(flags, "commands")


@each_game
def test_every_message_and_field_of_a_view_is_documented(game_id):
    assert not missing([*KINDS, *game_named(game_id).view_type.__struct_fields__], "protocol")


def test_the_example_record_reads():
    assert read_record(example("records", "json"), "example").match.view(None).scores == (3, 10)


def test_the_example_client_plays_a_game(start):
    flags = "host --headless --seats 2 --bots 1 --level easy --port 0 --pace instant --seed 1"
    host = start("host", *flags.split())
    command = [sys.executable, "-c", example("protocol", "python"), *host.address().split(":")]
    said = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True).stdout
    assert (said, host.finish()) == (f"Seat {host.record.winner} wins\n", 0)
