"""What the host, or someone alone, can do about a table as a whole."""

from collections.abc import Callable, Iterator

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.forms import Row, choice, hints_row, timer_row
from jackhunt_tui.present.room.offers import Offer
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Abandon, Adjust, End, Lock, Message, Room, TableInfo
from jackhunt_tui.text.phrases import phrase

_KEEP_PLAYING = phrase("Keep playing")


def term_rows(table: Room | TableInfo, send: Callable[[Message], None], number: int | None = None) -> Iterator[Row]:
    """The terms that can change in mid-game. With no `number`, they are those of the host's own table."""
    yield hints_row(table.hints, lambda on: send(Adjust(hints=on, table=number)))
    yield timer_row(table.timer, lambda seconds: send(Adjust(timer=seconds, table=number)))
    yield choice(
        phrase("Take-backs"),
        (False, True),
        table.take_backs,
        lambda on: send(Adjust(take_backs=on, table=number)),
        phrase("Whether a player may ask for a move back."),
        key="take_backs",
    )


def locking(room: Room) -> Offer:
    if room.locked:
        return Offer(phrase("Unlock the table"), Lock(False), help=phrase("Newcomers can join again."))
    return Offer(phrase("Lock the table"), Lock(), help=phrase("Only those who have been here tonight can join."))


def giving_up() -> Offer:
    """The one way to stop a challenge."""
    text = phrase("A match then counts as lost, and a day's scored try is spent.")
    return Offer(phrase("Give up"), Abandon(), Choice(phrase("Give up?"), text, phrase("Give up"), _KEEP_PLAYING), text)


def endings(client: Client, number: int | None = None) -> Iterator[Offer]:
    """The ways to stop a game. With no `number`, it is that of the host's own table."""
    table = client.tables.tables[number - 1] if number else client.room
    if table is None or table.phase != "playing":
        return
    scores = table.scores if isinstance(table, TableInfo) else client.shown.view.scores if client.shown else ()
    if scores and game_named(table.game).can_end_on(scores):
        text = phrase("The finished rounds decide the game, and it counts. The round in play does not.")
        question = Choice(phrase("End the game now?"), text, phrase("End it"), _KEEP_PLAYING)
        yield Offer(phrase("End the game now"), End(table=number), question, text)
    text = phrase("Nobody wins, it does not count, and it cannot be resumed.")
    question = Choice(phrase("Abandon the game?"), text, phrase("Abandon it"), _KEEP_PLAYING)
    yield Offer(phrase("Abandon the game"), Abandon(table=number), question, text)
