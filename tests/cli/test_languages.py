"""The command line and plain lines in another language."""

import asyncio
import json
import re
import sys
import unicodedata

import pytest

from jackhunt_tui.cli.wording import language_for
from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.plain.console import Console
from jackhunt_tui.plain.table import PlainTable
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.text import languages
from tests.support.made_up import MADE_UP, untranslated
from tests.support.matches import NAMES, SHORT_RULES, each_game, played, written
from tests.support.stage import INSTANT
from tests.support.wire import eventually

QUICK = ("--level", "easy", "--pace", "instant", "--seed", 3)


@pytest.fixture
def system(monkeypatch):
    """Sets just these of the system's variables."""

    def set_to(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_to


@pytest.mark.parametrize(
    ("flag", "setting", "locale", "terminals", "code"),
    [
        ("en", "vi", "vi_VN.UTF-8", (True, True), "en"),
        ("vi", "en", "en_US.UTF-8", (False, False), "vi"),
        (None, "en", "vi_VN.UTF-8", (True, True), "en"),
        (None, "vi", "en_US.UTF-8", (False, False), "vi"),
        (None, "auto", "vi_VN.UTF-8", (True, True), "vi"),
        (None, "auto", "vi_VN.UTF-8", (False, True), "en"),
        (None, "auto", "vi_VN.UTF-8", (True, False), "en"),
        (None, "auto", "tlh_QO.UTF-8", (True, True), "en"),
    ],
)
def test_the_flag_comes_first_then_the_setting_then_the_system_unless_piped(
    system, monkeypatch, flag, setting, locale, terminals, code
):
    system(LANG=locale)
    for name, is_terminal in zip(("stdin", "stdout"), terminals, strict=True):
        monkeypatch.setattr(sys, name, type("Stream", (), {"isatty": lambda _, answer=is_terminal: answer})())
    assert language_for(flag, Settings(language=setting)).code == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LC_ALL": "en_US.UTF-8", "LANG": "vi_VN.UTF-8"}, "en"),
        ({"LC_MESSAGES": "vi_VN", "LANG": "en_US.UTF-8"}, "vi"),
        ({"LANGUAGE": "tlh:vi:en", "LANG": "en_US.UTF-8"}, "vi"),
        ({"LANGUAGE": "vi", "LC_ALL": "C"}, "en"),
    ],
)
def test_the_systems_variables_count_in_gettexts_order(system, variables, code):
    system(**variables)
    assert languages.chosen(languages.AUTO).code == code


def test_a_command_takes_its_language_from_the_flag_or_the_settings_file(run, system, home):
    system(LANG="vi_VN.UTF-8")
    assert "cannot be read" in run("replay", "none.jsonl").err
    assert "Không đọc được" in run("--lang", "vi-VN", "replay", "none.jsonl").err
    written(home / "settings.toml", 'language = "vi"')
    assert "Không đọc được" in run("replay", "none.jsonl").err
    assert "cannot be read" in run("replay", "none.jsonl", "--lang=en").err


def test_an_unknown_language_is_refused_with_those_that_there_are(run, home, tmp_path):
    status, _, err = run("solo", "--lang", "tlh")
    assert status == 2 and re.search(r"--lang: invalid choice: 'tlh' \(choose from .*en.*vi", err)
    written(home / "settings.toml", 'language = "tlh"')
    status, _, err = run("replay", written(tmp_path / "game.jsonl", played("jack-hunt")))
    assert status == 0 and 'language cannot be "tlh", so it is auto. Choose auto, en' in err


def test_a_catalog_with_a_mistake_is_named_and_english_still_works(run, monkeypatch, tmp_path):
    path = written(tmp_path / "vi.po", 'msgid "{name} is back."\nmsgstr "{ten} đã quay lại."\n')
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    monkeypatch.setattr(languages, "load", languages.load.__wrapped__)
    status, _, err = run("solo", "--lang", "vi")
    assert status == 1 and re.fullmatch(rf"jackhunt: {re.escape(str(path))}, line \d: the translation has .*\n", err)
    assert run("solo", "--help").status == 0


@each_game
def test_json_is_the_same_in_every_language(run, tmp_path, game_id):
    path = written(tmp_path / "game.jsonl", played(game_id, turns=2))
    for command in (
        ("replay", path),
        ("hint", path, "--seed", 1),
        ("simulate", "--game", game_id, "--players", "random,random", "--games", 1, "--seed", 1),
    ):
        english, vietnamese = (run(*command, "--json", "--lang", code).out for code in ("en", "vi"))
        assert json.loads(english) == json.loads(vietnamese)
        assert command[0] != "hint" or all(move["reason"] for move in json.loads(vietnamese)["moves"])


def test_two_languages_play_at_a_headless_table_whose_lines_and_records_stay_english(start):
    flags = "--headless --private --phones --phone-port 0 --port 0 --seats 2 --game thirteen --rule rounds=1 --lang vi"
    host = start("host", "host", *flags.split(), *QUICK)
    address, code = host.expect(r"\Alistening on (\S+)\ncode: (\S+)\nphones: http://\S+\n").groups()
    mai = start("mai", "join", address, "--code", code, "--bot", "greedy", "--name", "Mai", "--lang", "vi", *QUICK[2:4])
    mai.expect("Trong bàn có: Mai")
    south = start("south", "join", address, "--code", code, "--name", "South")
    assert (south.play_out(), mai.finish(), host.finish()) == (0, 0, 0)
    assert "South đã vào bàn." in mai.err and "thắng trận" in mai.out and "wins the game" in south.out
    records = [next(each.home.glob("games/*.jsonl")).read_text("utf-8").splitlines() for each in (host, mai, south)]
    assert records[0][1:] == records[1][1:] == records[2][1:] and "".join(records[0][1:]).isascii()


@each_game
def test_a_game_is_played_in_vietnamese_without_accents_and_ascii_drops_them(start, game_id):
    rules = [f"--rule={key}={value}" for key, value in SHORT_RULES[game_id].items()]
    mai = start("mai", "solo", "--game", game_id, *rules, *QUICK, "--bots", 1, "--lang", "vi", "--ascii")
    mai.type("luat")
    while mai.expect("Toi luot ban:\n", or_end=True):
        mai.type("nuoc di")
        mai.type(mai.expect(r"^((?:\d|bo luot|[JQKA][SCDH]\b)[\w ,]*)\n")[1].split(", ")[0])
    assert mai.finish() == 0 and mai.record.winner is not None
    assert mai.out.isascii() and "?" not in mai.out and "Muc tieu" in mai.out


@pytest.mark.parametrize(
    ("code", "lines", "said"),
    [
        ("vi", ["đôi đầm", "đầm", "lá Q", "đôi đầm bích đầm chuồn"], "Mai đánh đôi Q♠ Q♣."),
        ("vi", ["Q bích Q chuồn"], "Mai đánh đôi Q♠ Q♣."),
        ("en", ["q s q c"], "Mai plays a pair, Q♠ Q♣."),
    ],
)
def test_a_queen_at_the_start_of_a_line_is_not_the_q_that_leaves(start, code, lines, said):
    mai = start("mai", "solo", "--game", "tien-len", *QUICK[:4], "--seed", 5, "--name", "Mai", "--lang", code)
    for line in [*lines, "q"]:
        mai.type(line)
    assert mai.finish() == 0 and said in mai.out and "jackhunt solo --resume" in mai.out


def test_a_name_is_one_name_whether_its_accents_are_composed_or_not(start):
    loose = unicodedata.normalize("NFD", "Tuấn")
    north = start("north", "host", "--port", 0, "--name", "North", "--lang", "vi")
    address = north.address()
    first = start("first", "join", address, "--name", loose)
    north.expect("Tuấn đã vào bàn")
    second = start("second", "join", address, "--name", "Tuấn")
    assert second.finish() == 1 and "The name Tuấn is taken" in second.err
    north.type(f"mời ra {loose}")
    north.expect("Chủ bàn đã mời Tuấn ra")
    assert first.finish() == 1


class Typist(Console):
    """A console in the made-up language, at which the test types."""

    def __init__(self):
        super().__init__(language=MADE_UP)
        self.typed_by_hand, self._typed = True, asyncio.Queue()
        self._is_waiting = asyncio.Event()

    async def read(self):
        if self._typed.empty():
            self._is_waiting.set()
        return await self._typed.get()

    async def type(self, *lines):
        """Returns once they have been answered."""
        self._is_waiting.clear()
        for line in lines:
            self._typed.put_nowait(line)
        await self._is_waiting.wait()


@each_game
async def test_every_word_of_plain_lines_passes_through_the_catalog(capsys, game_id):
    setup = Setup(game=game_id, capacity=3, name="Kitchen", rules=SHORT_RULES[game_id], hints=True, timer=600, seed=3)
    session, console = host_table(setup, "North", ["easy"], INSTANT, port=0).sit_down("North"), Typist()
    client, playing = session.client, asyncio.create_task(PlainTable(session, console).play())
    await console.type("help", "rules", "who", "look", "standings", "swap", "rotation last", "remove 0", "bot", "start")
    await eventually(lambda: client.may_move)
    await console.type(
        "look", "moves", "hint", "odds", "log", "say 1", "0", "lobby", *["chop"] * client.game.has_moves_out_of_turn
    )
    while await eventually(lambda: client.may_move or client.record) is True:
        await console.type(client.game.legal(client.shown.view)[0])
    await console.type("log", "look", "who", "standings", "hint")
    playing.cancel()
    await asyncio.wait([playing])
    out = capsys.readouterr().out
    assert out.count("\n") > 80 and untranslated(out, "North Kitchen") == set()


@each_game
def test_so_does_every_word_of_the_commands_that_open_no_table(run, monkeypatch, tmp_path, game_id):
    monkeypatch.setattr(languages, "load", lambda code: MADE_UP)
    outputs = [
        run(*command, "--lang", "vi").out
        for command in (
            ("replay", written(tmp_path / "whole.jsonl", played(game_id, players=4))),
            ("hint", written(tmp_path / "begun.jsonl", played(game_id, turns=2))),
            ("simulate", "--game", game_id, "--players", "random,random", "--games", 1),
        )
    ]
    assert all(outputs) and untranslated("".join(outputs), " ".join([*NAMES, "random"])) == set()


def test_and_of_the_help_but_for_what_is_typed(run, monkeypatch):
    monkeypatch.setattr(languages, "load", lambda code: MADE_UP)
    commands = [
        "solo",
        "host",
        "join",
        "tables",
        "replay",
        "hint",
        "simulate",
        "completion",
        "standings",
        "daily",
        "rivals",
    ]
    helps = "".join(run(*command, "--lang", "vi", "--help").out for command in [(), *zip(commands)])
    words = untranslated(re.sub(r"--[a-z-]+|\{.*?\}|\b[A-Z]+\b|jack-hunt", "", helps))
    assert words == set(commands)
