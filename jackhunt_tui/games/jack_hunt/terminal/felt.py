"""The table top: the center card, the four corners, the pawns on them, and the pawn in the player's hand."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import atan2, pi

from textual.geometry import NULL_OFFSET, Offset, Region, Size

from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau, face_name, tone
from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, CORNERS
from jackhunt_tui.games.jack_hunt.rules.view import Card, Pawn
from jackhunt_tui.games.jack_hunt.terminal.geometry import Geometry, geometry, standing_places
from jackhunt_tui.games.jack_hunt.terminal.motion import Motion
from jackhunt_tui.games.jack_hunt.terminal.pawn import draw_in_hand, draw_pawn
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import DOUBLE, ROUND, Canvas, Cell, Span
from jackhunt_tui.ui.kit.cards import draw_back, draw_named
from jackhunt_tui.ui.kit.letters import draw_large
from jackhunt_tui.ui.kit.look import Look
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.pieces import PIECE_SIZES
from jackhunt_tui.ui.kit.tokens import token_color
from jackhunt_tui.ui.room.board import span_of

_RAYS, _RAY_STEPS = 14, 4


class Felt(Painted):
    """The five cards, with the pawns standing on them."""

    ground = "felt"

    def __init__(self, tableau: Tableau, pick: Callable[[int], None], motion: Motion) -> None:
        super().__init__()
        self._tableau, self._pick = tableau, pick
        self._motion = motion
        self.origin = NULL_OFFSET
        """Where it lies on the board."""

    def paint(self, canvas: Canvas) -> None:
        tableau, where = self._tableau, geometry(canvas.region.size)
        self._paint_ground(canvas, where)
        if tableau.center:
            _draw_card(canvas, where.center, tableau.center, "alarm" if tableau.is_doubled else "edge")
        else:
            draw_back(canvas, where.center)
        for corner in CORNERS:
            if card := tableau.card_on(corner):
                self._paint_turned(canvas, where, corner, card)
            else:
                self._paint_face_down(canvas, where, corner)
            canvas.clickable(where.zones[corner - 1], partial(self._pick, corner))
        self._paint_news(canvas, where.news)
        self._paint_hand(canvas, where.hand)
        self._motion.draw(canvas, self.origin)

    def _paint_ground(self, canvas: Canvas, where: Geometry) -> None:
        tableau = self._tableau
        if finders := tableau.finders:
            x, y = where.cards[finders[0].corner - 1].center
            step = int(self._motion.progress("rays", finders[0].seat) * 4 * _RAY_STEPS) % _RAY_STEPS
            canvas.paste(0, 0, _rays(canvas.look, canvas.region.size, Offset(int(x), int(y)), step))
        elif tableau.is_doubled:
            canvas.fill(canvas.region, "danger")
        color = "accent" if finders else "bad" if tableau.is_doubled else "border"
        canvas.box(canvas.region, color, lines=ROUND if color == "border" else DOUBLE)
        if banner := tableau.banner():
            canvas.centered(0, span_of(Line(fit(canvas.say(banner.text), canvas.width - 4), banner.tone)))

    def _paint_face_down(self, canvas: Canvas, where: Geometry, corner: int) -> None:
        tableau, area, held = self._tableau, where.cards[corner - 1], self._tableau.held_pawn
        pawns, aimed = tableau.pawns_on(corner), [held] if held and held.corner == corner else []
        draw_back(canvas, area, str(corner), lit=bool(aimed))
        for pawn, place in zip(pawns + aimed, places_on(area, len(pawns + aimed)), strict=True):
            if self._motion.progress("pawn", pawn.seat) == 1:
                draw_pawn(canvas, place, pawn, tableau, held=pawn is held)
        side = where.beside(corner)
        tags = name_tags(canvas, pawns, tableau.scene.names, side.width)
        for y, spans in enumerate(tags, side.y + (side.height - len(tags)) // 2):
            canvas.spans(side.right - canvas.width_of(spans) if corner % 2 else side.x, y, spans)

    def _paint_turned(self, canvas: Canvas, where: Geometry, corner: int, card: Card) -> None:
        """Paints a turned card, with its pawns beside it and their points under them."""
        tableau, pawns = self._tableau, self._tableau.pawns_on(corner)
        is_found = any(pawn.corner == corner for pawn in tableau.finders)
        _draw_card(canvas, where.cards[corner - 1], card, "gold" if is_found else "edge")
        for pawn, place in zip(pawns, places_beside(where, corner, len(pawns)), strict=True):
            draw_pawn(canvas, place, pawn, tableau)
            gain = tableau.gain(pawn.seat) or 0
            fg, bg = ("ink", "mark") if pawn in tableau.finders else (tone(gain), None)
            canvas.centered(place.bottom, Span(signed(gain), fg, bg, bold=True), within=place)

    def _paint_news(self, canvas: Canvas, area: Region) -> None:
        tableau, you = self._tableau, self._tableau.scene.you
        top = area.y + (area.height - 3) // 2
        if tableau.is_doubled and area.height >= 5:
            _draw_figures(canvas, area, top, "×2", "bad")
        elif tableau.is_doubled:
            canvas.centered(top + 1, Span(phrase("HUNTS ×2"), "bad", bold=True), within=area)
        elif you is not None and not tableau.revealing and (gain := tableau.gain(you)) is not None:
            canvas.centered(top, Span(phrase("Last hand"), "muted"), within=area)
            card = Span(f"{canvas.say(tableau.card_scored(you))} ", "muted")
            canvas.centered(top + 1, card, Span(signed(gain), tone(gain), bold=True), within=area)

    def _paint_hand(self, canvas: Canvas, area: Region) -> None:
        """Paints the player's pawn until it is placed, and in the end their points."""
        tableau, you = self._tableau, self._tableau.scene.you
        if pawn := tableau.pawn_in_hand:
            draw_in_hand(canvas, area, pawn, tableau)
            canvas.clickable(area, partial(self.app.simulate_key, "space"))
            self._paint_buttons(canvas, pawn)
        elif tableau.revealing and you is not None and (gain := tableau.gain(you)) is not None:
            top, placed = area.y + (area.height - 4) // 2, tableau.pawn_of(you)
            assert placed
            canvas.centered(top, Span(phrase("You score"), "text"), within=area)
            _draw_figures(canvas, area, top + 1, signed(gain), tone(gain))
            canvas.centered(top + 4, Span(face_name(placed), "muted"), within=area)

    def _paint_buttons(self, canvas: Canvas, pawn: Pawn) -> None:
        y, middle = canvas.height - 1, canvas.width // 2
        if not self._tableau.scene.may_move:
            if self._tableau.held_pawn:
                canvas.centered(y, Span(" "), Span(phrase("ready for your turn"), "accent"), Span(" "))
            return
        if pawn.forced:
            canvas.right(middle - 1, y, span_of(Line(phrase("You must hunt"), "alarm")))
        else:
            label = canvas.say(phrase("Play straight") if pawn.reversed else phrase("Hunt the Jack"))
            x = canvas.right(middle - 1, y, Span(f" {label} ", "text", "panel", True))
            canvas.clickable(Region(x, y, middle - 1 - x, 1), partial(self.app.simulate_key, "space"))
        end = canvas.spans(
            middle + 1, y, [span_of(Line(phrase("Place on corner {corner}", corner=pawn.corner), "mark"))]
        )
        canvas.clickable(Region(middle + 1, y, end - middle - 1, 1), partial(self.app.simulate_key, "enter"), False)


def places_on(card: Region, count: int) -> list[Region]:
    """Where pawns stand on a card, below the corner's number."""
    return standing_places(card.shrink((1, 0, 1, 0)), count, PIECE_SIZES[card.height < 10 :])


def places_beside(where: Geometry, corner: int, count: int) -> list[Region]:
    side = where.beside(corner)
    width = min(side.width, count * (PIECE_SIZES[0].width + 2))
    near = Region(side.right - width if corner % 2 else side.x, side.y, width, side.height)
    if count > 4:  # a fifth pawn may take the row between two corners, since the other cannot be as crowded
        near = near.grow((0, 0, 1, 0) if corner <= 2 else (1, 0, 0, 0))
    return standing_places(near, count, PIECE_SIZES[side.height < 10 :], label_rows=1)


def name_tags(canvas: Canvas, pawns: Sequence[Pawn], names: Sequence[str], width: int) -> list[list[Span]]:
    """The lines beside a corner. With no room for "hunt" after their names, the hunters stand apart under that word."""

    def tag(pawn: Pawn) -> Span:
        name = names[pawn.seat]
        return Span(f" {fit(name, width - 2)} " if width > 9 else fit(name, width), "ink", token_color(pawn.seat))

    hunt, hunters = span_of(Line(phrase("hunt"), "alarm")), [[tag(pawn)] for pawn in pawns if pawn.reversed]
    if all(canvas.width_of([*line, hunt]) <= width for line in hunters):
        return [[tag(pawn), hunt] if pawn.reversed else [tag(pawn)] for pawn in pawns]
    others = [[tag(pawn)] for pawn in pawns if not pawn.reversed]
    return [*others, *([[]] if others else []), [span_of(Line(phrase("hunt:"), "alarm"))], *hunters]


def _draw_figures(canvas: Canvas, area: Region, y: int, text: str, color: str) -> None:
    if canvas.look.ascii:
        canvas.centered(y + 1, Span(text, color, bold=True), within=area)
    else:
        draw_large(canvas, area.x + area.width // 2, y, text, color)


def _draw_card(canvas: Canvas, area: Region, card: Card, edge: str) -> None:
    draw_named(canvas, area, card, CARD_NAMES[card], "red" if card == "J" else "ink", edge)


@lru_cache(_RAY_STEPS)
def _rays(look: Look, size: Size, source: Offset, step: int) -> Canvas:
    """A felt lit by the Jack that was found. Each step turns the light a little."""

    def is_lit(x: int, y: int) -> bool:
        turns = atan2(y - 2 * source.y + 0.5, x - source.x) / (2 * pi)
        return (turns * _RAYS + step / _RAY_STEPS) % 1 < 0.5

    felt = Canvas(*size, look, "glow")
    cells: dict[tuple[bool, bool], Cell] = {
        (False, False): (" ", "ray", "glow", False),
        (True, False): ("▀", "ray", "glow", False),
        (False, True): ("▄", "ray", "glow", False),
        (True, True): (" ", "ray", "ray", False),
    }
    for y, row in enumerate(felt.rows):
        if look.is_sketched:
            for x in range(y % 2 * 2, size.width, 4):
                felt.text(x, y, "·" if is_lit(x, 2 * y) else " ", "accent")
        else:
            row[:] = [cells[is_lit(x, 2 * y), is_lit(x, 2 * y + 1)] for x in range(size.width)]
    return felt
