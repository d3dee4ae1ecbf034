"""The middle of the table: the play to beat, lying on what it beat."""

from textual.geometry import Region

from jackhunt_tui.games.shedding.controls.labels import BLAST_FRAMES, blast_word, is_blast, is_cleared
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.shedding.terminal.felt_widget import FeltWidget, draw_cards, fitting_names
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.letters import draw_large
from jackhunt_tui.ui.room.board import span_of

_MOST_BEATEN = 3


class Pile(FeltWidget):
    """The pile's last plays, all dulled but the one to beat, with a caption under them."""

    def paint(self, canvas: Canvas) -> None:
        scene, labels, size = self.board.scene, self.board.controls.labels, self.geometry.card
        view, plays = scene.view, labels.pile_plays()
        spare = max(0, canvas.height - size.height - 1)
        top = min(spare, max(2, (spare + _MOST_BEATEN) // 2))
        if not plays:
            if view.to_move is not None:
                leads = phrase("{name} leads", name=fit(scene.names[view.to_move], 24))
                canvas.centered(top + size.height // 2, Span(leads, "muted"))
            return
        play = plays[-1]
        # A line drawing has its rank on its second line. A picture needs felt between it and the far seat.
        rise, headroom = (2, top) if canvas.look.is_sketched else (1, max(1, top - 1))
        for depth in reversed(range(1, min(headroom // rise, _MOST_BEATEN, len(plays) - 1) + 1)):
            self._draw_play(canvas, plays[-1 - depth], top - depth * rise, depth, dull=True)
        self._draw_play(canvas, play, top, 0, dull=is_cleared(view) and play.effect != "bomb")
        if scene.frame is not None and is_blast(view) and scene.frame < BLAST_FRAMES:
            _draw_blast(canvas, Region(0, top, canvas.width, size.height), canvas.say(blast_word(play)), scene.frame)
        names = fitting_names(canvas, scene.names, canvas.width - 2, lambda cut: labels.pile_caption(play, cut).text)
        caption = labels.pile_caption(play, names)
        text = fit(canvas.say(caption.text), canvas.width - 2)
        canvas.centered(top + size.height, span_of(caption._replace(text=text)))
        canvas.centered(top + size.height + 1, Span(fit(canvas.say(labels.pile_note()), canvas.width), "accent"))

    def _draw_play(self, canvas: Canvas, play: Turn, y: int, depth: int, dull: bool) -> None:
        """Draws one play. The deeper it is in the pile, the further up and to the left it lies."""
        size = self.geometry.card
        within = Region(0, y, canvas.width - depth * 2 * max(2, size.width // 5), size.height)
        draw_cards(canvas, within, play.cards, size, size.width, dull)


def _draw_blast(canvas: Canvas, area: Region, word: str, frame: int) -> None:
    color, ink = (("alarm", "white"), ("mark", "ink"))[frame % 2]
    is_double = area.height >= 7 and area.width >= 48
    canvas.fill(area, color)
    draw_large(canvas, area.width // 2, area.y + (area.height - (5 if is_double else 3)) // 2, word, ink, is_double)
