"""The rows that choose a game and its house rules, and that save those rules under a name."""

from collections.abc import Callable, Iterator
from functools import partial

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.house_rules import RuleGroup, RuleValue, read_rules
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.present.forms import FormDisplay, Row, Subform, Terms, TextQuestion, choice, tagline
from jackhunt_tui.present.menus.presets import nearest_preset, preset_of, presets_for
from jackhunt_tui.present.menus.rule_rows import RuleRows
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.store.setups import Setups, check_preset_name
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase

_WIDEST_NAME = 14


class TermsRows:
    """The rows for a game and its rules, in a form or a lobby."""

    def __init__(
        self,
        display: FormDisplay,
        setups: Setups,
        name_of: Callable[[AnyGame], str],
        group_view: Callable[[list[Row]], list[Row]] = list,
    ) -> None:
        """Makes the rows. Those of an open group pass through `group_view` each time that they are shown."""
        self._display, self._setups, self._name_of, self._group_view = display, setups, name_of, group_view
        self.last_rules = dict(self._setups.rules)
        """Each game's, so that they are still there after a switch to another and back."""
        self._picked = ""
        self._based_on: dict[str, str] = {}
        """By game, the preset that its rules last matched."""
        self._custom: dict[str, dict[str, RuleValue]] = {}
        """By game, the last rules that matched none. Stepping through the presets comes round to them again."""
        self._rule_rows: RuleRows | None = None

    def last_terms(self, game_id: str) -> Terms:
        return Terms(game_id, self.last_rules.get(game_id, {}))

    def rows(self, terms: Terms, change: Callable[[Terms], object]) -> Iterator[Row]:
        game, presets = game_named(terms.game), presets_for(terms, self._setups)
        self.last_rules[game.id] = terms.rules
        current = preset_of(terms, self._setups, self._picked)
        self._picked = current if current in self._saved(game) else self._picked
        known = (name for name in (current, self._based_on.get(game.id, "")) if name in presets)
        base = self._based_on[game.id] = next(known, "") or nearest_preset(terms.rules, presets)
        if not current:
            self._custom[game.id] = terms.rules
        if game.id in self._custom and not preset_of(Terms(game.id, self._custom[game.id]), self._setups):
            presets[""] = self._custom[game.id]
        self._rule_rows = RuleRows(self._display, terms, presets.get(base, {}), change)

        def set_preset(name: str) -> None:
            self._picked = name or self._picked
            if not name:
                del self._based_on[game.id]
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
        if game.presets:
            help, spell = self._about(game, current, base), partial(self._spell, game)
            yield choice(phrase("Preset"), list(presets), current, set_preset, help, spell, key="preset")
        yield from self._rule_rows.rows(self._open_group)
        if game.house_rules:
            help = phrase("Under a name, which Preset then lists, and --preset takes.")
            yield Row(phrase("Save these rules"), partial(self._ask_for_name, terms), help, key="save")
        if current in self._saved(game):
            help = phrase("Forgets {name}. The rules above stay as they are.", name=current)
            delete = partial(self._ask_to_delete, game, current)
            yield Row(phrase("Delete this preset"), delete, help, key="delete")

    def _open_group(self, group: RuleGroup) -> None:
        self._display.open_subform(Subform(group.label, partial(self._group_rows, group)))

    def _group_rows(self, group: RuleGroup) -> list[Row]:
        return self._group_view(self._rule_rows.of_group(group)) if self._rule_rows else []

    def _about(self, game: AnyGame, preset: str, base: str) -> str:
        if preset in self._saved(game):
            return phrase("The house rules that you saved as {name}.", name=preset)
        if not preset:
            return phrase("The preset {name}, but for the rules marked •.", name=self._spell(game, base))
        return game.preset_notes.get(preset) or phrase("A usual set of the house rules below.")

    def _spell(self, game: AnyGame, preset: str) -> str:
        if preset in game.presets and preset not in self._saved(game):
            return game.preset_label(preset)
        return fit(preset, _WIDEST_NAME) or phrase("custom")

    def _saved(self, game: AnyGame) -> dict[str, dict[str, RuleValue]]:
        return self._setups.presets.get(game.id, {})

    def _ask_for_name(self, terms: Terms) -> None:
        game = game_named(terms.game)

        def save(name: str) -> None:
            self._picked = name
            self._store(partial(self._setups.save_preset, game.id, name, terms.rules))

        def check(typed: str) -> str:
            return self._setups.preset_named(game.id, typed) or check_preset_name(game, typed)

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
        self._display.ask(TextQuestion(phrase("Save these rules"), text, check, suggestion), named)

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
