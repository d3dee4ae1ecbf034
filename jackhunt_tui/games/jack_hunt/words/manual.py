"""The rules, as the help screen gives them."""

from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, RANKS, points
from jackhunt_tui.games.jack_hunt.rules.view import Card
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Joined, phrase


def _payoff_row(card: Card) -> str:
    pays = (points(card, False, "A"), points(card, True, "A"), points(card, True, "J"))
    straight, hunt, doubled = map(signed, pays)
    return phrase(
        "  {card:<7}{straight:>8}{hunt:>11}{doubled:>31}",
        card=CARD_NAMES[card],
        straight=straight,
        hunt=hunt,
        doubled=doubled,
    )


MANUAL = (
    (
        phrase("The goal"),
        phrase("Be the first to 13 points. The deck has eight cards: two Aces, two Kings, two Queens and two Jacks."),
    ),
    (
        phrase("A hand"),
        phrase(
            "One card lies face up in the center, four lie face down on the corners, and three stay aside unseen. "
            "A first player is drawn at random. In turn, each player puts their pawn on a corner: upright to "
            "play straight, or upside down to hunt (the published rules say “reversed”). "
            "Pawns may share a corner. Then the corners turn over, and each player scores the card under their pawn."
        ),
    ),
    (
        phrase("Points"),
        phrase(
            "A straight pawn never loses points. A hunt wins 5 on a Jack and loses on any other card. "
            "With a Jack in the center, hunts count double. Totals may fall below zero.\n"
            "  Card   Straight       Hunt       Hunt, Jack in the center\n{rows}",
            rows=Joined(map(_payoff_row, RANKS), "\n"),
        ),
    ),
    (
        phrase("The forced hunt"),
        phrase(
            "After playing straight in two hands running, you must hunt in the next. "
            "Any hunt, forced or chosen, sets your count back to zero."
        ),
    ),
    (
        phrase("Winning"),
        phrase(
            "If exactly one player has 13 or more when a hand ends, that player wins. If several do, only they play an "
            "extra hand, and the highest total after it wins, even if it is below 13. Those who share the "
            "highest total play another. Doubling and forced hunts apply in an extra hand as in any other."
        ),
    ),
    (
        phrase("Playing well"),
        phrase(
            "Choose your moment to hunt: it costs least with an Ace in the center, and most with a Jack, "
            "when only one Jack is left to find. Sharing a rival's corner and face locks the gap between you, "
            "and leaving it opens the gap. So share when you lead, and leave when you trail."
        ),
    ),
)
