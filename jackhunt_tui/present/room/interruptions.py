"""Pausing a game and taking a move back: what each person is offered, is asked and is told."""

from jackhunt_tui.present.room.seats import Step
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Allow, Pause, Room, Undo, UndoAsked
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import all_of, phrase, phrase_in

GO_ON = phrase("Go on with the game")
PAUSE = phrase("Pause the game")
ALLOW, DENY = phrase("Allow it"), phrase("No, the move stands")
ANSWER, ANSWER_THE_REQUEST = phrase_in("button", "Answer"), phrase("Answer the take-back")
_NAME_WIDTH = 20


def pause_step(client: Client) -> Step | None:
    """Pausing, or going on, whichever applies."""
    room = client.room
    if not (room and room.phase == "playing" and client.connected and (client.seats or client.owner)):
        return None
    if room.paused_by:
        return Step("unpause", GO_ON, phrase("Ends the pause for everyone."), Pause(False))
    return Step("pause", PAUSE, phrase("No clock runs and no bot moves until a player goes on."), Pause())


def undo_step(client: Client) -> Step | None:
    """Asking for one's last move back, or withdrawing that."""
    room, shown = client.room, client.shown
    if not (room and shown and room.phase == "playing" and room.take_backs and client.connected and client.seats):
        return None
    if (asked := room.undo) and asked.name in client.names:
        return Step("withdraw", phrase("Let my move stand"), waiting_for(asked), answer(asked, agreed=False))
    has_company = any(not seat.bot and seat.name not in client.names for seat in room.seats)
    help = phrase("The other players must agree.") if has_company else phrase("The game stays out of your statistics.")
    return Step("undo", phrase("Take my last move back"), help, Undo(shown.match, shown.turn))


def asked_of(client: Client) -> UndoAsked | None:
    """The request that waits for this player's answer."""
    asked = client.room.undo if client.room and client.connected else None
    return asked if asked and not set(asked.waiting).isdisjoint(client.names) else None


def is_same_request(one: UndoAsked | None, other: UndoAsked | None) -> bool:
    return bool(one and other and (one.match, one.turn) == (other.match, other.turn))


def question(client: Client, asked: UndoAsked) -> Choice:
    names, text = client.player_names, phrase("{name} asks to take their last move back.", name=asked.name)
    if (
        client.shown
        and asked.name in names
        and (move := client.game.last_move(client.shown.view, names.index(asked.name)))
    ):
        text = phrase("{name} asks to take their last move back: {move}.", name=asked.name, move=move)
    return Choice(phrase("Take a move back?"), text, ALLOW, DENY)


def answer(asked: UndoAsked, agreed: bool) -> Allow:
    return Allow(asked.match, asked.turn, agreed)


def waiting_for(asked: UndoAsked) -> str:
    names = all_of([fit(name, _NAME_WIDTH) for name in asked.waiting])
    return phrase("{name} asks for a move back. Waiting for {names}.", name=fit(asked.name, _NAME_WIDTH), names=names)


def waiting_for_you(asked: UndoAsked) -> str:
    return phrase("{name} asks for a move back. Waiting for you.", name=fit(asked.name, _NAME_WIDTH))


def paused(room: Room) -> str:
    return phrase("Paused by {name}.", name=room.paused_by)
