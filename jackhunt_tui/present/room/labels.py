"""What the title and the status line say at a table, and which actions are on offer."""

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.presenter import GamePresenter
from jackhunt_tui.present.room import interruptions, seats, tables
from jackhunt_tui.present.room.sentences import waiting_for
from jackhunt_tui.present.scene import HURRY_SECONDS, Line
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Room, SeatInfo
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase, plural

RECONNECTING = phrase("The table is not answering: reconnecting... Press q to give up.")
AWAITING_HOST = phrase("The host left. Waiting for them to resume the game... Press q to give up.")


def detail(session: Session, game: GamePresenter | None) -> str:
    """The table's name, and the deal."""
    room = session.client.room
    assert room
    if game is None:
        return Joined([room.name, tables.own_label(room)], " · ")
    deal = session.client.game.deal_label(game.shown.view.deals)
    if session.challenge:
        from jackhunt_tui.present.challenges.labels import at_the_table  # a launch does without it

        return Joined(
            [at_the_table(room.game, session.challenge), deal if room.rules.get("rounds") != 1 else ""], " · "
        )
    return Joined([tables.own_label(room) or room.name, phrase("Lesson") if game.tutor else "", deal], " · ")


def flags(session: Session, seconds_left: int | None, closed: bool) -> list[Line]:
    """The table's standing notes, then a badge for each thing that presses."""
    client, room = session.client, session.client.room
    assert room
    if not client.connected:
        return [Line(phrase("disconnected") if closed else phrase("reconnecting"), "alarm")]
    notes = []
    if session.on_lan:
        notes += [phrase("hints on") if room.hints else phrase("hints off"), phrase("seeded") if room.seeded else ""]
    if room.locked:
        notes.append(phrase("locked"))
    if room.timer and room.phase == "lobby":  # its row may be out of sight in the menu
        notes.append(phrase("{seconds}s a turn", seconds=room.timer))
    has_empty_seat = room.phase == "playing" and any(seat.presence == "covered" for seat in room.seats)
    askers = (room.asking or (seats.waiting_here(room) if has_empty_seat else ())) if client.owner else ()
    if (watching := len(set(room.watchers) - set(room.queue))) and not (askers and room.queue):
        notes.append(plural("{count} watching", "{count} watching", watching))
    if room.queue and not (askers or tables.could_fill_another(client)):  # the badge needs the room
        notes.append(plural("{count} in the queue", "{count} in the queue", len(room.queue)))
    lines = [Line(Joined(notes, " · "), "muted")]
    if client.owner and room.offered_to:
        lines.append(Line(phrase("waiting for {name} to take over", name=fit(room.offered_to, 12)), "mark"))
    elif client.is_offered_the_table:
        lines.append(Line(phrase("the table is offered to you: t"), "mark"))
    if session.hosting and any(seat.presence != "here" for seat in room.seats) and session.hosting.is_offline:
        lines.append(Line(phrase("you are off the network"), "alarm"))
    if client.owner and room.claiming:
        lines.append(Line(phrase("{name} wants their seat: t", name=fit(room.claiming[0], 12)), "mark"))
    elif tables.could_fill_another(client) and not room.asking:
        lines.append(Line(phrase("{count} wait: m opens a table", count=len(room.queue)), "mark"))
    elif askers:
        lines.append(Line(phrase("{name} asks for a seat: t", name=fit(askers[0], 12)), "mark"))
    if room.paused_by:
        lines.append(Line(phrase("paused"), "mark"))
    elif seconds_left is not None and room.phase == "playing":
        lines.append(Line(phrase("{seconds}s", seconds=seconds_left), "alarm" if _presses(seconds_left) else "mark"))
    return lines


def interruption(client: Client, by_touch: bool) -> Line | None:
    """The status line, while the table stands still or waits for an answer about a move."""
    room = client.room
    assert room
    if room.still not in ("", "paused"):
        return Line(_why_still(room, client.owner), "bad")
    if interruptions.asked_of(client) and room.undo:
        if by_touch:
            return Line(interruptions.waiting_for_you(room.undo), "accent")
        return Line(phrase("{name} asks for a move back. Press t to answer.", name=room.undo.name), "accent")
    if room.undo:
        return Line(interruptions.waiting_for(room.undo), "accent")
    if not room.still:
        return None
    may_go_on = interruptions.pause_step(client) and not by_touch
    return Line(Joined([interruptions.paused(room), phrase("Press b to go on.") if may_go_on else ""]), "accent")


def _why_still(room: Room, is_owner: bool) -> str:
    if room.still == "moving":
        return phrase("The table is moving to another computer...")
    if room.still != "disk":
        return phrase("The table stands still.")
    if is_owner:
        return phrase("The disk refuses to save, so the table waits. Press t to play on unsaved.")
    return phrase("The host's disk refuses to save, so the table waits.")


def status(game: GamePresenter, seconds_left: int | None) -> Line:
    client, controls, scene, tutor = game.viewer.client, game.controls, game.scene, game.tutor
    to_move, turn = scene.view.to_move, game.shown.turn
    if tutor and game.is_taught:
        text = Joined([controls.refusal, tutor.step(turn).prompt, controls.chosen()])
        return Line(text, "bad" if controls.refusal else "accent")
    if tutor and game.playback.paused and scene.frame is None and tutor.outcome(turn):
        return Line(Joined([tutor.outcome(turn), phrase("(Press enter.)")]), "good")
    if game.unplayed or controls.refusal:
        return Line(game.unplayed or controls.refusal, "bad")
    if to_move is None:
        return Line(controls.prompt())
    if not scene.may_move and not tutor and (aside := controls.aside()):
        return aside
    name, seat = fit(scene.names[to_move], 32), scene.seats[to_move]
    if scene.veiled and game.was_hasty:
        return Line(phrase("Pass the keyboard to {name}, wait a moment, then press enter.", name=name), "accent")
    if scene.veiled:
        return Line(phrase("Pass the keyboard to {name}, then press enter.", name=name), "accent")
    if scene.may_move:
        call = _your_turn(None if scene.you is not None else name, seconds_left, controls.prompt())
        return Line(call, "bad" if _presses(seconds_left) else "accent")
    if seat.presence == "away" and client.room:
        return Line(_away(name, seat, client.room, client.owner), "bad")
    if to_move == scene.you:
        return Line("" if game.playback.paused else phrase("Your move is on its way..."), "muted")
    return Line(Joined([seats.own_place(client), phrase("Waiting for {name}.", name=name)]), "muted")


def _presses(seconds_left: int | None) -> bool:
    return seconds_left is not None and seconds_left <= HURRY_SECONDS


def _your_turn(name: str | None, seconds: int | None, prompt: str) -> str:
    """The call to move. `name` is given at a shared keyboard."""
    if name is None and seconds is None:
        return phrase("Your turn: {prompt}", prompt=prompt)
    if name is None:
        return phrase("Your turn ({seconds}s): {prompt}", seconds=seconds or 0, prompt=prompt)
    if seconds is None:
        return phrase("{name}, your turn: {prompt}", name=name, prompt=prompt)
    return phrase("{name}, your turn ({seconds}s): {prompt}", name=name, seconds=seconds, prompt=prompt)


def _away(name: str, seat: SeatInfo, room: Room, is_host: bool) -> str:
    if room.waiting and not seat.grace:
        return Joined([waiting_for(room), phrase("Press t to let a bot play.") if is_host else ""])
    parts = [phrase("{name} is away.", name=name)]
    if seat.grace:
        seconds = int(seat.grace)
        parts.append(plural("A bot steps in after {count} second.", "A bot steps in after {count} seconds.", seconds))
    if is_host:
        parts.append(phrase("Press t to change that."))
    return Joined(parts)


def game_actions(game: GamePresenter) -> list[str]:
    session, room, veiled = game.viewer.session, game.viewer.client.room, game.scene.veiled
    assert room
    if room.paused_by:
        actions = ["unpause"] if interruptions.pause_step(session.client) else []
    elif game.playback.paused and not game.scene.may_move:
        actions = ["go_on"]
    elif veiled:
        actions = ["show_hand"]
    else:
        actions = game.controls.actions() if session.client.seats else []
    actions = [*game.controls.urgent_actions(), *actions]
    if room.hints and session.client.seats and game.scene.view.to_move is not None and not (veiled or game.tutor):
        actions.append("hint")
    if session.on_lan:
        actions += ["chat", "people", *_tables(room), *_phones(session)]
    elif room.take_backs and game.scene.view.winner is None:
        actions.append("undo")
    return [*actions, *_own_place(session), "log", *([] if veiled else ["odds"]), *_standings(session), "help", "leave"]


def _own_place(session: Session) -> list[str]:
    step = seats.change_of_place(session)
    return [step.action] if step else []


def _tables(room: Room) -> list[str]:
    return ["tables"] if room.tables > 1 else []


def _phones(session: Session) -> list[str]:
    return ["phones"] if session.hosting else []


def _standings(session: Session) -> list[str]:
    score = session.client.standings
    return ["standings"] if session.on_lan and (score.games or score.players or score.all_time) else []


def menu_actions(session: Session, row: Row | None) -> list[str]:
    """The actions to offer in the lobby and on the result."""
    room = session.client.room
    assert room
    if session.client.shown:
        actions = ["move", "choose", "log"]
    elif room.phase != "lobby":  # its first deal is not on disk yet
        actions = ["choose"] if row and row.run else []
    elif session.client.owner:
        actions = ["choose" if row and row.run and row.key != "start" else "start", "add_bot"]
        actions += ["change"] if row and row.step else []
    else:
        actions = ["move"]
    if step := seats.change_of_mind(session.client):
        actions.append(step.action)
    company = [*_tables(room), *_phones(session), "chat", *_own_place(session), "people"] if session.on_lan else []
    if session.hosting and room.phase == "lobby":
        company.insert(company.index("phones"), "invite")
    return [*actions, *company, *_standings(session), "help", "leave"]
