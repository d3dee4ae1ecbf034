"""The ladder, a match and the deal of the day, played on the screen."""

from datetime import date, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from jackhunt_tui.analysis.challenges import daily
from jackhunt_tui.store.settings import note_first_launch
from jackhunt_tui.ui.challenges.daily import DailyScreen
from jackhunt_tui.ui.challenges.ladder import LadderScreen
from jackhunt_tui.ui.menus.challenges import ChallengesScreen
from jackhunt_tui.ui.menus.title import TitleScreen
from jackhunt_tui.ui.room.screen import RoomScreen
from tests.support.challenges import played_match
from tests.ui.player import running

DAY = date(2026, 3, 1)


@pytest.fixture(autouse=True)
def not_new_here():
    note_first_launch()


async def play_the_game(player, bot="steady"):
    """Until the table is left by itself."""
    await player.sees("Your turn")
    client, session = player.room.client, player.room.session
    while isinstance(player.app.screen, RoomScreen):
        if client.may_move:
            session.play(client.game.choose(bot, client.shown.view, Random(1)))
        elif client.shown.view.winner is not None:
            await player.press("enter")
        await player.settle()


async def test_resume_leads_into_a_match_whose_win_opens_the_next_rival_and_then_goes_away():
    played_match("thirteen", games=4)
    async with running(TitleScreen) as player:
        await player.click("Resume")
        await player.sees("Same cards as Moth · game 5 of 5")
        await player.sees("Your turn")
        await player.press("h")
        await player.sees("A challenge has no hints")
        await player.press("t")
        assert "Give up" in player.text and "End the game" not in player.text
        await player.press("escape", "space")
        await play_the_game(player)
        await player.sees("You beat Moth")
        await player.click("Side by side")
        await player.sees("parted")
        await player.press("q", "q")
        await player.until(lambda: "Challenges" in player.text and "Resume" not in player.text)
        await player.click("Challenges")
        await player.click("Thirteen · 1 of 8 beaten")
        await player.sees("Enter starts a match with Puppy")


async def test_a_closed_rival_cannot_be_played_and_a_match_that_was_left_goes_on(home):
    async with running(LadderScreen) as player:
        await player.press("right", "enter")
        assert "Beat Moth to get here" in player.text and not list(home.glob("games/*"))
        await player.press("left", "enter")
        await player.sees("Your turn")
        await player.press("q", "y")
        await player.sees("Play game 1")
        await player.press("q")
        await player.sees("Enter goes on with game 1 of 7")


async def test_history_does_not_review_an_unfinished_challenge():
    played_match("thirteen", games=0)
    async with running(TitleScreen) as player:
        await player.click("History")
        await player.sees("Moth, game 1")
        await player.press("r")
        await player.sees("That game is a challenge")


async def test_the_deal_ends_on_its_line_which_a_key_copies():
    async with running(lambda: DailyScreen("jack-hunt", clock=lambda: DAY)) as player:
        await player.press("right", "down", "enter")
        await player.sees(f"Deal of 2026-03-01 · par {daily.par_of('jack-hunt', DAY)}")
        await play_the_game(player)
        await player.sees("1 day in a row")
        await player.press("c")
        assert (
            player.app.clipboard.startswith("jackhunt Jack Hunt 2026-03-01: ") and player.app.clipboard in player.text
        )
        await player.press("left")
        assert "February 2026" in player.text and "unscored" in player.text


async def test_the_deal_and_the_puzzle_turn_over_at_midnight(monkeypatch):
    for module in ("challenges.daily", "menus.challenges"):
        monkeypatch.setattr(f"jackhunt_tui.ui.{module}.SECONDS_A_LOOK", 0.01)
    clock = SimpleNamespace(day=DAY)
    async with running(lambda: ChallengesScreen(lambda: clock.day)) as player:
        await player.sees("Today's puzzle        Tiến Lên")
        clock.day += timedelta(1)
        await player.sees("Today's puzzle        Jack Hunt")
        await player.press("enter")
        await player.sees("March 2026")
        clock.day = date(2026, 4, 1)
        await player.sees("April 2026")


async def test_any_rival_can_be_seated_from_the_menu():
    async with running(TitleScreen) as player:
        assert "Resume" not in player.text
        await player.press("enter", "down", "down", "down", "right", "right")
        await player.sees("Hunts on every Jack")
        await player.press("home", "enter")
        await player.sees("Your turn")
        assert [(seat.name, seat.bot) for seat in player.room.client.room.seats][1:3] == [
            ("Moth", "moth"),
            ("Moth 2", "moth"),
        ]
