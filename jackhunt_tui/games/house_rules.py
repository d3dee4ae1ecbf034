"""House rules: what a game lets the host choose, and how choices are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from jackhunt_tui.errors import UsageError
from jackhunt_tui.text import listed, quoted

RuleValue = bool | int | str
Rules = Mapping[str, RuleValue]


def spelled(value: object) -> str:
    """A value as `--rule` takes it."""
    return str(value).strip().lower()


@dataclass(frozen=True)
class HouseRule:
    key: str
    label: str
    default: RuleValue
    meanings: Mapping[RuleValue, str]
    """Every valid value, with one line of at most 72 characters that explains it."""

    def read(self, value: object) -> RuleValue:
        for valid in self.meanings:
            if spelled(valid) == spelled(value):
                return valid
        values = [spelled(valid) for valid in self.meanings]
        choices = f"{values[0]} to {values[-1]}" if type(self.default) is int else listed(values, "or")
        raise UsageError(f"The rule {self.key} cannot be {quoted(value)}. Choose {choices}.")


def read_rules(known: Sequence[HouseRule], given: Mapping[str, object]) -> dict[str, RuleValue]:
    """Checks the given rules, and returns those that differ from the defaults."""
    by_key = {rule.key: rule for rule in known}
    chosen: dict[str, RuleValue] = {}
    for key, value in given.items():
        rule = by_key.get(spelled(key))
        if rule is None:
            valid = f"Choose {listed(list(by_key), 'or')}." if known else "This game has no house rules."
            raise UsageError(f"There is no rule called {quoted(key)}. {valid}")
        chosen[rule.key] = rule.read(value)
    return {key: value for key, value in chosen.items() if value != by_key[key].default}


def explain_rules(known: Sequence[HouseRule], rules: Rules) -> list[str]:
    return [f"{rule.label}: {rule.meanings[rules.get(rule.key, rule.default)]}" for rule in known]
