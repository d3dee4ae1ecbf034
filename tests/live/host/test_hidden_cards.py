"""No face-down card is in any byte that a guest or a spectator receives over real TLS."""

import json
from random import Random

import pytest

from jackhunt_net.frames import FrameReader, unpack
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.protocol.messages import (
    Door,
    InTurn,
    Notice,
    Position,
    RecordPart,
    Rejected,
    Room,
    Welcome,
    checked,
    from_wire,
)
from jackhunt_tui.table.records.lines import record_text
from tests.support.face_down import TWIN_DEALS, WATCHES
from tests.support.matches import NAMES, each_game, played, quick_move
from tests.support.stage import play_out
from tests.support.wire import eventually


def bodies(*callers):
    """Every frame but the heartbeats."""
    return [body for caller in callers for body in FrameReader(2**20).feed(caller.received) if body]


async def bytes_seen(stage, game_id, moves, viewer):
    """All that a seat, or a spectator, is sent while `moves` are played. It rejoins and fumbles at every turn."""
    hosting, token = stage.host(game_id, seats=3), "ab" * 16
    callers = {}
    for seat in (None, 0, 1, 2):
        callers[seat] = await stage.enter(hosting, f"Seat {seat}", token if seat == viewer else None, seat is None)
        await callers[seat].until(Room)
    connections = [callers[viewer]]
    for turn, moved in enumerate([*moves, None], 1):
        await callers[viewer].until(Position, lambda position, turn=turn: position.turn == turn)
        if moved:
            callers[viewer] = await stage.enter(hosting, f"Seat {viewer}", token, viewer is None)
            connections.append(callers[viewer])
            await callers[viewer].until(Position)
            fumble = [InTurn(1, turn, "3S 9H 2H")] * (moved.seat == viewer)
            callers[moved.seat].send(*fumble, InTurn(1, turn, moved.move))
    return bodies(*connections)


@each_game
@pytest.mark.parametrize("viewer", [1, None])
async def test_other_face_down_cards_give_the_very_same_bytes(stage, monkeypatch, game_id, viewer):
    dealt, *moves = played(game_id, players=3, turns={"jack-hunt": 3, "thirteen": 9, "tien-len": 9}[game_id]).entries
    twin = TWIN_DEALS[game_id](dealt.deal, [moved.move for moved in moves], viewer)
    seen = []
    for deal in (dealt.deal, twin):
        monkeypatch.setattr(game_named(game_id), "shuffle", lambda state, rng, deal=deal: deal)
        seen.append(await bytes_seen(stage, game_id, moves, viewer))
    assert twin != dealt.deal
    assert seen[0] == seen[1] and len(seen[0]) > 3 * len(moves)


@each_game
async def test_through_a_whole_game_cards_come_only_in_positions_that_may_show_them(stage, game_id):
    game = game_named(game_id)
    hosting = stage.host(game_id, seats=3, bots=1, rules={"rounds": 2} if game.house_rules else {}, seed=2)
    spectator, guest = await stage.enter(hosting, "West", watch=True), await stage.enter(hosting, "South")
    await guest.until(Welcome)
    north = await stage.join(hosting, NAMES[0])
    north.play()
    match, rng = await eventually(lambda: hosting.runner.evening.match), Random(0)
    while (view := checked((position := await guest.until(Position)).view, game.view_type)).winner is None:
        if game.legal(view):
            guest.send(InTurn(1, position.turn, quick_move(game, view, rng)))
    await play_out(north)

    lines = list(map(json.loads, record_text(match).splitlines()[1:]))
    for caller, seat in ((guest, 1), (spectator, None)):
        await caller.until(Room, lambda room: room.phase == "over")
        watch, turn = WATCHES[game_id](), 0
        for message in (from_wire(unpack(body)) for body in bodies(caller)):
            if isinstance(message, Position):
                for fields in lines[turn : message.turn]:
                    watch.follow(fields)
                turn, view = message.turn, checked(message.view, game.view_type)
                assert view.seat == seat and not watch.leaks(view)
                assert set(message.view) == set(view.__struct_fields__)
            elif isinstance(message, RecordPart):
                assert turn == match.turn
            else:
                assert isinstance(message, Door | Welcome | Room | Notice | Rejected)
        assert turn == match.turn
