"""What a host sees and does: the QR code, decoded from a picture of the screen or of plain lines, and its key."""

import asyncio
import os
import subprocess

import pytest
from rich.cells import cell_len
from rich.console import Console as RichConsole
from rich.text import Text

from jackhunt_tui.live.host import hosting as hosting_module
from jackhunt_tui.live.host import phones as phones_module
from jackhunt_tui.plain import way_in
from jackhunt_tui.plain.console import Console
from jackhunt_tui.plain.phones import say_way_in
from jackhunt_tui.present.room import phones
from jackhunt_tui.store.settings import note_first_launch
from jackhunt_tui.store.setups import load_setups
from jackhunt_tui.table.protocol.messages import Start
from jackhunt_tui.ui.kit.themes import THEMES
from jackhunt_tui.ui.menus.host import HostScreen
from jackhunt_tui.ui.menus.title import TitleScreen
from tests.support.wire import PATIENCE, eventually
from tests.ui.player import at_table, running, strips
from tests.web.browsers import program

_HALVES = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}
_PIXELS = 4
LONGEST_URL = "http://192.168.100.200:65535/#" + "-".join(["abcdefg"] * 3)


def decoded(lines, folder):
    """Draws rows of segments as a dark terminal would, with a smudge for each letter, and has zbar read the picture."""
    rows = []
    for segments in lines:
        halves = [[], []]
        for text, style, _ in segments:
            ink = (
                bytes(style.color.get_truecolor())
                if style and style.color and not style.color.is_default
                else b"\xdd" * 3
            )
            ground = (
                bytes(style.bgcolor.get_truecolor(foreground=False))
                if style and style.bgcolor and not style.bgcolor.is_default
                else b"\0" * 3
            )
            for char in text:
                for half, is_inked in zip(halves, _HALVES.get(char, (0, 1)), strict=True):
                    half += [ink if is_inked != bool(style and style.reverse) else ground] * cell_len(char) * _PIXELS
        rows += [b"".join(half) for half in halves for _ in range(_PIXELS)]
    width = max(map(len, rows))
    picture = folder / "screen.ppm"
    picture.write_bytes(b"P6 %d %d 255\n" % (width // 3, len(rows)) + b"".join(row.ljust(width, b"\0") for row in rows))
    command = [program("zbarimg"), "--quiet", "--raw", "--nodbus", picture]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False).stdout.strip()


def test_the_longest_address_fits_the_smallest_screen():
    assert len(phones.half_cells(LONGEST_URL)) == 19


async def test_one_key_shows_the_code_in_the_lobby_in_every_theme_and_in_a_game(party, tmp_path):
    hosting = party.stage.host("thirteen", seats=4, bots=1, owner="North", private=True)
    async with at_table(hosting.sit_down("North")) as player:
        assert hosting.phones.url is None
        await player.press("i")
        await party.join(hosting, code=hosting.code)
        await player.sees("Mai")
        assert all(text in player.text for text in (hosting.phones.address, hosting.code, "Start the game"))
        for theme in THEMES:
            player.app.change_setting("theme", theme)
            await player.settle()
            assert decoded(strips(player.app), tmp_path) == hosting.phones.url
        await player.press("enter")
        await player.sees("Round 1")
        await player.press("i")
        assert decoded(strips(player.app), tmp_path) == hosting.phones.url


async def test_a_larger_window_has_the_code_beside_the_table(party, tmp_path):
    hosting = party.stage.host("thirteen", seats=4, bots=1, owner="North", private=True)
    async with at_table(hosting.sit_down("North"), size=(120, 40)) as player:
        await player.press("i")
        await player.sees(hosting.phones.address)
        assert all(
            text in player.text for text in ("4 free", hosting.addresses[0], "Twos in runs: a two", "Turn timer")
        )
        assert decoded(strips(player.app), tmp_path) == hosting.phones.url


@pytest.mark.parametrize("look", ["no color", "16 colors", "ascii"])
async def test_the_code_reads_on_a_poorer_terminal(party, tmp_path, monkeypatch, look):
    if look == "no color":
        monkeypatch.setenv("NO_COLOR", "1")
    hosting = party.stage.host(owner="North", private=True)
    hosting.phones.turn_on(0)
    async with at_table(hosting.sit_down("North"), ascii=look == "ascii") as player:
        if look == "ascii":
            assert "120x45" in player.text and hosting.phones.address in player.text
            await player.resize(120, 45)
        elif look == "16 colors":
            player.app.color_system = "standard"
            await player.resize(81, 24)
        assert decoded(strips(player.app), tmp_path) == hosting.phones.url


@pytest.mark.parametrize(("is_terminal", "ascii_only"), [(True, False), (False, False), (True, True)])
async def test_the_code_reads_in_plain_lines(party, tmp_path, capsys, monkeypatch, is_terminal, ascii_only):
    monkeypatch.setitem(os.environ, "TERM", "xterm")
    hosting, console = party.host(private=True), Console(ascii_only)
    console.is_terminal = is_terminal
    say_way_in(hosting, console)
    said = capsys.readouterr().out
    lines = [list(Text.from_ansi(line).render(RichConsole())) for line in said.splitlines()]
    assert decoded(lines, tmp_path) == hosting.phones.url and hosting.phones.address in said


async def test_lines_tell_of_a_new_address_with_its_code(party, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(way_in, "SECONDS_BETWEEN_LOOKS", 0)
    hosting, console = party.host(), Console()
    following = asyncio.create_task(way_in.follow_the_network(hosting, console))
    await asyncio.sleep(0)
    for module in (hosting_module, phones_module):
        monkeypatch.setattr(module, "local_addresses", lambda interface: ["127.0.0.2"])
    await eventually(lambda: console.has_shown_picture)
    following.cancel()
    said = capsys.readouterr().out
    lines = [list(Text(line).render(RichConsole())) for line in said.splitlines()]
    assert said.count("listening on 127.0.0.2:") == 1
    assert decoded(lines, tmp_path) == f"http://127.0.0.2:{hosting.phones.port}/"


async def test_host_remembers_that_phones_were_turned_on_and_asks_before_they_go_off(party):
    note_first_launch()
    async with running(TitleScreen) as player:
        await player.open(HostScreen())
        await player.press("enter")
        await player.sees("Start the game")
        await player.press("i")
    assert load_setups().host.phones
    async with running(TitleScreen) as player:
        await player.open(HostScreen())
        await player.press("enter")
        await player.sees(phones.SCAN)
        page = await party.join(hosting := player.room.session.hosting)
        await player.press("i")
        await player.sees("Turn phones off?")
        await player.press("y")
        assert (await page.part("parting"))["next"] == "ask" and hosting.phones.url is None
    assert not load_setups().host.phones


async def test_a_host_gives_a_seat_back_and_then_stands_up_to_a_board_with_no_hand_on_it(party):
    hosting = party.stage.host("thirteen", seats=3, owner="North", seed=1)
    hosting.phones.turn_on(0)
    session = hosting.sit_down("North")
    pages = [await party.join(hosting, name) for name in ("Mai", "Lan")]
    session.send(Start())
    await pages[0].sleep()
    fresh = await party.join(hosting)
    async with at_table(session) as player:
        await player.sees("Mai wants their seat: t")
        await player.press("t", "enter")
        await player.sees("Give Mai their seat back")
        await player.press("enter", "y")
        assert (await fresh.open()).picture["board"]["hand"]
        await player.press("escape", "w")
        await eventually(lambda: session.client.has_stood and not session.client.shown.view.hand)
        await player.sees("You are watching")
        assert session.client.shown.view.seat is None and not player.room.board.controls.selection.cards
