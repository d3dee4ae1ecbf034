"""All that a page may send, as JSON. The page's types are derived from these classes."""

import msgspec
from msgspec import Struct

from jackhunt_tui.table.protocol.messages import Count, Text, Token
from jackhunt_tui.web.picture import PageMarks, Short

MAX_GESTURE_BYTES = 4 * 1024

Since = Count | None
"""The `moment` that was on show a little before the finger came down. Nothing that has changed since then is done."""


class Gesture(Struct, frozen=True, tag=str.lower):
    """Anything from a page. Its `type` is its class's name in lowercase."""


class Enter(Gesture, frozen=True):
    """The first message of each connection. Without a name it only asks for the form."""

    build: Short
    """Of the page's files. A page from another release is told to load itself again."""
    token: Token
    table: Short = ""
    """The table that the token was made for."""
    name: Text | None = None
    code: Short = ""
    watch: bool = False
    is_namesake: bool | None = None
    """Whether they are the absent person who has this name. None until they have been asked."""
    is_carried: bool = False
    """The token came in a link, after a handover. Anyone can write a link, so it is good for no new seat."""
    sheet: Short = ""
    """The one that the page still has open."""
    marks: PageMarks | None = None
    """Those that it still shows."""
    opened: float = 0.0
    """When this tab was opened, by the phone's clock. Of two that are awake, the newer has the seat."""
    language: Short = ""


class Beat(Gesture, frozen=True):
    """The page is still there."""


class Select(Gesture, frozen=True):
    """The page has drawn these marks already. It takes the presenter's again once `number` is echoed."""

    number: Count
    marks: PageMarks
    since: Since = None


class Tap(Gesture, frozen=True):
    """A button, by the id that came with it, and the marks that were on show. The id of a move names its turn."""

    button: Short
    marks: PageMarks | None = None
    since: Since = None


class Show(Gesture, frozen=True):
    """Opens a sheet, such as the rules."""

    sheet: Short


class Close(Gesture, frozen=True):
    """Closes the sheet."""

    since: Since = None


class Chat(Gesture, frozen=True):
    """A line for the table."""

    text: Text


class Translate(Gesture, frozen=True):
    """The player has chosen another language."""

    language: Short


FromPage = Enter | Beat | Select | Tap | Show | Close | Chat | Translate
read_gesture = msgspec.json.Decoder(FromPage).decode
