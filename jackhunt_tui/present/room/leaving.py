"""What a player is asked when they leave a table, or when its host does."""

import os
import shlex
from subprocess import list2cmdline
from typing import TYPE_CHECKING

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.table.protocol.messages import End
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

if TYPE_CHECKING:
    from jackhunt_tui.present.room.offers import Offer

LEAVE = phrase_in("button", "Leave")
HOST_LEFT = Choice(
    phrase("The host left. Wait for them?"),
    phrase("Keep jackhunt open, and you will be back in your seat as soon as they resume the game."),
    phrase("Wait for the host"),
    LEAVE,
)
TAKE_THE_TABLE = Choice(
    phrase("Take the table over?"),
    phrase("The host is going home. If you take over, your computer deals, and must stay on while the others play."),
    phrase("Take it over"),
    phrase("No, thanks"),
)
PLAY_UNSAVED = Choice(
    phrase("The game cannot be saved"),
    phrase(
        "The table stands still, and goes on by itself once there is room on the disk. A crash loses what is unsaved."
    ),
    phrase("Play on unsaved"),
    phrase("Wait for the disk"),
)
NOT_SAVED = phrase("This game is not saved as it stands, so you may not be able to go on with it later.")
_CLOSES = phrase("This closes the table for everyone.")


def closes_it_for_others(session: Session) -> bool:
    """Whether this is the host, and someone else is here or may be about to come back."""
    client, room = session.client, session.client.room
    if not (room and session.hosting and client.owner and client.connected):
        return False
    seated = (
        seat.name for seat in room.seats if not seat.bot and (seat.presence != "covered" or room.phase == "playing")
    )
    return bool({*seated, *room.watchers, *room.queue} - set(client.names))


def question(session: Session, is_lesson: bool) -> Choice:
    """Says what leaving will do."""
    if session.client.room and session.client.room.phase != "playing":
        kept = phrase("The evening's score is kept. To go on with it: {command}", command="jackhunt host --resume")
        text = Joined([_CLOSES, (kept if session.is_saved else NOT_SAVED) if session.client.standings.games else ""])
        return Choice(phrase("Close the table?"), text, phrase("Close it"), phrase("Stay"))
    return Choice(phrase("Leave the game?"), _consequence(session, is_lesson), LEAVE, phrase("Stay"))


def instead(session: Session) -> list["Offer"]:
    """What may be meant in place of leaving: handing the table over or, alone, ending the game on its totals."""
    from jackhunt_tui.present.room import people, table_actions  # the first frame does without them

    if session.on_lan:
        return people.handovers(session.client)
    return [offer for offer in table_actions.endings(session.client) if isinstance(offer.message, End)]


def resume_command(session: Session) -> str:
    """What to run to go on with a table that runs here."""
    words = ["jackhunt", "host" if session.hosting else "solo", "--resume"]
    if path := session.record_to_name:
        words.append(str(path))
    return list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _consequence(session: Session, is_lesson: bool) -> str:
    if is_lesson:
        return phrase("You can start the lesson again from the menu.")
    if session.hosting:
        return Joined([_CLOSES, _go_on_later(session) if session.is_saved else NOT_SAVED])
    if session.client.is_queued:
        return phrase("You give up your place in the queue.")
    if not (session.client.seats or session.client.has_stood):
        return phrase("You can come back and watch at any time.")
    if not session.is_saved:
        return NOT_SAVED
    if session.on_lan:
        return phrase("A bot will play for you. Join again to get your seat back.")
    if session.record_to_name:
        return _go_on_later(session)
    return phrase("To go on later, pick Resume in the menu, or run: jackhunt solo --resume")


def _go_on_later(session: Session) -> str:
    return phrase("To go on later: {command}", command=resume_command(session))
