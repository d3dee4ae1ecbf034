"""A same-cards match in words: each game's two results, how it stands, and how it ended."""

from typing import NamedTuple

from jackhunt_tui.analysis.challenges.fixed_games import PLAYER
from jackhunt_tui.analysis.challenges.rival_match import RivalMatch
from jackhunt_tui.analysis.challenges.same_cards import marks_of
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.challenges import Marks
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import Joined, phrase


class PairedResult(NamedTuple):
    """One game of a match. A result is empty until that side has played it."""

    label: str
    yours: str = ""
    theirs: str = ""
    lead: int = 0
    """1 if the player did better in it, and -1 if the rival did."""


def game_label(number: int) -> str:
    return phrase("Game {number}", number=number)


def results(match: RivalMatch) -> list[PairedResult]:
    rows = [PairedResult(game_label(number + 1)) for number in range(match.terms.match_games)]
    for at, game in enumerate(match.yours):
        rows[at] = rows[at]._replace(yours=match.terms.result_label(game.view(PLAYER)))
    for at, game in enumerate(match.theirs):
        yours, theirs = marks_of([match.yours[at]]), marks_of([game])
        lead = (yours > theirs) - (yours < theirs)
        rows[at] = rows[at]._replace(theirs=match.terms.result_label(game.view(PLAYER)), lead=lead)
    return rows


def totals(match: RivalMatch) -> tuple[Marks, Marks]:
    """The player's and the rival's, over the games that both have played."""
    return marks_of(match.yours[: len(match.theirs)]), marks_of(match.theirs)


def next_rival(match: RivalMatch) -> str | None:
    """The one above, after a win."""
    above = list(RIVALS)[list(RIVALS).index(match.rival) + 1 :]
    return above[0] if above and match.attempt.outcome == "won" else None


def verdict(match: RivalMatch) -> Line:
    name, (yours, theirs) = RIVALS[match.rival].name, totals(match)
    parted = phrase("The tiebreak decides.") if yours.total == theirs.total else ""
    match match.attempt.outcome:
        case "won":
            return Line(Joined([phrase("You beat {name}.", name=name), parted, _after_a_win(match)]), "good")
        case "lost":
            return Line(Joined([phrase("{name} wins the match.", name=name), parted]), "bad")
        case "drawn":
            return Line(phrase("A draw: nothing parts you and {name}.", name=name), "accent")
        case "given up":
            return Line(phrase("A game was given up or its record is gone, so the match counts as lost."), "bad")
    if match.job:
        return Line(phrase("{name} is playing your cards...", name=name), "muted")
    if yours == theirs:
        return Line(phrase("You are level.") if match.yours else match.terms.match_terms)
    return Line(phrase("You lead.") if yours > theirs else phrase("{name} leads.", name=name))


def _after_a_win(match: RivalMatch) -> str:
    if above := next_rival(match):
        return phrase("Next is {name}.", name=RIVALS[above].name)
    return phrase("That is the top of the ladder.")


def result_sentence(match: RivalMatch, result: PairedResult) -> str:
    name = RIVALS[match.rival].name
    return phrase(
        "{game}. You: {yours}. {name}: {theirs}.",
        game=result.label,
        yours=result.yours,
        name=name,
        theirs=result.theirs,
    )


def standing_sentence(match: RivalMatch) -> str:
    terms, name = match.terms, RIVALS[match.rival].name
    yours, theirs = (
        phrase("{total} ({tiebreak})", total=terms.total_label(total), tiebreak=terms.tiebreak_label(tiebreak))
        for total, tiebreak in totals(match)
    )
    both = phrase("In all, you have {yours}, and {name} {theirs}.", yours=yours, name=name, theirs=theirs)
    return Joined([both, verdict(match).text])
