"""The rules of Tiến Lên as a player reads them, made from one table's house rules."""

from jackhunt_tui.games.shedding.words.sentences import CARDS_SECTION
from jackhunt_tui.games.tien_len.rules.stakes import HouseRules, InstantKind, MoreRules, Stakes, stakes_of
from jackhunt_tui.text.phrases import Joined, phrase, plural

_COMBINATIONS = (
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
)
_MORE_WORDS = (
    phrase("More words"),
    phrase(
        "  ♠ ♣ ♦ ♥                  bích, chuồn, rô, cơ\n"
        "  Jack, queen, king, ace   bồi, đầm, già, xì\n"
        "  One pile's turns         vòng"
    ),
)
_CHAINS = {
    "sum": phrase("The owner of the last play chopped pays the last chopper for all the plays chopped on that pile."),
    "each": phrase("Every chop is paid apart: the owner of the play chopped pays its worth to the chopper."),
    "double": phrase(
        "The owner of the last play chopped on a pile pays the last chopper the worth of the first play chopped, "
        "doubled for each chop after the first."
    ),
}
_WINNING_HANDS: dict[InstantKind, str] = {
    "dragon": phrase("every rank from 3 to ace (the dragon, sảnh rồng)"),
    "twos": phrase("four twos"),
    "color": phrase("13 cards of one color"),
    "five pairs": phrase("five pairs in a row"),
    "six pairs": phrase("any six pairs"),
    "threes": phrase("four threes, in a round that the lowest card would open"),
    "three triples": phrase("three triples in a row, below two"),
    "two bombs": phrase("two bombs that share no rank"),
}


def manual(rules: HouseRules, more: MoreRules) -> list[tuple[str, str]]:
    """Headings and their text. What this table does not play by is left out."""
    stakes = stakes_of(rules, more)
    sections = [
        (phrase("The aim"), _aim(rules.rounds, stakes)),
        CARDS_SECTION,
        _COMBINATIONS,
        (phrase("A round"), _round(stakes)),
        (phrase("Bombs (hàng) and chops (chặt)"), _chops(stakes)),
        (phrase("Out of turn"), _out_of_turn(rules)),
        (phrase("Points"), Joined([_losing(stakes), *_penalties(stakes), *_last_play(stakes)], "\n")),
        (phrase("Instant wins (tới trắng)"), _instant_wins(stakes)),
        _MORE_WORDS,
    ]
    return [(heading, text) for heading, text in sections if text]


def _aim(rounds: int, stakes: Stakes) -> str:
    end = plural(
        "After {count} round (ván) the highest total wins; while the top is tied, everyone plays another.",
        "After {count} rounds (ván) the highest total wins; while the top is tied, everyone plays another.",
        rounds,
    )
    return Joined(
        [
            phrase("Go out (tới) before the others, and do not be caught with twos or bombs.")
            if stakes.leftovers_pay
            else phrase("Go out (tới) before the others."),
            phrase("Every point is paid by one player to another."),
            end if rounds else phrase("You play until the game is ended, and the highest total then wins."),
        ]
    )


def _round(stakes: Stakes) -> str:
    opening = (
        phrase("In the first round, and after an instant win, the lowest card dealt must open.")
        if stakes.instant_kinds
        else phrase("In the first round, the lowest card dealt must open.")
    )
    turns = phrase(
        "Turns go counter-clockwise. Beat the pile or pass (bỏ lượt); a pass keeps you out until the pile is "
        "cleared. When nobody is left to answer, its owner leads, or the next player if the owner is out."
    )
    end = (
        phrase("The first out wins the round. The others play on for their places: nhất, nhì, ba, bét.")
        if stakes.plays_on
        else phrase("The first out wins the round, and that ends it.")
    )
    return Joined([Joined([opening, phrase("Otherwise the last round's winner leads.")]), turns, end], "\n")


def _chops(stakes: Stakes) -> str:
    lines: list[str] = [
        phrase("A bomb played on twos or on a lower bomb is a chop. Each step beats those above it here."),
        _ladder(stakes),
    ]
    if stakes.chops_pay or stakes.leftovers_pay or stakes.last_two_pays:
        twos = phrase("A black two is worth {black}, and a red two {red}.", black=stakes.black_two, red=stakes.red_two)
        lines.append(twos)
    if not stakes.chops_pay:
        return Joined([*lines, phrase("A chop costs nothing.")], "\n")
    going_out = (
        phrase("They pay even if they went out with that play.")
        if stakes.out_pays
        else phrase("Nobody pays if they went out with that play.")
    )
    return Joined([*lines, Joined([_CHAINS[stakes.chain], going_out if stakes.plays_on else ""])], "\n")


def _ladder(stakes: Stakes) -> str:
    if not (stakes.chops_pay or stakes.leftovers_pay):
        return phrase(
            "  Bomb                  Chops\n"
            "  Three pairs in a row  one two\n"
            "  Four of a kind        up to two twos\n"
            "  Four pairs in a row   up to two twos\n"
            "  Five, six pairs       up to three twos"
        )
    longer = f"{stakes.pairs_worth(5)}, {stakes.pairs_worth(6)}"
    return phrase(
        "  Bomb                     Worth  Chops\n"
        "  Three pairs in a row  {three:8}  one two\n"
        "  Four of a kind        {kind:8}  up to two twos\n"
        "  Four pairs in a row   {four:8}  up to two twos\n"
        "  Five, six pairs       {longer:>8}  up to three twos",
        three=stakes.three_pairs,
        kind=stakes.four_of_a_kind,
        four=stakes.four_pairs,
        longer=longer,
    )


def _out_of_turn(rules: HouseRules) -> str:
    if not rules.out_of_turn:
        return phrase("At this table every chop waits for its turn.")
    return phrase(
        "Four or more pairs in a row may chop at any time until the next cards are played, even after you have "
        "passed or the pile is cleared. That wipes all passes, and play goes on from you. The table waits a "
        "moment after all twos and bombs, whoever holds what."
    )


def _losing(stakes: Stakes) -> str:
    if stakes.scoring == "cards":
        return phrase("Each loser pays the winner {points} a card (đếm lá).", points=stakes.card_pays)
    if stakes.scoring == "winner":
        return phrase(
            "Each loser pays the winner {points}, however many cards they hold (nhất ăn tất).", points=stakes.last_pays
        )
    return phrase(
        "The last pays the first {last}. With four players, the third pays the second {third}.",
        last=stakes.last_pays,
        third=stakes.third_pays,
    )


def _penalties(stakes: Stakes) -> list[str]:
    leftovers = (
        phrase(
            "Leftovers (thối): the player left holding cards pays the worth of their twos and bombs to the last who "
            "went out."
        )
        if stakes.plays_on
        else phrase("Leftovers (thối): each also pays the winner the worth of the twos and bombs that they hold.")
    )
    forfeit = stakes.frozen_pays
    frozen = phrase(
        "Frozen (cóng): if you have played no card when the first goes out, you stop, and pay the winner {price}, "
        "in place of the payments above.",
        price=phrase("{points} and your hand's worth", points=forfeit) if stakes.leftovers_pay else forfeit,
    )
    return [leftovers if stakes.leftovers_pay else "", frozen if stakes.freezing else ""]


def _last_play(stakes: Stakes) -> list[str]:
    twos = phrase("Going out with twos (về heo), in any place, costs their worth, paid to each other seat.")
    three = phrase(
        "If the winner's last play is 3♠ alone (về ba bích), each other seat pays them {points}.",
        points=stakes.spade_three_pays,
    )
    return [twos if stakes.last_two_pays else "", three if stakes.spade_three_pays else ""]


def _instant_wins(stakes: Stakes) -> str:
    if not stakes.instant_kinds:
        return ""
    return phrase(
        "These hands win as they are dealt, and each player pays {points}. Best first: {hands}. Between two of a "
        "sort, the higher top card wins.",
        points=stakes.instant_pays,
        hands=Joined((_WINNING_HANDS[kind] for kind in stakes.instant_kinds), "; "),
    )
