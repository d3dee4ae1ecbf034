"""How a table's flags look in the title bar, and its actions in the key bar."""

from collections.abc import Sequence
from typing import Any

from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Span
from jackhunt_tui.ui.kit.keys import CHANGE_KEY, CHOOSE_KEY, HELP_KEY, LEAVE_KEY, MOVE_KEY, Key
from jackhunt_tui.ui.room.board import TerminalBoard, span_of

HINT_KEY = Key(
    "h", phrase("hint"), action="hint", command=phrase("Hint from the coach"), help=phrase("a hint from the coach")
)
ODDS_KEY = Key(
    "o",
    spare=True,
    action="odds",
    command=phrase("Odds, and the cards not yet seen"),
    help=phrase("the odds, or the cards not yet seen"),
)
LOG_KEY = Key("l", phrase("log"), action="log", command=phrase("Log of the game"), help=phrase("the log of the game"))
RESULTS_KEY = Key("g", phrase("results"), action="results", command=phrase("Results of earlier rounds"))
CHAT_KEY = Key("c", phrase("chat"), action="chat", command=phrase("Chat"), help=phrase("chat"))
TABLE_KEY = Key(
    "t",
    phrase("table"),
    spare=True,
    action="people",
    command=phrase("The table and its people"),
    help=phrase("who is at the table; ending a game, and the host's controls"),
)
PAUSE_KEY = Key(
    "b", phrase("go on"), action="pause", command=phrase("Pause, or go on"), help=phrase("a break: pause, or go on")
)
UNDO_KEY = Key(
    "u",
    phrase("undo"),
    spare=True,
    action="undo",
    command=phrase("Take my last move back"),
    help=phrase("take your last move back"),
)
TABLES_KEY = Key(
    "m",
    phrase("tables"),
    action="tables",
    command=phrase("The tables"),
    help=phrase("all the tables; the host opens another there"),
)
ENTER_KEY = Key(
    "enter",
    phrase("go on"),
    action="enter",
    command=phrase("Play the move, or skip the pause"),
    help=phrase("skips a pause"),
)
ADD_BOT_KEY = Key("b", phrase("bot"), action="add_bot", command=phrase("Add a bot"))
INVITE_KEY = Key("v", phrase("invite"), spare=True, action="invite", command=phrase("Copy the invitation"))
PLACE_KEY = Key(
    "w",
    phrase("watch"),
    spare=True,
    action="change_place",
    command=phrase("Stand up and watch, or ask for a seat"),
    help=phrase("at a LAN table: stand up and watch, or ask for a seat"),
)
READY_KEY = Key(
    "r",
    phrase("ready"),
    action="ready",
    command=phrase("Ready, or ready to play again"),
    help=phrase("between games: tell the host that you are ready"),
)
STANDINGS_KEY = Key(
    "e",
    phrase("standings"),
    spare=True,
    action="standings",
    command=phrase("Standings"),
    help=phrase("the standings of tonight and all time"),
)
PHONES_KEY = Key(
    "i",
    phrase("phones"),
    action="phones",
    command=phrase("Invite phones, with a QR code"),
    help=phrase("the host invites phones, with a QR code"),
)
ROOM_KEYS = (
    HINT_KEY,
    ODDS_KEY,
    LOG_KEY,
    UNDO_KEY,
    PAUSE_KEY,
    CHAT_KEY,
    TABLE_KEY,
    TABLES_KEY,
    PLACE_KEY,
    READY_KEY,
    STANDINGS_KEY,
    PHONES_KEY,
    ENTER_KEY,
)
"""Those that work at every table, in the order of the help."""

_IN_MENUS = {
    "move": MOVE_KEY,
    "change": CHANGE_KEY,
    "choose": CHOOSE_KEY,
    "start": CHOOSE_KEY.labelled(phrase("start")),
    "add_bot": ADD_BOT_KEY,
    "invite": INVITE_KEY,
    "log": LOG_KEY,
    "results": RESULTS_KEY.spared(),
    "chat": CHAT_KEY,
    "people": TABLE_KEY,
    "tables": TABLES_KEY,
    "stand": PLACE_KEY,
    "sit": PLACE_KEY._replace(label=phrase("sit"), spare=False),
    "leave_queue": PLACE_KEY.labelled(phrase("leave queue")),
    "ready": READY_KEY,
    "again": READY_KEY.labelled(phrase("again")),
    "not_ready": READY_KEY.labelled(phrase("not ready")),
    "standings": STANDINGS_KEY,
    "phones": PHONES_KEY,
    "help": HELP_KEY,
    "leave": LEAVE_KEY,
}
_IN_A_GAME = _IN_MENUS | {
    "go_on": ENTER_KEY,
    "show_hand": ENTER_KEY.labelled(phrase("show my hand")),
    "hint": HINT_KEY,
    "unpause": PAUSE_KEY,
    "undo": UNDO_KEY,
    "tables": TABLES_KEY.spared(),
    "phones": PHONES_KEY.spared(),
    "log": LOG_KEY.spared(),
    "chat": CHAT_KEY.spared(),
}


def bar_keys(actions: Sequence[str], board: TerminalBoard[Any] | None) -> list[Key]:
    """The bar's keys for these actions. `board` is the one on show, if any."""
    keys = _IN_A_GAME | board.keys | {"odds": ODDS_KEY.labelled(board.controls.odds_label)} if board else _IN_MENUS
    return [keys[action] for action in actions]


def flag_spans(flags: Sequence[Line]) -> list[Span]:
    return [span for flag in flags for span in (Span(" "), span_of(flag))][1:]
