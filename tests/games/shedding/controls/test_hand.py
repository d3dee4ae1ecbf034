"""Picking cards in Thirteen and Tiến Lên, with no screen."""

from statistics import median, quantiles

import pytest

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.controls import HandButton
from jackhunt_tui.games.shedding.controls.selection import Selection
from jackhunt_tui.games.shedding.rules.cards import label, rank_counts
from jackhunt_tui.present.play.controls import ChangeSetting
from jackhunt_tui.present.play.meanings import SECONDS_TO_NOTICE
from jackhunt_tui.present.scene import Line
from tests.bench.hand_keys import measure, plays_of_normal
from tests.ui.positions import sit_at, solo, thirteen

PAIRS = "7S 7C 8S 8C 9S 9C 10S 10C JS JC JD KH 2H"
STUCK = ("3S 4S 5S 7S 8S 9S JS QS KS 2S 3C 7C JC", "4C 4H 5C 6C 6H 8C 10S 10C KC AS AC 2C 2H")


def against_a_run():
    return thirteen("3S 4D 5D 6D 7D", hands=(PAIRS, "3S 4D 5D 6D 7D 3C 3D 4C 4H 5C 5H 6C 6H"))


def typed(text):
    return [("type", ord(key)) for key in text]


def marked(seated):
    return label(seated.game.controls.selection.marked)


def shown(seated):
    controls = seated.game.controls
    groups = controls.selection.order.groups(controls.scene.view)
    return " | ".join(" ".join(label(1 << card) for card in group) for group in groups)


def tour(seated, presses):
    visited = []
    for _ in range(presses):
        seated.do("next_play")
        visited.append(marked(seated))
    return visited


async def test_tab_reaches_the_bomb_on_its_second_press(seat):
    visited = tour(seat(sit_at(against_a_run())), 8)
    assert visited[:2] == ["7♠ 8♠ 9♠ 10♠ J♠", "7♠ 7♣ 8♠ 8♣ 9♠ 9♣"]
    assert len(set(visited)) == 7 and visited[-1] == visited[0]


@pytest.mark.parametrize("game_id", ["thirteen", "tien-len"])
def test_tab_visits_each_kind_length_and_top_rank_once(game_id):
    for view, _ in plays_of_normal(game_named(game_id), 3):
        selection, visited = Selection(view, "rank"), []
        kinds = sorted({rank_counts(cards) for cards in selection.plays})
        for _ in kinds:
            selection.step_through_plays(1)
            assert selection.marked in selection.plays
            visited.append(rank_counts(selection.marked))
        assert sorted(visited) == kinds


async def test_with_cards_marked_tab_visits_only_plays_that_hold_them(seat):
    north = seat(sit_at(against_a_run()))
    north.do(("mark", 10))
    assert all("J♦" in play for play in tour(north, 6))
    north.do("take_back")
    assert marked(north) == "J♦"
    north.do(("mark", 11), "next_play")
    assert north.status.startswith("No legal play holds J♦ K♥")


async def test_where_suited_runs_count_a_suggestion_keeps_them_whole(seat):
    hands = ("5S 5H 6S 7S 9D 9H JC JD KC KD AS AC 2H", "3S 4H 4C 6C 6D 8C 8D 8H QC QD KS KH 2S")
    assert tour(seat(sit_at(thirteen("3S", hands=hands, rules={"suited_runs": True}))), 1) == ["5♥"]
    assert tour(seat(sit_at(thirteen("3S", hands=hands))), 1) == ["5♠"]


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ("7890j", "7♠ 8♠ 9♠ 10♠ J♠"),
        ("78910j", "7♠ 8♠ 9♠ 10♠ J♠"),
        ("11", "10♠ 10♣"),
        ("kk2", "2♥"),
        ("j7j", "7♠ J♠ J♣"),
    ],
)
async def test_ranks_are_typed(seat, keys, cards):
    north = seat(sit_at(against_a_run()))
    north.do(*typed(keys))
    assert marked(north) == cards


async def test_a_typed_rank_takes_a_suit_that_beats_the_pile_and_v_takes_another(seat):
    north = seat(sit_at(thirteen("3S", "4C", "pass", "QC")))
    north.do(*typed("d"))
    assert marked(north) == "Q♦"
    north.do("other_suits")
    assert marked(north) == "Q♥"
    north.do(*typed("a"))
    assert north.status == "You hold no A."


def test_a_rank_typed_before_the_turn_follows_the_pile():
    hands = (PAIRS.replace("JC", "QS"), "3S JC 4S 4C 4D 5S 5C 6S 6C QD QC AS AC")
    selection = Selection(thirteen("3S", "7S", hands=hands).view(0), "rank")
    for rank in (8, 4):
        selection.type_rank(rank)
    selection.take_back()
    assert label(selection.marked) == "J♠"
    selection.follow(thirteen("3S", "7S", "JC", hands=hands).view(0))
    assert label(selection.marked) == "J♦"


async def test_home_end_and_a_drag(seat):
    north = seat(sit_at(thirteen()))
    north.do(("cursor_to", -1), "mark", ("cursor_to", 0), "mark")
    assert marked(north) == "3♠ 2♥"
    north.do(("drag_from", 4), ("drag_to", 8), ("drag_to", 2))
    assert marked(north) == "3♠ 5♠ 6♠ 7♥ 2♥"
    north.do(("drag_from", 3), ("drag_to", 12))
    assert marked(north) == "3♠ 5♠"


async def test_the_third_order_is_by_combinations_and_an_own_order_lasts(seat):
    north = seat(sit_at(thirteen()))
    north.do("sort", "sort")
    assert shown(north) == "J♣ 2♥ | 3♠ 4♠ 5♠ 6♠ 7♥ | 9♠ 9♣ 9♦ 9♥ | Q♦ Q♥"
    assert north.requests[-1] == ChangeSetting("sort", "combinations")
    north.do(("cursor_to", 1), ("move_card", -1), ("move_card", -1), *typed("3"), "enter")
    own = "J♣ 4♠ 5♠ 6♠ 7♥ 9♠ 9♣ 9♦ 9♥ Q♦ Q♥ 2♥"
    assert shown(north) == own
    north.do("sort")
    assert shown(north).startswith("4♠ 5♠")
    north.do("sort", "sort", "sort")
    assert shown(north) == own


async def test_each_seat_at_one_keyboard_has_its_own_order(seat):
    both = seat(solo("thirteen", people=("North", "South"), bots=0), pace="instant")
    both.do("enter", ("cursor_to", -1), ("move_card", 1), "next_play", "enter", "enter")
    selection = both.game.controls.selection
    assert selection.cards == sorted(selection.cards)
    both.do("pass", "enter")
    assert selection.cards[0] == max(selection.cards)


async def test_play_is_lit_only_while_the_marked_cards_can_be_played(seat):
    north = seat(sit_at(thirteen("3S", "4C", "pass", "8D")))
    lit = []
    for marks in ("", "4", "j"):
        north.do("unmark", *typed(marks))
        lit.append([button.label.text for button in north.game.controls.buttons() if button.label.tone == "mark"])
    assert lit == [[], [], ["Play"]]


async def test_when_only_a_pass_is_left_it_is_lit_and_auto_pass_is_a_key_away(seat):
    north = seat(sit_at(thirteen("3S", "2H", hands=STUCK)))
    assert north.game.controls.buttons() == [HandButton(Line("Pass", "mark"), "pass")]
    assert "z turns auto-pass on" in north.status and north.room.wake_at is None
    north.do(*typed("34"), "auto_pass")
    assert "Auto-pass is on" in north.status and north.requests == [ChangeSetting("auto_pass", True)]
    north.do("auto_pass")
    assert north.room.wake_at is None
    north.do("unmark", "enter")
    assert north.game.scene.view.turns[-1].cards == 0


@pytest.mark.parametrize(("presses", "passes"), [(1, True), (2, False), (3, True)])
async def test_a_pass_before_the_turn_is_shown_and_can_be_undone(seat, presses, passes):
    north = seat(sit_at(thirteen("3S", "4C", "pass")), motion=False)
    for _ in range(presses):
        north.do("pass")
        seat.clock[0] += SECONDS_TO_NOTICE
    assert north.status.startswith("You will pass") == passes == bool(north.game.controls.buttons())
    north.do("enter")
    await north.until(lambda: len(north.game.scene.view.turns) > 3)
    assert north.session.client.shown.view.passed[0] == passes != north.session.client.may_move


async def test_a_pass_before_the_turn_is_dropped_when_the_pile_is_cleared(seat):
    north = seat(sit_at(thirteen("3S", "4C", "pass", "8D", "2H")), motion=False)
    north.do("pass")
    assert north.game.controls.will_pass
    while not north.game.scene.may_move:
        turn = north.game.shown.turn
        north.do("enter")
        await north.until(lambda turn=turn: north.game.shown.turn > turn)
    assert north.status == "Your turn: lead anything." and not north.game.controls.will_pass


@pytest.mark.parametrize("game_id", ["thirteen", "tien-len"])
def test_a_typed_p_is_a_pass(game_id):
    assert game_named(game_id).read_move(" P ") == "pass"


async def test_a_rounds_result_waits_with_the_standings_and_opens_again(seat):
    passes = ["pass"] * 3
    match = thirteen("3S 4S 5S 6S 7H", *passes, "9S 9C 9D 9H", "QD QH", *passes, "2H", *passes)
    north = seat(sit_at(match))
    north.do(*typed("j"), "enter")
    while north.room.wake_at:
        assert north.game.controls.result_on_show is None  # the last play is seen first
        north.wake()
    controls = north.game.controls
    assert (controls.result_on_show, north.status) == (1, "Press enter for the next round.")
    assert north.room.viewer.feed.items[-1].text == "North leads J♣."
    seat.clock[0] += 3600
    north.do("enter")
    result = controls.result(1, north.game.scene.names)
    assert (north.game.scene.view.deals, result.heading) == (2, "North wins round 1")
    assert [(row.left.bit_count(), row.total.text) for row in result.rows] == [(0, "1"), *[(13, "0")] * 3]


@pytest.mark.parametrize("game_id", ["thirteen", "tien-len"])
def test_normals_plays_take_few_keys(game_id):
    *_, keys = measure(game_id, 10)
    assert median(keys) <= 3 and quantiles(keys, n=20)[-1] <= 7


async def test_a_bombs_blast_does_not_hold_up_the_next_play(seat):
    north = seat(sit_at(thirteen("3S", "2S", "pass", "pass")))
    north.do(*typed("9999"), "enter")
    assert north.game.scene.frame == 0
    seat.clock[0] += SECONDS_TO_NOTICE
    north.do(*typed("456"))
    assert north.game.scene.frame is not None
    north.do("enter")
    assert (north.game.scene.frame, label(north.game.scene.view.pile)) == (None, "4♠ 5♠ 6♠")


async def test_sorting_names_the_new_order_until_the_next_gesture(seat):
    seated, notes = seat(sit_at(against_a_run())), []
    for gesture in (("sort",), ("sort",), ("sort",), ("move_card", 1), ("sort",), ("sort",), ("sort",), ("sort",)):
        seated.do(gesture)
        notes.append(seated.game.controls.order_note)
    assert notes[:4] == ["sorted by suit", "in combinations", "sorted by rank", ""]
    assert notes[-1] == "in your own order"


@pytest.mark.parametrize("move", ["9S 10S JS call", "9S 10S JS"])
async def test_enter_plays_a_hinted_run_with_or_without_its_call_and_asks_nothing(seat, move):
    hands = ("3C 3D 4C 4D 6C 6D 7C 7D 9S 10S JS AS AC", "3S 4H 5C 5D 5H 8C 8D 8H QC QD KC KD 2H")
    north = seat(sit_at(thirteen("3S 4H 5C", rules={"suited_runs": True}, hands=hands)), pace="instant")
    north.game.ask_for_hint()
    north.game.take_hint(move)
    assert north.status.endswith("You call.") == move.endswith("call")
    north.do("enter")
    view = north.session.client.shown.view
    assert (label(view.turns[1].cards), view.turns[1].effect == "call") == ("9♠ 10♠ J♠", move.endswith("call"))
