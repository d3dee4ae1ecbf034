"""A key that had another action a moment ago does nothing. A click on a button presses its key."""

import pytest

from jackhunt_tui.games.shedding.rules.cards import CODES
from jackhunt_tui.live.host import hosting as hosting_module
from jackhunt_tui.live.host.phone_session import PhoneSession
from jackhunt_tui.present.play.meanings import SECONDS_TO_NOTICE
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.protocol.messages import Hello, Start
from tests.support.stage import SilentAnnouncer, Stage
from tests.support.wire import eventually
from tests.web.scenes import CHOPPER, HOLDS_A_TWO, stack


@pytest.fixture
async def after_a_three(seat, monkeypatch):
    """The host, who has led it; the player at the keys, whose turn it is; and the last player."""
    stack(monkeypatch, HOLDS_A_TWO, CHOPPER)
    monkeypatch.setattr(hosting_module, "Announcer", SilentAnnouncer)
    stage = Stage(monkeypatch)

    async def begin(pace):
        hosting = stage.host("tien-len", 3, owner="North")
        north = hosting.sit_down("North")
        south, west = [PhoneSession(hosting.runner, lambda: None) for _ in range(2)]
        for number, session in enumerate((south, west)):
            session.enter(Hello(f"Guest {number}", str(number) * 32), Caller())
        north.send(Start())
        await eventually(lambda: north.play("3S"))
        return north, settled(seat(south, pace=pace, motion=False), seat), west

    yield begin
    await stage.clear()


def settled(player, seat):
    """Lets the screen catch up with the table, and the player with the screen."""
    catch_up(player)
    seat.clock[0] += 2 * SECONDS_TO_NOTICE
    player.update()
    return player


def catch_up(player):
    player.update()
    while player.game.shown != player.session.client.shown:
        player.wake()


def mark(player, *codes):
    player.do(*(("mark", player.game.controls.selection.cards.index(CODES.index(code))) for code in codes))


def cards_left(player):
    return player.session.client.shown.view.hand.bit_count()


async def test_a_quick_play_of_the_players_own_marks_is_not_slowed(after_a_three):
    _, south, _ = await after_a_three("fast")
    mark(south, "9C")
    south.do("enter")
    assert cards_left(south) == 12


@pytest.mark.parametrize(("pace", "is_undone"), [("fast", False), ("instant", True)])
async def test_a_second_p_does_not_undo_an_early_pass_unless_the_pace_is_instant(after_a_three, seat, pace, is_undone):
    _, south, _ = await after_a_three(pace)
    mark(south, "9C")
    south.do("enter")
    settled(south, seat).do("pass", "pass")
    assert south.game.controls.will_pass != is_undone
    settled(south, seat).do("pass")
    assert south.game.controls.will_pass == is_undone


async def test_an_enter_that_was_to_hurry_the_others_does_not_chop_with_the_marked_cards(after_a_three, seat):
    north, south, west = await after_a_three("fast")
    south.do("pass")
    settled(south, seat)
    mark(south, *CHOPPER.split()[:8])
    west.play(next(move for move in west.client.game.legal(west.client.shown.view) if move != "pass"))
    settled(south, seat).do("enter")
    north.play("2H")
    south.update()
    assert south.game.controls.offered_chop
    south.do("enter")
    assert cards_left(south) == 13
    south.do("chop")
    assert cards_left(south) == 5
