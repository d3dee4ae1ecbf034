"""The screens about groups, and all time at a table."""

from jackhunt_tui.store.settings import note_first_launch
from jackhunt_tui.ui.menus.title import TitleScreen
from tests.support.groups import store_evening, store_played_evenings
from tests.ui.lan import hosted, join, play_hunts
from tests.ui.player import at_table, running


def row_of(player, name):
    return next(line for line in player.lines[3:] if name in line).split()


async def test_the_menu_has_the_groups_only_once_a_game_counts_and_a_file_can_be_merged_before_that(
    tmp_path, monkeypatch
):
    store_played_evenings(["Mai", "Lan"], weeks=1, games_a_night=1)
    note_first_launch()
    async with running(TitleScreen) as player:
        await player.click("Groups")
        await player.press("enter", "m")
        await player.click("Save to a file")
        await player.type(f"{tmp_path / 'saved'}\r")
        await player.sees("Saved 1 evening and 1 game")
    monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / "other"))
    store_evening(5, group="Attic")
    note_first_launch()
    async with running(TitleScreen) as player:
        assert "Groups" not in player.text
        await player.press("g", "enter", "m")
        await player.type(f"{tmp_path / 'missing'}\r")
        await player.sees("That did not work")
        await player.press("enter", "m")
        await player.type(f"'{tmp_path / 'saved'}'\r")
        await player.sees("Added to Kitchen")
        await player.press("enter", "enter", "left", "enter", "enter")
        await player.sees("REVIEW")
        await player.press("q", "q", "q", "q")
        await player.sees("Groups")


async def test_the_host_merges_renames_strikes_and_starts_a_season():
    store_evening(0, "Mai Lan", "Mai/phone Lan", "Lan Mai")
    note_first_launch()
    async with running(TitleScreen) as player:
        await player.press("g", "enter", "m", "enter", "end", "enter", "enter")
        await player.sees("The games of Mai 2 will count for Mai")
        await player.press("y", "m", "down", "enter", "end", "enter")
        await player.type("[/]Bà\r")
        assert row_of(player, "Bà")[:4] == ["1", "[/]Bà", "2", "3"]
        await player.press("enter")
        assert row_of(player, "Lan")[:5] == ["Lan", "3", "2", "1", "2-1"]
        await player.press("q", "left", "enter", "enter")
        await player.sees("The record of this game is not")
        await player.press("enter", "x", "y")
        await player.sees("This game was struck")
        await player.press("q", "right")
        assert row_of(player, "Bà")[2:4] == ["1", "2"]
        await player.press("m", "down", "down", "enter", "y")
        assert "Season 2" in player.lines[0] and "No game has been finished yet." in player.text
        await player.press("enter", "right", "enter", "right", "enter", "right", "s")
        assert "Season 1" in player.lines[0] and row_of(player, "Bà")[2:4] == ["1", "2"]


async def test_a_guest_sees_all_time_in_the_box_and_ends_on_the_closing_page():
    store_evening(0, "Mai Lan", "Mai Lan")
    async with hosted(bots=1, name="Kitchen") as hosting:
        north = hosting.sit_down("North")
        async with at_table(await join(hosting, watch=True)) as guest:
            await guest.click("e standings")
            assert "All time" in guest.text and row_of(guest, "Mai")[-6:-1] == ["1", "Mai", "2", "2", "1"]
            await guest.press("escape")
            await play_hunts(north)
            await north.close()
            await guest.sees("wins the evening")
            assert "All time, games won: Mai 2" in guest.text and "The host closed the table." in guest.text
            await guest.press("enter")
