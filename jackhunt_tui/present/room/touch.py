"""What a phone says that a terminal does not: the page's own labels, its door, and why a stay has ended."""

from typing import Literal

from msgspec import Struct

from jackhunt_tui.present.room.disconnection import Disconnection
from jackhunt_tui.table.people.admission import LOOK_ON, STILL_LOOK_ON
from jackhunt_tui.table.protocol.messages import Goodbye
from jackhunt_tui.table.protocol.wording import reworded
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

WORDS = {
    "name": phrase("Your name"),
    "code": phrase("The table's three words"),
    "join": phrase("Take a seat"),
    "watch": phrase("Just watch"),
    "thatIsMe": phrase("Yes, that is me"),
    "someoneElse": phrase("I am someone else"),
    "connecting": phrase("Finding the table..."),
    "reconnecting": phrase("Reconnecting..."),
    "unanswered": phrase("The table is not answering. If another laptop hosts it now, scan the code on its screen."),
    "menu": phrase("Menu"),
    "close": phrase("Close"),
    "chat": phrase("Chat"),
    "unread": phrase("Chat, with new lines"),
    "message": phrase("Say something"),
    "send": phrase("Send"),
    "next": phrase_in("step", "Next"),
    "sound": phrase("Sound on your turn"),
    "paused": phrase("paused"),
    "gotIt": phrase("Got it"),
    "rules": phrase("Rules"),
    "news": phrase("At the table"),
    "players": phrase("Players"),
    "yourTurn": phrase("Your turn - jackhunt"),
    "toTheTable": phrase("Your turn"),
    "language": phrase("Language"),
    "winner": phrase("winner"),
    "S": phrase("spades"),
    "C": phrase("clubs"),
    "D": phrase("diamonds"),
    "H": phrase("hearts"),
}
"""They come with the page, since it needs some before it has a connection and after it has lost one."""

NEEDS_SCRIPT = phrase("This page needs JavaScript. Turn it on, or open the link in another browser.")
WRONG_ADDRESS = phrase("There is no table at this address. Scan the code on the host's screen.")
NOT_SENT = phrase("You are tapping too fast, so some of it was dropped.")
GO_ON = phrase_in("button", "Go on")
HINT = phrase("Hint")
THINKING = phrase("The coach is thinking...")
FIRST_TURN = phrase("Your first turn")
STANDINGS = phrase("Standings")
AGAIN = phrase("plays again")
FREE_SEAT = phrase("Free seat")
READY, PLAY_AGAIN = phrase("I am ready"), phrase("Play again")


class Parting(Struct, frozen=True):
    """Why a page's connection ends, and what the page does next."""

    text: str
    next: Literal["retry", "yield", "ask", "follow"]
    """It tries again by itself, leaves the seat to another tab, waits to be told to join again, or goes to `url`."""
    button: str = ""
    url: str = ""


_JOIN_AGAIN = phrase("Join again")
IN_ANOTHER_TAB = Parting(phrase("You are at this table in another tab."), "yield", phrase("Play here instead"))
LEFT = Parting(phrase("You left the table."), "ask", _JOIN_AGAIN)
PHONES_OFF = Parting(phrase("The host turned phones off."), "ask", _JOIN_AGAIN)
FLOODED = Parting(phrase("You sent far too many messages."), "retry")
_HOST_LEFT = phrase("The host left. If they resume the game, you will be back in your seat.")


def parting(disconnection: Disconnection) -> Parting:
    if disconnection.why in ("host_left", "closed", "flooded"):
        return Parting(_HOST_LEFT if disconnection.why == "host_left" else disconnection.reason, "retry")
    return Parting(disconnection.reason, "ask", _JOIN_AGAIN)


def follow(moved: Goodbye, url: str | None) -> Parting:
    """The parting after a handover. `url` is the new host's page, if it was found."""
    if url:
        return Parting(moved.reason, "follow", url=url)
    return Parting(Joined([moved.reason, phrase("Scan the code on that screen, and give the same name.")]), "retry")


def without_flags(refusal: str) -> str:
    """A refusal without its advice on flags, since the form has a button for watching."""
    watch = phrase("You can still watch.")
    return reworded(refusal, [(LOOK_ON, watch), (STILL_LOOK_ON, watch)])
