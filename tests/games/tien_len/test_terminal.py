"""Tiến Lên on the screen, and what its board shares with Thirteen's."""

import pytest
from textual import events

from jackhunt_tui.games.shedding.rules.cards import label
from jackhunt_tui.table.protocol.messages import Say, Start
from jackhunt_tui.ui.menus.new_game import LearnScreen
from jackhunt_tui.ui.review.screen import ReviewScreen
from tests.games.tien_len.controls.test_controls import FRIENDS, dealt
from tests.ui.lan import hosted, join
from tests.ui.player import at_table, running
from tests.ui.positions import (
    CHOPPING_HANDS,
    FROM_THE_CHOP,
    SHORT_NAMES,
    TO_THE_CHOP,
    second_round,
    sit_at,
    solo,
    thirteen,
    tien_len,
)
from tests.ui.scenes import SCENES


def column(player, text):
    return next(line.index(text) for line in player.lines[2:13] if text in line)


async def test_a_whole_game_by_keys_and_its_ledgers_afterwards():
    async with at_table(solo("tien-len", rounds=2)) as player:
        ledgers = 0
        while (seen := await player.sees("Press enter", "Your turn", "Rematch")) != "Rematch":
            ledgers += seen == "Press enter" and "first (nhất)" in player.text and " pays " in player.text
            await player.press(*(["tab", "enter"] if seen == "Your turn" else ["enter"]))
        assert ledgers == player.room.board.scene.view.deals >= 2
        await player.press("g")
        assert f"wins round {ledgers}" in player.text
        await player.press("right")
        assert "wins round 1" in player.text


@pytest.mark.parametrize(("match", "next_is_on_the_left"), [(thirteen, True), (tien_len, False)])
async def test_the_seats_run_the_way_that_the_game_goes(match, next_is_on_the_left):
    async with at_table(sit_at(match("3S"))) as player:
        assert (column(player, "Otter") < column(player, "Badger")) == next_is_on_the_left


async def test_a_click_on_the_offer_chops_and_the_stake_shows():
    async with at_table(sit_at(tien_len(*TO_THE_CHOP))) as player:
        await player.click("x  Chop")
        await player.sees("Badger owes North 5")


async def test_a_shared_keyboard_asks_who_chops_while_the_hand_is_hidden():
    with dealt(CHOPPING_HANDS):
        session = solo("tien-len", FRIENDS, bots=0)
    for move in TO_THE_CHOP:
        session.play(session.client.game.read_move(move))
    async with at_table(session) as player:
        assert "Pass the keyboard" in player.text and "x chop" in player.lines[-1]
        await player.press("x")
        await player.sees("Who chops")
        await player.press("1")
        await player.sees("East owes North 5")


async def test_a_spectator_at_a_wide_table_sees_the_timer_the_chat_and_no_hand():
    async with hosted(game="tien-len", capacity=2, timer=60) as hosting:
        north, south = hosting.sit_down("North"), await join(hosting)
        with dealt(CHOPPING_HANDS[:2]):
            north.send(Start())
        async with at_table(await join(hosting, "West", watch=True), size=(200, 55)) as player:
            south.send(Say("Good luck"))
            await player.until(lambda: player.text.count("South: Good luck") == 2)  # in its panel, and in the feed
            assert "3♥" not in player.text
            assert any("North" in line and "s  13 cards" in line for line in player.lines)
        await south.close()


async def test_a_review_ends_on_the_ledger():
    match = tien_len(*TO_THE_CHOP, *FROM_THE_CHOP, rules={"rounds": 1})
    async with running(lambda: ReviewScreen(match, 1)) as player:
        assert "gain" in player.text and "100%" not in player.text
        await player.press("end")
        await player.sees("Badger pays North 5")
        await player.press("left")
        assert "frozen (cóng)" in player.text and "pays" not in player.text


async def test_typing_home_end_and_a_drag_mark_cards():
    async with at_table(sit_at(second_round())) as player:
        selection = player.room.board.controls.selection
        await player.type("9DJ")
        await player.press("backspace", "end", "space", "home", "space")
        assert label(selection.marked) == "3♠ 9♠ Q♦ 2♥"
        await player.press("down")
        y, line = next((y, line) for y, line in enumerate(player.lines) if "4♠" in line)
        for kind, card in (
            (events.MouseDown, "4♠"),
            (events.MouseMove, "5♠"),
            (events.MouseMove, "7♥"),
            (events.MouseUp, "7♥"),
        ):
            player.app.post_message(kind(None, line.index(card), y, 0, 0, 1, False, False, False))
            await player.settle()
        assert label(selection.marked) == "4♠ 5♠ 6♠ 7♥"
        await player.click("6♠")
        assert label(selection.marked) == "4♠ 5♠ 7♥"


async def test_a_hint_leaves_the_pile_the_scores_and_the_hands_ranks_in_sight():
    async with running(LearnScreen) as player:
        await SCENES["thirteen_hint"](player, SHORT_NAMES)
        with_hint = player.lines
        await player.press("escape")
        ranks = next(y for y, line in enumerate(player.lines) if "9♦" in line)
        assert with_hint[: ranks + 1] == player.lines[: ranks + 1]
