"""Pawns and points on their way across the board. It is only for the eye: no key and no move waits for it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from textual.geometry import Offset, Region

from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau
from jackhunt_tui.games.jack_hunt.terminal.pawn import draw_pawn, draw_tumbling
from jackhunt_tui.present import timing
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.pieces import PIECE_SIZES

Kind = Literal["pawn", "points", "rays"]
_BEATS: dict[Kind, float] = {"pawn": 0.45, "points": 1.1, "rays": 2.5}
"""How long each takes, in beats of the table's pace."""
_POINTS_LAND = 0.6
"""The share of their time after which points are on the track, and push the runner along."""
_SOMERSAULT = (True, None, False, None, True)
"""Whether a hunting pawn is upside down in each part of its flight; None is on its side."""


class _Flight(Struct, frozen=True):
    """A movement from one place to another, with when it began and how long it takes."""

    start: Offset
    end: Offset
    began: float
    seconds: float


class Motion:
    """What is in the air, by kind and seat. Places are counted from the board's top left corner."""

    def __init__(self, tableau: Tableau) -> None:
        self._tableau = tableau
        self._flights: dict[tuple[Kind, int], _Flight] = {}
        self._now = 0.0

    def __bool__(self) -> bool:
        return bool(self._flights)

    def launch(self, kind: Kind, seat: int, start: Offset, end: Offset, beat: float) -> None:
        self._now = timing.now()
        self._flights[kind, seat] = _Flight(start, end, self._now, _BEATS[kind] * beat)

    def advance(self) -> None:
        self._now = timing.now()
        self._flights = {key: each for key, each in self._flights.items() if self._now < each.began + each.seconds}

    def stop(self) -> None:
        self._flights.clear()

    def progress(self, kind: Kind, seat: int) -> float:
        """How far a flight has come, from 0 to 1, which is also the answer for what is not moving."""
        flight = self._flights.get((kind, seat))
        return min(1.0, (self._now - flight.began) / flight.seconds) if flight else 1.0

    def runner(self, seat: int) -> float:
        """Where a seat stands on the track, while its points are arriving."""
        arrived = max(0.0, (self.progress("points", seat) - _POINTS_LAND) / (1 - _POINTS_LAND))
        return self._tableau.total(seat) - (self._tableau.gain(seat) or 0) * (1 - arrived)

    def draw(self, canvas: Canvas, origin: Offset) -> None:
        """Draws what is in the air. `origin` is where the canvas lies on the board."""
        for (kind, seat), flight in self._flights.items():
            share, pawn, gain = self.progress(kind, seat), self._tableau.pawn_of(seat), self._tableau.gain(seat)
            if kind == "pawn" and pawn:
                place = _between(flight, share) - origin
                is_upside_down = pawn.reversed and _SOMERSAULT[round(share * (len(_SOMERSAULT) - 1))]
                if is_upside_down is None:
                    draw_tumbling(canvas, place.x, place.y, seat, self._tableau)
                else:
                    area = Region.from_offset(place, PIECE_SIZES[1])
                    draw_pawn(canvas, area, replace(pawn, reversed=is_upside_down), self._tableau)
            elif kind == "points" and gain and share < _POINTS_LAND:
                place = _between(flight, share / _POINTS_LAND) - origin
                colors = ("ink", "mark") if gain > 0 else ("white", "alarm")
                canvas.spans(place.x, place.y, [Span(f" {signed(gain)} ", *colors, bold=True)])


def _between(flight: _Flight, share: float) -> Offset:
    return flight.start.blend(flight.end, share * share * (3 - 2 * share))
