"""The keys of a hand of cards."""

from jackhunt_tui.games.shedding.controls import RANK_KEYS
from jackhunt_tui.text.phrases import phrase, phrase_in
from jackhunt_tui.ui.kit.keys import Key
from jackhunt_tui.ui.room.bars import RESULTS_KEY

_MARK_KEY = Key(
    "space",
    phrase("mark"),
    action="gesture('mark')",
    command=phrase("Mark the card"),
    help=phrase("mark a card; or click it, or drag over several"),
    help_shown=phrase_in("key", "space, up"),
)
_NEXT_KEY = Key(
    "tab",
    phrase_in("play", "next"),
    action="gesture('next_play', 1)",
    command=phrase("Next legal play"),
    help=phrase("step through the plays that hold your marked cards"),
)
_PLAY_KEY = Key("enter", phrase("play"), help=phrase("play the marked cards"))
_PASS_KEY = Key(
    "p",
    phrase("pass"),
    action="gesture('pass')",
    command=phrase("Pass"),
    help=phrase("pass; before your turn, pass when it comes, or undo that"),
)
_AUTO_PASS_KEY = Key(
    "z",
    phrase("auto-pass"),
    action="gesture('auto_pass')",
    command=phrase("Auto-pass on or off"),
    help=phrase("turn auto-pass on or off: it passes when you have no play"),
)
SORT_KEY = Key(
    "s",
    phrase("sort"),
    action="gesture('sort')",
    command=phrase("Sort by rank, suit or combinations"),
    help=phrase("sort by rank, by suit, by combinations, or your own way"),
)

HAND_KEYS = (
    Key("3", help=phrase("mark cards by rank: 0 or 10 is the ten, and d the queen"), help_shown="2-9 j k a"),
    *(Key(char, action=f"gesture('type', {ord(char)})") for char in RANK_KEYS),
    Key("backspace", action="gesture('take_back')", help=phrase("take back the last rank")),
    _NEXT_KEY,
    Key("shift+tab", action="gesture('next_play', -1)", command=phrase("Previous legal play")),
    Key(
        "v",
        action="gesture('other_suits')",
        command=phrase("The same play in other suits"),
        help=phrase("vary the suits of the marked play"),
    ),
    Key(
        "left",
        action="gesture('cursor', -1)",
        help=phrase("move along your hand; home and end go to its ends"),
        help_shown=phrase_in("key", "left, right"),
    ),
    Key("right", action="gesture('cursor', 1)"),
    Key("home", action="gesture('cursor_to', 0)"),
    Key("end", action="gesture('cursor_to', -1)"),
    _MARK_KEY,
    Key("up", action=_MARK_KEY.action),
    Key(
        "down",
        action="gesture('unmark')",
        command=phrase("Unmark all cards"),
        help=phrase("unmark all"),
        help_shown=phrase_in("key", "down"),
    ),
    _PLAY_KEY,
    _PASS_KEY,
    _AUTO_PASS_KEY,
    SORT_KEY,
    Key(
        "shift+left",
        action="gesture('move_card', -1)",
        also=("less_than_sign",),
        command=phrase("Move the card to the left"),
        help=phrase("move a card within your hand; so do shift+left and right"),
        help_shown="< >",
    ),
    Key(
        "shift+right",
        action="gesture('move_card', 1)",
        also=("greater_than_sign",),
        command=phrase("Move the card to the right"),
    ),
    Key(RESULTS_KEY.press, help=phrase("the results of earlier rounds")),
)
"""In the order of the help."""

BAR_KEYS = {
    "mark": _MARK_KEY,
    "next_play": _NEXT_KEY,
    "play": _PLAY_KEY,
    "pass": _PASS_KEY,
    "auto_pass": _AUTO_PASS_KEY,
    "pass_early": _PASS_KEY.labelled(phrase("pass early")),
    "undo_pass": _PASS_KEY.labelled(phrase("undo the pass")),
}
