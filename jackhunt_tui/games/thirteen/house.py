"""The house rules that a host may choose, and the usual sets of them."""

from jackhunt_tui.games.house_rules import HouseRule, Rules

HOUSE_RULES = (
    HouseRule(
        "rounds",
        "Rounds",
        5,
        {
            count: f"{count} rounds, and more while the top score is tied" if count > 1 else "1 round decides the game"
            for count in range(1, 100)
        },
    ),
    HouseRule(
        "bombs",
        "Bombs",
        "classic",
        {
            "classic": "four of a kind or a double run beats anything and clears the pile",
            "chops": "a double run only chops twos; four of a kind is still a bomb",
            "southern": "double runs and fours beat twos and each other; none clears",
        },
    ),
    HouseRule(
        "suited_runs",
        "Suited runs",
        False,
        {
            False: "the suits within a run do not matter, but for its top card",
            True: "a suited run may call, and only suited runs may then follow",
        },
    ),
    HouseRule(
        "twos_in_runs",
        "Twos in runs",
        True,
        {True: "a two may end a run, as in Q K A 2", False: "no run may hold a two"},
    ),
)

PRESETS: dict[str, Rules] = {
    "classic": {},
    "chops": {"bombs": "chops"},
    "southern": {"bombs": "southern", "twos_in_runs": False},
}
