"""The menu in which a host changes a group, and the questions that each change asks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from jackhunt_tui.analysis.groups import editing
from jackhunt_tui.analysis.groups.group import ALL_SEASONS, Group
from jackhunt_tui.analysis.groups.head_to_head import meetings_of
from jackhunt_tui.present.dates import date_at
from jackhunt_tui.present.forms import FormDisplay, Row, TextQuestion
from jackhunt_tui.present.room.standings import count_of_games
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.store.groups.contents import Edit
from jackhunt_tui.table.people.standings import Played, Regular
from jackhunt_tui.text.cleaning import folded
from jackhunt_tui.text.phrases import Joined, phrase, plural

_MERGE, _RENAME, _NEW_SEASON = phrase("Merge two people"), phrase("Rename someone"), phrase("Start a new season")
_CANCEL = phrase("Cancel")


def about_striking(game: Played) -> Choice:
    text = phrase("It will count for nobody. Its record is kept, and it can be counted again.")
    return Choice(phrase("Strike game {number}?", number=game.number), text, phrase("Strike it"), _CANCEL)


class ChangesDisplay(FormDisplay, Protocol):
    """What the menu needs from the front end that shows it."""

    def pick(self, heading: str, text: str, rows: Sequence[Row]) -> None:
        """Offers some rows, and runs the one that is chosen, if any."""

    def change(self, edit: Callable[[], list[str]]) -> None:
        """Makes a change, shows its notices or why it failed, and then shows the group afresh."""


class Changes:
    """The changes that can be made to a group as it stands."""

    def __init__(self, display: ChangesDisplay, group: Group) -> None:
        self._display, self._group, self._all_time = display, group, group.season(ALL_SEASONS)
        people = (each for each in self._all_time.leaders if not each.is_bot)
        self._people = sorted(people, key=lambda each: folded(each.listed_as))

    def rows(self) -> Iterator[Row]:
        if self._people[1:]:
            about = phrase("For someone who is listed twice, such as from a laptop and from a phone.")
            first = partial(self._pick, _MERGE, phrase("Which name should go?"), self._people, self._pick_second)
            yield Row(_MERGE, first, about)
        if self._people:
            about = phrase("Changes how they are listed. At the table they still give any name.")
            yield Row(_RENAME, partial(self._pick, _RENAME, phrase("Who?"), self._people, self._rename), about)
        if self._group.season().evenings:
            yield Row(
                _NEW_SEASON, self._start_season, phrase("Everyone starts from nothing. This season stays readable.")
            )
        for edit in self._group.standing_edits[-1:]:
            undo = partial(self._display.change, partial(editing.undo, self._group, [edit]))
            yield Row(phrase("Undo the last change"), undo, self._about(edit))

    def _pick(self, heading: str, text: str, people: list[Regular], then: Callable[[Regular], object]) -> None:
        def row(person: Regular) -> Row:
            day = date_at(person.last_played)
            value = phrase("{games}, last on {day}", games=count_of_games(person.played), day=day)
            return Row(person.listed_as, partial(then, person), value=value, key=person.id)

        self._display.pick(heading, text, list(map(row, people)))

    def _pick_second(self, person: Regular) -> None:
        others = sorted((each for each in self._people if each is not person), key=lambda it: it.name != person.name)
        question = phrase("Who else is {name}?", name=person.listed_as)
        self._pick(_MERGE, question, others, partial(self._merge, person))

    def _merge(self, person: Regular, into: Regular) -> None:
        met = sum(each.games for each in meetings_of(self._all_time, person.id) if each.other.id == into.id)
        warning = plural(
            "They sat in {count} game together, so they may be two people. It would count once.",
            "They sat in {count} games together, so they may be two people. Each would count once.",
            met,
        )
        text = phrase(
            "The games of {name} will count for {other}, from now on too.", name=person.listed_as, other=into.listed_as
        )
        question = Choice(_MERGE, Joined([text, warning if met else ""]), phrase("Merge them"), _CANCEL)
        self._display.confirm(
            question, partial(self._display.change, partial(editing.merge_people, self._group, person, into))
        )

    def _rename(self, person: Regular) -> None:
        text, check = (
            phrase("A new name for {name}.", name=person.listed_as),
            partial(editing.check_new_name, self._group, person),
        )
        question = TextQuestion(_RENAME, text, check, person.listed_as)
        self._display.ask(
            question, lambda name: self._display.change(partial(editing.rename, self._group, person, name))
        )

    def _start_season(self) -> None:
        text = phrase(
            "Season {number} ends here, and stays readable. The next game begins a new one.", number=self._group.seasons
        )
        start = partial(self._display.change, partial(editing.start_season, self._group))
        self._display.confirm(Choice(_NEW_SEASON, text, phrase("Start it"), _CANCEL), start)

    def _about(self, edit: Edit) -> str:
        day = date_at(edit.at)
        if edit.kind == "rename":
            return phrase("On {day} someone was renamed {name}.", day=day, name=edit.value)
        if edit.kind == "merge":
            kept = self._all_time.regulars.get(self._all_time.register.id_of(edit.value))
            return phrase("On {day} someone was merged into {name}.", day=day, name=kept.listed_as if kept else "?")
        if edit.kind == "strike":
            return phrase("On {day} a game was struck.", day=day)
        return phrase("On {day} a new season was started.", day=day)
