"""The house rules that a host may choose, and the usual sets of them."""

from jackhunt_tui.game_interface.house_rules import HouseRule, Rules
from jackhunt_tui.games.shedding.rules import ROUNDS
from jackhunt_tui.text.phrases import phrase, phrase_in

PRESET_LABELS = {
    "classic": phrase_in("preset", "classic"),
    "chops": phrase_in("preset", "chops"),
    "southern": phrase_in("preset", "southern"),
}
HOUSE_RULES = (
    ROUNDS,
    HouseRule(
        "bombs",
        phrase("Bombs"),
        "classic",
        {
            "classic": phrase("four of a kind or a double run beats anything and clears the pile"),
            "chops": phrase("a double run only chops twos; four of a kind is still a bomb"),
            "southern": phrase("double runs and fours beat twos and each other; none clears"),
        },
        value_labels=PRESET_LABELS,
    ),
    HouseRule(
        "suited_runs",
        phrase("Suited runs"),
        False,
        {
            False: phrase("the suits within a run do not matter, but for its top card"),
            True: phrase("a suited run may call, and only suited runs may then follow"),
        },
    ),
    HouseRule(
        "twos_in_runs",
        phrase("Twos in runs"),
        True,
        {True: phrase("a two may end a run, as in Q K A 2"), False: phrase("no run may hold a two")},
    ),
)

PRESETS: dict[str, Rules] = {
    "classic": {},
    "chops": {"bombs": "chops"},
    "southern": {"bombs": "southern", "twos_in_runs": False},
}
