"""Jack Hunt's board, and its keys."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, Region, Size
from textual.timer import Timer
from textual.widget import Widget

from jackhunt_tui.games.jack_hunt.controls import JackHuntControls
from jackhunt_tui.games.jack_hunt.rules.moves import CORNERS
from jackhunt_tui.games.jack_hunt.rules.view import Pawn
from jackhunt_tui.games.jack_hunt.terminal.felt import Felt, places_beside, places_on
from jackhunt_tui.games.jack_hunt.terminal.geometry import geometry
from jackhunt_tui.games.jack_hunt.terminal.motion import Motion
from jackhunt_tui.games.jack_hunt.terminal.pawn import place_in_hand
from jackhunt_tui.games.jack_hunt.terminal.payoffs import PAYOFFS_HEIGHT, PastHands, Payoffs, roomy_height
from jackhunt_tui.games.jack_hunt.terminal.scoreboard import Scoreboard
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.keys import Key, bindings
from jackhunt_tui.ui.room.board import MIN_BOARD_HEIGHT, TerminalBoard

_CORNER_KEYS = [
    Key(str(n), action=f"gesture('pick', {n})", command=phrase("Pick corner {corner}", corner=n)) for n in CORNERS
]
_ACROSS_KEY = Key(
    "right",
    phrase("corner"),
    "1-4",
    action="gesture('across')",
    also=("left",),
    help=phrase("pick a corner, or click it"),
    help_shown=phrase("1-4, arrows"),
)
_FLIP_KEY = Key(
    "space",
    phrase("hunt"),
    action="gesture('flip')",
    command=phrase("Hunt, or go back to straight"),
    help=phrase("hunt: turn the pawn upside down, or back for straight"),
)
_PLACE_KEY = Key("enter", phrase("place"), help=phrase("place it"))
_FRAME_SECONDS = 0.04
_ROOMY_FELT_HEIGHT = 27
_ROWS_ABOVE_A_HINT = 7


class JackHuntTerminalBoard(TerminalBoard[JackHuntControls]):
    """The felt and the payoffs, under the race track or, in a low window, beside it."""

    KEYS = (*_CORNER_KEYS, _ACROSS_KEY, Key("up", action="gesture('along')", also=("down",)), _FLIP_KEY, _PLACE_KEY)
    BINDINGS = bindings(*KEYS)
    keys = {"pick": _ACROSS_KEY, "flip": _FLIP_KEY, "place": _PLACE_KEY}
    hints_at_the_side = True

    def __init__(self, controls: JackHuntControls) -> None:
        super().__init__(controls)
        tableau = self.controls.tableau
        self._motion = Motion(tableau)
        self._felt = Felt(tableau, partial(self.action_gesture, "pick"), self._motion)
        self._scoreboard = Scoreboard(tableau, self._motion)
        self._payoffs, self._past_hands = Payoffs(tableau), PastHands(tableau)
        self._frames: Timer | None = None
        self._has_hint = False
        self._seen = self._on_the_table()

    def compose(self) -> ComposeResult:
        yield from (self._felt, self._scoreboard, self._payoffs, self._past_hands)

    def places(self, size: Size) -> dict[Widget, Region]:
        players, side = len(self.scene.seats), max(28, min(50, size.width // 4))
        if size.height - players - 1 >= MIN_BOARD_HEIGHT:
            lane = 2 if size.height - 2 * players - 1 >= _ROOMY_FELT_HEIGHT else 1
            scores, below = size.region.split_horizontal(lane * players + 1)
            felt, rest = below.split_vertical(size.width - side)
            rest = rest.shrink((1, 0, 0, 0))
        else:
            felt, column = size.region.split_vertical(size.width - side)
            rows = _ROWS_ABOVE_A_HINT if self._has_hint else size.height - PAYOFFS_HEIGHT
            scores, rest = column.split_horizontal(min(3, (rows - 1) // players) * players + 1)
        self._felt.origin, self._scoreboard.origin = felt.offset, scores.offset
        places: dict[Widget, Region] = {self._felt: felt, self._scoreboard: scores, self._payoffs: rest}
        if rest.height >= roomy_height(side) + 4:
            places[self._payoffs], places[self._past_hands] = rest.split_horizontal(roomy_height(side))
        return places

    def make_room_for_hint(self, is_open: bool) -> None:
        self._has_hint = is_open
        self.rearrange()

    def redraw_all(self) -> None:
        (deal, placed, scored), self._seen = self._seen, self._on_the_table()
        if deal != self.scene.view.deals:
            self._motion.stop()
        elif self.app.animates and self._felt.size:
            self._set_off(self._seen[1] - placed, self._seen[2] - scored)
        super().redraw_all()

    def _on_the_table(self) -> tuple[int, set[Pawn], set[Pawn]]:
        """The deal's number, the pawns that are placed, and those of them whose card is turned."""
        tableau = self.controls.tableau
        return tableau.view.deals, set(tableau.pawns), {pawn for pawn in tableau.pawns if tableau.card_on(pawn.corner)}

    def _set_off(self, placed: set[Pawn], scored: set[Pawn]) -> None:
        """Starts new pawns on their flight to their cards, and new points on theirs to the track."""
        tableau, where, origin = self.controls.tableau, geometry(self._felt.size), self._felt.origin
        launch = partial(self._motion.launch, beat=min(1.0, self.app.pace.beat))
        for pawn in placed | scored:
            seat, corner, company = pawn.seat, pawn.corner, tableau.pawns_on(pawn.corner)
            if pawn in scored:
                place = places_beside(where, corner, len(company))[company.index(pawn)]
                before = tableau.total(seat) - (tableau.gain(seat) or 0)
                launch("points", seat, origin + place.bottom_left, self._scoreboard.place_of(seat, before))
                if pawn in tableau.finders:
                    launch("rays", seat, NULL_OFFSET, NULL_OFFSET)
            else:
                is_at_the_keyboard = tableau.view.seat is not None and not self.scene.seats[seat].bot
                is_own = is_at_the_keyboard and self.scene.you in (seat, None)
                start = origin + place_in_hand(where.hand).offset if is_own else self._scoreboard.place_of(seat, 0)
                place = places_on(where.cards[corner - 1], len(company))[company.index(pawn)]
                launch("pawn", seat, start, origin + place.offset)
        if self._motion and not self._frames:
            self._frames = self.set_interval(_FRAME_SECONDS, self._show_frame)

    def _show_frame(self) -> None:
        self._motion.advance()
        self._felt.redraw()
        self._scoreboard.redraw()
        if self._frames and not self._motion:
            self._frames.stop()
            self._frames = None

    def redraw_selection(self) -> None:
        self._felt.redraw()
        self._payoffs.follow_pawn()
