"""Hints: every legal move with its chance to win, and the fact of the position that bears most on it."""

from collections.abc import Sequence

from jackhunt_tui.games.interface import Advice, RatedMove
from jackhunt_tui.games.jack_hunt.odds import UNSEEN, copies_left, expected_points
from jackhunt_tui.games.jack_hunt.rating import is_exact, rate
from jackhunt_tui.games.jack_hunt.rules import MAX_STRAIGHTS, TARGET, Move, is_forced, points
from jackhunt_tui.games.jack_hunt.turn import Rival, Turn
from jackhunt_tui.games.jack_hunt.words import a_card

MARGIN = 0.02
"""Estimates are not sampled, so this is the model's error. The benchmark's `hints` measures it."""
_FAR = 5
"""A gap this wide takes a Jack, or several hands, to close."""


def advise(turn: Turn, names: Sequence[str]) -> Advice:
    best_first = sorted(rate(turn).items(), key=lambda rated: rated[1], reverse=True)
    moves = tuple(RatedMove(str(move), rating.win, _reason(turn, move, names)) for move, rating in best_first)
    exact = is_exact(turn)
    return Advice(moves, exact, 0.0 if exact else MARGIN)


def _reason(turn: Turn, move: Move, names: Sequence[str]) -> str:
    on_corner = [rival for rival in _threats(turn) if rival.move and rival.move.corner == move.corner]
    if on_corner:
        rival = max(on_corner, key=lambda rival: rival.standing.total)
        return _sharing(turn, move, rival, names[rival.seat])
    rival = turn.best_rival
    if rival.move and rival.move.reversed == move.reversed:
        return _leaving(turn, rival, names[rival.seat])
    return _hunting(turn) if move.reversed else _staying_straight(turn)


def _threats(turn: Turn) -> list[Rival]:
    """Sharing a corner with a straggler is no reason for a move."""
    least_lead = turn.lead_over(turn.best_rival)
    return [rival for rival in turn.rivals if turn.lead_over(rival) <= max(least_lead, _FAR - 1)]


def _gap(turn: Turn, rival: Rival) -> str:
    lead = turn.lead_over(rival)
    whom = " them" if len(turn.rivals) > 1 and rival != turn.best_rival else ""
    return f"you {'lead' if lead > 0 else 'trail'}{whom} by {abs(lead)}" if lead else "you are level"


def _sharing(turn: Turn, move: Move, rival: Rival, name: str) -> str:
    gap = _gap(turn, rival)
    if move.reversed == rival.reversed:
        lead = turn.lead_over(rival)
        if lead > 0:
            return f"Share {name}'s corner: {gap}, and the same card keeps it so."
        if lead < 0:
            return f"Sharing {name}'s corner locks the gap, and {gap}."
        return f"Sharing {name}'s corner keeps you level, whatever the card."
    if move.reversed:
        return f"Hunt on {name}'s corner: {gap}, and a Jack gains {points('J', True, turn.center)} on them."
    return f"Straight on {name}'s hunt: {gap}, and you score if they miss."


def _leaving(turn: Turn, rival: Rival, name: str) -> str:
    lead = turn.lead_over(rival)
    if lead < 0:
        return f"Leave {name}'s corner: you trail by {-lead}, and need a different card."
    if lead > 0:
        return f"Leaving {name}'s corner lets your lead of {lead} grow or shrink."
    return f"Leaving {name}'s corner can break the tie, either way."


def _hunting(turn: Turn) -> str:
    prize = points("J", True, turn.center)
    jack = f"a Jack ({copies_left(turn.center)['J']} in {UNSEEN})"
    if not turn.extra and turn.me.total + prize >= TARGET:
        return f"Finding {jack} takes you to {turn.me.total + prize}; any other card costs points."
    if is_forced(turn.me.straights):
        return f"The hunt is forced: {jack} pays {prize}, any other card costs points."
    if turn.extra or turn.lead_over(turn.best_rival) <= -_FAR:
        return f"A gamble: {_gap(turn, turn.best_rival)}, and {jack} pays {prize}."
    if turn.center == "J":
        return f"Hunts count double, and only one Jack is left: {_average(turn, True)} on average."
    if turn.me.straights == MAX_STRAIGHTS - 1:
        return f"Hunting now, on {a_card(turn.center)}, spares you a forced hunt that may be doubled."
    return f"A hunt averages {_average(turn, True)} here, against {_average(turn, False)} straight."


def _staying_straight(turn: Turn) -> str:
    if turn.extra:
        return f"Straight adds 0 to {points('A', False, turn.center)}, and {_gap(turn, turn.best_rival)}."
    needed = TARGET - turn.me.total
    enough = sum(left for card, left in copies_left(turn.center).items() if points(card, False, turn.center) >= needed)
    if enough:
        return f"Straight risks nothing, and reaches {TARGET} with {enough} of the {UNSEEN} unseen cards."
    if turn.me.straights == MAX_STRAIGHTS - 1:
        return f"Straight averages {_average(turn, False)}, but forces you to hunt next hand."
    return f"Straight cannot lose points, and averages {_average(turn, False)} against a hunt's {_average(turn, True)}."


def _average(turn: Turn, reversed: bool) -> str:
    return f"{float(expected_points(turn.center, reversed)):+.1f}"
