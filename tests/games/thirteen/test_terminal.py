import pytest

from jackhunt_tui.present.timing import MoveTimes
from jackhunt_tui.store.records import load_record, stored_records
from jackhunt_tui.ui.kit.letters import large
from tests.ui.player import Player, at_table
from tests.ui.positions import SHORT_NAMES, sit_at, solo, thirteen
from tests.ui.scenes import SCENES, scene_app


def last_move():
    return load_record(stored_records()[0]).match.entries[-1].move


async def play_lowest(player):
    await player.press(*(["p"] if "nothing of yours" in player.text else ["tab", "enter"]))


async def test_a_whole_game_by_keys():
    async with at_table(solo("thirteen", rounds=2, bombs="chops")) as player:
        while (seen := await player.sees("Your turn", "Press enter", "Rematch")) != "Rematch":
            await (play_lowest(player) if seen == "Your turn" else player.press("enter"))
        match = load_record(stored_records()[0]).match
        assert match.view(None).deals >= 2
        assert f"{match.names[match.winner]} wins the game" in player.text


async def test_clicked_cards_rise_and_are_named_and_played():
    async with at_table(sit_at(thirteen())) as player:
        row_before = next(y for y, line in enumerate(player.lines) if "▎3♠" in line)
        for card in ("▎3♠", "▎4♠", "▎5♠"):
            await player.click(card)
        await player.sees("run of 3, to 5♠")
        assert "▎3♠" in player.lines[row_before - 1]
        await player.click("  Play  ")
        assert last_move() == "3S 4S 5S"


@pytest.mark.parametrize(
    ("moves", "keys", "reason"),
    [
        ((), ["right", "space"], "The first play must hold 3♠"),
        (("3S", "4C", "pass", "10H"), ["space"], "lower than 10♥"),
        (("3S", "2S", "pass", "pass", "pass", "10S 10C", "pass", "pass"), ["left", "space"], "A pair is on the table"),
    ],
)
async def test_a_refusal_says_why_and_the_selection_stays(moves, keys, reason):
    async with at_table(sit_at(thirteen(*moves))) as player:
        await player.press(*keys)
        assert reason in player.text
        await player.press("enter")
        assert reason in player.text
        assert player.room.board.controls.selection.marked.bit_count() == 1


async def test_tab_steps_through_the_plays_lowest_first_and_other_cards_are_dimmed():
    async with at_table(sit_at(thirteen("3S", "4C", "pass", "QC"))) as player:
        assert "▍J♣" in player.text and "▎Q♦" in player.text
        for card in ("Q♦", "2♥", "four of a kind"):
            await player.press("tab")
            assert card in player.lines[-2]


async def test_sorting_by_suit_keeps_the_marks():
    async with at_table(sit_at(thirteen())) as player:
        await player.press("space", "s")
        fan = next(line for line in player.lines if "9♣" in line)
        assert fan.index("9♠") < fan.index("9♣") < fan.index("J♣") < fan.index("9♦")
        await player.press("enter")
        assert last_move() == "3S"


@pytest.mark.parametrize(("key", "move", "caption"), [("y", "9S 10S JS call", "CALLS"), ("n", "9S 10S JS", "run of 3")])
async def test_a_player_who_may_call_is_asked(key, move, caption):
    hands = ("3C 3D 4C 4D 6C 6D 7C 7D 9S 10S JS AS AC", "3S 4H 5C 5D 5H 8C 8D 8H QC QD KC KD 2H")
    async with at_table(sit_at(thirteen("3S 4H 5C", rules={"suited_runs": True}, hands=hands))) as player:
        await player.press("tab", "enter")
        await player.sees("Call?")
        await player.press(key)
        await player.sees(caption)
        assert last_move() == move


@pytest.mark.parametrize(("bombs", "caption"), [("classic", "BOMB! North clears"), ("southern", "CHOP! by North")])
async def test_a_bomb_and_a_chop_have_their_moment(bombs, caption):
    async with at_table(sit_at(thirteen("3S", "2S", "pass", "pass", rules={"bombs": bombs})), pace="frozen") as player:
        await player.press("shift+tab", "enter")
        assert all(line in player.text for line in large(caption[:4]))
        assert caption in player.text


async def test_passing_by_itself_is_off_until_it_is_set(stray_clock):
    hands = ("3S 4S 5S 7S 8S 9S JS QS KS 2S 3C 7C JC", "4C 4H 5C 6C 6H 8C 10S 10C KC AS AC 2C 2H")
    stuck = thirteen("3S", "2H", hands=hands)
    async with at_table(sit_at(stuck)) as player:
        await player.sees("nothing of yours")
        stray_clock.now += 3600
        player.room.catch_up()
        assert last_move() == "2H"
    async with at_table(sit_at(stuck), auto_pass=True) as player:
        await player.sees("North passes")


def test_a_pass_made_for_the_player_takes_as_long_as_their_own_moves():
    habits = MoveTimes()
    for seconds in [6.0, 9.0] * 6:
        habits.note(seconds)
    waits = [habits.likely_wait() for _ in range(200)]
    assert min(waits) >= 6 * 0.85 and max(waits) <= 9 * 1.15
    assert len(set(waits)) > 100


async def test_a_shared_keyboard_hides_each_hand_until_its_owner_asks():
    def cards_in_the_fan():
        return sum(char in "♠♣♦♥" for line in player.lines[13:19] for char in line)

    async with at_table(solo("thirteen", people=("North", "South"), bots=0, rounds=1)) as player:
        for _ in range(4):
            await player.sees("Pass the keyboard")
            await player.press("tab", "h", "o", "p")
            assert cards_in_the_fan() == 0 and "Pass the keyboard" in player.text
            assert "hint" not in player.lines[-1] and "unseen" not in player.lines[-1]
            await player.press("enter")
            assert cards_in_the_fan() > 10
            await play_lowest(player)


async def test_a_hint_leaves_the_hand_and_the_pile_in_sight():
    app = scene_app()
    async with app.run_test(size=(80, 24)) as pilot:
        player = Player(pilot)
        await SCENES["thirteen_hint"](player, SHORT_NAMES)
        with_the_hint = player.lines
        await player.press("escape")
        pointer = next(y for y, line in enumerate(player.lines) if "▲" in line)
        assert with_the_hint[:pointer] == player.lines[:pointer] and "9♠ 9♣ 9♦ 9♥" in with_the_hint[-1]
    await app.sessions_closed()


async def test_a_second_click_or_p_that_comes_with_the_first_does_not_undo_an_early_pass(stray_clock):
    async with at_table(sit_at(thirteen("3S", "4C", "pass")), pace="frozen") as player:
        player.is_hasty, controls = True, player.room.board.controls
        await player.press("p", "p")
        assert controls.will_pass
        await player.click(label := controls.buttons()[0].label.text)
        assert controls.will_pass
        stray_clock.now += 1
        await player.click(label)
        assert not controls.will_pass


async def test_a_double_enter_does_not_show_the_next_players_hand(stray_clock):
    async with at_table(solo("thirteen", people=("North", "South"), bots=0), pace="frozen") as player:
        stray_clock.now += 5
        await player.press("enter", "tab")
        stray_clock.now += 5
        await player.press("enter", "enter")
        assert "Pass the keyboard" in player.text and "12 cards" in player.text
        assert "wait a moment" in player.text
        stray_clock.now += 5
        await player.press("enter")
        assert "your turn" in player.text


async def test_the_tracker_shows_just_the_cards_not_yet_seen():
    async with at_table(sit_at(thirteen("3S", "4C", "pass", "8D"))) as player:
        await player.click("o unseen")
        await player.sees("37 cards not yet seen")
        grid = player.app.screen.text.content.plain
        assert all(card in grid for card in ("3♣", "10♥", "2♦")) and not any(
            card in grid for card in ("4♣", "8♦", "2♥")
        )


async def test_a_long_log_leaves_the_status_line_in_view():
    async with at_table(solo("thirteen")) as player:
        while len(player.room.presenter.game.shown.view.turns) < 22:
            await player.sees("Your turn")
            await play_lowest(player)
        await player.sees("Your turn")
        await player.press("l")
        assert "Log" in player.lines[0] and "Your turn" in player.lines[-2]
