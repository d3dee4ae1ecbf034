"""The screens in another language."""

import re
import unicodedata

import pytest

from jackhunt_tui.game_interface import LessonStep
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.store.settings import load_settings
from jackhunt_tui.text import languages
from jackhunt_tui.ui.menus.title import TitleScreen
from tests.support.made_up import MADE_UP, in_english, untranslated
from tests.ui import positions
from tests.ui.player import at_table, running
from tests.ui.positions import SHORT_NAMES
from tests.ui.readers import Reader, reading
from tests.ui.scenes import SCENES, open_lobby, scene_app
from tests.ui.tours import TOURS, lesson

NAMES = "North Robin Bao Linh Mai Kitchen KITCHEN"
OWN_WORDS = re.compile(
    r"Grandmo[ a-zG]*|'s table|\w+-\w+-\w+,|maple-river-drum|jhinv\w+|Ready when you are|One more minute|frozen"
)
"""The names, chat and the like that the scenes bring."""


def assert_all_made_up(reader):
    assert in_english("".join(reader.lines)) != "".join(reader.lines)
    assert not {line: words for line in reader.seen if (words := untranslated(OWN_WORDS.sub("", line), NAMES))}


@pytest.mark.parametrize("name", SCENES)
async def test_every_word_of_a_screen_passes_through_the_catalog(name):
    async with reading(MADE_UP) as reader:
        await SCENES[name](reader, SHORT_NAMES)
        assert_all_made_up(reader)
        await reader.resize(170, 48)  # which has more panels
        assert_all_made_up(reader)


@pytest.mark.parametrize("name", TOURS)
async def test_so_does_every_word_of_each_lesson_game_review_and_puzzle(name):
    async with reading(MADE_UP) as reader:
        async for _ in TOURS[name](reader):
            assert_all_made_up(reader)


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_every_step_of_a_lesson_fits_in_vietnamese(game_id):
    vietnamese = languages.load("vi")
    steps = [step for step in game_named(game_id).lesson().script if isinstance(step, LessonStep)]
    async with reading(vietnamese) as reader:
        shown = " ".join([" ".join(" ".join(reader.lines[-4:-1]).split()) async for _ in lesson(game_id, reader)])
    assert [text for step in steps for text in (step.prompt, step.outcome) if vietnamese.say(text) not in shown] == []


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_no_row_of_the_hosts_lobby_is_cut_short_in_vietnamese(game_id):
    async with reading(languages.load("vi")) as reader:
        await open_lobby(reader, SHORT_NAMES, game_id)
        groups = [f"{reader.app.say(rule.group.label)}…" for rule in game_named(game_id).house_rules if rule.group]
        for _ in reader.app.focused.rows:
            await reader.press("down")
            assert [line for line in reader.lines if line.count("…") > any(label in line for label in groups)] == []


async def test_the_helps_keys_are_as_wide_as_their_language_needs():
    async with reading(languages.load("vi")) as reader:
        await SCENES["help"](reader, SHORT_NAMES)
        assert "  1-4, mũi tên  chọn một góc" in reader.app.screen.text.content.plain


@pytest.mark.parametrize("name", ["lobby_with_a_queue", "reveal", "chop_offered", "result"])
async def test_the_palette_changes_everything_at_a_table_at_once(monkeypatch, name):
    monkeypatch.setattr(languages, "load", {"en": languages.ENGLISH, "vi": MADE_UP}.get)
    app = scene_app()
    async with app.run_test(size=(80, 24)) as pilot:
        reader = Reader(pilot, {})
        await SCENES[name](reader, SHORT_NAMES)
        await reader.press("ctrl+p")
        await reader.type("tieng viet\r")
        await reader.until(lambda: app.screen is reader.room)
        reader.seen.clear()
        assert_all_made_up(reader)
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
