"""Rows that choose a game and its house rules: in a lobby, and before a solo game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from jackhunt_tui.games import GAME_IDS, game_named
from jackhunt_tui.games.house_rules import RuleValue, read_rules
from jackhunt_tui.ui.kit.menu import Row, choice

RulesByGame = dict[str, dict[str, RuleValue]]


class Terms(NamedTuple):
    game: str
    rules: dict[str, RuleValue]


def game_row(game_id: str, pick: Callable[[str], object]) -> Row:
    return choice("Game", GAME_IDS, game_id, pick, f"{game_named(game_id).tagline}.", lambda id: game_named(id).title)


def terms_rows(terms: Terms, change: Callable[[Terms], object], last_rules: RulesByGame) -> Iterator[Row]:
    """Keeps each game's rules in `last_rules`, so that they are still there after a switch to another and back."""
    game = game_named(terms.game)
    last_rules[game.id] = terms.rules

    def set_rules(rules: dict[str, RuleValue]) -> None:
        change(Terms(game.id, read_rules(game.house_rules, rules)))

    def set_rule(key: str, value: RuleValue) -> None:
        set_rules({**terms.rules, key: value})

    yield game_row(game.id, lambda game_id: change(Terms(game_id, last_rules.get(game_id, {}))))
    if game.presets:
        governed = {key for rules in game.presets.values() for key in rules}
        others = {key: value for key, value in terms.rules.items() if key not in governed}
        current = next((name for name, rules in game.presets.items() if {**others, **rules} == terms.rules), "custom")
        yield choice(
            "Preset",
            list(game.presets),
            current,
            lambda name: set_rules({**others, **game.presets[name]}),
            "A usual set of the house rules below.",
        )
    for rule in game.house_rules:
        value = terms.rules.get(rule.key, rule.default)
        meaning = f"{rule.label}: {rule.meanings[value]}."
        yield choice(rule.label, list(rule.meanings), value, partial(set_rule, rule.key), meaning)
