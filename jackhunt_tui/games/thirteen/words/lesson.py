"""The tutorial: one scripted round, which the learner wins."""

from jackhunt_tui.game_interface import Lesson, LessonStep
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.deals import as_deal
from jackhunt_tui.text.phrases import phrase

_HANDS = (
    "3S 4D 5C 7S 7H 9S 9C 9D 9H JC QD QH 2H",
    "3C 4S 4H 5S 6S 6H 8S 10S 10C KS KC AS 2S",
    "3D 5D 6C 7C 7D 8C 8H 10D JS QS KD AC 2C",
    "3H 4C 5H 6D 8D 10H JD JH QC KH AD AH 2D",
)
_LEARNER, _MAI, _BAO, _LINH = range(4)


def _passes(*seats: int) -> list[LessonStep]:
    return [LessonStep(seat, "pass") for seat in seats]


LESSON = Lesson(
    players=("Mai", "Bao", "Linh"),
    rules={"rounds": 1},
    script=(
        as_deal([read_cards(hand) for hand in _HANDS]),
        LessonStep(
            _LEARNER,
            "3S 4D 5C",
            phrase(
                "First out of cards wins. You hold 3♠, so you open with it. Mark the run 3♠ 4♦ 5♣ with left/right and "
                "space, then press enter."
            ),
            phrase(
                "A run is three or more ranks in a row. Only a run of the same length with a higher top card beats it."
            ),
        ),
        *_passes(_MAI),
        LessonStep(_BAO, "5D 6C 7C"),
        *_passes(_LINH),
        LessonStep(
            _LEARNER,
            "pass",
            phrase("Bao's run goes to 7♣, and you have no run left to beat it. Press p to pass."),
            phrase("All the others have passed, so Bao clears the pile and may lead anything."),
        ),
        LessonStep(_BAO, "8C 8H"),
        *_passes(_LINH),
        LessonStep(
            _LEARNER,
            "QD QH",
            phrase(
                "Only a higher pair beats a pair. Press tab to step through your legal plays until Q♦ Q♥ rise, then "
                "enter. Save the four 9s."
            ),
        ),
        *_passes(_MAI, _BAO),
        LessonStep(
            _LEARNER,
            "7S 7H",
            phrase(
                "Nobody beat your queens, so you lead. A lead is the time to shed low cards: mark 7♠ 7♥ and "
                "press enter."
            ),
        ),
        LessonStep(_MAI, "10S 10C"),
        *_passes(_BAO),
        LessonStep(_LINH, "JD JH"),
        LessonStep(
            _LEARNER,
            "pass",
            phrase(
                "Your four 9s could beat the jacks, but they will do more later. You may pass with a play in hand: "
                "press p."
            ),
            phrase(
                "A pass locks you out until the pile is cleared. Whatever is played on it now, your turn is skipped."
            ),
        ),
        LessonStep(_MAI, "KS KC"),
        LessonStep(_LINH, "AD AH"),
        *_passes(_MAI),
        LessonStep(_LINH, "10H"),
        LessonStep(
            _LEARNER,
            "JC",
            phrase("A new pile, so you are back in. Ranks run from 3 up to K, A and then 2. Beat 10♥ with your J♣."),
        ),
        LessonStep(_MAI, "AS"),
        LessonStep(_BAO, "AC"),
        LessonStep(_LINH, "2D"),
        LessonStep(
            _LEARNER,
            "9S 9C 9D 9H",
            phrase(
                "Four of a kind is a bomb, and so are three pairs in a row. A bomb beats anything, even a two. Play "
                "your four 9s."
            ),
            phrase("A bomb clears the pile at once. Nobody can answer it, and you lead."),
        ),
        LessonStep(
            _LEARNER,
            "2H",
            phrase(
                "Suits run ♠ ♣ ♦ ♥ from low to high, so 2♥ is the highest card of all. It is your last: play it "
                "and win."
            ),
            phrase(
                "You are out of cards and win the round. A full game is five rounds, and each winner leads the next."
            ),
        ),
    ),
)
