"""The manual's reference pages stay true."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.protocol.messages import KINDS
from jackhunt_tui.table.records.lines import read_record
from tests.support.matches import each_game
from tests.support.wire import PATIENCE

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def section(name, heading):
    """From a heading to the next of any level, or nothing if the page has no such heading."""
    found = re.search(f"^#+ {heading}\n(.*?)(?=^#+ |\\Z)", page(name), re.DOTALL | re.MULTILINE)
    return found[1] if found else ""


def rows(text):
    """The cells of each row of the tables in the text."""
    return [re.split(r"(?<!\\)\|", line)[1:-1] for line in text.splitlines() if line.startswith("| ")]


def first_column(text):
    """The words that the text's tables have a row for."""
    return {word for row in rows(text) for word in re.findall(r"`([\w-]+)", row[0])}


@pytest.mark.parametrize(
    "command", ["solo", "host", "join", "tables", "standings", "replay", "hint", "simulate", "daily", "rivals"]
)
def test_each_command_is_documented_with_just_the_flags_that_it_takes(run, command):
    taken = set(re.findall(r"^ +(--[a-z-]+)", run(command, "--help").out, re.MULTILINE))
    shared = [
        row[0] for row in rows(section("commands", "Shared flags")) if f"`{command}`" in row[1] or row[1] == " all "
    ]
    own = [row[0] for row in rows(section("commands", command))]
    assert taken and taken == set(re.findall(r"`(--[a-z-]+)", " ".join(shared + own)))


def test_every_message_is_documented():
    handshake = re.findall(r"(\w+) \{", section("protocol", "Getting in") + section("protocol", "Proving a code"))
    from_guests, from_host = section("protocol", "From a guest"), section("protocol", "From the host")
    orders = re.findall(r"`(\w+)`", from_guests.strip().split("\n\n")[-1])
    assert not KINDS.keys() - {*handshake, *first_column(from_guests), *first_column(from_host), *orders}


@each_game
def test_a_view_is_documented_with_just_the_fields_that_it_has(game_id):
    game = game_named(game_id)
    documented = first_column(section("protocol", "Views") + section("protocol", game.title))
    assert documented == set(game.view_type.__struct_fields__)


def prose(path):
    """A page without its blocks of code, in which a comment would pass for a heading."""
    return re.sub("```.*?```", "", path.read_text("utf-8"), flags=re.DOTALL)


def anchors(path):
    headings = re.findall("^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(path):
    """The file and the anchor of each link that stays in the repository."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(path))
    return [((path.parent / file).resolve() if file else path, anchor) for file, anchor in found]


@each_page
def test_every_link_leads_to_a_file_and_a_heading(path):
    assert not [
        f"{file.name}#{anchor}"
        for file, anchor in links(path)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


def test_the_index_leads_to_every_page():
    index = DOCS / "README.md"
    assert not {page.resolve() for page in DOCS.rglob("*.md") if page != index} - {file for file, _ in links(index)}


@each_page
def test_every_module_and_source_file_that_a_page_names_exists(path):
    text = path.read_text("utf-8")
    modules = re.findall(r"(?:`|-m )((?:jackhunt_tui|tests)(?:\.[a-z_]+)+)[` \n]", text)
    files = re.findall(r"[` ]((?:jackhunt_tui|net|tests)/[a-z_/]+\.\w+)", text)
    assert not [name for name in modules if not find_spec(name)] + [
        name for name in files if not (ROOT / name).exists()
    ]


def test_the_example_record_reads():
    assert read_record(example("records", "json"), "example").match.view(None).scores == (3, 10)


def test_the_example_client_plays_a_game(start):
    flags = "host --headless --seats 2 --bots 1 --level easy --port 0 --pace instant --seed 1"
    host = start("host", *flags.split())
    command = [sys.executable, "-c", example("protocol", "python"), *host.address().split(":")]
    said = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True).stdout
    assert (said, host.finish()) == (f"Seat {host.record.winner} wins\n", 0)
