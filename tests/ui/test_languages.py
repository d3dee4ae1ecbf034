"""The screens in another language."""

import re
import unicodedata

import pytest

from jackhunt_tui import languages
from jackhunt_tui.games import GAME_IDS
from jackhunt_tui.store.settings import load_settings
from jackhunt_tui.ui.menus.title import TitleScreen
from tests.support.made_up import MADE_UP, in_english, untranslated
from tests.ui import positions
from tests.ui.player import Player, at_table, running
from tests.ui.positions import SHORT_NAMES
from tests.ui.scenes import SCENES, scene_app

NAMES = "North Robin Bao Linh Mai Kitchen"
OWN_WORDS = re.compile(r"Grandmother[ a-zG]*|'s table|maple-river-drum|Ready when you are|One more minute|frozen")
"""The names, chat and the like that the scenes bring."""


class MadeUpReader(Player):
    """Reads the made-up language as the English that it hides, and keeps every screen that they saw."""

    def __init__(self, pilot):
        super().__init__(pilot)
        self.seen = set()

    @property
    def lines(self):
        lines = super().lines
        self.seen.update(lines)
        return list(map(in_english, lines))

    def check(self):
        assert self.text != "\n".join(super().lines)
        assert not {line: words for line in self.seen if (words := untranslated(OWN_WORDS.sub("", line), NAMES))}


@pytest.fixture
def made_up(monkeypatch):
    monkeypatch.setattr(languages, "load", lambda code: MADE_UP)


@pytest.mark.parametrize("name", SCENES)
async def test_every_word_of_a_screen_passes_through_the_catalog(made_up, name):
    app = scene_app()
    async with app.run_test(size=(80, 24), notifications=True) as pilot:
        reader = MadeUpReader(pilot)
        await SCENES[name](reader, SHORT_NAMES)
        reader.check()
        await reader.resize(170, 48)  # which has more panels
        reader.check()
    await app.sessions_closed()


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_so_does_every_word_of_a_whole_game(made_up, game_id):
    session = positions.solo(game_id, bots=1, **({} if game_id == "jack-hunt" else {"rounds": 1}))
    async with at_table(session, size=(120, 40)) as player:
        reader, client = MadeUpReader(player.pilot), session.client
        while await reader.sees("Your turn", "Rematch", "Press enter") != "Rematch":
            if client.may_move:
                session.play(client.game.legal(client.shown.view)[0])
            else:
                await reader.press("enter")
            await reader.settle()
        await reader.press("l")
        reader.check()
        await reader.press("escape", "question_mark")
        reader.seen.update(reader.app.screen.text.content.plain.splitlines())
        reader.check()


@pytest.mark.parametrize("name", ["lobby_with_a_queue", "reveal", "chop_offered", "result"])
async def test_the_palette_changes_everything_at_a_table_at_once(monkeypatch, name):
    monkeypatch.setattr(languages, "load", {"en": languages.ENGLISH, "vi": MADE_UP}.get)
    app = scene_app()
    async with app.run_test(size=(80, 24)) as pilot:
        reader = MadeUpReader(pilot)
        await SCENES[name](reader, SHORT_NAMES)
        await reader.press("ctrl+p")
        await reader.type("tieng viet\r")
        await reader.until(lambda: app.screen is reader.room)
        reader.seen.clear()
        reader.check()
    await app.sessions_closed()
    assert load_settings().language == "vi"


async def test_the_settings_screen_changes_its_own_language_and_keeps_its_place():
    async with running(TitleScreen) as player:
        await player.press("escape")
        await player.click("Settings")
        await player.press("down", "right")
        await player.sees("◂ Tiếng Việt ▸")
        assert "Ngôn ngữ" in player.text and "Language" not in player.text
        await player.press("q")
        await player.sees("Cài đặt")
        assert "Settings" not in player.text and player.app.focused.row.label == "Settings"


@pytest.mark.parametrize("typed", ["cai dat", "CÀI ĐẶT", unicodedata.normalize("NFD", "cài đặt")])
async def test_the_palette_finds_a_command_however_its_accents_are_typed(typed):
    async with at_table(positions.sit_at(positions.doubled_hand(SHORT_NAMES)), language="vi") as player:
        await player.press("ctrl+p")
        await player.type(f"{typed}\r")
        await player.sees("Ngôn ngữ")


async def test_ascii_drops_the_accents():
    async with at_table(positions.sit_at(positions.second_round()), language="vi", ascii=True) as player:
        await player.sees("TIEN LEN")
        assert player.text.isascii() and "danh" in player.text and player.text.count("?") == 1  # the key for help
