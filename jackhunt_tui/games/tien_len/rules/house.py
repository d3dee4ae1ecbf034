"""The house rules that a host may choose for Tiến Lên, in the order of a form."""

from collections.abc import Callable, Mapping

from jackhunt_tui.game_interface.house_rules import HouseRule, NumberMeanings, RuleGroup, Rules, RuleValue
from jackhunt_tui.games.shedding.rules import ROUNDS
from jackhunt_tui.games.tien_len.rules import idle
from jackhunt_tui.games.tien_len.rules.presets import PRESET_LABELS
from jackhunt_tui.games.tien_len.rules.stakes import USUAL_STAKES
from jackhunt_tui.text.phrases import phrase, phrase_in

_CHOPS = RuleGroup("chops", phrase("Chops"), phrase("Chopping (chặt) out of turn, and who pays for a chain."))
_PENALTIES = RuleGroup(
    "penalties", phrase("Penalties"), phrase("Leftovers (thối), freezing (cóng), and going out on a two.")
)
_PRICES = RuleGroup("prices", phrase("Prices"), phrase("What twos, bombs, places and all else cost."))
_INSTANT = RuleGroup("instant", phrase("Instant wins"), phrase("Which hands win as they are dealt (tới trắng)."))

Idle = Callable[[Rules], str]


def _newer(
    key: str, label: str, group: RuleGroup, meanings: Mapping[RuleValue, str], why_idle: Idle, **value_labels: str
) -> HouseRule:
    """A rule that release 0.2.0 does not have."""
    return HouseRule(key, label, getattr(USUAL_STAKES, key), meanings, meanings, group, value_labels, why_idle)


def _switch(key: str, label: str, group: RuleGroup, on: str, off: str, why_idle: Idle = idle.never) -> HouseRule:
    return _newer(key, label, group, {True: on, False: off}, why_idle)


def _price(key: str, label: str, meaning: Callable[[int], str], why_idle: Idle = idle.never) -> HouseRule:
    return _newer(key, label, _PRICES, NumberMeanings(meaning), why_idle)


def _worth(points: int) -> str:
    return phrase("worth {points} when it is paid for", points=points)


def _instant(key: str, label: str, hand: str) -> HouseRule:
    on, off = phrase("{hand} wins at once", hand=hand), phrase("no instant win")
    return _switch(key, label, _INSTANT, on, off, idle.without_instant_wins)


HOUSE_RULES = (
    ROUNDS,
    HouseRule(
        "scoring",
        phrase("Scoring"),
        "places",
        {
            "places": phrase("play on for places (nhất, nhì, ba, bét); the last pays the first"),
            "cards": phrase("count cards (đếm lá): each pays the first out for every card left"),
            "winner": phrase("winner takes all (nhất ăn tất): each pays the first out the same"),
        },
        newer=("winner",),
        value_labels=PRESET_LABELS,
    ),
    HouseRule(
        "out_of_turn",
        phrase("Out of turn"),
        True,
        {
            True: phrase("four pairs in a row (bốn đôi thông) may chop at any time"),
            False: phrase("every chop waits for its turn"),
        },
        group=_CHOPS,
    ),
    _newer(
        "chain",
        phrase("Chain of chops"),
        _CHOPS,
        {
            "sum": phrase("the last one chopped pays for all the plays chopped"),
            "each": phrase("every chop is paid apart, by the one chopped"),
            "double": phrase("the last one chopped pays, and each chop doubles the price"),
        },
        idle.without_paid_chops,
        sum=phrase_in("chain", "sum"),
        each=phrase_in("chain", "each"),
        double=phrase_in("chain", "double"),
    ),
    _switch(
        "out_pays",
        phrase("Out still pays"),
        _CHOPS,
        phrase("a chop of your last play costs you all the same"),
        phrase("nobody pays for a chop of the play that took them out"),
        idle.without_chops_after_going_out,
    ),
    HouseRule(
        "penalties",
        phrase("Penalties"),
        True,
        {
            True: phrase("chops, leftovers and freezing each go by their own switch"),
            False: phrase("chops and leftovers cost nothing, and nobody is frozen"),
        },
        group=_PENALTIES,
        idle=idle.with_no_penalty_on,
    ),
    _switch(
        "chops_pay",
        phrase("Paid chops"),
        _PENALTIES,
        phrase("whoever is chopped (chặt) pays the chopper"),
        phrase("a chop (chặt) costs nothing"),
        idle.without_penalties,
    ),
    _switch(
        "leftovers_pay",
        phrase("Leftovers"),
        _PENALTIES,
        phrase("twos and bombs left in a hand (thối) are paid for"),
        phrase("twos and bombs left in a hand (thối) cost nothing"),
        idle.without_penalties,
    ),
    _switch(
        "freezing",
        phrase("Freezing"),
        _PENALTIES,
        phrase("who has played no card when the first goes out is frozen (cóng)"),
        phrase("nobody is frozen (cóng)"),
        idle.without_penalties,
    ),
    _switch(
        "last_two_pays",
        phrase("Out on a two"),
        _PENALTIES,
        phrase("whoever goes out with twos pays their worth to each other seat"),
        phrase("going out with twos costs nothing"),
    ),
    _price("black_two", phrase("Black two"), _worth, idle.without_paid_twos),
    _price("red_two", phrase("Red two"), _worth, idle.without_paid_twos),
    _price("three_pairs", phrase("Three pairs"), _worth, idle.without_paid_bombs),
    _price("four_of_a_kind", phrase("Four of a kind"), _worth, idle.without_paid_bombs),
    _price(
        "four_pairs",
        phrase("Four pairs"),
        lambda points: phrase("worth {points}, and 1 more for each further pair", points=points),
        idle.without_paid_bombs,
    ),
    _price(
        "last_pays",
        phrase("Losing"),
        lambda points: phrase("the last pays the first {points}; with winner takes all, each does", points=points),
        idle.when_cards_count,
    ),
    _price(
        "third_pays",
        phrase("Third place"),
        lambda points: phrase("with four players, the third pays the second {points}", points=points),
        idle.without_places,
    ),
    _price(
        "card_pays",
        phrase("A card left"),
        lambda points: phrase("each costs {points}", points=points),
        idle.unless_cards_count,
    ),
    _price(
        "frozen_times",
        phrase("Frozen ×"),
        lambda times: phrase("a frozen player pays {times} × the price of losing, or of 13 cards", times=times),
        idle.without_freezing,
    ),
    _price(
        "instant_times",
        phrase("Instant win ×"),
        lambda times: phrase("each pays {times} × the price of losing, or of 13 cards", times=times),
        idle.without_winning_hands,
    ),
    _price(
        "spade_three_pays",
        phrase("Out on 3♠"),
        lambda points: phrase("each pays {points} to a winner whose last play is 3♠ alone", points=points),
    ),
    HouseRule(
        "instant_wins",
        phrase("Instant wins"),
        True,
        {
            True: phrase("a rare hand wins as it is dealt (tới trắng)"),
            False: phrase("every hand is played out"),
        },
        group=_INSTANT,
        idle=idle.with_no_hand_on,
    ),
    _instant("win_dragon", phrase("The dragon"), phrase("a hand with every rank from 3 to ace")),
    _instant("win_four_twos", phrase("Four twos"), phrase("a hand with all four twos")),
    _instant("win_one_color", phrase("One color"), phrase("a hand that is all red or all black")),
    _instant("win_five_pairs", phrase("Five pairs"), phrase("a hand with five pairs in a row")),
    _instant("win_six_pairs", phrase("Six pairs"), phrase("a hand with any six pairs")),
    _instant("win_four_threes", phrase("Four threes"), phrase("if the lowest card opens, a hand with four threes")),
    _instant("win_three_triples", phrase("Three triples"), phrase("a hand with three triples in a row")),
    _instant("win_two_bombs", phrase("Two bombs"), phrase("a hand with two bombs")),
)
