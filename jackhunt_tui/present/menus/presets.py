"""Which presets a game offers, and which of them some house rules match or are nearest to."""

from collections.abc import Mapping

from jackhunt_tui.game_interface.house_rules import Rules, RuleValue
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.forms import Terms
from jackhunt_tui.store.setups import Setups


def presets_for(terms: Terms, setups: Setups) -> dict[str, dict[str, RuleValue]]:
    """What each preset would make of these terms. A built-in one leaves the number of rounds; a saved one sets all."""
    game = game_named(terms.game)
    governed = {key for rules in game.presets.values() for key in rules}
    governed |= {rule.key for rule in game.house_rules if rule.group}
    others = {key: value for key, value in terms.rules.items() if key not in governed}
    return {name: {**others, **rules} for name, rules in game.presets.items()} | setups.presets.get(game.id, {})


def preset_of(terms: Terms, setups: Setups, picked: str = "") -> str:
    """The preset that these terms match, if any. Of several, `picked` comes first, and then the player's own."""
    presets = presets_for(terms, setups)
    return next((name for name in (picked, *reversed(presets)) if presets.get(name) == terms.rules), "")


def nearest_preset(rules: Rules, presets: Mapping[str, Rules]) -> str:
    return min(presets, key=lambda name: len(differing(rules, presets[name])), default="")


def differing(one: Rules, other: Rules) -> set[str]:
    """The keys of the rules in which two sets differ. Both are without the defaults."""
    return {key for key in {*one, *other} if one.get(key) != other.get(key)}
