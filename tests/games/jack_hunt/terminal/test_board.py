import gc

from textual.widget import Widget

from jackhunt_tui.store.records import load_record, stored_records
from jackhunt_tui.table.records.match import Match
from tests.ui import positions
from tests.ui.player import at_table
from tests.ui.positions import SHORT_NAMES, hand, play, sit_at, solo, start


def my_moves():
    match = load_record(stored_records()[0]).match
    return [entry.move for entry in match.entries if getattr(entry, "seat", None) == 0]


async def test_a_whole_game_by_keys_then_a_rematch_that_keeps_the_score():
    async with at_table(solo("jack-hunt")) as player:
        while await player.sees("Your turn", "Rematch") == "Your turn":
            await player.press("3", "enter")
        match = load_record(stored_records()[0]).match
        assert f"{match.names[match.winner]} wins the game" in player.text
        assert {move[0] for move in my_moves()} == {"3"}
        await player.press("enter")
        await player.sees("Hand 1 ")
        while await player.sees("Your turn", "Rematch") == "Your turn":
            await player.press("1", "enter")
        assert sum(seat.wins for seat in player.room.presenter.room.seats) == 2
        assert len(stored_records()) == 2


async def test_rematches_leave_no_widget_or_game_behind():
    counts = []
    async with at_table(solo("jack-hunt")) as player:
        for _ in range(4):
            while player.room.presenter.playing:
                await player.press("enter")
            await player.sees("Rematch")
            gc.collect()
            counts.append(sum(issubclass(type(each), Widget | Match) for each in gc.get_objects()))
            await player.press("enter")
    assert counts[3] <= counts[1]


async def test_the_first_frame_is_the_table_with_the_names():
    async with at_table(solo("jack-hunt")) as player:
        assert all(name in player.text for name in ("North", "Otter", "Heron", "Badger", "RACE TO 13"))


async def test_the_mouse_picks_flips_and_places_and_a_double_click_plays_once():
    async with at_table(solo("jack-hunt", bots=1, seed=2)) as player:
        await player.sees("Your turn")
        await player.click("─ 4 ─")
        await player.click("Hunt the Jack")
        await player.sees("corner 4, hunt")
        await player.click("Place on corner 4", times=2)
        await player.sees("Hand 2")
        assert my_moves() == ["4 reversed"]


async def test_keys_that_arrive_at_once_act_in_order():
    async with at_table(sit_at(positions.crowded_corner(SHORT_NAMES))) as player:
        await player.type("2 \r")
        await player.until(lambda: my_moves() == ["2 reversed"])


async def test_arrows_reach_every_corner():
    async with at_table(sit_at(positions.crowded_corner(SHORT_NAMES))) as player:
        for key, corner in (("right", 2), ("down", 4), ("left", 3), ("up", 1)):
            await player.press(key)
            assert f"Place on corner {corner}" in player.text


async def test_a_forced_hunt_starts_flipped_and_stays_so():
    match = play(start("jack-hunt", SHORT_NAMES[:2]), *[hand("Q", "AKJA"), "2", "1"] * 2, hand("K", "AQJK"), "1r")
    async with at_table(sit_at(match)) as player:
        assert "You must hunt" in player.text
        await player.press("space")
        await player.sees("so you must hunt")
        await player.press("enter")
        assert my_moves()[-1] == "1 reversed"


async def test_corners_turn_one_by_one_and_enter_only_skips():
    async with at_table(sit_at(positions.doubled_hand(SHORT_NAMES)), pace="frozen") as player:
        assert "JACK IN THE CENTER" in player.text
        await player.press("2", "enter")
        assert "─ 1 ─" in player.text and "You score" not in player.text
        game = player.room.presenter.game
        game.playback._show_frame(1)
        player.room.catch_up()
        await player.settle()
        assert "─ 1 ─" not in player.text and "─ 2 ─" in player.text and "You score" not in player.text
        await player.press("enter")
        assert "You score +10: Jack, forced hunt" in player.text
        moves = my_moves()
        await player.press("enter")
        assert my_moves() == moves


async def test_with_animations_off_the_result_shows_at_once():
    async with at_table(sit_at(positions.doubled_hand(SHORT_NAMES)), pace="frozen") as player:
        player.app.animation_level = "none"
        await player.press("2", "enter")
        assert "You score +10" in player.text


async def test_an_extra_hand_shows_who_is_in_it():
    hunts = [hand("Q", "AKJA"), "3r", "2r", "3r"] * 3
    match = play(start("jack-hunt", SHORT_NAMES[:3]), *hunts, hand("K", "AQJK", first=0))
    async with at_table(sit_at(match)) as player:
        assert "EXTRA HAND" in player.text
        (row,) = (y for y, line in enumerate(player.lines) if "sits this hand out" in line)
        assert "Heron" in player.lines[row - 2]
        assert "-6" in next(line for line in player.lines if " H  Heron" in line)


async def test_a_hint_selects_the_move_and_does_not_play_it():
    async with at_table(sit_at(positions.one_move_from_winning(SHORT_NAMES[:2]))) as player:
        before = my_moves()
        await player.press("h")
        await player.sees("(exact)")
        assert all(f"─ {corner} ─" in player.text for corner in (2, 3, 4))
        best = player.app.focused.rows[0].label
        await player.press("enter")
        await player.sees(f"Your turn: corner {best.split('Corner ')[1][0]}")
        assert my_moves() == before


async def test_a_hint_leaves_six_totals_in_sight_and_the_track_comes_back():
    async with at_table(sit_at(positions.doubled_hand(SHORT_NAMES))) as player:
        before = [line[52:] for line in player.lines[:20]]
        await player.press("h")
        await player.sees("Corner ")
        for name, total in zip(SHORT_NAMES, (2, 5, 4, 10, -3, 9), strict=True):
            assert any(name in line[52:] and line.endswith(f" {total} ") for line in player.lines), name
        await player.press("escape")
        assert [line[52:] for line in player.lines[:20]] == before


async def test_a_pawn_flies_to_its_card_and_keys_do_not_wait_for_it(stray_clock):
    match = play(start("jack-hunt", SHORT_NAMES[:2]), hand("Q", "AKJA", first=0))
    async with at_table(sit_at(match), pace="frozen") as player:
        motion = player.room.board._motion
        await player.press("2", "space", "enter")
        assert my_moves() == ["2 reversed"] and motion.progress("pawn", 0) == 0
        await player.press("l")
        await player.sees("No hand is finished")
        await player.press("escape")
        stray_clock.now += 1
        await player.until(lambda: not motion)
        assert "▜N▛" in player.text and player.room.board._frames is None


async def test_resizing_loses_nothing_and_a_small_window_says_what_it_needs():
    async with at_table(sit_at(positions.crowded_corner(SHORT_NAMES))) as player:
        await player.press("4", "space")
        await player.resize(50, 12)
        await player.sees("needs 80×24")
        await player.press("enter")
        await player.resize(140, 45)
        await player.sees("Your turn: corner 4, hunt")
        await player.resize(50, 12)
        await player.press("q")
        await player.sees("Leave the game?")
        await player.press("y")
        await player.until(lambda: not player.app.is_running or player.app._exit)


async def test_leaving_asks_first():
    async with at_table(solo("jack-hunt")) as player:
        await player.press("q")
        await player.sees("Leave the game?")
        await player.press("n")
        await player.sees("Your turn")
        assert not player.app._exit


async def test_a_pawn_made_ready_before_the_turn_is_shown_and_kept():
    match = play(start("jack-hunt", SHORT_NAMES[:2]), hand("Q", "AKJA"))
    async with at_table(sit_at(match)) as player:
        await player.press("3", "space")
        assert "ready" in player.text and "Place on" not in player.text
        await player.press("enter")  # hurries the bot
        await player.sees("Your turn: corner 3, hunt")


async def test_a_run_of_enters_does_not_sweep_the_result_away(stray_clock):
    async with at_table(sit_at(positions.one_move_from_winning(SHORT_NAMES)), pace="frozen") as player:
        await player.press("2")
        for _ in range(10):
            stray_clock.now += 0.3
            await player.press("enter")
        assert "Rematch" in player.text
        stray_clock.now += 2
        await player.press("enter")
        await player.sees("Hand 1 ")


async def test_ctrl_c_quits_from_inside_a_box():
    async with at_table(solo("jack-hunt")) as player:
        await player.press("l", "ctrl+c")
        assert player.app._exit
