"""Asks a phone which of the people of its name it is: tonight's first, and then those of earlier evenings."""

from datetime import date

from jackhunt_tui.present.dates import day_label, day_of
from jackhunt_tui.table.evening import Evening
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.text.phrases import phrase

_MOST_REMEMBERED = 200


class NamesakeQuestions:
    """Remembers what each phone at the door has been asked, since it answers on a new connection."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._asked: dict[tuple[str, str], list[Caller]] = {}
        """By token and name, whom the phone would be with a yes. The last is the open question."""

    def settle(self, token: str, name: str, answer: bool | None) -> str | Caller:
        """Takes the answer to the last question, if any. Returns the next one, or else who the caller is."""
        questions, asked = self._questions(name), self._asked.pop((token, name), [])
        asked = [] if answer is None else asked or list(questions)[:1]
        if answer and asked and asked[-1] in questions:
            return asked[-1]
        if (caller := next((each for each in questions if each not in asked), None)) is None:
            return Caller(is_namesake=None if answer is None else False)
        self._asked = dict(list(self._asked.items())[-_MOST_REMEMBERED:]) | {(token, name): [*asked, caller]}
        return questions[caller]

    def _questions(self, name: str) -> dict[Caller, str]:
        questions: dict[Caller, str] = {}
        if namesake := self._evening.namesake(name):
            questions[Caller(is_namesake=True)] = phrase("Are you the {name} who was here earlier?", name=namesake)
        for regular in self._evening.regulars_called(name):
            day = day_label(day_of(regular.last_played), date.today())
            question = phrase("Are you the {name} who played on {day}?", name=regular.listed_as, day=day)
            questions[Caller(regular=regular.id)] = question
        return questions
