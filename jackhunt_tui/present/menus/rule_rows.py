"""A row for each house rule, and for each group of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from jackhunt_tui.game_interface.house_rules import HouseRule, RuleGroup, Rules, RuleValue, read_rules, with_defaults
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.forms import FormDisplay, Row, Terms, TextQuestion, choice, spell_plainly
from jackhunt_tui.present.menus.presets import differing
from jackhunt_tui.text.phrases import Joined, phrase, plural


@dataclass(frozen=True)
class RuleRows:
    """The rows of a game's house rules as they stand. Those that differ from the `preset` are marked."""

    display: FormDisplay
    terms: Terms
    preset: Rules
    change: Callable[[Terms], object]

    def rows(self, open_group: Callable[[RuleGroup], object]) -> Iterator[Row]:
        """The rules that are in no group, and then a row that opens each group."""
        yield from map(self._row, self._members(None))
        changed = differing(self.terms.rules, self.preset)
        for group in filter(None, dict.fromkeys(rule.group for rule in self._known)):
            count = sum(rule.key in changed for rule in self._members(group))
            label = phrase("{group}…", group=group.label)
            value = plural("{count} changed", "{count} changed", count) if count else ""
            run = partial(open_group, group)
            yield Row(label, run, group.help, value, key=f"group {group.key}", is_marked=count > 0)

    def of_group(self, group: RuleGroup) -> list[Row]:
        return [self._number_row(rule) if rule.is_number else self._row(rule) for rule in self._members(group)]

    @property
    def _known(self) -> tuple[HouseRule, ...]:
        return game_named(self.terms.game).house_rules

    def _members(self, group: RuleGroup | None) -> list[HouseRule]:
        return [rule for rule in self._known if rule.group == group]

    def _row(self, rule: HouseRule) -> Row:
        values = with_defaults(self._known, self.terms.rules)
        value, in_preset, idle = values[rule.key], self.preset.get(rule.key, rule.default), rule.idle(values)
        help: str = phrase("{rule}: {meaning}.", rule=rule.label, meaning=rule.meanings[value])
        if rule.group:  # only a group's box has room for more
            was = phrase("The preset has: {value}.", value=_spell(rule, in_preset)) if value != in_preset else ""
            help = Joined([help, Joined([idle, was])], "\n")
        pick, spell = partial(self._set, rule), partial(_spell, rule)
        row = choice(rule.label, list(rule.meanings), value, pick, help, spell, key=f"rule {rule.key}")
        return replace(row, is_marked=value != in_preset, is_dimmed=bool(idle))

    def _number_row(self, rule: HouseRule) -> Row:
        """A row whose number can be typed too, and that stops at the ends of its range."""
        numbers, value = list(rule.meanings), self.terms.rules.get(rule.key, rule.default)

        def step(by: int) -> None:
            self._set(rule, numbers[max(0, min(numbers.index(value) + by, len(numbers) - 1))])

        text = phrase("Type a number from {least} to {most}.", least=numbers[0], most=numbers[-1])
        question = TextQuestion(rule.label, text, lambda typed: str(rule.read(typed, rule.label)), str(value))
        return replace(self._row(rule), step=step, run=partial(self.display.ask, question, partial(self._set, rule)))

    def _set(self, rule: HouseRule, value: RuleValue) -> None:
        self.change(Terms(self.terms.game, read_rules(self._known, {**self.terms.rules, rule.key: value})))
        self.display.rebuild()  # the form behind a group's box is where its rows come from


def _spell(rule: HouseRule, value: RuleValue) -> str:
    return rule.value_labels[value] if value in rule.value_labels else spell_plainly(value)
