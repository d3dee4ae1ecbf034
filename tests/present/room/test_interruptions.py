"""Pausing, taking back and stopping, as a player at a screen or in plain lines meets them."""

import pytest

from jackhunt_tui.analysis.history import latest
from jackhunt_tui.errors import JoinError, RecordError, UsageError
from jackhunt_tui.live.solo import resume_solo
from jackhunt_tui.present.lines import orders
from jackhunt_tui.present.lines.presenter import LinePresenter
from jackhunt_tui.present.play import requests
from jackhunt_tui.present.room.table_menu import TableMenu
from jackhunt_tui.present.room.tables_menu import TablesMenu
from jackhunt_tui.store.records import load_record
from jackhunt_tui.store.setups import Setups
from jackhunt_tui.table.protocol import messages
from tests.present.forms import Display, row
from tests.support.stage import INSTANT
from tests.support.wire import eventually
from tests.ui import positions
from tests.ui.lan import hosted, join


async def make_moves(session, until):
    while not until():
        await eventually(lambda: session.client.may_move)
        session.play(session.client.game.legal(session.client.shown.view)[-1])
    await eventually(lambda: session.client.may_move or session.client.record)


def labelled(menu, label):
    return next(each for each in menu.rows() if each.label == label)


async def test_alone_moves_go_back_at_once_past_a_deal_and_the_game_leaves_the_statistics(seat):
    north = seat(positions.solo("thirteen", bots=1, rounds=0), pace="instant")
    client = north.room.client
    first = (await eventually(lambda: client.may_move and client.shown)).view
    labels = [each.label for each in TableMenu(north.session, Display(), lambda: None).rows()]
    assert "Abandon the game" in labels and "End the game now" not in labels  # no round has given a leader yet
    await make_moves(north.session, until=lambda: client.shown.view.deals == 2)
    while client.shown.view != first:
        turn = client.shown.turn
        north.room.undo()
        assert client.shown.turn > turn and client.may_move
    await make_moves(north.session, until=lambda: client.shown.view.deals == 2)
    labelled(TableMenu(north.session, Display(), lambda: None), "End the game now").run()
    path, summary = latest(lambda summary: True)
    assert load_record(path).match.entries == client.record.entries
    assert summary.winner is not None and not summary.counts


async def test_a_pass_that_was_taken_back_is_not_made_again_by_itself(seat):
    north = seat(positions.solo("thirteen", bots=1), pace="instant", auto_pass=True)
    client = north.room.client

    def can_only_pass():
        return client.may_move and client.game.legal(client.shown.view) == ["pass"]

    while not can_only_pass():
        await eventually(lambda: client.may_move)
        if not can_only_pass():
            north.session.play(client.game.legal(client.shown.view)[-1])
    north.update()
    assert north.game.wake_at is not None
    north.wake()
    north.room.undo()
    north.update()
    assert can_only_pass() and north.game.wake_at is None


async def test_an_abandoned_solo_game_ends_the_sitting_and_cannot_be_resumed(seat):
    north = seat(positions.solo("jack-hunt"))
    display = Display()
    labelled(TableMenu(north.session, display, lambda: None), "Abandon the game").run()
    north.update()
    assert display.asked == "Abandon the game?" and isinstance(north.requests[-1], requests.LeaveWith)
    await north.session.close()
    path, summary = latest(lambda summary: True)
    assert summary.is_abandoned and not summary.resumable
    with pytest.raises(RecordError, match="was abandoned"):
        resume_solo(path, INSTANT)


async def test_a_player_is_asked_once_and_the_question_ends_with_the_request(seat):
    async with hosted(capacity=3) as hosting:
        north, south = seat(hosting.sit_down("North")), seat(await join(hosting))
        north.room.send(messages.Start())
        await south.until(lambda: south.game)
        mover, other = (north, south) if north.room.client.may_move else (south, north)
        mover.session.play("1 reversed")
        mover.room.undo()
        await other.until(lambda: other.room.room.undo)
        other.room.toggle_pause()
        await other.until(lambda: other.room.room.paused_by)
        [asked] = [each for each in other.requests if isinstance(each, requests.AskConsent)]
        assert asked.stands() and "Press t to answer" in other.status
        asked.answer(True)
        await other.until(lambda: other.room.client.shown.is_taken_back)
        assert not asked.stands() and other.status.endswith("Press b to go on.")
        assert other.room.actions(None)[0] == "unpause"


async def test_the_host_is_offered_a_table_and_runs_it_from_afar(seat):
    async with hosted(capacity=2, bots=1) as hosting:
        north = seat(hosting.sit_down("North"))
        south, _ = [seat(await join(hosting, name, queue=True)) for name in ("South", "West")]
        assert north.room.title()[2][-1].text == "2 wait: m opens a table"
        menu = TablesMenu(north.session, Display(), lambda: None, Setups())
        labelled(menu, "Open another table").run()
        row(menu, "table 2").run()
        row(menu, "game").step(1)
        labelled(menu, "Start the game").run()
        await south.until(lambda: south.game)
        assert south.room.title()[:2] == ("Thirteen", "Table 2 · Round 1") and north.room.room.phase == "lobby"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("timer 30", messages.Adjust(timer=30)),
        ("hints ON", messages.Adjust(hints=True)),
        ("at 2 takebacks off", messages.Adjust(take_backs=False, table=2)),
        ("at 2 unpause", messages.Pause(False, 2)),
        ("send north, 2", messages.SendTo("North", 2)),
        ("mix results", messages.Mix("results")),
        ("timer 601", "timer takes a number from 0 to 600."),
        ("at 3 start", "at takes a number from 1 to 2."),
        ("at 2 sit", "Type at, a table's number and a command"),
        ("abandon ship", "Type abandon alone"),
        ("allow", "Nobody is asking"),
    ],
)
async def test_typed_orders(seat, typed, sent):
    async with hosted() as hosting:
        session = seat(hosting.sit_down("North")).session
        session.send(messages.SetTables(2))
        word, _, rest = typed.partition(" ")
        if isinstance(sent, str):
            with pytest.raises(UsageError, match=sent):
                orders.message_for(word, rest, session)
        else:
            assert orders.message_for(word, rest, session) == sent


async def test_a_script_fails_at_an_abandoned_game_and_is_not_stuck_in_its_own_pause():
    session = positions.solo("jack-hunt")
    lines = LinePresenter(session, typed_by_hand=False)

    def hear():
        return [line for _ in range(session.events.qsize()) for line in lines.on(session.events.get_nowait())]

    lines.send_command("pause", "")
    assert "North paused the game." in hear() and lines.wants_a_line
    lines.send_command("abandon", "")
    with pytest.raises(JoinError, match="abandoned"):
        hear()
    await session.close()
