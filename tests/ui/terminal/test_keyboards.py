"""Keys as real keyboards, input methods and terminals send them."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events
from textual._xterm_parser import XTermParser

import jackhunt_tui
from jackhunt_tui.ui.terminal.reports import ReportReader
from tests.ui.player import at_table
from tests.ui.positions import solo


def messages(*reads):
    reader, parser = ReportReader(), XTermParser()
    return [message for text in map(reader.feed, reads) if text for message in parser.feed(text)]


def told(*reads):
    return [
        each.character or each.key if isinstance(each, events.Key) else (type(each), each.button, each.x, each.y)
        for each in messages(*reads)
    ]


async def send(player, data):
    """All in one burst."""
    for message in messages(data if isinstance(data, bytes) else data.encode()):
        player.app.post_message(message)
    await player.settle()


@pytest.mark.parametrize(
    ("data", "meant"),
    [
        (b"\x1b[0;;110:103:104:105:234:110:103u", list("nghiêng")),
        (b"\x1b[32;;" + b":".join([b"20320"] * 60) + b"u", ["你"] * 60),
        (b"\x1b[0;;97:27:13:55296:98u", ["a", "b"]),
        (b"\x1b[97:65;2:1;65u\x1b[A\x1b[3~", ["A", "up", "delete"]),
        (b"\x1b[0;;99999999u\x1b[99999999Ax", ["x"]),
        (b"\xe9x" + "ế".encode(), ["\ufffd", "x", "ế"]),
        (b"\x1b[M \xc3\xa2\x1b[M#\xc3\xa2", [(events.MouseDown, 1, 162, 129), (events.MouseUp, 1, 162, 129)]),
        (b"\x1b[32;120;5M\x1b[35;120;5M", [(events.MouseDown, 1, 119, 4), (events.MouseUp, 1, 119, 4)]),
        (b"\x1b[M`\xa0%\x1b[M \x00%x", [(events.MouseScrollUp, 0, 127, 4), "x"]),
    ],
)
def test_input_means_the_same_however_the_reads_cut_it(data, meant):
    assert told(data) == told(*(bytes([byte]) for byte in data)) == meant


def test_when_no_more_comes_escape_is_a_key_and_half_a_report_is_nothing():
    reader = ReportReader()
    assert [reader.feed(b"a\x1b"), reader.give_up()] == ["a", "\x1b"]
    assert [reader.feed(b"\x1b[0;;11"), reader.give_up(), reader.feed(b"1")] == ["", "", "1"]


_PIECES = st.sampled_from([b"\x1b[", b"\x1b[M", b"\x1b[<", b";", b":", b"u", b"~", b"R", b"M", b"97", b"9999999"])


@given(st.lists(_PIECES | st.binary(min_size=1, max_size=2), max_size=12))
def test_a_key_still_works_after_any_bytes(pieces):
    assert told(*pieces, b" " * 40, b"x")[-1] == "x"


@pytest.mark.parametrize("opener", ["c", "\x10"], ids=["chat", "palette"])
async def test_a_field_takes_a_burst_in_order(opener):
    async with at_table(solo("jack-hunt")) as player:
        await send(player, f"{opener}Tie\x7fên\x7f\x7fến LE\x1b[127;2uÊ\x1b[D\x1b[D\x1b[200~q \x1b[201~&\x1b[H\x1b[3~t")
        assert player.app.screen.field.value == "tiến q &LÊ"


async def test_letter_keys_work_with_caps_lock_on():
    async with at_table(solo("jack-hunt")) as player:
        for capital_l in ("L", "\x1b[108;65;76u"):
            await send(player, capital_l)
            await player.sees("─ Log ─")
            await send(player, capital_l)
            assert player.app.screen is player.room


async def test_an_unshifted_number_row_picks_corners():
    async with at_table(solo("jack-hunt")) as player:
        await player.sees("corner 1")
        for sign, corner in zip("é\"'&Éšč+", "23412341", strict=True):
            await send(player, sign)
            assert f"corner {corner}" in player.room.status.text


async def test_a_key_that_cannot_work_says_why():
    async with at_table(solo("jack-hunt")) as player:
        await send(player, "й")
        await player.sees('"й" is not a key here. Switch to a Latin layout')
        await send(player, "\x1b[1089;5u")
        await player.sees('"с" is not a key here')
        await send(player, b"c\xe9x")
        await player.sees("not UTF-8")
        assert player.app.screen.field.value == "x"


def test_only_one_module_reaches_into_textual_and_only_one_makes_a_text_field():
    def files_with(pattern):
        sources = [
            path for path in Path(jackhunt_tui.__file__).parent.rglob("*.py") if "textual" in path.read_text("utf-8")
        ]
        return {path.name for path in sources if re.search(pattern, path.read_text("utf-8"))}

    assert files_with(r"textual[\w.]*\.(_|drivers)|\._(driver|bindings)\b|AwaitMount") == {"internals.py"}
    assert files_with(r"import .*\b(Input|TextArea)\b") == {"field.py"}
