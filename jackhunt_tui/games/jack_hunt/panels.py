"""The game so far as a score sheet: a row a hand, a column a player."""

from collections.abc import Sequence

from textual.content import Content

from jackhunt_tui.games.jack_hunt.rules.play import scored
from jackhunt_tui.games.jack_hunt.rules.view import Hand, JackHuntView, hands_finished
from jackhunt_tui.games.jack_hunt.controls.tableau import tone
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Language, phrase
from jackhunt_tui.ui.kit.canvas import padded

_CARDS_WIDTH, _PLAYERS_WIDTH = 13, 60
_LEGEND = phrase("Center card and corners, then: corner (h marks a hunt), points, total")


def score_sheet(view: JackHuntView, names: Sequence[str], language: Language) -> list[Content]:
    say = language.say
    if not view.history:
        return [Content(say(phrase("No hand is finished yet.")))]
    column = min(15, _PLAYERS_WIDTH // len(names))
    heading = padded(" " + say(phrase("Hand Cards")), _CARDS_WIDTH) + "".join(
        f"│{padded(name, column - 1)}" for name in names
    )
    first = hands_finished(view) - len(view.history) + 1
    lines = [Content.styled(say(_LEGEND), "$jh-muted")]
    for index, hand in enumerate(view.history):
        if index % 15 == 0:  # the names must stay in sight as the sheet scrolls
            lines.append(Content.styled(heading, "bold $jh-accent"))
        lines.append(_row(first + index, hand, column, say(phrase("out")), say(phrase("h"))))
    if any(hand.extra for hand in view.history):
        lines.append(Content.styled(say(phrase("x marks an extra hand.")), "$jh-muted"))
    return lines


def _row(number: int, hand: Hand, column: int, out: str, hunt: str) -> Content:
    parts = [(f"{number:>4}{'x' if hand.extra else ' '} ", "$jh-muted")]
    parts += [(hand.center, "bold $jh-bad" if hand.center == "J" else "bold"), (f" {''.join(hand.corners)} ", "")]
    pawns = {pawn.seat: pawn for pawn in hand.pawns}
    for seat, total in enumerate(hand.totals):
        if pawn := pawns.get(seat):
            gain = scored(hand, pawn)
            parts.append((f"│{pawn.corner}{hunt if pawn.reversed else ' '}", "$jh-muted"))
            parts += [(f"{signed(gain):>3}", f"$jh-{tone(gain)}"), (f"{total:>4}".ljust(column - 6), "bold")]
        else:
            parts.append((padded(f"│{out}", column), "$jh-muted"))
    return Content.assemble(*parts)
