"""One game of a same-cards match: the player's moves beside the rival's, from the first on which they parted."""

from typing import NamedTuple

from jackhunt_tui.analysis.challenges.rival_match import RivalMatch
from jackhunt_tui.analysis.challenges.same_cards import OwnMove, from_the_parting
from jackhunt_tui.game_interface import View
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.challenges import MoveWords
from jackhunt_tui.present.challenges.match import PairedResult, results
from jackhunt_tui.text.phrases import Joined, phrase, plural


class Comparison(NamedTuple):
    """Both lists of moves are empty if the two never parted."""

    result: PairedResult
    opening: str
    position: str
    parted_at: View | None
    yours: list[MoveWords]
    theirs: list[MoveWords]


def compare(match: RivalMatch, at: int) -> Comparison:
    """Compares the game at an index, which both have played."""
    name, result = RIVALS[match.rival].name, results(match)[at]
    alike, yours, theirs = from_the_parting(match.yours[at], match.theirs[at])
    if not (yours and theirs):
        return Comparison(result, phrase("You and {name} made the same moves throughout.", name=name), "", None, [], [])

    def in_words(moves: list[OwnMove]) -> list[MoveWords]:
        return [match.terms.move_words(*each) for each in moves]

    opening = (
        plural("After {count} move alike, you parted here.", "After {count} moves alike, you parted here.", alike)
        if alike
        else phrase("You parted on the very first move.")
    )
    view = yours[0].made.view
    return Comparison(result, opening, match.terms.position_words(view), view, in_words(yours), in_words(theirs))


def most_telling(match: RivalMatch) -> int:
    """The index of the game to show first: the first that the rival played better, or else any that differs."""
    leads = [result.lead for result in results(match)[: len(match.theirs)]]
    if match.attempt.outcome == "unfinished":
        return len(leads) - 1
    return min(range(len(leads)), key=lambda at: (leads[at] == 0, leads[at]))


def comparison_lines(match: RivalMatch, comparison: Comparison) -> list[str]:
    def moves(who: str, made: list[MoveWords]) -> str:
        return phrase("{name}: {text}", name=who, text=Joined((Joined(each, ", ") for each in made), "; "))

    lines: list[str] = [
        phrase("{name}: {text}", name=comparison.result.label, text=Joined([comparison.opening, comparison.position]))
    ]
    if comparison.parted_at:
        lines += [moves(phrase("You"), comparison.yours), moves(RIVALS[match.rival].name, comparison.theirs)]
    return lines
