"""Joining from the list of tables: which table to point at, and what a refusal leads to."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from jackhunt_tui.errors import CodeNeeded, JackhuntError
from jackhunt_tui.live.guest.finder import WHAT_TO_TRY, Listing, Target, checked_place
from jackhunt_tui.live.guest.handshake import JoinOptions, checked_options
from jackhunt_tui.live.network import Dismissed
from jackhunt_tui.present.forms import TextQuestion
from jackhunt_tui.table.people.admission import LOOK_ON, PRIVATE, STILL_LOOK_ON
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.table.protocol.wording import reworded
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.phrases import Joined, phrase

ADDRESS_QUESTION = TextQuestion(
    phrase("Join by invitation or address"),
    phrase("Paste an invitation, or type the address in the host's lobby, like 192.168.1.20:13013."),
    checked_place,
    is_one_word=True,
)
_ASK_FOR_THE_CODE = phrase("This table is private. Ask the host for its code.")
_WATCH_BY_KEY = (
    (LOOK_ON, phrase("You can look on, with the w key.")),
    (STILL_LOOK_ON, phrase("You can still look on, with the w key.")),
)


class Retry(NamedTuple):
    """A question for the player, and the options to join with once it is answered."""

    question: TextQuestion
    options: Callable[[str], JoinOptions]


class TableChoice:
    """The tables on the list, and the one that the player last tried."""

    def __init__(self, options: JoinOptions, tried: Target | None = None) -> None:
        self.options, self.tried = options, tried
        self.has_tried = tried is not None
        self.tables: Sequence[Listing] = ()

    def update(self, tables: Sequence[Listing]) -> int | None:
        """Takes the tables as they are now. Returns the place to move the highlight to, if it should move.

        The list starts afresh after each box, and enter must then retry the same table, not join another.
        """
        before, self.tables = self.tables, tables
        tried = [place for place, table in enumerate(tables) if self._was_tried(table)]
        if tried and not any(map(self._was_tried, before)):
            return tried[0]
        return 0 if tables and not before else None

    def waiting_seat(self) -> Target | None:
        """A table to join unasked, because a seat there waits for this player."""
        if self.has_tried or self.options.watch:
            return None
        return next((table.target for table in self.tables if table.yours), None)

    def advice(self, problem: str | None) -> str:
        """What to try, while the network has a problem or the list is empty."""
        return problem or ("" if self.tables else Joined([phrase("No table yet."), WHAT_TO_TRY]))

    def _was_tried(self, table: Listing) -> bool:
        return bool(self.tried and set(self.tried.addresses) & set(table.target.addresses))


def after_refusal(error: JackhuntError, options: JoinOptions) -> Retry | str:
    """What to ask before trying again or, where no answer would help, the reason to show."""
    reason = clean(error.sentence)
    if isinstance(error, CodeNeeded):
        return ask_for_code(options, reworded(reason, [(PRIVATE, _ASK_FOR_THE_CODE)]))
    if isinstance(error, Dismissed) and error.goodbye.cause == "name":
        text = phrase("{name} is taken at this table. What should it call you?", name=options.name)
        return Retry(TextQuestion(phrase("Your name"), text, check_name), lambda name: options._replace(name=name))
    return reworded(reason, _WATCH_BY_KEY)


def ask_for_code(options: JoinOptions, text: str = _ASK_FOR_THE_CODE) -> Retry:
    def check(typed: str) -> str:
        return checked_options(options._replace(code=typed)).code or ""

    return Retry(TextQuestion(phrase("Table code"), text, check), lambda code: options._replace(code=code))
