"""The deal of the day in words: a day's result, the line to paste, the streak, and the month around it."""

from calendar import monthcalendar
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Literal

from jackhunt_tui.analysis.challenges import daily
from jackhunt_tui.game_interface.registry import challenge_games, challenges_of, game_named, title_of
from jackhunt_tui.present.dates import date_label, streak_label
from jackhunt_tui.present.forms import stepped
from jackhunt_tui.present.scene import Line
from jackhunt_tui.store.daily import DAILY, DailyTry
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Joined, all_of, phrase, phrase_in

DayMark = Literal["above", "level", "below", "given up", "unfinished"]
MARK_LABELS: dict[DayMark, str] = {
    "above": phrase("beat par"),
    "level": phrase("on par"),
    "below": phrase("below par"),
    "given up": phrase("given up"),
    "unfinished": phrase("unfinished"),
}
MARK_TONES: dict[DayMark, str] = {
    "above": "good", "level": "accent", "below": "bad", "given up": "muted", "unfinished": "accent"
}  # fmt: skip
WEEKDAYS = (
    phrase_in("weekday", "Mon"), phrase_in("weekday", "Tue"), phrase_in("weekday", "Wed"), phrase_in("weekday", "Thu"),
    phrase_in("weekday", "Fri"), phrase_in("weekday", "Sat"), phrase_in("weekday", "Sun"),
)  # fmt: skip
# Translators: a month as the heading of a calendar
_MONTHS = (
    phrase("January"), phrase("February"), phrase("March"), phrase("April"), phrase("May"), phrase("June"),
    phrase("July"), phrase("August"), phrase("September"), phrase("October"), phrase("November"), phrase("December"),
)  # fmt: skip
_MOST_GAINS_SHOWN = 12
ABOUT = phrase("Everyone gets the same cards and opponents today. You have one scored try, with no hints.")


def mark_of(tried: DailyTry) -> DayMark:
    if tried.state != "finished":
        return tried.state
    return "above" if tried.score > tried.par else "below" if tried.score < tried.par else "level"


def share_line(game_id: str, day: date, tried: DailyTry, note: str = "") -> str:
    """The line to paste. It holds the score and which deals raised it, and nothing of the cards."""
    gains = "".join("●" if rose else "○" for rose in tried.gains) if len(tried.gains) <= _MOST_GAINS_SHOWN else ""
    result = phrase(
        "jackhunt {game} {date}: {score}, par {par} ({gap})",
        game=title_of(game_id),
        date=day.isoformat(),
        score=game_named(game_id).score_label(tried.score),
        par=tried.par,
        gap=signed(tried.score - tried.par) if tried.score != tried.par else "=",
    )
    return Joined([result, gains, note])


def last_game_played() -> str:
    games = challenge_games()
    return next((game_id for game_id in reversed(DAILY.load().games) if game_id in games), games[0])


def daily_problem() -> str | None:
    if DAILY.is_damaged:
        return phrase("daily.json cannot be read, so earlier days are missing. It is kept as daily.damaged.")
    return None


class DailyPresenter:
    """One game's calendar, with one day pointed at."""

    def __init__(self, game_id: str | None, day: date | None, clock: Callable[[], date] = date.today) -> None:
        self._clock, self.today = clock, clock()
        self.game_id, self.day = game_id or last_game_played(), day or self.today
        challenges_of(self.game_id)  # only to raise, if the game has none
        self._unscored: dict[tuple[str, date], DailyTry] = {}
        self.refresh()

    def refresh(self, played: Match | None = None) -> None:
        """Reads the tries again. `played` is the record of the day's game, if that has just been finished."""
        self._tries = daily.settled_tries(self.game_id, self.today)
        if played and played.winner is not None and played.header.about.mode == "practice":
            self._unscored[self.game_id, self.day] = daily.try_of(played, daily.par_of(self.game_id, self.day))

    def turn_over(self) -> bool:
        """Follows the date past midnight, and says whether it has changed. A result on show stays there."""
        before, self.today = self.today, self._clock()
        if self.day > self.today or (self.day == before and not self.tried):
            self.day = self.today
        return self.today != before

    def step(self, days: int) -> None:
        self.day = date.fromordinal(max(1, min(self.today.toordinal(), self.day.toordinal() + days)))

    def show_game(self, game_id: str) -> None:
        self.game_id = game_id
        self.refresh()

    def step_game(self, by: int) -> None:
        self.show_game(stepped(challenge_games(), self.game_id, by))

    def record_to_play(self, name: str) -> Path:
        self.today = self._clock()
        return daily.record_to_play(self.game_id, self.day, self.today, name)

    def try_on(self, day: date) -> DailyTry | None:
        """The scored one."""
        return self._tries.of(self.game_id).get(day)

    @property
    def tried(self) -> DailyTry | None:
        """The try to show for the day: the scored one or, without it, the last that was played from here."""
        return self.try_on(self.day) or self._unscored.get((self.game_id, self.day))

    @property
    def par(self) -> int | None:
        """None for an earlier day that has not been played, since it takes a moment to work out."""
        if self.tried:
            return self.tried.par
        return daily.par_of(self.game_id, self.day) if self.day == self.today else None

    @property
    def streak(self) -> int:
        return self._tries.streak_on(self.game_id, self.today)

    @property
    def month(self) -> str:
        return phrase("{month} {year:d}", month=_MONTHS[self.day.month - 1], year=self.day.year)

    @property
    def weeks(self) -> list[list[date | None]]:
        weeks = monthcalendar(self.day.year, self.day.month)
        return [[self.day.replace(day=number) if number else None for number in week] for week in weeks]

    @property
    def heading(self) -> str:
        return phrase("Today") if self.day == self.today else date_label(self.day)

    @property
    def verdict(self) -> Line:
        if not self.tried:
            return Line(phrase("Not played yet.") if self.day == self.today else phrase("Not played."), "muted")
        mark = mark_of(self.tried)
        sentences = {
            "above": phrase("You beat par."),
            "level": phrase("You made par."),
            "below": phrase("Below par this time."),
            "given up": phrase("The try was given up."),
            "unfinished": phrase("Your try is under way."),
        }
        return Line(sentences[mark], MARK_TONES[mark])

    @property
    def unscored_note(self) -> str:
        """The result of a game that was played from here and does not count."""
        tried = self._unscored.get((self.game_id, self.day))
        return phrase("Unscored: {score}.", score=game_named(self.game_id).score_label(tried.score)) if tried else ""

    @property
    def share(self) -> str:
        """Empty until there is a result."""
        tried = self.tried
        if not (tried and tried.state == "finished"):
            return ""
        return share_line(self.game_id, self.day, tried, "" if self.try_on(self.day) else phrase("unscored"))

    @property
    def is_scored(self) -> bool:
        """Whether a game of the day would count."""
        tried = self.try_on(self.day)
        return tried.state == "unfinished" if tried else self.day == self.today

    @property
    def prompt(self) -> str:
        if not self.is_scored:
            return phrase("Enter plays this day's cards, unscored.")
        return phrase("Enter goes on with your try.") if self.tried else phrase("Enter deals your one scored try.")

    def lines(self) -> list[str]:
        """The day's result, the line to paste, the streak, and the month in sentences."""
        days = [(day, tried) for week in self.weeks for day in week if day and (tried := self.try_on(day))]
        by_mark = {mark: [str(day.day) for day, tried in days if mark_of(tried) == mark] for mark in MARK_LABELS}
        marks = [Joined([MARK_LABELS[mark], all_of(on)], ": ") for mark, on in by_mark.items() if on]
        return list(
            filter(
                None,
                [
                    Joined([self.verdict.text, self.unscored_note]),
                    self.share,
                    phrase("Your streak: {days}.", days=streak_label(self.streak)) if self.streak else "",
                    phrase("{heading}. {text}", heading=self.month, text=Joined(marks, "; ")) if marks else "",
                ],
            )
        )
