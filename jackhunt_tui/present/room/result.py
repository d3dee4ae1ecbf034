"""The end of a game: who won, how the evening stands, and what next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.requests import Destination
from jackhunt_tui.present.room import seats, standings, tables
from jackhunt_tui.present.room.leaving import LEAVE
from jackhunt_tui.present.scene import Scene
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Reopen, Start
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase

_SHORT_NAME = 10

MAY_START_ANOTHER = phrase("The host may start another game.")


class Placing(NamedTuple):
    """One row of a finished game's scores."""

    seat: int
    score: int
    wins: int
    """Games won at this table tonight."""
    won: bool
    played: int = 0
    """Games played tonight; 0 where the host does not count them."""
    points: str = ""
    """The evening's, once they have played for any."""
    is_ready: bool = False


def headline(scene: Scene[Any], is_ours: bool) -> str:
    """The result's large words. `is_ours`: whether the winner sits at this keyboard."""
    if scene.view.winner == scene.you:
        return phrase("YOU WIN")
    return phrase("WINNER") if is_ours or scene.you is None else phrase("GAME OVER")


def verdict(scene: Scene[Any]) -> str:
    return phrase("★ {name} wins the game ★", name=fit(scene.names[scene.view.winner], 40))


def placings(scene: Scene[Any], client: Client) -> list[Placing]:
    """The result's rows from the winner down, each with its player's evening."""
    assert client.room
    view, ready = scene.view, client.room.ready

    def placing(seat: int) -> Placing:
        info = scene.seats[seat]
        evening = standings.standing_of(client, info)
        points = standings.points_of(evening)
        return Placing(
            seat, view.scores[seat], info.wins, seat == view.winner, evening.played, points, info.name in ready
        )

    return list(map(placing, client.game.places(view)))


def ranks(rows: Sequence[Placing]) -> list[int]:
    """Each row's place, from 1. Equal scores share one, but nobody shares the winner's."""
    return [1 + sum((other.won, other.score) > (row.won, row.score) for other in rows) for row in rows]


def tonight(placing: Placing) -> str:
    if placing.played:
        return phrase("{won} of {played}", won=placing.wins, played=placing.played)
    return str(placing.wins)


def who_is_next(client: Client) -> str:
    """What stands under the scores."""
    room = client.room
    if room is None:
        return ""
    coming = tuple(_newcomer(name, name in room.ready) for name in room.coming)
    going = tuple(fit(name, _SHORT_NAME) for name in room.going)
    return (
        seats.next_game(replace(room, coming=coming, going=going)) or tables.slower_tables(client) or seats.queue(room)
    )


def _newcomer(name: str, is_ready: bool) -> str:
    """The name of someone from the queue, with whether they are ready, since no row of scores can say that."""
    short = fit(name, _SHORT_NAME)
    return phrase("{name} (ready)", name=short) if is_ready else short


def next_steps(session: Session, is_lesson: bool, go_to: Callable[[Destination], None]) -> list[Row]:
    client, rows = session.client, []
    if is_lesson:
        advice = phrase("The lesson is done. Try it against easy bots.")
        rows.append(Row(phrase("Play a real game"), partial(go_to, "new_game"), advice, key="new_game"))
    elif client.owner:
        advice = phrase("The same seats, and the evening's score goes on.")
        if client.room and client.room.coming:
            advice = phrase("The queue sits down, and the evening's score goes on.")
        rows.append(Row(phrase("Rematch"), partial(session.send, Start()), advice, key="rematch"))
        if session.on_lan:
            advice = phrase("Pick another game or other rules, or change who plays.")
            rows.append(Row(phrase("Back to the lobby"), partial(session.send, Reopen()), advice, key="lobby"))
    is_up_to_the_host = client.room and client.connected and not (client.owner or seats.starts_itself(client.room))
    waits = MAY_START_ANOTHER if is_up_to_the_host else ""
    if step := seats.change_of_mind(client):
        rows.append(Row(step.label, partial(session.send, step.message), step.help, key="ready"))
    if client.record and not is_lesson:
        coached = Joined([waits, phrase("The coach goes through your decisions.")])
        rows.append(Row(phrase("Review the game"), partial(go_to, "review"), coached, key="review"))
    if (step := seats.change_of_place(session)) and step.action == "sit":
        rows.append(Row(step.label, partial(session.send, step.message), step.help, key="sit"))
    if session.on_lan and (client.standings.players or client.standings.games):
        about = Joined([seats.own_place(client), phrase("Everyone's evening, and its games.")])
        rows.append(Row(phrase("Standings"), partial(go_to, "standings"), about, key="standings"))
    return [*rows, Row(LEAVE, partial(go_to, "exit"), waits, key="exit")]
