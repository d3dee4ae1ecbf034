"""House rules: what a game lets the host choose, and how choices are read."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from jackhunt_tui.errors import UsageError
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import Joined, one_of, phrase

RuleValue = bool | int | str
Rules = Mapping[str, RuleValue]


def spelled(value: object) -> str:
    """A value as `--rule` takes it."""
    return str(value).strip().lower()


@dataclass(frozen=True)
class HouseRule:
    """One choice that a game leaves to the host, with its valid values."""

    key: str
    label: str
    default: RuleValue
    meanings: Mapping[RuleValue, str]
    """Every valid value, with one line of at most 72 characters that explains it."""
    newer: Collection[RuleValue] = ()
    """The values that came after release 0.2.0, which refuses a table that has one."""

    def read(self, value: object) -> RuleValue:
        for valid in self.meanings:
            if spelled(valid) == spelled(value):
                return valid
        values = [spelled(valid) for valid in self.meanings]
        choices = one_of(values)
        if type(self.default) is int:
            choices = phrase("{least} to {most}", least=values[0], most=values[-1])
        raise UsageError(
            phrase(
                "The rule {rule} cannot be {value}. Choose {choices}.",
                rule=self.key,
                value=quoted(value),
                choices=choices,
            )
        )

    def explain(self, value: RuleValue) -> str:
        """A value with its meaning: `Rounds: 1 round decides the game`."""
        return phrase("{rule}: {meaning}", rule=self.label, meaning=self.meanings[value])


def read_rules(known: Sequence[HouseRule], given: Mapping[str, object]) -> dict[str, RuleValue]:
    """Checks the given rules, and returns those that differ from the defaults."""
    by_key = {rule.key: rule for rule in known}
    chosen: dict[str, RuleValue] = {}
    for key, value in given.items():
        rule = by_key.get(spelled(key))
        if rule is None:
            valid = (
                phrase("Choose {choices}.", choices=one_of(by_key))
                if known
                else phrase("This game has no house rules.")
            )
            raise UsageError(Joined([phrase("There is no rule called {name}.", name=quoted(key)), valid]))
        chosen[rule.key] = rule.read(value)
    return {key: value for key, value in chosen.items() if value != by_key[key].default}


def has_newer_rules(known: Sequence[HouseRule], rules: Rules) -> bool:
    """Whether any value is one of the `newer`. `rules` are without the defaults, as `read_rules` gives them."""
    return any(rule.key in rules and rules[rule.key] in rule.newer for rule in known)


def explain_rules(known: Sequence[HouseRule], rules: Rules) -> list[str]:
    return [rule.explain(rules.get(rule.key, rule.default)) for rule in known]
