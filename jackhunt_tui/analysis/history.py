"""A summary of each stored game. Summaries are cached by the file's size and time, so none can go stale."""

from collections.abc import Callable, Container, Iterable, Mapping
from itertools import islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.analysis.review import decisions, in_batches, judge_batch
from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface import LEVELS, Tally, is_custom_bot
from jackhunt_tui.game_interface.bots import LEVEL_OF
from jackhunt_tui.store.caches import load_cache, save_cache
from jackhunt_tui.store.files import Stamp, games_folder
from jackhunt_tui.store.records import load_record, record_stamps
from jackhunt_tui.table.records.match import Challenge, Mode, Moved


class Summary(Struct, frozen=True, omit_defaults=True):
    """What the lists and the statistics need to know of one stored game."""

    stamp: Stamp
    started: int
    problem: str = ""
    """Why the file cannot be read, in which case the rest is empty."""
    id: str = ""
    game: str = ""
    mode: Mode | None = None
    names: tuple[str, ...] = ()
    you: int | None = None
    """None unless exactly one seat was this user's."""
    opponents: str = ""
    """`people`, or a custom bot's name, or the level of the strongest bot."""
    scores: tuple[int, ...] = ()
    winner: int | None = None
    stood_in: bool = False
    """A bot made most of the moves in this user's seat."""
    tallies: tuple[Tally, ...] = ()
    mean_cost: float | None = None
    """Chance to win, or points, given up a decision; None until the game has been judged."""
    handed_to: str = ""
    evening: str = ""
    challenge: Challenge | None = None
    is_abandoned: bool = False
    took_back: bool = False
    """A move was taken back with no other person there to agree."""

    @property
    def resumable(self) -> bool:
        return not (self.problem or self.handed_to or self.is_abandoned) and self.winner is None

    @property
    def counts(self) -> bool:
        """Whether it belongs in the user's statistics."""
        played = self.you is not None and not (self.stood_in or self.took_back)
        return played and self.winner is not None and self.mode in ("solo", "host", "guest")


def summarize(path: Path, stamp: Stamp) -> Summary:
    modified = stamp[1] // 10**9
    try:
        match = load_record(path, path.name).match
    except RecordError as error:
        return Summary(stamp, modified, error.sentence)
    about, end = match.header.about, match.view(None)
    you = about.you[0] if len(about.you) == 1 else None
    if about.mode == "host" and you not in match.own_seats:
        you = None  # the host gave that seat away
    rivals = [bot for seat, bot in enumerate(match.bots) if seat != you]
    stand_ins = [entry.by for entry in match.entries if isinstance(entry, Moved) and entry.seat == you]
    return Summary(
        stamp,
        about.started or modified,
        id=about.id,
        game=match.game.id,
        mode=about.mode,
        names=tuple(match.names),
        you=you,
        opponents="people" if None in rivals else _toughest(rivals),
        scores=end.scores,
        winner=end.winner,
        handed_to=about.handed_to,
        evening=about.evening,
        challenge=about.challenge,
        is_abandoned=match.is_abandoned,
        took_back=bool(match.taken_back_at) and len(match.people) < 2,
        stood_in=2 * stand_ins.count(None) < len(stand_ins),
        tallies=() if you is None else tuple(match.game.tally(match.state, you)),
    )


def _toughest(bots: list[str | None]) -> str:
    custom = [bot for bot in bots if bot and is_custom_bot(bot)]
    levels = [LEVEL_OF.get(bot or "", bot) for bot in bots]
    return next((bot for bot in (*custom, *LEVELS[::-1]) if bot in levels), LEVELS[0])


def summarize_all(records: Iterable[tuple[Path, Stamp]]) -> dict[Path, Summary]:
    return {path: summarize(path, stamp) for path, stamp in records}


def with_quality(path: Path, summary: Summary) -> Summary:
    assert summary.you is not None
    match = load_record(path).match
    batches = in_batches(decisions(match, summary.you))
    costs = [verdict.cost for batch in batches for verdict in judge_batch(match.game.id, batch, match.names)]
    return replace(summary, mean_cost=sum(costs) / max(1, len(costs)))


class SummaryCache:
    """The summaries that are on disk, by the name of their record."""

    def __init__(self) -> None:
        self._stored = load_cache("history", dict[str, Summary]) or {}

    def get(self, name: str, stamp: Stamp) -> Summary | None:
        summary = self._stored.get(name)
        return summary if summary and summary.stamp == stamp else None

    def add(self, summaries: Mapping[str, Summary], records: Container[str]) -> None:
        """Stores these too, and forgets those of records that have gone."""
        # A file that could not be read may be readable next time.
        kept = {
            name: each for name, each in {**self._stored, **summaries}.items() if name in records and not each.problem
        }
        if kept != self._stored:
            save_cache("history", kept)
            self._stored = kept


class History:
    """The stored games and their summaries. Callers summarize the `pending` ones when it suits them."""

    def __init__(self) -> None:
        folder, self._cache = games_folder(), SummaryCache()
        self.stamps = {folder / name: stamp for name, stamp in record_stamps().items()}
        """Newest first."""
        self.summaries = {
            path: summary for path, stamp in self.stamps.items() if (summary := self._cache.get(path.name, stamp))
        }

    def pending(self) -> list[tuple[Path, Stamp]]:
        return [(path, stamp) for path, stamp in self.stamps.items() if path not in self.summaries]

    def summary(self, path: Path) -> Summary:
        """Reads the record now, if it is still pending."""
        if path not in self.summaries:
            self.summaries[path] = summarize(path, self.stamps[path])
        return self.summaries[path]

    def known(self) -> list[tuple[Path, Summary]]:
        return [(path, self.summaries[path]) for path in self.stamps if path in self.summaries]

    def save(self) -> None:
        self._cache.add({path.name: each for path, each in self.summaries.items()}, {path.name for path in self.stamps})


def latest(wanted: Callable[[Summary], bool]) -> tuple[Path, Summary] | None:
    """The newest wanted game."""
    return next(iter(newest(wanted, 1)), None)


def newest(wanted: Callable[[Summary], bool], count: int) -> list[tuple[Path, Summary]]:
    history = History()
    try:
        summaries = ((path, history.summary(path)) for path in history.stamps)
        return list(islice(((path, summary) for path, summary in summaries if wanted(summary)), count))
    finally:
        history.save()
