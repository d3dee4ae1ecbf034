"""Puzzles for Jack Hunt: two-player hands in which the solved game has one best answer to the rival's pawn."""

from collections.abc import Iterator, Sequence
from random import Random

from jackhunt_tui.game_interface import AnyRules, RatedMove
from jackhunt_tui.game_interface.puzzles import SOLVER, MoveProof, Puzzle, pick, shuffled
from jackhunt_tui.games.jack_hunt.bots import coach
from jackhunt_tui.games.jack_hunt.bots.reasons import JackHuntExplainer
from jackhunt_tui.games.jack_hunt.bots.situation import Situation, situation_of
from jackhunt_tui.games.jack_hunt.rules import moves
from jackhunt_tui.games.jack_hunt.rules.moves import CORNERS, DECK, Placement
from jackhunt_tui.games.jack_hunt.rules.notation import read_move
from jackhunt_tui.games.jack_hunt.rules.odds import pair_chances
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.text.phrases import phrase

GAPS = {1: (0.08, 1.0), 2: (0.05, 0.08), 3: (0.03, 0.05), 4: (0.02, 0.03), 5: (0.01, 0.02)}
"""By level, how much more often the best move wins the game than the next best: from, and below."""
_MOST_HANDS = 12
_HUNTS = (False, False, False, True)
"""How often a free pawn hunts, on the way to a puzzle."""


def make_puzzle(game: AnyRules, level: int, rng: Random, names: Sequence[str]) -> Puzzle:
    """Searches for a puzzle. The answer is a hunt as often as not, so that neither face is a good guess."""
    hunts = pick((False, True), rng)
    while True:
        for view in _answers_to_a_pawn(rng):
            if puzzle := _proved(view, level, hunts, names):
                return puzzle


def _answers_to_a_pawn(rng: Random) -> Iterator[JackHuntView]:
    """The solver's turns in one legal game, where they place second and may show either face."""
    state = moves.start(2)
    while state.winner is None and len(state.history) < _MOST_HANDS:
        center, first, second, third, fourth, *_ = shuffled(DECK, rng)
        state = moves.start_hand(state, pick((0, 1), rng), moves.Layout(center, (first, second, third, fourth)))
        while (seat := state.to_move) is not None:
            is_forced = moves.is_forced(state.straights[seat])
            if seat == SOLVER and state.pawns and not is_forced:
                yield moves.view_of(state, seat)
            state = moves.play(state, Placement(pick(CORNERS, rng), is_forced or pick(_HUNTS, rng)))


def _proved(view: JackHuntView, level: int, hunts: bool, names: Sequence[str]) -> Puzzle | None:
    turn = situation_of(view)
    if not coach.is_exact(turn):
        return None
    rated = coach.advise(turn, names).moves

    def kind(each: RatedMove) -> tuple[bool, bool]:
        """What sets a move apart. The three empty corners are alike."""
        move = read_move(each.move)
        return move.reversed, move.corner == view.pawns[0].corner

    best = rated[0]
    second = next(each for each in rated if kind(each) != kind(best))
    least, most = GAPS[level]
    if read_move(best.move).reversed != hunts or not least <= best.win - second.win < most:
        return None

    explainer = JackHuntExplainer(turn, names)

    def answer(each: RatedMove) -> MoveProof:
        is_right = kind(each) == kind(best)
        if is_right:
            why = explainer.contrast(each.move, second.move).for_better
            figures = phrase(
                "It wins {win:.1%} of games, and the next best {other:.1%}.", win=best.win, other=second.win
            )
        else:
            why = explainer.contrast(best.move, each.move).fault
            figures = phrase("It wins {win:.1%} of games, and the best move {best:.1%}.", win=each.win, best=best.win)
        return MoveProof(is_right, (figures, why, _after_this_hand(turn, read_move(each.move))))

    task = (
        phrase("Find the move that wins the game most often against perfect play."),
        phrase("Hunt or go straight? On {name}'s corner, or on any other?", name=names[turn.rivals[0].seat]),
    )
    return Puzzle(view, task, {each.move: answer(each) for each in rated})


def _after_this_hand(turn: Situation, move: Placement) -> str:
    (rival,) = turn.rivals
    assert rival.move
    ahead = behind = 0.0
    for (mine, theirs), chance in pair_chances(turn.center, move.corner == rival.move.corner).items():
        gain = moves.points(mine, move.reversed, turn.center) - moves.points(theirs, rival.reversed, turn.center)
        lead = turn.lead_over(rival) + gain
        ahead += chance if lead > 0 else 0
        behind += chance if lead < 0 else 0
    return phrase(
        "This hand then leaves you ahead {ahead:.0%} of the time, and behind {behind:.0%}.", ahead=ahead, behind=behind
    )
