"""`--plain`, which is also what happens with no terminal."""

import asyncio
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.protocol.messages import Cover, Start
from jackhunt_tui.table.records.match import Moved
from tests.support.matches import each_game, written
from tests.support.programs import PROMPT, Program
from tests.support.stage import INSTANT, Player, play_out
from tests.support.wire import PATIENCE


def game_flags(game_id):
    return ["--game", game_id, *["--rule", "rounds=1"] * (game_id == "thirteen"), "--level", "easy", "--seed", 3]


def typed_by_hand(start, *arguments):
    keyboard, terminal = os.openpty()
    north = start("north", *arguments, "--pace", "instant", stdin=terminal)
    north.process.stdin = os.fdopen(keyboard, "wb")
    os.close(terminal)
    return north


def play_until(program, offer):
    while program.expect(f"{PROMPT}|{offer}")[0] == PROMPT:
        program.answer_prompt()


@each_game
def test_a_solo_game_is_played_left_and_resumed(start, game_id):
    first = start("north", "solo", *game_flags(game_id), "--bots", 1, "--pace", "instant", "--name", "Nguyễn")
    first.expect(PROMPT)
    first.answer_prompt()
    first.type("quit")
    assert first.finish() == 0 and first.out.endswith("jackhunt solo --resume\n")
    so_far = first.record.entries
    second = start("north", "--plain", "solo", "--resume", "--pace", "instant")
    assert (second.play_out(), second.err) == (0, "")
    assert second.record.entries[: len(so_far)] == so_far
    assert f"{second.record.names[second.record.winner]} wins" in second.out and "Nguyễn" in second.out


def test_the_typed_commands(start):
    north = start("north", "solo", *game_flags("jack-hunt"), "--pace", "instant", "--name", "North")
    north.expect(PROMPT)
    for typed, answer in {
        "help": "Commands: look(?!.*sit)",
        "WHO": r"At the table: North, Otter \(easy bot\), Heron .* and Badger",
        "rules": "forced",
        "odds": "Jack",
        "look": "North",
        "hint": "Chance to win the game",
        "say \x1b[2Jhello": "^North says: hello$",
        "say " + "x" * 301: "at most 300",
        "dance": '"dance" is not a move',
        "bot": "only be done in the lobby",
        "lobby": "only after a game",
        "sit": "for a table with guests",
        "2r": "North .*corner 2",
    }.items():
        north.type(typed)
        north.expect(answer)
    assert north.finish() == 0 and "\x1b" not in north.out and "Type start" not in north.out


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_someone_who_types_by_hand_is_offered_a_rematch_once(start):
    north = typed_by_hand(start, "solo", *game_flags("thirteen"), "--bots", 1)
    play_until(north, "Type rematch or quit")
    north.type("say good game", "rematch")
    north.expect(PROMPT)
    north.type("quit")
    assert (north.process.wait(PATIENCE), north.out.count("Type rematch")) == (0, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_plain_host_goes_back_to_the_lobby_for_another_game(start):
    north = typed_by_hand(start, "host", *game_flags("thirteen"), "--bots", 1, "--port", 0)
    north.type("start")
    play_until(north, "Type rematch, lobby or quit")
    north.type("lobby")
    north.expect("Type start")
    north.type("who")
    north.expect(r"^Wins tonight: \w+ 1\.$")
    north.type("game poker")
    north.expect("poker.*jack-hunt")
    north.type("game Jack-Hunt", "start")
    north.expect(f"Type a corner.*{PROMPT}")
    north.type("quit")
    assert (north.process.wait(PATIENCE), north.err) == (0, "")


def test_in_a_locale_that_is_not_utf_8_everything_is_ascii(start):
    north = start("north", "solo", "--game", "thirteen", "--level", "easy", "--pace", "instant", LC_ALL="C")
    assert north.finish() == 0 and PROMPT in north.out
    assert north.out.isascii() or sys.platform == "win32"


def test_with_no_terminal_and_no_command_a_solo_game_is_dealt(start, tmp_path):
    (tmp_path / "north").mkdir()
    (tmp_path / "north" / "settings.toml").write_text('name = "Saved"\npace = "instant"')
    north = start("north")
    assert north.finish() == 0 and north.record.names[0] == "Saved"


@each_game
def test_a_plain_host_and_a_plain_guest_play_a_game(start, game_id):
    north = start("north", "host", *game_flags(game_id), "--port", 0, "--pace", "instant", "--name", "North")
    south = start("south", "join", north.address(), "--plain", "--name", "South")
    north.expect("South joined")
    south.type("say hello", "start")
    south.expect("Only the host")
    north.expect("South says: hello")
    north.type("start")
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(Program.play_out, (north, south))) == [0, 0]
    assert north.record.entries == south.record.entries and south.record.winner is not None
    assert "This table is seeded" in south.out and "Hints: off" in south.out
    assert north.out.count("Type start") == 1


async def test_a_guest_who_comes_back_after_the_end_is_told_the_result_and_is_done(start):
    hosting = host_table(Setup(game="jack-hunt", capacity=2, name="Kitchen"), "North", [], INSTANT, port=0)
    north = Player(hosting.sit_down("North"))
    south = start("south", "join", hosting.addresses[0], "--name", "South")
    await north.notice("South joined")
    north.session.send(Start())
    south.kill()
    await north.notice("South is away")
    north.session.send(Cover("South"))
    await play_out(north)
    back = start("south", "join", hosting.addresses[0])
    assert await asyncio.to_thread(back.finish) == 0 and " wins" in back.out
    assert back.record.entries == north.client.record.entries
    await north.leave()


def test_one_second_is_not_plural(start):
    north = start(
        "north", "host", *game_flags("jack-hunt"), "--bots", 1, "--port", 0, "--timer", 1, "--pace", "instant"
    )
    north.type("start")
    north.expect("Turn timer: 1 second, then")
    north.expect("You have 1 second[.]")


def test_a_host_with_no_input_is_told_of_headless(start):
    north = start("north", "host", "--port", 0)
    assert north.finish() == 1 and "--headless" in north.err


@pytest.mark.skipif(os.name != "posix", reason="Windows has no broken-pipe error")
def test_a_reader_that_goes_away_causes_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "jackhunt_tui", "solo"]
    ended = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_a_chop_out_of_turn_is_offered_and_typed(start, tmp_path):
    deal = {"hands": ["4C 4D 5C 5D 6C 6D 7C 7D 10H JH QD KD AC", "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 2S 2H"]}
    deal["hands"].append("3C 3D 3H 4H 5H 6H 7H 8H 9H QC KC AS 2C")
    lines = [{"format": 1, "game": "tien-len", "players": ["North", "West", "South"]}, {"deal": deal}]
    lines += [{"seat": seat, "move": move} for seat, move in ((1, "3S"), (2, "pass"), (0, "pass"), (1, "2H"))]
    path = written(tmp_path / "chop.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
    north = start("north", "solo", "--resume", path, "--plain", "--pace", "slow")
    north.type("chop")
    north.expect(r"You may chop out of turn with 4♣.*: type chop\.")
    north.expect("North chops")
    north.kill()
    assert Moved(0, "4C 4D 5C 5D 6C 6D 7C 7D") in load_record(path).match.entries


def test_an_instruction_follows_its_cause_for_the_host_and_for_a_guest(start):
    north = start("north", "host", *game_flags("jack-hunt"), "--port", 0, "--pace", "instant", "--name", "North")
    south = start("south", "join", north.address(), "--name", "South", "--lang", "vi")
    north.expect("South joined")
    north.type("start", "pause")
    north.expect(r"North paused.*\n(.*\n)*Type unpause")
    south.expect(r"North đã tạm dừng.*\n(.*\n)*Gõ chơi tiếp")
    assert north.out.count("Type unpause") == 1


def test_a_mistyped_command_in_a_pause_is_not_taken_for_a_move(start):
    north = start("north", "solo", *game_flags("jack-hunt"), "--pace", "instant")
    north.type("pause", "unpase", "1")
    north.expect(r"unpase.*\n(.*\n)*The game is paused, so your move")
    assert north.out.count("was not played") == 1
