"""The tutorial: five scripted hands, in each of which the learner places last."""

from jackhunt_tui.game_interface import Lesson, LessonStep
from jackhunt_tui.text.phrases import phrase

LEARNER, ROBIN = 0, 1

LESSON = Lesson(
    players=("Robin",),
    rules={},
    script=(
        {"first": ROBIN, "center": "Q", "corners": ["K", "A", "J", "Q"]},
        LessonStep(ROBIN, "1 straight"),
        LessonStep(
            LEARNER,
            "2 straight",
            phrase(
                "First to 13 wins. Your pawn scores the hidden card under it. "
                "Press 2 to pick corner 2, then enter to place the pawn straight."
            ),
            phrase("An Ace! A straight pawn never loses: an Ace pays 3, a King 2, a Queen 1 and a Jack nothing."),
        ),
        {"first": ROBIN, "center": "A", "corners": ["K", "Q", "J", "A"]},
        LessonStep(ROBIN, "1 straight"),
        LessonStep(
            LEARNER,
            "3 reversed",
            phrase(
                "Upside down, your pawn hunts: a Jack pays 5, other cards cost points. "
                "Press 3, then space to hunt, then enter to place it."
            ),
            phrase(
                "A Jack: 5 points. An Ace would have cost 3, a King 2, a Queen 1. "
                "Hunts are safest with an Ace in the center: one fewer to hit."
            ),
        ),
        {"first": ROBIN, "center": "J", "corners": ["Q", "A", "Q", "K"]},
        LessonStep(ROBIN, "2 reversed"),
        LessonStep(
            LEARNER,
            "4 straight",
            phrase(
                "A Jack in the center doubles every hunt, and leaves just one Jack to find. "
                "Stay straight: press 4, then enter."
            ),
            phrase(
                "Robin had to hunt, hit an Ace and lost 6: double. A Jack would have paid 10. "
                "Straight pawns are never doubled, so your King pays 2."
            ),
        ),
        {"first": ROBIN, "center": "K", "corners": ["Q", "J", "A", "K"]},
        LessonStep(ROBIN, "1 straight"),
        LessonStep(
            LEARNER,
            "1 straight",
            phrase(
                "You lead, and pawns may share a corner. On the same card Robin cannot gain on you. Press 1, "
                "then enter."
            ),
            phrase(
                "One point each, so your lead holds. That was your second straight play running: next hand you "
                "must hunt."
            ),
        ),
        {"first": ROBIN, "center": "A", "corners": ["Q", "J", "K", "K"]},
        LessonStep(ROBIN, "4 straight"),
        LessonStep(
            LEARNER,
            "2 reversed",
            phrase(
                "After two straight plays the hunt is forced, so your pawn starts upside down. "
                "A Jack wins you the game. Press 2, then enter."
            ),
            phrase(
                "A Jack takes you to 16, and you win! When several players reach 13 together, "
                "they play an extra hand to settle it."
            ),
        ),
    ),
)
