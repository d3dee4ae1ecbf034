"""Finds the newest game that can be resumed, without playing the finished ones through."""

from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from jackhunt_tui.analysis.history import Summary, SummaryCache, summarize
from jackhunt_tui.errors import RecordError
from jackhunt_tui.store.files import games_folder
from jackhunt_tui.store.records import load_record, record_stamps, says_it_is_over
from jackhunt_tui.text.phrases import Joined, phrase


class Unfinished(NamedTuple):
    """What a search for a game to resume has found."""

    path: Path | None
    summary: Summary | None
    notices: list[str]
    """Why the newest record was passed over, if that is because it cannot be read."""


def latest_unfinished(wanted: Callable[[Summary], bool] = lambda _: True, since_ns: int = 0) -> Unfinished:
    """The newest wanted game that can be resumed, among those changed after `since_ns`."""
    notices = list[str]()
    with closing(newest_first(since_ns)) as records:
        for place, (name, summary) in enumerate(records):
            if summary and summary.problem and not place:
                notices = _passed_over(games_folder() / name)
            if summary and summary.resumable and wanted(summary):
                return Unfinished(games_folder() / name, summary, notices)
    return Unfinished(None, None, notices)


def newest_first(since_ns: int = 0) -> Generator[tuple[str, Summary | None], None, None]:
    """Each record's name and summary. One that is not the newest, and ends as a finished game does, is left unread."""
    folder, stamps, cache, read = games_folder(), record_stamps(), SummaryCache(), dict[str, Summary]()
    try:
        for place, (name, stamp) in enumerate(stamps.items()):
            if stamp[1] <= since_ns:
                break
            summary = cache.get(name, stamp)
            if not (summary or (place and says_it_is_over(f"{folder}/{name}", stamp[0]))):
                summary = read[name] = summarize(folder / name, stamp)
            yield name, summary
    finally:
        if read:
            cache.add(read, stamps)


def _passed_over(path: Path) -> list[str]:
    try:
        load_record(path)
    except RecordError as error:
        return [Joined([phrase("The newest game was passed over."), error.sentence])]
    return []
