"""The rules, as a player reads them at the table."""

from jackhunt_tui.games.shedding.words.sentences import CARDS_SECTION
from jackhunt_tui.text.phrases import phrase

MANUAL = (
    (
        phrase("The aim"),
        phrase(
            "Be the first to play all 13 of your cards. That wins the round, and a round is one point. After the last "
            "round (of five, by default) the most points win; while the top is tied, everyone plays another."
        ),
    ),
    CARDS_SECTION,
    (
        phrase("Combinations"),
        phrase(
            "  Single           any card                 7♦\n"
            "  Pair, triple     two or three of a rank   5♠ 5♥\n"
            "  Run              3 or more in a row       7♠ 8♥ 9♦\n"
            "  Four of a kind   all four of a rank       Q♠ Q♣ Q♦ Q♥\n"
            "  Double run       3+ pairs in a row        3♠ 3♦ 4♣ 4♥ 5♠ 5♣\n"
            "A run may mix suits, and never wraps: A 2 3 is no run. A play beats the one on the table when it is of "
            "the same kind, has as many cards, and its highest card is higher."
        ),
    ),
    (
        phrase("A round"),
        phrase(
            "Whoever holds 3♠ opens the first round, and must play it, alone or in a combination. With two or three "
            "players the rest of the deck stays unseen, and the lowest card dealt stands in for 3♠.\n"
            "In turn, each player beats the table or passes. You may pass with a play in hand, but you are then out "
            "until the pile is cleared. When all the others have passed, the last to play clears the pile and leads "
            "anything. A leader cannot pass.\n"
            "The winner of a round leads the next, with any play."
        ),
    ),
    (
        phrase("Bombs"),
        phrase(
            "Four of a kind and the double run are bombs. On your turn you may put a bomb on anything, unless you "
            "have passed. The pile is cleared at once, so a bomb is never answered, and you lead. A bomb that is led "
            "also clears at once."
        ),
    ),
    (
        phrase("House rule: chops"),
        phrase(
            "Double runs are chops, and bombs no more. A chop has no twos in it. It beats one, two or three twos, or a "
            "lower chop of its length. It may be led, stays on the table, and can be answered. Four of a kind is "
            "still a bomb."
        ),
    ),
    (
        phrase("House rule: southern"),
        phrase(
            "Nothing clears at once, and double runs have no twos. Each step of this ladder beats the steps before "
            "it, a lower play of its own step, and the twos shown. It beats nothing else, and may be led.\n"
            "  Three pairs in a row   one two\n"
            "  Four of a kind         one two, or a pair of twos\n"
            "  Four pairs in a row    one two, or a pair of twos\n"
            "  Five pairs in a row    up to three twos\n"
            "  Six pairs in a row     up to three twos"
        ),
    ),
    (
        phrase("House rule: suited runs"),
        phrase(
            "A run in one suit with no two is suited. If you beat an unsuited run with a suited one, you may call. "
            "Until the pile is cleared, only suited runs, of any suit, and bombs may follow. A suited run that is led, "
            "or follows another suited run, cannot call."
        ),
    ),
    (
        phrase("House rule: twos in runs"),
        phrase("A two may end a run, as in Q K A 2, or a classic double run. With this rule off, no run holds a two."),
    ),
)
