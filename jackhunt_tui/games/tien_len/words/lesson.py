"""The tutorial: one scripted round that shows what differs from Thirteen."""

from jackhunt_tui.game_interface import Lesson, LessonStep
from jackhunt_tui.games.shedding.rules.cards import read_cards
from jackhunt_tui.games.shedding.rules.deals import as_deal
from jackhunt_tui.games.shedding.rules.moves import PASS
from jackhunt_tui.text.phrases import phrase

_HANDS = (
    "3H 4H 5H 7H 9C 9D 10C 10D JC JD QC QD AH",
    "6C 6D 6H 7D 8D 8H 9H 10H JH QH KC KD KH",
    "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 2S 2H",
    "3C 3D 4C 4D 5C 5D 7C 8C AS AC AD 2C 2D",
)
_LEARNER, _MAI, _BAO, _LINH = range(4)

LESSON = Lesson(
    players=("Mai", "Bao", "Linh"),
    rules={"rounds": 1},
    script=(
        as_deal([read_cards(hand) for hand in _HANDS]),
        LessonStep(_BAO, "3S"),
        LessonStep(_LINH, "7C"),
        LessonStep(
            _LEARNER,
            PASS,
            phrase(
                "The cards are Thirteen's, but you play for points. Your pairs from 9 to Q are a bomb (hàng). Wait "
                "for a two: press p to pass."
            ),
            phrase("Here a bomb beats only twos (heo) and lower bombs. That is a chop (chặt), and it is paid for."),
        ),
        LessonStep(_MAI, PASS),
        LessonStep(_BAO, "2H"),
        LessonStep(_LINH, "3C 3D 4C 4D 5C 5D"),
        LessonStep(
            _LEARNER,
            "9C 9D 10C 10D JC JD QC QD",
            phrase(
                "Linh chopped Bao's 2♥. You have passed, but four pairs in a row may chop out of turn. Press x to "
                "chop Linh."
            ),
            phrase(
                "The last one chopped pays for the whole chain: Linh owes you 2 for the red two and 3 for the pairs."
            ),
        ),
        *(LessonStep(seat, PASS) for seat in (_MAI, _BAO, _LINH)),
        LessonStep(
            _LEARNER,
            "3H 4H 5H",
            phrase("Nobody could answer, so you lead. Mark the run (sảnh) 3♥ 4♥ 5♥ and press enter."),
        ),
        *(LessonStep(seat, PASS) for seat in (_MAI, _BAO, _LINH)),
        LessonStep(
            _LEARNER,
            "7H",
            phrase(
                "Mai has not played a card yet. Whoever has played none when the first goes out is frozen. Lead 7♥."
            ),
        ),
        *(LessonStep(seat, PASS) for seat in (_MAI, _BAO)),
        LessonStep(_LINH, "8C"),
        LessonStep(
            _LEARNER,
            "AH",
            phrase("Play A♥ to go out first (nhất). Mai will be frozen (cóng), and pay you 4."),
            phrase(
                "The others play on for their places. Whoever is left holding a two pays for it (thối), so watch "
                "Bao's 2♠."
            ),
        ),
        LessonStep(_LINH, "2C"),
        LessonStep(_LINH, "AS AC AD"),
        LessonStep(_BAO, PASS),
        LessonStep(_LINH, "2D"),
    ),
)
