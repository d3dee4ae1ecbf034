"""The sheets that the menu opens. To add one, write its blocks and list it in `READINGS`."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from jackhunt_tui.present.play.blocks import Block, Grid, Heading, Paragraph, grid
from jackhunt_tui.present.play.panels import panels_for
from jackhunt_tui.present.room import people, seats, sentences, standings, tables, touch
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import Language, phrase

_PEOPLE = phrase("At this table")


class Reading(NamedTuple):
    """One sheet to read."""

    title: Callable[[RoomPresenter], str]
    """Empty while it has nothing to show."""
    blocks: Callable[[RoomPresenter, Language], Sequence[Block]]
    steps: Callable[[RoomPresenter], Sequence[seats.Step | None]] = lambda presenter: ()
    """Its buttons."""
    from_end: bool = False


def with_names_said(block: Block, language: Language) -> Block:
    """A name that is a whole cell is no phrase, so it would be sent as it stands."""
    if not isinstance(block, Grid):
        return block
    rows = [[[run._replace(text=language.say(run.text)) for run in cell] for cell in row] for row in block.rows]
    return Grid(rows, list(map(language.say, block.head)))


def _rules(presenter: RoomPresenter, language: Language) -> list[Block]:
    game = presenter.client.game
    manual = [
        block for title, text in game.manual(presenter.room.rules) for block in _section(title, language.say(text))
    ]
    terms = map(Paragraph, sentences.terms(presenter.room, on_lan=True))
    return [Paragraph(game.tagline, "muted"), *manual, Heading(_PEOPLE), *terms]


def _section(title: str, text: str) -> Iterator[Block]:
    """Makes blocks of translated text that was set for a terminal. Its indented lines are columns."""
    yield Heading(title)
    for is_indented, lines in groupby(text.split("\n"), lambda line: line.startswith("  ")):
        if is_indented:
            yield grid(re.split(" {2,}", line.strip()) for line in lines)
        else:
            yield from map(Paragraph, filter(None, lines))


def _people(presenter: RoomPresenter, language: Language) -> list[Block]:
    everyone = grid((name, Line(role, "muted")) for name, role in people.everyone(presenter.client).items())
    return [everyone, *(Paragraph(*line) for line in people.notes(presenter.session))]


def _odds(presenter: RoomPresenter, language: Language) -> list[Block]:
    return panels_for(presenter.game.controls).odds() if presenter.game else []


def _log(presenter: RoomPresenter, language: Language) -> list[Block]:
    return panels_for(presenter.game.controls).log() if presenter.game else []


def _results(presenter: RoomPresenter, language: Language) -> list[Block]:
    return panels_for(presenter.game.controls).results() if presenter.game else []


READINGS = {
    "rules": Reading(lambda it: touch.WORDS["rules"], _rules),
    "people": Reading(lambda it: _PEOPLE, _people, lambda it: [seats.change_of_place(it.session)]),
    "odds": Reading(lambda it: it.game.controls.odds_heading if it.game and it.allows("odds") else "", _odds),
    "log": Reading(lambda it: phrase("Log") if it.allows("log") else "", _log, from_end=True),
    "results": Reading(lambda it: phrase("Results of earlier rounds") if it.allows("results") else "", _results),
    "standings": Reading(lambda it: standings.HEADING, lambda it, language: standings.blocks(it.client)),
    "tables": Reading(
        lambda it: tables.HEADING if it.client.tables.tables else "",
        lambda it, language: tables.overview(it.client),
        lambda it: tables.steps(it.client),
    ),
}
"""By name, in the order of the menu."""
