"""The rows that choose a game and its house rules, and that save those rules under a name."""

from collections.abc import Callable, Iterator
from functools import partial

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.house_rules import RuleValue, read_rules
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.present.forms import FormDisplay, Row, Terms, TextQuestion, choice, spell_plainly, tagline
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.store.setups import Setups, check_preset_name
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase

_WIDEST_NAME = 14


def presets_for(terms: Terms, setups: Setups) -> dict[str, dict[str, RuleValue]]:
    """What each preset would make of these terms. A built-in one leaves the number of rounds; a saved one sets all."""
    game = game_named(terms.game)
    governed = {key for rules in game.presets.values() for key in rules}
    others = {key: value for key, value in terms.rules.items() if key not in governed}
    return {name: {**others, **rules} for name, rules in game.presets.items()} | setups.presets.get(game.id, {})


def preset_of(terms: Terms, setups: Setups, picked: str = "") -> str:
    """The preset that these terms match, if any. Of several, `picked` comes first, and then the player's own."""
    presets = presets_for(terms, setups)
    return next((name for name in (picked, *reversed(presets)) if presets.get(name) == terms.rules), "")


class TermsRows:
    """The rows for a game and its rules, in a form or a lobby."""

    def __init__(self, display: FormDisplay, setups: Setups, name_of: Callable[[AnyGame], str]) -> None:
        self._display, self._setups, self._name_of = display, setups, name_of
        self.last_rules = dict(self._setups.rules)
        """Each game's, so that they are still there after a switch to another and back."""
        self._picked = ""

    def last_terms(self, game_id: str) -> Terms:
        return Terms(game_id, self.last_rules.get(game_id, {}))

    def rows(self, terms: Terms, change: Callable[[Terms], object]) -> Iterator[Row]:
        game, presets = game_named(terms.game), presets_for(terms, self._setups)
        self.last_rules[game.id] = terms.rules
        current = preset_of(terms, self._setups, self._picked)
        self._picked = current if current in self._saved(game) else self._picked

        def set_rule(key: str, value: RuleValue) -> None:
            change(Terms(game.id, read_rules(game.house_rules, {**terms.rules, key: value})))

        def set_preset(name: str) -> None:
            self._picked = name
            change(Terms(game.id, read_rules(game.house_rules, presets[name])))
            self._display.rebuild()  # two presets may hold the same rules

        def set_game(game_id: str) -> None:
            change(self.last_terms(game_id))

        yield choice(
            phrase("Game"),
            GAME_IDS,
            game.id,
            set_game,
            tagline(game),
            lambda each: self._name_of(game_named(each)),
            key="game",
        )
        if presets:
            help = phrase("A usual set of the house rules below.")
            if current in self._saved(game):
                help = phrase("The house rules that you saved as {name}.", name=current)
            yield choice(
                phrase("Preset"), list(presets), current, set_preset, help, partial(_spell, game), key="preset"
            )
        for rule in game.house_rules:
            value = terms.rules.get(rule.key, rule.default)
            meaning = phrase("{rule}: {meaning}.", rule=rule.label, meaning=rule.meanings[value])
            pick, spell = partial(set_rule, rule.key), partial(_spell_value, game)
            yield choice(rule.label, list(rule.meanings), value, pick, meaning, spell, key=f"rule {rule.key}")
        if game.house_rules:
            help = phrase("Under a name, which Preset then lists, and --preset takes.")
            yield Row(phrase("Save these rules"), partial(self._ask_for_name, terms), help, key="save")
        if current in self._saved(game):
            help = phrase("Forgets {name}. The rules above stay as they are.", name=current)
            delete = partial(self._ask_to_delete, game, current)
            yield Row(phrase("Delete this preset"), delete, help, key="delete")

    def _saved(self, game: AnyGame) -> dict[str, dict[str, RuleValue]]:
        return self._setups.presets.get(game.id, {})

    def _ask_for_name(self, terms: Terms) -> None:
        game = game_named(terms.game)

        def save(name: str) -> None:
            self._picked = name
            self._store(partial(self._setups.save_preset, game.id, name, terms.rules))

        def named(name: str) -> None:
            taken = self._setups.preset_named(game.id, name)
            if taken and self._saved(game)[taken] != terms.rules:
                text = phrase("You have other rules under the name {name}.", name=taken)
                self._display.confirm(
                    Choice(phrase("Replace?"), text, phrase("Replace"), phrase("Cancel")), lambda: save(taken)
                )
            else:
                save(taken or name)

        suggestion = self._picked if self._picked in self._saved(game) else ""
        text = phrase("What do you call these house rules?")
        self._display.ask(
            TextQuestion(phrase("Save these rules"), text, partial(check_preset_name, game), suggestion), named
        )

    def _ask_to_delete(self, game: AnyGame, name: str) -> None:
        text = phrase("The preset {name} will be gone for good.", name=name)
        question = Choice(phrase("Delete?"), text, phrase("Delete"), phrase("Cancel"))
        self._display.confirm(question, partial(self._store, partial(self._setups.delete_preset, game.id, name)))

    def _store(self, change: Callable[[], object]) -> None:
        try:
            change()
        except JackhuntError as error:
            self._display.refuse(clean(error.sentence))
        self._display.rebuild()


def _spell_value(game: AnyGame, value: RuleValue) -> str:
    """A rule's value in words. One that is a word reads as the preset of that name does."""
    return game.preset_label(value) if isinstance(value, str) else spell_plainly(value)


def _spell(game: AnyGame, preset: str) -> str:
    if preset in game.presets:
        return game.preset_label(preset)
    return fit(preset, _WIDEST_NAME) or phrase("custom")
