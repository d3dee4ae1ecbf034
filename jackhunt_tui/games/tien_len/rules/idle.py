"""When a house rule has no effect. Each function takes every rule's value, and gives the reason, or else nothing."""

from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.tien_len.rules.stakes import INSTANT_SWITCHES, PENALTY_SWITCHES
from jackhunt_tui.text.phrases import phrase


def never(rules: Rules) -> str:
    return ""


def without_penalties(rules: Rules) -> str:
    return "" if rules["penalties"] else phrase("No effect while penalties are off.")


def with_no_penalty_on(rules: Rules) -> str:
    return "" if any(rules[key] for key in PENALTY_SWITCHES) else phrase("No effect while the next three are off.")


def without_paid_chops(rules: Rules) -> str:
    return without_penalties(rules) or ("" if rules["chops_pay"] else phrase("No effect while chops cost nothing."))


def without_chops_after_going_out(rules: Rules) -> str:
    return without_paid_chops(rules) or without_places(rules)


def without_paid_bombs(rules: Rules) -> str:
    is_paid = rules["chops_pay"] or rules["leftovers_pay"]
    return without_penalties(rules) or ("" if is_paid else phrase("No effect while chops and leftovers cost nothing."))


def without_paid_twos(rules: Rules) -> str:
    return "" if rules["last_two_pays"] else without_paid_bombs(rules)


def without_freezing(rules: Rules) -> str:
    return without_penalties(rules) or ("" if rules["freezing"] else phrase("No effect while nobody is frozen."))


def without_places(rules: Rules) -> str:
    return "" if rules["scoring"] == "places" else phrase("No effect unless you play on for places.")


def when_cards_count(rules: Rules) -> str:
    return phrase("No effect while cards are counted.") if rules["scoring"] == "cards" else ""


def unless_cards_count(rules: Rules) -> str:
    return "" if rules["scoring"] == "cards" else phrase("No effect unless cards are counted.")


def without_instant_wins(rules: Rules) -> str:
    return "" if rules["instant_wins"] else phrase("No effect while instant wins are off.")


def with_no_hand_on(rules: Rules) -> str:
    return (
        "" if any(rules[key] for key in INSTANT_SWITCHES.values()) else phrase("No effect while no hand wins at once.")
    )


def without_winning_hands(rules: Rules) -> str:
    return without_instant_wins(rules) or with_no_hand_on(rules)
