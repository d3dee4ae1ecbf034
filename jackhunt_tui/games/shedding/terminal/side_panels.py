"""What a wide table shows beside the felt: the score, this pile's plays, the unseen cards and the talk."""

from typing import Any

from textual.geometry import Region

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.panels import unseen_rows
from jackhunt_tui.games.shedding.rules.cards import RANKS, label
from jackhunt_tui.games.shedding.rules.names import name_without_suits
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.shedding.terminal.felt_widget import SMALL_CARD_WIDTH, draw_small_cards
from jackhunt_tui.games.shedding.words.odds import outlook
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.tokens import token

_ROUNDS_SHOWN, _COLUMN = 3, 4
_SCORE_HEIGHT, _UNSEEN_HEIGHT = 7, 11


def draw_panels(canvas: Canvas, controls: SheddingControls[Any], left: Region, right: Region) -> None:
    scene, piles = controls.scene, controls.labels.piles() or [[]]
    score, pile = left.split_horizontal(_SCORE_HEIGHT)
    _draw_score(canvas, _frame(canvas, score, phrase("Score")), controls)
    _draw_pile(canvas, _frame(canvas, pile, phrase("This pile")), scene, piles[-1])
    cards, rest = right.split_horizontal(_UNSEEN_HEIGHT)
    inside = _frame(canvas, cards, phrase("Unseen"))
    if not scene.veiled:  # with the cards played, they would give the hidden hand away
        _draw_unseen(canvas, inside, scene)
    if scene.talk:
        _draw_lines(canvas, _frame(canvas, rest, phrase("Chat")), list(scene.talk))
    else:
        _draw_earlier(canvas, _frame(canvas, rest, phrase("Earlier piles")), scene, piles[:-1])


def _frame(canvas: Canvas, area: Region, title: str) -> Region:
    """Draws a panel's frame, and returns its inside."""
    canvas.box(area, "line", "panel")
    canvas.text(area.x + 2, area.y, f" {canvas.say(title)} ", "accent", bold=True)
    return area.shrink((1, 2, 1, 2))


def _draw_score(canvas: Canvas, area: Region, controls: SheddingControls[Any]) -> None:
    scene, labels = controls.scene, controls.labels
    numbers = controls.finished_deals[-_ROUNDS_SHOWN:]
    gains = [{row.seat: row.gain for row in controls.result(number, scene.names).rows} for number in numbers]
    end = area.right - _COLUMN - 3
    canvas.right(area.right, area.y, Span(controls.score_label, "muted"))
    canvas.right(end, area.y, *(Span(f"#{number}".rjust(_COLUMN), "muted") for number in numbers))
    for y, seat in enumerate(sorted(range(len(scene.seats)), key=lambda seat: -scene.view.scores[seat]), area.y + 1):
        score = labels.score(seat)
        canvas.right(area.right, y, Span(score.text, score.tone, bold=True) if score.text else Span("0", "muted"))
        start = canvas.right(end, y, *(Span(f"{each[seat].text:>{_COLUMN}}", each[seat].tone) for each in gains))
        x = canvas.spans(area.x, y, [token(seat, scene.names)]) + 1
        canvas.text(x, y, fit(scene.names[seat], start - x))


def _draw_pile(canvas: Canvas, area: Region, scene: Scene[Any], plays: list[Turn]) -> None:
    """Draws this pile's plays, from the top one down."""
    y = area.y
    if not plays:
        canvas.text(area.x, y, phrase("Nothing is played yet."), "muted")
    for play in reversed(plays):
        if y + 2 > area.bottom:
            return
        x = canvas.spans(area.x, y, [token(play.seat, scene.names)]) + 1
        if play.cards.bit_count() * SMALL_CARD_WIDTH > area.right - x:
            canvas.text(x, y, fit(canvas.say(name_without_suits(play.cards)), area.right - x))
        else:
            x = draw_small_cards(canvas, x, y, play.cards) + 1
            canvas.text(x, y, fit(scene.names[play.seat], area.right - x), "muted")
        y += 3


def _draw_earlier(canvas: Canvas, area: Region, scene: Scene[Any], piles: list[list[Turn]]) -> None:
    """Draws a line for each earlier play, the latest first, and a blank one between piles."""
    if not piles:
        canvas.text(area.x, area.y, phrase("None yet this round."), "muted")
    lines = [play for pile in reversed(piles) for play in (*reversed(pile), None)]
    for y, play in enumerate(lines[: area.height], area.y):
        if play:
            x = canvas.spans(area.x, y, [token(play.seat, scene.names)]) + 1
            cards = label(play.cards)
            canvas.text(x, y, cards if len(cards) <= area.right - x else name_without_suits(play.cards))


def _draw_unseen(canvas: Canvas, area: Region, scene: Scene[Any]) -> None:
    rows, x = unseen_rows(scene.view), area.x + 1
    for rank, name in enumerate(RANKS):
        canvas.text(x, area.y, name, "text" if any(row.ranks[rank] for row in rows) else "muted", bold=True)
        for y, (suit, ranks) in enumerate(rows, area.y + 1):
            span = Span(suit, "bad" if suit in "♦♥" else "text") if ranks[rank] else Span("·", "muted")
            canvas.text(x + len(name) - 1, y, *span)
        x += len(name) + 1
    _draw_lines(
        canvas, area.shrink((6, 0, 0, 0)), [Line(line, "muted") for line in outlook(scene.view)], from_end=False
    )


def _draw_lines(canvas: Canvas, area: Region, lines: list[Line], from_end: bool = True) -> None:
    """Draws as many lines as fit."""
    rows = [(row, tone) for text, tone in lines for row in wrapped(canvas.say(text), area.width)]
    for y, (row, tone) in enumerate(rows[-area.height :] if from_end else rows[: area.height], area.y):
        canvas.text(area.x, y, row, tone)
