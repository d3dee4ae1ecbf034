"""A same-cards match between its games and after them: the two totals, each game's results, and what next."""

from collections.abc import Iterator

from textual import work
from textual.app import ComposeResult
from textual.geometry import Region, Size

from jackhunt_tui.analysis.challenges.rival_match import RivalMatch, match_to_play
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.live.session import Session
from jackhunt_tui.live.solo import resume_solo
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.challenges.match import next_rival, results, totals, verdict
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.timing import RepeatedEnters
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase
from jackhunt_tui.ui.challenges.comparison import ComparisonScreen
from jackhunt_tui.ui.challenges.faces import FACE, draw_face
from jackhunt_tui.ui.kit.canvas import DOUBLE, Canvas, Span
from jackhunt_tui.ui.kit.letters import draw_large
from jackhunt_tui.ui.kit.menu import Menu, Panel
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.pieces import draw_piece
from jackhunt_tui.ui.room.screen import RoomScreen

_MENU_WIDTH, _LABEL_WIDTH, _WIDEST = 20, 9, 96


class Scorecard(Panel):
    """The picture of a match, with its menu."""

    ground = "felt"

    def __init__(self, match: RivalMatch, name: str) -> None:
        super().__init__(Menu())
        self.match, self._player = match, name

    def menu_area(self, size: Size) -> Region:
        card = self._areas(size)[1]
        return Region(card.right - _MENU_WIDTH - 2, card.y + 2, _MENU_WIDTH, card.height - 3)

    def paint(self, canvas: Canvas) -> None:
        top, card = self._areas(canvas.region.size)
        canvas.box(canvas.region, "border")
        self._paint_totals(canvas, top)
        text, tone = verdict(self.match)
        canvas.centered(top.bottom - 1, Span(fit(canvas.say(text), canvas.width - 4), tone, bold=True))
        canvas.box(card, "border", "bg", DOUBLE)
        self._paint_results(canvas, Region(card.x + 2, card.y + 1, card.width - _MENU_WIDTH - 5, card.height - 2))

    def _paint_totals(self, canvas: Canvas, area: Region) -> None:
        double, middle = _is_roomy(canvas.region.size), area.x + area.width // 2
        face, piece = Size(FACE.width * (1 + double), FACE.height * (1 + double)), Size(7, 6) if double else Size(5, 4)
        to_number, to_picture, y = (15, 38, area.y + 2) if double else (11, 27, area.y + 1)
        yours, theirs = totals(self.match)
        place = Region(middle - to_picture - piece.width // 2, area.y + face.height - piece.height, *piece)
        draw_piece(canvas, place, 0, [self._player])
        draw_face(canvas, middle + to_picture - face.width // 2, area.y, self.match.rival, double=double)
        canvas.text(middle, y + 1 + double, ":", "muted", bold=True)
        sides = (-1, phrase("You"), yours, yours > theirs), (1, RIVALS[self.match.rival].name, theirs, theirs > yours)
        for side, name, marks, leads in sides:
            draw_large(canvas, middle + side * to_number, y, str(marks.total), "accent" if leads else "text", double)
            unit = Span(self.match.terms.total_label(marks.total), "muted")
            for offset, caption in (to_number, unit), (to_picture, Span(name, bold=True)):
                canvas.centered(area.y + face.height, caption, within=Region(middle + side * offset - 10, 0, 20, 1))

    def _paint_results(self, canvas: Canvas, area: Region) -> None:
        width = (area.width - _LABEL_WIDTH) // 2
        columns = area.x + _LABEL_WIDTH, area.x + _LABEL_WIDTH + width

        def row(y: int, label: str, *cells: Span) -> None:
            canvas.text(area.x, y, label, "muted")
            for x, cell in zip(columns, cells, strict=True):
                canvas.spans(x, y, [cell._replace(text=fit(canvas.say(cell.text), width - 1))])

        def result(text: str, is_better: bool) -> Span:
            return Span(Joined(["★", text]), "good", bold=True) if is_better else Span(Joined([" ", text or "·"]))

        names = phrase("You"), RIVALS[self.match.rival].name
        row(area.y, "", *(Span(Joined([" ", name]), "accent", bold=True) for name in names))
        for y, each in enumerate(results(self.match), area.y + 1):
            row(y, each.label, result(each.yours, each.lead > 0), result(each.theirs, each.lead < 0))
        labels = (self.match.terms.tiebreak_label(marks.tiebreak) for marks in totals(self.match))
        row(area.bottom - 1, phrase("Tiebreak"), *(Span(Joined([" ", label]), "muted") for label in labels))

    def _areas(self, size: Size) -> tuple[Region, Region]:
        """Where the totals stand, with the verdict as their last row, and where the card does."""
        above, height = 12 if _is_roomy(size) else 7, self.match.terms.match_games + 4
        spare = max(0, size.height - 2 - above - height)
        width = min(size.width - 4, _WIDEST)
        top = Region((size.width - width) // 2, 1 + spare // 2, width, above)
        return top, Region(top.x, top.bottom + (spare > 1), width, height)


def _is_roomy(size: Size) -> bool:
    return size.width >= 104 and size.height >= 28


class MatchScreen(Page):
    """Deals a match's games one after another, and has the rival play each once the player has."""

    heading = phrase("Same cards")

    def __init__(self, match: RivalMatch, deals_at_once: bool = False, session: Session | None = None) -> None:
        """Makes the screen. It opens on the next game if it `deals_at_once`, or has that game's `session`."""
        super().__init__()
        self.card = Scorecard(match, self.app.settings.player_name())
        self._deals_at_once, self._session = deals_at_once, session
        self._rival, self._enters = Worker(), RepeatedEnters()
        self._is_at_the_table = False

    def body(self) -> ComposeResult:
        self.rebuild()
        yield self.card

    def on_mount(self) -> None:
        if self._session or (self._deals_at_once and self.card.match.next_record):
            self.call_later(self._deal)
        self._catch_up()

    def on_unmount(self) -> None:
        self._rival.close()

    def on_screen_resume(self) -> None:
        if self._is_at_the_table and self.is_active:
            self._is_at_the_table = False
            self._enters.scene_changed()
            with self.reporting():
                self.card.match.refresh()
            self._catch_up()

    def rebuild(self) -> None:
        match, menu = self.card.match, self.card.menu
        rows = list(self._rows())
        has_changed = [row.key for row in rows] != [row.key for row in menu.rows]
        menu.show(rows)
        if has_changed:
            menu.highlighted = 0
        self.status.show(menu.row.help if menu.row else "", "muted")
        self.title_bar.show(self.heading, Joined([match.game.title, RIVALS[match.rival].name], " · "))
        self.card.redraw()
        while match.problems:
            self.call_later(self.warn, match.problems.pop())

    def action_help(self) -> None:
        self.app.open_help(self.card.match.game.id)

    def _rows(self) -> Iterator[Row]:
        match = self.card.match
        if match.next_record:
            label = phrase("Play game {number}", number=len(match.yours) + 1)
            yield Row(label, self._deal_unless_repeated, match.terms.match_terms, key="deal")
        if match.yours:
            about = phrase("Your moves beside the rival's, from the first on which you parted.")
            yield Row(phrase("Side by side"), self._compare, about, key="compare")
        if match.attempt.outcome != "unfinished":
            rival = next_rival(match) or match.rival
            label = phrase("Play {name}", name=RIVALS[rival].name) if rival != match.rival else phrase("Rematch")
            yield Row(label, lambda: self._begin(rival), match.terms.styles[rival], key="next")
        kept = phrase("The match is kept, and Resume goes on with it.") if match.next_record else ""
        yield Row(phrase("Leave"), self.leave, kept, key="leave")

    def _deal_unless_repeated(self) -> None:
        if not self._enters.is_repeat(self.app.is_paced):  # left over from skipping the last pauses
            self._deal()

    def _deal(self) -> None:
        with self.reporting():
            session, self._session = self._session or resume_solo(self.card.match.next_record, self.app.pace), None
            self.app.push_screen(RoomScreen(session))
            self._is_at_the_table = True

    def _compare(self) -> None:
        if self.card.match.theirs and not self._enters.is_repeat(self.app.is_paced):
            self.app.push_screen(ComparisonScreen(self.card.match))

    def _begin(self, rival: str) -> None:
        with self.reporting():
            match = match_to_play(self.card.match.game.id, rival, self.app.settings.player_name())
            self.card.match = match
            self._catch_up()
            self._deal()

    @work(exclusive=True)
    async def _catch_up(self) -> None:
        match = self.card.match
        with self.reporting():
            while job := match.job:
                self.rebuild()
                match.take(await self._rival.run(job) if match.game.needs_own_process(match.rival) else job())
        self.rebuild()
