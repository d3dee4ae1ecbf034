"""Chops out of turn, ledgers and instant wins, with no screen."""

from unittest.mock import patch

import pytest

from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named, typed_game_id
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.present.lines.orders import message_for
from jackhunt_tui.present.play import requests
from jackhunt_tui.present.play.hints import hint_bars
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.messages import Notice, Start
from tests.ui.lan import hosted, join
from tests.ui.positions import (
    CHOPPING_HANDS,
    DRAGON_HANDS,
    FROM_THE_CHOP,
    FROZEN,
    HANDS,
    TO_THE_CHOP,
    second_round,
    sit_at,
    solo,
    tien_len,
)

FOUR_PAIRS = read_cards("9C 9D 10C 10D JC JD QC QD")
FRIENDS = ("North", "West", "South", "East")


def dealt(*deals):
    """The table's next deals."""
    return patch(
        "jackhunt_tui.table.play.dealer.Dealer.deal",
        side_effect=[tien_len(hands=each).entries[0].deal for each in deals],
    )


def caption(seated):
    labels = seated.game.controls.labels
    return labels.pile_caption(labels.pile_plays()[-1], seated.game.scene.names).text


async def test_a_chop_out_of_turn_is_offered_and_takes_one_key(seat):
    north = seat(sit_at(tien_len(*TO_THE_CHOP)), motion=False)
    assert north.status == "Press x to chop out of turn, with four pairs in a row (bốn đôi thông)."
    assert (north.room.actions(None)[0], north.game.controls.lit_cards) == ("chop", FOUR_PAIRS)
    assert caption(north) == "CHOP (chặt)! Heron owes Badger 2"
    north.do("chop")
    assert caption(north) == "CHOP (chặt)! Badger owes North 5"
    assert north.game.controls.labels.pile_note() == "at stake for 2♥ and three pairs"
    assert "chop" not in north.room.actions(None)


async def test_enter_chops_with_marked_cards_and_never_without(seat):
    north = seat(sit_at(tien_len(*TO_THE_CHOP)), motion=False)
    north.do("enter")
    assert north.game.scene.view.counts[0] == 13
    north.do(*(("type", ord(key)) for key in "9900jjdd"), "enter")
    assert north.game.scene.view.pile == FOUR_PAIRS


async def test_a_chop_on_a_cleared_pile_lies_on_what_it_chopped(seat):
    north = seat(sit_at(tien_len(*TO_THE_CHOP, "pass")), motion=False)
    assert caption(north) == "Pile cleared: Badger leads"
    north.do("chop")
    assert [play.seat for play in north.game.controls.labels.pile_plays()] == [2, 3, 2, 3, 0]


async def test_the_key_still_chops_once_the_turn_has_come(seat):
    north = seat(sit_at(tien_len("3S", "2D"), PACES["instant"]), pace="instant")
    assert north.game.scene.may_move
    north.do("chop")
    assert north.game.scene.view.turns[2].cards == FOUR_PAIRS


@pytest.mark.parametrize(
    ("match", "why"),
    [
        (lambda: tien_len("3S"), "no twos and no bomb"),
        (lambda: tien_len(*TO_THE_CHOP, rules={"out_of_turn": False}), "waits for its turn"),
        (lambda: second_round("3S", "2S"), "four or more pairs"),
    ],
)
async def test_the_key_says_why_it_cannot_chop(seat, match, why):
    north = seat(sit_at(match()))
    assert "chop" not in north.room.actions(None)
    north.do("chop")
    assert why in north.status


async def test_a_screen_that_lags_catches_up_for_a_chop(seat):
    north = seat(sit_at(tien_len(*TO_THE_CHOP[:2])))
    for turn in range(3, 7):
        match = tien_len(*TO_THE_CHOP[:turn])
        north.game.add(north.game.shown._replace(turn=match.turn, view=match.view(0), follows=True))
    north.update()
    assert north.game.shown.turn == 7 and north.game.scene.frame == 0 and north.status.startswith("Press x")


async def test_a_shared_keyboard_offers_nothing_and_asks_who_pressed(seat):
    with dealt(CHOPPING_HANDS):
        all_four = seat(solo("tien-len", FRIENDS, bots=0), pace="instant")
    bars = []
    for move in TO_THE_CHOP:
        all_four.session.play(all_four.session.client.game.read_move(move))
        all_four.update()
        bars.append((all_four.room.actions(None), all_four.game.controls.buttons()))
    assert bars == [bars[0]] * len(bars) and bars[0][0][0] == "chop" and all_four.game.scene.veiled
    for who, pile_seat in ((None, 3), (1, 3), (2, 3), (0, 0)):
        all_four.do("chop")
        assert all_four.requests.pop().names == dict(enumerate(FRIENDS))
        all_four.game.answer_who(who)
        all_four.update()
        assert all_four.game.scene.view.pile_seat == pile_seat
    assert all_four.game.scene.veiled and not any(isinstance(each, requests.AskWho) for each in all_four.requests)


async def test_a_ledger_gives_places_cards_payments_and_totals(seat):
    controls = seat(sit_at(second_round())).game.controls
    result = controls.result(1, FRIENDS)
    assert (list(controls.finished_deals), controls.result_on_show) == ([1], None)
    assert [(row.seat, row.place, row.left.bit_count(), row.total.text) for row in result.rows] == [
        (0, "first (nhất)", 0, "+9"),
        (3, "second (nhì)", 0, "-3"),
        (2, "third (ba)", 11, "-2"),
        (1, "frozen (cóng)", 13, "-4"),
    ]
    assert result.lines[0] == "East pays North 5: 2♥ and three pairs, chopped (chặt)."


async def test_each_of_several_instant_wins_waits_for_a_solo_player_and_so_do_the_bots(seat):
    with dealt(DRAGON_HANDS, DRAGON_HANDS, HANDS[::-1]), patch("jackhunt_tui.live.session.Session.hold") as hold:
        north = seat(solo("tien-len", pace=FROZEN), motion=False)
    for number in (1, 2):
        controls = north.game.controls
        assert controls.result_on_show == number and north.room.wake_at is None and hold.call_count == 1
        result = controls.result(number, FRIENDS)
        assert (result.laid_out, result.laid_out_name) == (read_cards(DRAGON_HANDS[0]), "the dragon (sảnh rồng)")
        north.do("enter")  # too soon: it was meant for what came before
        assert controls.result_on_show == number
        seat.clock[0] += 1
        north.do("enter")
    assert north.game.controls.result_on_show is None
    await north.until(lambda: north.game.scene.view.turns)


async def test_the_last_ledger_comes_before_the_end_of_the_game_and_opens_again(seat):
    match = tien_len(*TO_THE_CHOP, *FROM_THE_CHOP[:12], rules={"rounds": 1, "scoring": "cards"})
    north = seat(sit_at(match), pace="instant")
    north.do(("type", ord("a")), "enter")
    assert north.game.controls.result_on_show == 1 and not north.game.is_over
    north.do("enter")
    assert north.game.is_over and "results" in north.room.actions(None)


async def test_a_lan_table_gets_time_to_read_each_ledger(seat):
    async with hosted(game="tien-len", capacity=2) as hosting:
        north, south = seat(hosting.sit_down("North"), motion=False), seat(await join(hosting), motion=False)
        with dealt(DRAGON_HANDS[:2], DRAGON_HANDS[:2], HANDS[:2]):
            north.room.send(Start())
        await south.until(lambda: south.session.client.shown and south.session.client.shown.turn == 3)
        for number in (1, 2):
            assert south.game.controls.result_on_show == number
            assert south.wake() == pytest.approx(3 * PACES["normal"].reveal)
        assert south.game.controls.result_on_show is None


async def test_an_early_pass_that_the_table_keeps_for_a_moment_shows_as_sent(seat):
    with patch("jackhunt_tui.table.play.dealer.Dealer.scripted_move", return_value="2D"):
        north = seat(sit_at(tien_len("3S")), motion=False)
        north.do("pass", "enter")
        await north.until(lambda: north.game.scene.view.to_move == 0)
    assert not north.game.scene.may_move and north.status == "Your move is on its way..."


async def test_a_dropped_move_is_in_the_status_line_until_there_was_time_to_read_it(seat):
    north = seat(sit_at(tien_len("3S")), motion=False)
    usual, why = north.status, "West got there first, so your move was not played."
    north.room.take(Notice(why, unplayed=True))
    north.do("chop")
    assert north.status == why and not north.requests
    assert north.wake() == 5 and north.status != why
    north.room.take(Notice(why, unplayed=True))
    north.do("unmark")
    assert north.status == usual


async def test_the_feed_keeps_a_chop_in_sight_and_holds_no_offer(seat):
    north = seat(sit_at(tien_len(*TO_THE_CHOP)), motion=False)
    north.room.take(Notice("West joined."))
    north.do("chop")
    feed = north.room.viewer.feed
    assert feed.pinned().text.startswith("North chops (chặt) out of turn")
    assert not any("may chop" in item.text for item in feed.items)


async def test_a_hint_out_of_turn_sets_the_chop_up_for_enter(seat):
    north = seat(sit_at(tien_len(*TO_THE_CHOP)), pace="instant")
    north.game.ask_for_hint()
    north.update()
    assert north.requests[-1] == requests.Open("hint")
    north.game.take_hint("9C 9D 10C 10D JC JD QC QD")
    north.do("enter")
    assert north.game.scene.view.pile == FOUR_PAIRS


@pytest.mark.parametrize(("typed", "played"), [("", 0), ("a", read_cards("AH"))])
async def test_a_hinted_pass_is_set_up_for_enter_until_a_card_is_marked(seat, typed, played):
    north = seat(sit_at(tien_len("3S", "7C")), pace="instant")
    north.game.ask_for_hint()
    north.game.take_hint("pass")
    assert north.status == "Your turn: pass. Press enter."
    north.do(*(("type", ord(key)) for key in typed), "enter")
    assert north.session.client.shown.view.turns[2].cards == played


async def test_no_hint_is_offered_on_a_ledger(seat):
    north = seat(sit_at(tien_len(*TO_THE_CHOP, *FROM_THE_CHOP[:12], rules={"rounds": 1, "scoring": "cards"})))
    assert "hint" in north.room.actions(None)
    north.do(("type", ord("a")), "enter")
    assert north.game.scene.view.to_move is None and "hint" not in north.room.actions(None)


@pytest.mark.parametrize("typed", ["Tiến Lên", "tien len", "TIEN-LEN", "Tie\u0302\u0301n  Le\u0302n"])
async def test_a_game_may_be_typed_by_its_title(seat, typed):
    assert message_for("game", typed, seat(solo("thirteen")).session).game == "tien-len"


def test_every_title_leads_to_its_game():
    assert tuple(typed_game_id(game_named(each).title) for each in GAME_IDS) == GAME_IDS


@pytest.mark.parametrize(
    ("points", "bars"), [((5, 4, 3), (1, 0.8, 0.6)), ((-1, -3, -5), (1, 0.5, 0)), ((0.1, 0), (1, 0.95))]
)
def test_hint_bars_show_how_far_each_move_falls_short(points, bars):
    advice = Advice(tuple(RatedMove("pass", 0.5, "", each) for each in points), exact=False)
    assert hint_bars(advice) == pytest.approx(bars)
