"""A game of a same-cards match side by side: the player's moves at the left, and the rival's at the right."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widget import Widget

from jackhunt_tui.analysis.challenges.fixed_games import PLAYER
from jackhunt_tui.analysis.challenges.rival_match import RivalMatch
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.challenges import MoveWords
from jackhunt_tui.present.challenges.comparison import compare, most_telling
from jackhunt_tui.present.challenges.match import results
from jackhunt_tui.present.play.controls import controls_for
from jackhunt_tui.present.scene import Scene, seats_off_table
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in
from jackhunt_tui.ui.challenges.faces import FACE, draw_face
from jackhunt_tui.ui.challenges.titled_box import draw_titled_box
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.cards import suit_color
from jackhunt_tui.ui.kit.keys import BACK_KEY, HELP_KEY, Key, bindings
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Stage
from jackhunt_tui.ui.kit.pieces import draw_piece
from jackhunt_tui.ui.kit.tabs import draw_tabs
from jackhunt_tui.ui.room.board import MIN_BOARD_HEIGHT, board_type

_GAME_KEY = Key("right", phrase_in("of a match", "game"), "←→", action="game(1)", also=("tab",))
_SCROLL_KEY = Key("down", phrase("scroll"), "↑↓", action="scroll(1)")
_REVIEW_KEY = Key("r", phrase("review"), action="review", command=phrase("Review this game"))
_CARD = re.compile(r"((?:10|\w)[♠♣♦♥])")
_WIDEST, _AROUND_THE_MOVES, _LEAST_BELOW_THE_BOARD = 104, 4, 14


class TwoGames(Stage):
    """The picture of a `Comparison`. A tall window also has the board, as it stood when the two parted."""

    ground = "felt"

    def __init__(self, match: RivalMatch, settings: Settings) -> None:
        super().__init__()
        self._match, first = match, match.yours[0]
        self._seats = seats_off_table(first.names, first.bots)
        scene = Scene(first.view(PLAYER), self._seats, PLAYER)
        self._board = board_type(match.game.id)(controls_for(match.game, scene, settings))
        self._board.can_focus = False
        self.show(most_telling(match))

    def compose(self) -> ComposeResult:
        yield self._board

    def places(self, size: Size) -> dict[Widget, Region]:
        height = min(size.height - _LEAST_BELOW_THE_BOARD - 1, size.height * 3 // 5)
        fits = height >= MIN_BOARD_HEIGHT and self._comparison.parted_at
        return {self._board: Region(0, 1, size.width, height)} if fits else {}

    def show(self, at: int) -> None:
        self.at, self._comparison, self._first = at, compare(self._match, at), 0
        if view := self._comparison.parted_at:
            self._board.show(Scene(view, self._seats, PLAYER))
        self.rearrange()
        self.redraw()

    def move(self, rows: int) -> None:
        self._first = max(0, self._first + rows)
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.move(2)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.move(-2)

    def paint(self, canvas: Canvas) -> None:
        comparison, played = self._comparison, results(self._match)[: len(self._match.theirs)]
        board, width = self.places(canvas.region.size).get(self._board), min(canvas.width - 2, _WIDEST)
        area = Region((canvas.width - width) // 2, 1, width, canvas.height - 2)
        if board:
            area = area.shrink((board.height, 0, -1, 0))
        else:
            canvas.box(canvas.region, "border")
        draw_tabs(canvas, area.x + 1, 0, [each.label for each in played], self.at, self.show)
        position = [] if board else wrapped(canvas.say(comparison.position), width - 2)
        longest, above = max(len(comparison.yours), len(comparison.theirs), 1), 1 + len(position)
        rows = min(longest, area.height - above - _AROUND_THE_MOVES)
        self._first = min(self._first, longest - rows)
        spare = area.height - above - _AROUND_THE_MOVES - rows
        faces = FACE.height + (spare > FACE.height) if spare >= FACE.height and not board else 0
        y = area.y + (0 if board else (spare - faces) // 2)
        canvas.centered(y, Span(comparison.opening, "accent", bold=True))
        for row, line in enumerate(position, y + 1):
            canvas.centered(row, *_as_cards(canvas, line))
        left = Region(area.x, y + above + faces, width // 2, rows + _AROUND_THE_MOVES)
        right, result, name = left.translate((left.width, 0)), comparison.result, RIVALS[self._match.rival].name
        self._paint_side(canvas, left, phrase("You"), comparison.yours, result.yours, result.lead > 0)
        self._paint_side(canvas, right, name, comparison.theirs, result.theirs, result.lead < 0)
        if faces:
            piece = Region(left.x + left.width // 2 - 3, left.y - 4, 5, 4)
            draw_piece(canvas, piece, PLAYER, self._match.yours[0].names)
            draw_face(canvas, right.x + (right.width - FACE.width) // 2, right.y - FACE.height, self._match.rival)

    def _paint_side(
        self, canvas: Canvas, box: Region, name: str, moves: Sequence[MoveWords], result: str, is_better: bool
    ) -> None:
        draw_titled_box(canvas, box, name)
        inside, rows = box.shrink((1, 2, 3, 2)), box.height - _AROUND_THE_MOVES
        every = (*self._comparison.yours, *self._comparison.theirs)
        facing = max((cell_len(canvas.say(each.facing)) for each in every), default=0) + 1
        for y, (facing_text, move, outcome) in enumerate(moves[self._first :][:rows], inside.y):
            is_first = y == inside.y and not self._first
            canvas.text(box.x + 1, y, "▸" if is_first else "", "accent", bold=True)
            canvas.text(inside.x, y, facing_text, "accent" if is_first else "muted")
            end = canvas.right(inside.right, y, Span(outcome, "muted"))
            made = fit(canvas.say(move), end - inside.x - facing - 1)
            canvas.spans(inside.x + facing, y, _with_red_cards(made, "accent" if is_first else "text"))
        canvas.text(inside.x, inside.bottom, "─" * inside.width, "line")
        if len(moves) > self._first + rows:
            canvas.centered(inside.bottom, Span(" ↓ ", "accent", bold=True), within=box)
        ending = Span(Joined(["★", result]), "good", bold=True) if is_better else Span(result, bold=True)
        canvas.centered(inside.bottom + 1, ending, within=box)


def _as_cards(canvas: Canvas, text: str) -> list[Span]:
    """The text, with each card in it on a card's face."""
    return [
        Span(part, suit_color(canvas.look, part[-1]), "face", True) if place % 2 else Span(part)
        for place, part in enumerate(_CARD.split(text))
    ]


def _with_red_cards(text: str, tone: str) -> list[Span]:
    return [
        Span(part, "bad" if part[-1] in "♦♥" else "text", bold=True) if place % 2 else Span(part, tone)
        for place, part in enumerate(_CARD.split(text))
    ]


class ComparisonScreen(Page):
    """Steps through the games that both have played."""

    BINDINGS = bindings(
        _GAME_KEY,
        Key("left", action="game(-1)", also=("shift+tab",)),
        _SCROLL_KEY,
        Key("up", action="scroll(-1)"),
        _REVIEW_KEY,
    )
    heading = phrase("Side by side")
    keys = (_GAME_KEY, _SCROLL_KEY, _REVIEW_KEY, HELP_KEY, BACK_KEY)

    def __init__(self, match: RivalMatch) -> None:
        super().__init__()
        self._match = match
        self._columns = TwoGames(match, self.app.settings)
        self.title_bar.show(self.heading, Joined([match.game.title, RIVALS[match.rival].name], " · "))
        self.status.display = False

    def body(self) -> ComposeResult:
        yield self._columns

    def action_game(self, by: int) -> None:
        self._columns.show((self._columns.at + by) % len(self._match.theirs))

    def action_scroll(self, rows: int) -> None:
        self._columns.move(rows)

    def action_review(self) -> None:
        self.app.open_review(self._match.yours[self._columns.at], PLAYER)

    def action_help(self) -> None:
        self.app.open_help(self._match.game.id)
