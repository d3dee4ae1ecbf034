"""How a table's prices compare with the usual ones, on which the bots were trained."""

from jackhunt_tui.games.tien_len.rules.stakes import USUAL_STAKES, Stakes

_LEAST_SCALE = 0.25
"""Where losing is free, it still costs the lead, and nothing may be divided by zero."""
_MARGINS = {"places": 0.25, "cards": 1.4, "winner": 0.5}
"""The coach's sampling error in the gap between two moves, at the usual prices. The benchmark's `noise` measures it."""


def scale_of(stakes: Stakes) -> float:
    """How many times the usual it costs to lose a round."""
    return max(_LEAST_SCALE, _losing(stakes, stakes.scoring) / _losing(USUAL_STAKES, stakes.scoring))


def twos_scale(stakes: Stakes) -> float:
    """How many times the usual a two is worth. Most chops and leftovers are of twos."""
    return (stakes.black_two + stakes.red_two) / (USUAL_STAKES.black_two + USUAL_STAKES.red_two)


def margin_of(stakes: Stakes) -> float:
    return _MARGINS[stakes.scoring] * scale_of(stakes)


def _losing(stakes: Stakes, scoring: str) -> int:
    if scoring == "cards":
        return stakes.card_pays
    return stakes.last_pays + (stakes.third_pays if scoring == "places" else 0)
