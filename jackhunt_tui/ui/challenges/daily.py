"""The deal of the day: a month's calendar, the day that is pointed at, and its line to paste."""

from collections.abc import Callable
from datetime import date
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from jackhunt_tui.live.session import Session
from jackhunt_tui.live.solo import resume_solo
from jackhunt_tui.present.challenges import daily
from jackhunt_tui.present.challenges.daily import DailyPresenter, DayMark
from jackhunt_tui.present.dates import streak_label
from jackhunt_tui.present.timing import RepeatedEnters
from jackhunt_tui.text.glyphs import fit, to_ascii
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in
from jackhunt_tui.ui.challenges.game_tabs import GAME_KEYS, draw_games
from jackhunt_tui.ui.challenges.titled_box import draw_titled_box
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.keys import BACK_KEY, HELP_KEY, Key, bindings
from jackhunt_tui.ui.kit.letters import draw_large
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.room.screen import RoomScreen

SECONDS_A_LOOK = 2.0
"""Between looks at the date. One alarm for midnight would be late after the computer has slept."""
_PLAY_KEY = Key("enter", phrase_in("key", "play"), action="play", command=phrase("Play this day's deal"))
_DAY_KEY = Key("left", phrase_in("key", "day"), "←→↑↓", action="step(-1)")
_COPY_KEY = Key("c", phrase("copy the line"), action="copy", command=phrase("Copy the line to paste"))
_SIGNS: dict[DayMark, str] = {"above": "★", "level": "=", "below": "▾", "given up": "×", "unfinished": "…"}
_GROUNDS: dict[DayMark, str] = {"above": "token4", "level": "token1", "below": "token2"}
_WEEKS = 6


class MonthSheet(Painted):
    """The picture of a `DailyPresenter`."""

    ground = "felt"

    def __init__(self, days: DailyPresenter, point_at: Callable[[date], object], show_game: Callable[[str], object]):
        super().__init__()
        self._days, self._point_at, self._show_game = days, point_at, show_game

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.region, "border")
        is_roomy = canvas.width >= 116 and canvas.height >= 30
        cell, panel_width = ((8, 3), 50) if is_roomy else ((6, 2), 31)
        month_width, height = 7 * cell[0] + 3, _WEEKS * cell[1] + 3
        left = (canvas.width - month_width - panel_width) // 2
        top = max(1, (canvas.height - height - 3) // 2)
        draw_games(canvas, left + 1, top - 1 - is_roomy, self._days.game_id, self._show_game)
        self._paint_month(canvas, Region(left, top, month_width, height), *cell)
        self._paint_day(canvas, Region(left + month_width, top, panel_width, height), is_roomy)
        self._paint_line(canvas, Region(left, top + height, month_width + panel_width, 3))

    def _paint_month(self, canvas: Canvas, box: Region, width: int, height: int) -> None:
        days = self._days
        draw_titled_box(canvas, box, days.month)
        for column, name in enumerate(daily.WEEKDAYS):
            canvas.centered(box.y + 1, Span(name, "muted"), within=Region(box.x + 2 + column * width, 0, width - 1, 1))
        for row, week in enumerate(days.weeks):
            for column, day in enumerate(week):
                if day:
                    cell = Region(box.x + 2 + column * width, box.y + 2 + row * height, width - 1, height - 1)
                    self._paint_date(canvas, cell, day)
        marks: tuple[DayMark, ...] = ("above", "level", "below")
        legend = [Span(Joined([" ", _SIGNS[mark], " ", daily.MARK_LABELS[mark], " "], ""), "muted") for mark in marks]
        canvas.centered(box.bottom - 1, *legend, within=box)

    def _paint_date(self, canvas: Canvas, cell: Region, day: date) -> None:
        days = self._days
        mark = daily.mark_of(tried) if (tried := days.try_on(day)) else None
        ground = "mark" if day == days.day else _GROUNDS.get(mark) if mark else None
        if canvas.look.colorless and day != days.day:
            ground = None
        canvas.fill(cell, ground or ("bg" if day > days.today else "panel"))
        ink = "ink" if ground else "muted" if day > days.today else "accent" if day == days.today else "text"
        number = f"{day.day:>3}{_SIGNS[mark] if mark else ''}"
        canvas.text(cell.x + (cell.width - 5) // 2, cell.y, number, ink, bold=bool(ground) or day == days.today)
        if tried and tried.state == "finished" and cell.height > 1:
            canvas.centered(cell.y + 1, Span(f"{tried.score}/{tried.par}", ink), within=cell)
        if day == days.day:
            canvas.text(cell.x - 1, cell.y, "▸", "accent", bold=True)
            canvas.text(cell.right, cell.y, "◂", "accent", bold=True)
        if day <= days.today:
            canvas.clickable(cell, partial(self._point_at, day))

    def _paint_day(self, canvas: Canvas, box: Region, double: bool) -> None:
        days, inside = self._days, box.shrink((1, 1, 1, 1))
        draw_titled_box(canvas, box, days.heading)
        tried, (text, tone), y = days.tried, days.verdict, inside.y + double
        score = tried.score if tried and tried.state == "finished" else None
        half = Region(inside.x, 0, inside.width // 2, 1)
        for x, label, figure, ink in (0, phrase("You"), score, tone), (half.width, phrase("Par"), days.par, "text"):
            canvas.centered(y, Span(label, "muted"), within=half.translate((x, 0)))
            middle = inside.x + x + half.width // 2
            draw_large(canvas, middle, y + 1 + double, "-" if figure is None else str(figure), ink, double)
        y += 9 if double else 5
        notes = [(text, tone), (days.unscored_note, "muted"), (streak_label(days.streak), "accent")]
        for offset, (note, ink) in enumerate(notes):
            canvas.centered(y + offset, Span(fit(canvas.say(note), inside.width), ink, bold=True), within=inside)
        for row, line in enumerate(wrapped(canvas.say(days.prompt), inside.width - 2), y + 5):
            canvas.centered(row, Span(line, "good" if days.is_scored else "muted"), within=inside)

    def _paint_line(self, canvas: Canvas, box: Region) -> None:
        if share := self._days.share:
            draw_titled_box(canvas, box, phrase("To paste into a chat"))
            canvas.centered(box.y + 1, Span(fit(canvas.say(share), box.width - 2), bold=True), within=box)
            canvas.clickable(box, partial(self.app.simulate_key, _COPY_KEY.press))


class DailyScreen(Page):
    """Each game's calendar, from which today's deal or an earlier one is played."""

    BINDINGS = bindings(
        _PLAY_KEY,
        _DAY_KEY,
        Key("right", action="step(1)"),
        Key("up", action="step(-7)"),
        Key("down", action="step(7)"),
        _COPY_KEY,
        *GAME_KEYS,
    )
    heading = phrase("Deal of the day")

    def __init__(
        self,
        game_id: str | None = None,
        day: date | None = None,
        clock: Callable[[], date] = date.today,
        session: Session | None = None,
    ) -> None:
        """Makes the screen. With the `session` of that day's game, it opens on the table."""
        super().__init__()
        self._problem = daily.daily_problem()
        self.days, self._session = DailyPresenter(game_id, day, clock), session
        self._sheet = MonthSheet(self.days, self._point_at, self._show_game)
        self._enters = RepeatedEnters()
        self._table: Session | None = None

    def body(self) -> ComposeResult:
        self.rebuild()
        yield self._sheet

    def on_mount(self) -> None:
        self.set_interval(SECONDS_A_LOOK, self.turn_over)
        if self._problem:
            self.warn(self._problem)
        if self._session:
            self.call_later(self._sit_down, self._session)

    def on_screen_resume(self) -> None:
        if self._table and self.is_active:
            played, self._table = self._table.client.record, None
            self._enters.scene_changed()
            self.days.refresh(played)
            self.rebuild()

    def turn_over(self) -> None:
        if not self._table and self.days.turn_over():
            self.rebuild()

    def rebuild(self) -> None:
        self.status.show(daily.ABOUT, "muted")
        self.key_bar.show([_DAY_KEY, GAME_KEYS[0], _PLAY_KEY, *[_COPY_KEY] * bool(self.days.share), HELP_KEY, BACK_KEY])
        self._sheet.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self.days.share)

    def action_step(self, days: int) -> None:
        self.days.step(days)
        self.rebuild()

    def action_game(self, by: int) -> None:
        self.days.step_game(by)
        self.rebuild()

    def action_play(self) -> None:
        if not self._enters.is_repeat(self.app.is_paced):  # left over from skipping the last pauses
            self.turn_over()
            with self.reporting():
                self._sit_down(resume_solo(self.days.record_to_play(self.app.settings.player_name()), self.app.pace))

    def action_copy(self) -> None:
        line = self.say(self.days.share)
        self.app.copy_to_clipboard(to_ascii(line) if self.app.settings.ascii else line)
        self.status.show(phrase("Copied, if this terminal allows it. If not, hold shift and select the line."), "good")

    def action_help(self) -> None:
        self.app.open_help(self.days.game_id)

    def _sit_down(self, session: Session) -> None:
        self.app.push_screen(RoomScreen(session))
        self._table = session

    def _point_at(self, day: date) -> None:
        if day == self.days.day:
            self.action_play()
        self.days.day = day
        self.rebuild()

    def _show_game(self, game_id: str) -> None:
        self.days.show_game(game_id)
        self.rebuild()
