"""The house rules that a host may choose for Tiến Lên, and the usual sets of them."""

from jackhunt_tui.game_interface.house_rules import HouseRule, Rules
from jackhunt_tui.games.shedding.rules import ROUNDS
from jackhunt_tui.text.phrases import phrase, phrase_in

HOUSE_RULES = (
    ROUNDS,
    HouseRule(
        "scoring",
        phrase("Scoring"),
        "places",
        {
            "places": phrase("play on for places (nhất, nhì, ba, bét); the last pays the first"),
            "cards": phrase("count cards (đếm lá): each pays the first out 1 a card"),
        },
    ),
    HouseRule(
        "instant_wins",
        phrase("Instant wins"),
        True,
        {
            True: phrase("a rare hand wins as it is dealt (tới trắng)"),
            False: phrase("every hand is played out"),
        },
    ),
    HouseRule(
        "penalties",
        phrase("Penalties"),
        True,
        {
            True: phrase("chops (chặt), leftovers (thối) and freezing (cóng) are paid for"),
            False: phrase("chops and leftovers cost nothing, and nobody is frozen"),
        },
    ),
    HouseRule(
        "out_of_turn",
        phrase("Out of turn"),
        True,
        {
            True: phrase("four pairs in a row (bốn đôi thông) may chop at any time"),
            False: phrase("every chop waits for its turn"),
        },
    ),
)

PRESETS: dict[str, Rules] = {
    "places": {},
    "cards": {"scoring": "cards"},
    "simple": {"instant_wins": False, "penalties": False, "out_of_turn": False},
}
PRESET_LABELS = {
    "places": phrase_in("preset", "places"),
    "cards": phrase_in("preset", "cards"),
    "simple": phrase_in("preset", "simple"),
}
