"""The rules of Tiến Lên, as a player reads them at the table."""

from jackhunt_tui.games.shedding.words.sentences import CARDS_SECTION
from jackhunt_tui.text.phrases import phrase

MANUAL = (
    (
        phrase("The aim"),
        phrase(
            "Go out (tới) before the others, and do not be caught with twos or bombs. Every point is paid by one "
            "player to another. After the last round (ván) the highest total wins; while the top is tied, everyone "
            "plays another."
        ),
    ),
    CARDS_SECTION,
    (
        phrase("Combinations"),
        phrase(
            "  Single (rác)                7♦\n"
            "  Pair (đôi)                  5♠ 5♥\n"
            "  Triple (sám cô)             5♠ 5♦ 5♥\n"
            "  Run (sảnh), 3 or more       7♠ 8♥ 9♦\n"
            "  Four of a kind (tứ quý)     Q♠ Q♣ Q♦ Q♥\n"
            "  Pairs in a row (đôi thông)  3♠ 3♦ 4♣ 4♥ 5♠ 5♣\n"
            "Three or more pairs in a row are also called a double run. No run of either sort holds a two (heo). A "
            "play beats one of the same kind and length whose highest card is lower."
        ),
    ),
    (
        phrase("A round"),
        phrase(
            "In the first round, and after an instant win, the lowest card dealt must open. Otherwise the last "
            "round's winner leads.\n"
            "Turns go counter-clockwise. Beat the pile or pass (bỏ lượt); a pass keeps you out until the pile is "
            "cleared. When nobody is left to answer, its owner leads, or the next player if the owner is out.\n"
            "The first out wins the round. The others play on for their places: nhất, nhì, ba, bét."
        ),
    ),
    (
        phrase("Bombs (hàng) and chops (chặt)"),
        phrase(
            "A bomb played on twos or on a lower bomb is a chop. Each step beats those above it here.\n"
            "  Bomb                  Worth   Chops\n"
            "  Three pairs in a row      3   one two\n"
            "  Four of a kind            4   up to two twos\n"
            "  Four pairs in a row       5   up to two twos\n"
            "  Five, six pairs        6, 7   up to three twos\n"
            "A black two is worth 1, and a red two 2. The owner of the last play chopped pays the last chopper for "
            "all the plays chopped on that pile, unless they went out with that play."
        ),
    ),
    (
        phrase("Out of turn"),
        phrase(
            "Four or more pairs in a row may chop at any time until the next cards are played, even after you have "
            "passed or the pile is cleared. That wipes all passes, and play goes on from you. The table waits a "
            "moment after all twos and bombs, whoever holds what."
        ),
    ),
    (
        phrase("Points"),
        phrase(
            "The last pays the first 2. With four players, the third pays the second 1.\n"
            "Leftovers (thối): the player left holding cards pays the worth of their twos and bombs to the last who "
            "went out.\n"
            "Frozen (cóng): if you have played no card when the first goes out, you stop, and pay the winner 4 and "
            "your hand's worth, in place of the payments above."
        ),
    ),
    (
        phrase("Instant wins (tới trắng)"),
        phrase(
            "These hands win as they are dealt, and each player pays 4. Best first: every rank from 3 to ace (the "
            "dragon, sảnh rồng); four twos; 13 cards of one color; five pairs in a row; any six pairs; four threes, "
            "in a round that the lowest card would open. Between two of a sort, the higher top card wins."
        ),
    ),
    (
        phrase("House rule: counting cards (đếm lá)"),
        phrase(
            "The round ends when the first goes out. Each of the others pays the winner 1 a card, and the worth of "
            "their leftovers. Being frozen costs 26 and the hand's worth, and an instant win is paid 26."
        ),
    ),
    (
        phrase("More words"),
        phrase(
            "  ♠ ♣ ♦ ♥                  bích, chuồn, rô, cơ\n"
            "  Jack, queen, king, ace   bồi, đầm, già, xì\n"
            "  One pile's turns         vòng"
        ),
    ),
)
