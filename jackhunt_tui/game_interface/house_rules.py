"""House rules: what a game lets the host choose, and how choices are read."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from jackhunt_tui.errors import UsageError
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import Joined, one_of, phrase

RuleValue = bool | int | str
Rules = Mapping[str, RuleValue]


def spelled(value: object) -> str:
    """A value as `--rule` takes it."""
    return str(value).strip().lower()


class NumberMeanings(Mapping[RuleValue, str]):
    """The meanings of a rule that is a number from 0 to 99, each made when it is asked for."""

    _NUMBERS = range(100)

    def __init__(self, meaning: Callable[[int], str]) -> None:
        self._meaning = meaning

    def __getitem__(self, value: RuleValue) -> str:
        if value not in self._NUMBERS:
            raise KeyError(value)
        return self._meaning(int(value))

    def __iter__(self) -> Iterator[int]:
        return iter(self._NUMBERS)

    def __len__(self) -> int:
        return len(self._NUMBERS)


class RuleGroup(Struct, frozen=True):
    """House rules that a form keeps behind one row."""

    key: str
    label: str
    help: str


class HouseRule(Struct, frozen=True, dict=True):
    """One choice that a game leaves to the host, with its valid values."""

    key: str
    label: str
    default: RuleValue
    meanings: Mapping[RuleValue, str]
    """Every valid value, with one line of at most 72 characters that explains it."""
    newer: Collection[RuleValue] = ()
    """The values that came after release 0.2.0, which refuses a table that has one. A newer rule lists them all."""
    group: RuleGroup | None = None
    """None for a rule that every form and every table's terms show."""
    value_labels: Mapping[Any, str] = {}
    """What a form calls the values that are words, and a number that is no count."""
    idle: Callable[[Rules], str] = lambda rules: ""
    """Says why it has no effect under the values of all the rules. Empty if it has one."""

    @property
    def is_number(self) -> bool:
        return type(self.default) is int

    @cached_property
    def _by_spelling(self) -> dict[str, RuleValue]:
        return {spelled(valid): valid for valid in self.meanings}

    def read(self, value: object, name: str = "") -> RuleValue:
        """The valid value that is spelled so. A refusal calls the rule by `name`, or else by its key."""
        if (valid := self._by_spelling.get(spelled(value))) is not None:
            return valid
        values = list(self._by_spelling)
        choices = one_of(values)
        if self.is_number:
            choices = phrase("{least} to {most}", least=values[0], most=values[-1])
        raise UsageError(
            phrase(
                "The rule {rule} cannot be {value}. Choose {choices}.",
                rule=name or self.key,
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


def with_defaults(known: Sequence[HouseRule], rules: Rules) -> dict[str, RuleValue]:
    return {rule.key: rules.get(rule.key, rule.default) for rule in known}


def explain_rules(known: Sequence[HouseRule], rules: Rules) -> list[str]:
    """Every rule that is in no group, and then the others that differ from the usual."""
    always = [rule.explain(rules.get(rule.key, rule.default)) for rule in known if not rule.group]
    return [*always, *_explain_changes([rule for rule in known if rule.group], with_defaults(known, rules))]


def explain_changes(known: Sequence[HouseRule], rules: Rules) -> list[str]:
    """Only what differs from the usual, and has an effect."""
    return _explain_changes(known, with_defaults(known, rules))


def explain_restored(known: Sequence[HouseRule], before: Rules, rules: Rules) -> list[str]:
    """The rules that are back to the usual, about which `explain_rules` is silent."""
    values = with_defaults(known, rules)
    restored = (rule for rule in known if rule.group and rule.key in before and rule.key not in rules)
    return [rule.explain(rule.default) for rule in restored if not rule.idle(values)]


def _explain_changes(some: Sequence[HouseRule], values: Rules) -> list[str]:
    """A line for each rule, but one line for all the numbers of a group."""
    lines: list[str] = []
    figures: dict[RuleGroup, list[str]] = {}
    for rule in some:
        if (value := values[rule.key]) == rule.default or rule.idle(values):
            continue
        if rule.group and rule.is_number:
            figures.setdefault(rule.group, []).append(Joined([rule.label, str(value)]))
        else:
            lines.append(rule.explain(value))
    for group, each in figures.items():
        lines.append(phrase("{rule}: {meaning}", rule=group.label, meaning=Joined(each, " · ")))
    return lines
