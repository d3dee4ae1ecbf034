"""Hints: every legal move with its chance to win, and the fact of the position that bears most on it."""

from collections.abc import Sequence
from typing import NamedTuple

from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.games.jack_hunt.bots.duel import exact
from jackhunt_tui.games.jack_hunt.bots.situation import Rival, Situation
from jackhunt_tui.games.jack_hunt.rules.moves import MAX_STRAIGHTS, TARGET, Placement, is_forced, points
from jackhunt_tui.games.jack_hunt.rules.odds import UNSEEN, copies_left, expected_points
from jackhunt_tui.games.jack_hunt.words.sentences import a_card
from jackhunt_tui.text.phrases import Figure, phrase

MARGIN = 0.02
"""Estimates are not sampled, so this is the model's error. The benchmark's `hints` measures it."""
_FAR = 5
"""A gap this wide takes a Jack, or several hands, to close."""
_DIGITS = 9
"""Moves that are equal must not differ by the order in which their sums were added."""


class Rating(NamedTuple):
    """How good a move is. Ratings compare by their chance to win first."""

    win: float
    points: float
    """Decides between moves that win equally often, so that play looks sane in a game already won or lost."""


def is_exact(turn: Situation) -> bool:
    return len(turn.rivals) == 1 and exact.floor_is_far(turn)


def rate(turn: Situation) -> dict[Placement, Rating]:
    """Each move's chance to win the game: solved for two players, estimated for more. `hard` plays by it too."""
    if len(turn.rivals) == 1:
        wins = exact.win_chances(turn)
    else:
        # Importing numpy takes longer than the rest of the game's start-up.
        from jackhunt_tui.games.jack_hunt.bots.crowd import estimate

        wins = estimate.win_chances(turn)
    means = {face: float(expected_points(turn.center, face)) for face in (False, True)}
    return {move: Rating(max(0.0, round(win, _DIGITS)), means[move.reversed]) for move, win in wins.items()}


def advise(turn: Situation, names: Sequence[str]) -> Advice:
    best_first = sorted(rate(turn).items(), key=lambda rated: rated[1], reverse=True)
    moves = tuple(RatedMove(str(move), rating.win, _reason(turn, move, names)) for move, rating in best_first)
    solved = is_exact(turn)
    return Advice(moves, solved, 0.0 if solved else MARGIN)


def _reason(turn: Situation, move: Placement, names: Sequence[str]) -> str:
    on_corner = [rival for rival in _threats(turn) if rival.move and rival.move.corner == move.corner]
    if on_corner:
        rival = max(on_corner, key=lambda rival: rival.standing.total)
        return _sharing(turn, move, rival, names[rival.seat])
    rival = turn.best_rival
    if rival.move and rival.move.reversed == move.reversed:
        return _leaving(turn, rival, names[rival.seat])
    return _hunting(turn) if move.reversed else _staying_straight(turn)


def _threats(turn: Situation) -> list[Rival]:
    """The rivals who matter. Sharing a corner with a straggler is no reason for a move."""
    least_lead = turn.lead_over(turn.best_rival)
    return [rival for rival in turn.rivals if turn.lead_over(rival) <= max(least_lead, _FAR - 1)]


def _gap(turn: Situation, rival: Rival) -> str:
    lead = turn.lead_over(rival)
    if not lead:
        return phrase("you are level")
    if len(turn.rivals) > 1 and rival != turn.best_rival:
        return phrase("you lead them by {gap}", gap=lead) if lead > 0 else phrase("you trail them by {gap}", gap=-lead)
    return phrase("you lead by {gap}", gap=lead) if lead > 0 else phrase("you trail by {gap}", gap=-lead)


def _sharing(turn: Situation, move: Placement, rival: Rival, name: str) -> str:
    gap = _gap(turn, rival)
    if move.reversed == rival.reversed:
        lead = turn.lead_over(rival)
        if lead > 0:
            return phrase("Share {name}'s corner: {gap}, and the same card keeps it so.", name=name, gap=gap)
        if lead < 0:
            return phrase("Sharing {name}'s corner locks the gap, and {gap}.", name=name, gap=gap)
        return phrase("Sharing {name}'s corner keeps you level, whatever the card.", name=name)
    if move.reversed:
        gain = points("J", True, turn.center)
        return phrase("Hunt on {name}'s corner: {gap}, and a Jack gains {gain} on them.", name=name, gap=gap, gain=gain)
    return phrase("Straight on {name}'s hunt: {gap}, and you score if they miss.", name=name, gap=gap)


def _leaving(turn: Situation, rival: Rival, name: str) -> str:
    lead = turn.lead_over(rival)
    if lead < 0:
        return phrase("Leave {name}'s corner: you trail by {gap}, and need a different card.", name=name, gap=-lead)
    if lead > 0:
        return phrase("Leaving {name}'s corner lets your lead of {gap} grow or shrink.", name=name, gap=lead)
    return phrase("Leaving {name}'s corner can break the tie, either way.", name=name)


def _hunting(turn: Situation) -> str:
    gain, hunt = points("J", True, turn.center), _average(turn, True)
    jack = phrase("a Jack ({jacks} in {unseen})", jacks=copies_left(turn.center)["J"], unseen=UNSEEN)
    if not turn.extra and (total := turn.me.total + gain) >= TARGET:
        return phrase("Finding {jack} takes you to {total}; any other card costs points.", jack=jack, total=total)
    if is_forced(turn.me.straights):
        return phrase("The hunt is forced: {jack} pays {gain}, any other card costs points.", jack=jack, gain=gain)
    if turn.extra or turn.lead_over(turn.best_rival) <= -_FAR:
        return phrase("A gamble: {gap}, and {jack} pays {gain}.", gap=_gap(turn, turn.best_rival), jack=jack, gain=gain)
    if turn.center == "J":
        return phrase("Hunts count double, and only one Jack is left: {hunt} on average.", hunt=hunt)
    if turn.me.straights == MAX_STRAIGHTS - 1:
        return phrase("Hunting now, on {card}, spares you a forced hunt that may be doubled.", card=a_card(turn.center))
    return phrase(
        "A hunt averages {hunt} here, against {straight} straight.", hunt=hunt, straight=_average(turn, False)
    )


def _staying_straight(turn: Situation) -> str:
    if turn.extra:
        most = points("A", False, turn.center)
        return phrase("Straight adds 0 to {most}, and {gap}.", most=most, gap=_gap(turn, turn.best_rival))
    needed = TARGET - turn.me.total
    enough = sum(left for card, left in copies_left(turn.center).items() if points(card, False, turn.center) >= needed)
    if enough:
        return phrase(
            "Straight risks nothing, and reaches {target} with {enough} of the {unseen} unseen cards.",
            target=TARGET,
            enough=enough,
            unseen=UNSEEN,
        )
    straight, hunt = _average(turn, False), _average(turn, True)
    if turn.me.straights == MAX_STRAIGHTS - 1:
        return phrase("Straight averages {straight}, but forces you to hunt next hand.", straight=straight)
    return phrase(
        "Straight cannot lose points, and averages {straight} against a hunt's {hunt}.", straight=straight, hunt=hunt
    )


def _average(turn: Situation, reversed: bool) -> str:
    return Figure(f"{float(expected_points(turn.center, reversed)):+.1f}")
