"""A whole game in two sentences: how it went, and the one thing to do differently."""

from jackhunt_tui.analysis.report import Choices, Luck, best_tip, choices, luck
from jackhunt_tui.present.review.study import Study
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase, plural


def summary(study: Study) -> list[Line]:
    if waiting := len(study.unjudged()):
        progress = plural(
            "The coach has {count} decision left to judge...",
            "The coach has {count} decisions left to judge...",
            waiting,
        )
        return [Line(progress, "muted")]
    verdicts = list(study.verdicts.values())
    made, cards = choices(verdicts), luck(study.match, study.seat, verdicts)
    if cards is None:
        went = phrase("{play}, and the game is not over yet.", play=_play(made))
    elif (made.grade, cards.kind) in (("well", "bad"), ("easy", "bad"), ("poorly", "good")):
        went = phrase("{play}, but {cards}.", play=_play(made), cards=_cards(study, cards))
    else:
        went = phrase("{play}, and {cards}.", play=_play(made), cards=_cards(study, cards))
    tip = best_tip(study.match, study.decisions, study.verdicts)
    return [Line(went), Line(tip, "accent") if tip else Line(_without_mistakes(made), "muted")]


def _play(made: Choices) -> str:
    if not made.total:
        return phrase("None of your choices made much difference")
    if made.grade == "well":
        return plural(
            "You played well, getting {right} of {count} important choice right",
            "You played well, getting {right} of {count} important choices right",
            made.total,
            right=made.right,
        )
    if made.grade == "easy":
        return plural(
            "You made no mistake in your {count} important choice",
            "You made no mistake in your {count} important choices",
            made.total,
        )
    if not made.right:
        return plural(
            "You missed the best move in your {count} important choice",
            "You missed the best move in all {count} important choices",
            made.total,
        )
    return plural(
        "You got {right} of {count} important choice right",
        "You got {right} of {count} important choices right",
        made.total,
        right=made.right,
    )


def _cards(study: Study, cards: Luck) -> str:
    if cards.kind == "even":
        return phrase("your luck was about even")
    if not study.match.game.played_for_points:
        return phrase("the cards were kind to you") if cards.kind == "good" else phrase("the cards were against you")
    points = round(abs(cards.amount))
    if cards.kind == "good":
        return plural("good luck won you about {count} point", "good luck won you about {count} points", points)
    return plural("bad luck cost you about {count} point", "bad luck cost you about {count} points", points)


def _without_mistakes(made: Choices) -> str:
    if made.grade == "well":
        return phrase("Next time, play the same way.")
    return phrase("This game hardly tested you, so try the puzzles for harder choices.")
