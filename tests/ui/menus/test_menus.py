import pytest
from msgspec.structs import replace
from rich.style import Style
from textual import events

from jackhunt_tui.game_interface import LessonStep
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.store.records import load_record, stored_records
from jackhunt_tui.store.settings import load_settings, note_first_launch, settings_path
from jackhunt_tui.table.records.match import Match, Moved
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.menus import game_list
from jackhunt_tui.ui.menus.history import HistoryScreen
from jackhunt_tui.ui.menus.settings import SettingsScreen
from jackhunt_tui.ui.menus.title import TitleScreen
from jackhunt_tui.ui.review.screen import ReviewScreen
from tests.ui import positions
from tests.ui.player import at_table, running
from tests.ui.positions import SHORT_NAMES, play_out, solo, start, store


def at_title(**settings):
    note_first_launch()
    return running(TitleScreen, **settings)


@pytest.mark.parametrize("place", range(len(GAME_IDS)))
async def test_the_first_launch_asks_for_a_name_and_offers_any_lesson_once(place):
    async with running(TitleScreen, name="") as player:
        await player.sees("call you?")
        await player.type("Nguyễn q?\r")
        await player.sees("Not now")
        await player.press(*["down"] * place, "enter")
        await player.sees(f"{game_named(GAME_IDS[place]).title.upper()}  Lesson")
    assert load_settings().name == "Nguyễn q?"
    async with running(TitleScreen, name="") as player:
        await player.pilot.pause()
        assert len(player.app.screen_stack) == 1


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_a_lesson_holds_to_its_script_fits_the_screen_and_leaves_no_record(game_id):
    game = game_named(game_id)
    steps = [step for step in game.lesson().script if isinstance(step, LessonStep) and step.seat == 0]

    def status():
        return " ".join(" ".join(player.lines[-4:-1]).split())

    async def make(move):
        board = player.room.board
        board.controls.select(move)
        await player.press("p" if move == "pass" else "enter")

    async with at_title() as player:
        await player.click("Learn")
        await player.click(f"The {game.title} lesson")
        await player.until(lambda: steps[0].prompt in status())
        await make(next(move for move in game.legal(player.room.presenter.game.shown.view) if move != steps[0].move))
        assert "The lesson needs another move" in status()
        for step in steps:
            await player.until(lambda step=step: step.prompt in status(), step.prompt)
            await make(step.move)
            if step.outcome:
                await player.until(lambda step=step: step.outcome in status(), step.outcome)
                await player.press("enter")
        if await player.sees("North wins the game", "last round") == "last round":
            await player.press("enter")
        await player.sees("North wins the game")
        await player.click("Play a real game")
        await player.sees("Otter, easy bot")
    assert stored_records() == []


async def test_a_new_game_takes_a_preset_and_people_in_any_seat():
    async with at_title() as player:
        await player.press("enter", "down", "right", "down", "left")
        await player.sees("southern")
        await player.press("end", "left", "left", "enter")
        await player.sees("Who sits here?")
        await player.type("South\r")
        await player.sees("◂ South ▸")
        await player.click("Deal")
        await player.sees("Pass the keyboard")
    header = load_record(stored_records()[0]).match.header
    assert (header.game, header.rules) == ("thirteen", {"bombs": "southern", "twos_in_runs": False})
    assert (header.players[3], header.about.you) == ("South", (0, 3))


async def test_a_price_is_stepped_and_typed_in_a_lobby_and_the_help_follows():
    async with at_title() as player:
        await player.press("down", "enter", "down", "right", "right", "home", "enter")
        await player.sees("The usual rules.")
        await player.click("Prices…")
        await player.press("right", "right", "down", "enter")
        await player.type("100\r")
        await player.sees("Choose 0 to 99.")
        await player.press("backspace", "enter")
        await player.sees("Red two: worth 10")
        await player.press("escape")
        await player.sees("Prices: Black two 3 · Red two 10")
        await player.press("question_mark")
        assert "A black two is worth 3, and a red two 10." in player.app.screen.text.content.plain


async def test_rules_saved_in_a_lobby_are_hosted_again_with_one_key_and_so_is_a_solo_game():
    async with at_title() as player:
        await player.press("down", "enter", "down", "right", "home", "enter")
        await player.sees("Start the game")
        await player.press("b")
        await player.click("Suited runs")
        await player.click("Save these rules")
        await player.type("[b]Ours\r")
        await player.sees("◂ [b]Ours ▸")
        await player.press("q")
        await player.sees("Host Thirteen again")
    async with at_title() as player:
        await player.sees("4 seats · 1 normal bot · preset: [b]Ours")
        await player.press("enter")
        await player.sees("◂ [b]Ours ▸")
        assert "Otter" in player.text
        await player.press("q", "down", "enter", "enter")
        await player.sees("Your turn")
        await player.press("q", "y")
        await player.sees("Play Jack Hunt again")
        await player.press("enter")
        await player.sees("Your turn")


async def test_a_mistake_in_what_is_remembered_is_named_at_launch(home):
    home.mkdir(exist_ok=True)
    (home / "setups.toml").write_text('last = "[/]x"\n')
    async with at_title() as player:
        await player.sees("[/]x")
        await player.press("enter")
        await player.sees("Deal")


async def test_a_game_that_was_left_is_resumed_from_the_menu():
    async with at_table(solo("jack-hunt")) as player:
        await player.sees("Your turn")
        await player.press("enter")
        await player.sees("Hand 2")
    async with at_title() as player:
        await player.click("Resume")
        await player.sees("Hand 2")
        await player.press("q", "y")
        await player.sees("Host a table")


async def test_settings_take_effect_and_are_saved():
    async with running(SettingsScreen) as player:
        await player.press("down", "down", "right")
        await player.click("Bell on your turn")
        assert player.app.look.theme == "light"
    assert (load_settings().theme, load_settings().bell) == ("light", True)


async def test_a_settings_file_with_a_mistake_is_left_alone(home):
    home.mkdir(exist_ok=True)
    settings_path().write_text('theme = "[/]purple"\n')
    async with running(SettingsScreen, problems=load_settings().problems) as player:
        await player.sees("[/]purple")
        await player.press("down", "down", "right")
        await player.sees("mistake")
    assert settings_path().read_text() == 'theme = "[/]purple"\n'


async def test_the_palette_reaches_the_keys_and_the_menu():
    async with at_title() as player:
        await player.press("ctrl+p")
        await player.sees("Settings: name")
        assert [row.label for row in player.app.screen.query_one(Menu).rows].count("Quit") == 1
        await player.type("learn\r")
        await player.sees("Read the rules")
    async with at_table(solo("jack-hunt")) as player:
        await player.sees("Your turn")
        await player.press("ctrl+p")
        await player.sees("Hunt, or go back")
        await player.click("Hunt, or go back")
        await player.sees("corner 1, hunt")


async def test_history_opens_before_it_has_read_the_games_and_a_damaged_file_hides_none(monkeypatch):
    for day in range(60):
        path = store(play_out(start("jack-hunt", SHORT_NAMES[:2], day=day), day))
    path.with_name("20990101-[b]broken.jsonl").write_text("not a record\nat all\n")
    read_at_first_paint = []
    paint = game_list.GameList.paint
    monkeypatch.setattr(
        game_list.GameList,
        "paint",
        lambda self, canvas: (read_at_first_paint.append(len(self.history.summaries)), paint(self, canvas)),
    )
    async with running(HistoryScreen) as player:
        await player.sees("Damaged: 20990101-[b]broken.jsonl")
        assert read_at_first_paint[0] < 20
        await player.press("end")
        await player.until(lambda: player.text.count("Jack Hunt") == 18)
        await player.press("enter")
        await player.sees("HOW IT WENT")


async def test_history_resumes_an_unfinished_game():
    store(positions.doubled_hand(SHORT_NAMES))
    async with running(HistoryScreen) as player:
        await player.sees("unfinished")
        await player.press("enter")
        await player.sees("Your turn: corner")


async def test_a_review_steps_both_ways_and_plays_on_from_a_position():
    match = play_out(start("jack-hunt", SHORT_NAMES[:2]), 5)
    async with running(lambda: ReviewScreen(match)) as player:
        await player.sees("Next time")
        await player.press("t")
        await player.sees("Your move in the game: Corner 4, hunt.")
        await player.press("enter")
        await player.sees("Right: Corner 1, straight")
        await player.press("enter")
        await player.sees("Next time")
        await player.press("enter", "right", "right", "left")
        await player.sees(f"step 2 of {match.turn}")
        await player.press("end", "up")
        await player.sees("Played: Corner")
        deals = match.view(None).deals
        await player.press("end", "p")
        await player.sees("Your turn")
        assert f"Hand {deals}" in player.lines[0]


async def test_play_from_the_end_of_a_game_that_a_bot_played_for_you_starts_at_its_last_hand():
    match = play_out(start("jack-hunt", SHORT_NAMES[:2]), 5)
    covered = [replace(entry, by="normal") if isinstance(entry, Moved) else entry for entry in match.entries]
    async with running(lambda: ReviewScreen(Match(match.header, covered))) as player:
        await player.press("end", "p")
        await player.sees("Your turn")
        assert f"Hand {match.view(None).deals} " in player.lines[0]


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_a_record_with_no_deal_can_be_reviewed(game_id):
    async with running(lambda: ReviewScreen(start(game_id, SHORT_NAMES[:2]))) as player:
        await player.press("right", "end", "down", "s", "l", "escape", "r", "r")
        await player.sees("step 0 of 0")


async def test_the_second_click_of_a_double_click_does_not_reach_the_next_screen():
    async with at_title() as player:
        await player.click("Play", times=2)
        await player.sees("Otter, normal bot")
        assert "Seat 4" in player.text and "Seat 5" not in player.text


async def test_the_palette_lists_a_command_with_two_keys_once():
    async with at_table(solo("thirteen")) as player:
        await player.sees("13 cards")
        await player.press("ctrl+p")
        await player.sees("Type to search")
        commands = [row.label.partition(" (")[0] for row in player.app.screen.query_one(Menu).rows]
        assert "Move the card to the left" in commands and len(commands) == len(set(commands))


async def test_a_double_click_beside_the_palette_closes_only_the_palette():
    async with at_title() as player:
        await player.press("ctrl+p")
        await player.sees("Settings: name")
        for _ in range(2):
            player.app.screen.post_message(events.Click(None, 1, 22, 0, 0, 1, False, False, False))
        await player.until(lambda: len(player.app.screen_stack) == 1)
        await player.click("Learn")
        await player.sees("LEARN")


async def test_a_click_that_a_key_overtook_does_nothing_on_the_screen_that_has_closed():
    async with at_title() as player:
        await player.press("enter")
        menu = player.app.focused
        deal = next(number for number, row in enumerate(menu.rows) if row.label == "Deal")
        player.app.screen.leave()
        menu.on_click(events.Click(menu, 1, deal, 0, 0, 1, False, False, False, style=Style(meta={"option": deal})))
        await player.sees("Host a table")
    assert stored_records() == []


async def test_nor_does_a_command_from_the_palette():
    async with at_title() as player:
        await player.press("enter", "ctrl+p")
        new_game, palette = player.app.screen_stack[1:]
        palette.answer(next(row for row in new_game.focused.rows if row.label == "Deal"))
        new_game.leave()
        await player.settle()
        await player.sees("Host a table")
    assert stored_records() == []
