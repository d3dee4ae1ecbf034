"""All that a page may send, as JSON. The page's types are derived from these classes."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from jackhunt_tui.table.protocol.messages import Count, Text, Token

MAX_GESTURE_BYTES = 4 * 1024

Short = Annotated[str, Meta(max_length=200)]
Selection = Annotated[tuple[Short, ...], Meta(max_length=16)]
"""What is marked on the board, in a game's own words, such as cards."""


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
    opened: float = 0.0
    """When this tab was opened, by the phone's clock. Of two that are awake, the newer has the seat."""
    language: Short = ""


class Beat(Gesture, frozen=True):
    """The page is still there."""


class Select(Gesture, frozen=True):
    """The page has drawn this selection already. It takes the presenter's again once `number` is echoed."""

    number: Count
    selection: Selection


class Tap(Gesture, frozen=True):
    """A button, by the id that came with it. The id of a move names its turn, so a late tap finds no button."""

    button: Short
    selection: Selection | None = None


class Show(Gesture, frozen=True):
    """Opens a sheet, such as the rules. An empty name closes it."""

    sheet: Short


class Chat(Gesture, frozen=True):
    """A line for the table."""

    text: Text


class Translate(Gesture, frozen=True):
    """The player has chosen another language."""

    language: Short


FromPage = Enter | Beat | Select | Tap | Show | Chat | Translate
read_gesture = msgspec.json.Decoder(FromPage).decode
