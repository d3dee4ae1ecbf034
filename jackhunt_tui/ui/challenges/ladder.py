"""The ladder: eight rivals on a flight of steps, and a card about the one that is pointed at."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from jackhunt_tui.analysis.challenges.rival_match import RivalMatch
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.present.challenges.ladder import HOW_IT_WORKS, LadderPresenter, ladder_problem
from jackhunt_tui.present.challenges.menu import RIVALS_HEADING
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in
from jackhunt_tui.ui.challenges.faces import FACE, draw_face
from jackhunt_tui.ui.challenges.game_tabs import GAME_KEYS, draw_games
from jackhunt_tui.ui.challenges.match import MatchScreen
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.keys import BACK_KEY, HELP_KEY, Key, bindings
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted

_PLAY_KEY = Key("enter", phrase_in("key", "play"), action="play", command=phrase("Play this rival"))
_STEP_KEY = Key("right", phrase_in("key", "rival"), "←→", action="step(1)", also=("up",))
_LAST_KEY = Key("m", phrase("last match"), action="last_match", command=phrase("The last match with this rival"))
_CARD_HEIGHT, _TALL_CARD_HEIGHT, _WIDEST_CARD = 5, 10, 100


class Steps(Painted):
    """The picture of a `LadderPresenter`."""

    ground = "felt"

    def __init__(self, ladder: LadderPresenter, point_at: Callable[[str], object], show_game: Callable[[str], object]):
        super().__init__()
        self._ladder, self._point_at, self._show_game = ladder, point_at, show_game

    def paint(self, canvas: Canvas) -> None:
        count, inside = len(RIVALS), canvas.region.shrink((1, 1, 1, 1))
        canvas.box(canvas.region, "border")
        is_tall = inside.height >= 32
        double = inside.height >= 42 and inside.width >= count * (2 * FACE.width + 2)
        card_height, face_height = _TALL_CARD_HEIGHT if is_tall else _CARD_HEIGHT, FACE.height * (1 + double)
        room = inside.height - card_height - face_height - 2
        rise, tread = max(1, min(3, room // count)), min(inside.width // count, 20)
        bottom = inside.bottom - card_height - max(0, room - rise * count) // 2
        left = inside.x + (inside.width - count * tread) // 2
        for place, rival in enumerate(RIVALS):
            top = bottom - 2 - place * rise
            self._paint_step(canvas, Region(left + place * tread, top, tread, bottom - top), rival, double)
        draw_games(canvas, left + 1, inside.y + is_tall, self._ladder.game_id, self._show_game)
        self._paint_card(canvas, Region(left, bottom, count * tread, card_height), is_tall)

    def _paint_step(self, canvas: Canvas, step: Region, rival: str, double: bool) -> None:
        reach, is_lit = self._ladder.reach(rival), rival == self._ladder.rival
        width, height = FACE.width * (1 + double), FACE.height * (1 + double)
        draw_face(canvas, step.x + (step.width - width) // 2, step.y - height, rival, reach == "closed", double)
        canvas.fill(step, "panel")
        if canvas.look.colorless:
            canvas.fill(step, "panel", "░")
        ink, ground = ("ink", "mark") if is_lit else ("muted", "panel") if reach == "closed" else ("white", "hair")
        canvas.fill(Region(step.x, step.y, step.width - 1, 1), ground)
        name = fit(canvas.say(RIVALS[rival].name), step.width - 1)
        canvas.centered(step.y, Span(name, ink, bold=reach != "closed"), within=step.shrink((0, 1, 0, 0)))
        sign = (
            Span(" ★ ", "accent", bold=True)
            if reach == "beaten"
            else Span(f" {list(RIVALS).index(rival) + 1} ", "muted")
        )
        canvas.centered(step.y + 1, sign, within=step.shrink((0, 1, 0, 0)))
        canvas.clickable(step.grow((height, 0, 0, 0)), partial(self._point_at, rival))

    def _paint_card(self, canvas: Canvas, card: Region, is_tall: bool) -> None:
        ladder, rival = self._ladder, self._ladder.rival
        canvas.box(card, "border", "bg")
        text = card.shrink((1, 2, 1, 2))
        if is_tall:
            draw_face(canvas, text.x + 1, text.y, rival, ladder.reach(rival) == "closed", double=True)
            text = text.shrink((1, 0, 0, 2 * FACE.width + 5))
        name = canvas.text(text.x, text.y, RIVALS[rival].name, "accent", bold=True)
        canvas.text(name + 2, text.y, fit(canvas.say(ladder.record(rival)), text.right - name - 2), "muted")
        gap = 1 + is_tall
        style = wrapped(canvas.say(ladder.terms.styles[rival]), text.width)[:gap]
        for y, line in enumerate(style, text.y + gap):
            canvas.text(text.x, y, line)
        canvas.text(text.x, text.y + 2 * gap + is_tall, ladder.prompt, "good" if ladder.may_play else "muted")


class LadderScreen(Page):
    """The ladder of each game, from which a match is begun or gone on with."""

    BINDINGS = bindings(_PLAY_KEY, _STEP_KEY, Key("left", action="step(-1)", also=("down",)), _LAST_KEY, *GAME_KEYS)
    heading = RIVALS_HEADING

    def __init__(self, ladder: LadderPresenter | None = None, match: RivalMatch | None = None) -> None:
        """Makes the screen. With a `match`, it opens on that."""
        super().__init__()
        self.ladder, self._first_match = ladder or LadderPresenter(), match
        self._steps = Steps(self.ladder, self._point_at, self._show_game)

    def body(self) -> ComposeResult:
        self.rebuild()
        yield self._steps

    def on_mount(self) -> None:
        if problem := ladder_problem():
            self.warn(problem)
        if self._first_match:
            self.call_later(self.app.push_screen, MatchScreen(self._first_match, deals_at_once=True))

    def on_screen_resume(self) -> None:
        self.ladder.refresh()
        self.rebuild()

    def rebuild(self) -> None:
        self.title_bar.show(self.heading, self.ladder.progress)
        self.status.show(Joined([HOW_IT_WORKS, self.ladder.terms.match_terms]), "muted")
        offered = [key for key in (_PLAY_KEY, _LAST_KEY) if self.check_action(key.action, ())]
        self.key_bar.show([_STEP_KEY, GAME_KEYS[0], *offered, HELP_KEY, BACK_KEY])
        self._steps.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"play": self.ladder.may_play, "last_match": self.ladder.has_last_match}.get(action, True)

    def action_step(self, by: int) -> None:
        self.ladder.step(by)
        self.rebuild()

    def action_game(self, by: int) -> None:
        self.ladder.step_game(by)
        self.rebuild()

    def action_play(self) -> None:
        with self.reporting():
            match = self.ladder.match_to_play(self.app.settings.player_name())
            self.app.push_screen(MatchScreen(match, deals_at_once=True))

    def action_last_match(self) -> None:
        with self.reporting():
            self.app.push_screen(MatchScreen(self.ladder.last_match()))

    def action_help(self) -> None:
        self.app.open_help(self.ladder.game_id)

    def _point_at(self, rival: str) -> None:
        if rival == self.ladder.rival and self.ladder.may_play:
            self.action_play()
        self.ladder.rival = rival
        self.rebuild()

    def _show_game(self, game_id: str) -> None:
        self.ladder.show_game(game_id)
        self.rebuild()
