"""The form for a new LAN table. All but its name, its size and its code can be changed in the lobby too."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from jackhunt_tui.game_interface.bots import SEATABLE
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.forms import (
    FormDisplay,
    Row,
    Terms,
    TextQuestion,
    bot_help,
    bot_label,
    choice,
    game_label,
    hints_row,
    rotation_row,
    timer_row,
)
from jackhunt_tui.present.menus.terms import TermsRows
from jackhunt_tui.store.setups import Setups, TableChoices
from jackhunt_tui.table.people.names import check_table_name
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.text.phrases import phrase

_NAME_LABEL, _NAME_HELP = phrase("Table name"), phrase("What friends see in their list.")


class HostForm:
    """The choices for a new LAN table, which open as the last one was left. `host` gets them with their setup."""

    def __init__(
        self, display: FormDisplay, host: Callable[[Setup, TableChoices], object], usual_name: str, setups: Setups
    ) -> None:
        self._display, self._host, self._usual_name, self._setups = display, host, usual_name, setups
        self._choices = replace(setups.host, seats=setups.host.seats or game_named(setups.host.game).max_players)
        self._terms_rows = TermsRows(display, setups, game_label)
        self.terms = self._terms_rows.last_terms(self._choices.game)

    def rows(self) -> Iterator[Row]:
        game, choices = game_named(self.terms.game), self._choices
        later = phrase("The game, its rules, the bots and the timer can still be changed in the lobby.")
        yield Row(phrase("Open the table"), self.open, later, key="open")
        game_row, *rules = self._terms_rows.rows(self.terms, self._set_terms)
        yield game_row
        counts, yours = range(game.min_players, game.max_players + 1), phrase("Yours included. Not all need be filled.")
        yield choice(phrase("Seats"), counts, choices.seats, self._set_seats, yours, key="seats")
        yield Row(_NAME_LABEL, self._rename, _NAME_HELP, self._name, key="name")
        code = phrase("Guests need a code that you say aloud.")
        yield choice(
            phrase("Private"), (False, True), choices.private, lambda on: self._change(private=on), code, key="private"
        )
        qr = phrase("Friends join from a phone, by a QR code, with nothing to install.")
        yield choice(
            phrase("Phones"), (False, True), choices.phones, lambda on: self._change(phones=on), qr, key="phones"
        )
        yield from rules
        yield from self._bot_rows()
        yield hints_row(choices.hints, lambda on: self._change(hints=on))
        yield timer_row(choices.timer, lambda seconds: self._change(timer=seconds))
        yield rotation_row(phrase("With a queue"), choices.rotation, lambda rotation: self._change(rotation=rotation))

    def open(self) -> None:
        choices = self._choices
        self._setups.remember(choices, self._terms_rows.last_rules)
        setup = Setup(
            game=choices.game,
            capacity=choices.seats,
            name=self._name,
            rules=self.terms.rules,
            hints=choices.hints,
            timer=choices.timer,
            rotation=choices.rotation,
        )
        self._host(setup, choices)

    @property
    def _name(self) -> str:
        return self._choices.name or self._usual_name

    def _bot_rows(self) -> Iterator[Row]:
        bots = self._choices.bots
        level = bots[-1] if bots else "normal"
        yield choice(
            phrase("Bots"),
            range(self._choices.seats),
            len(bots),
            lambda count: self._change(bots=(*bots, *[level] * count)[:count]),
            phrase("Each takes a seat that a friend could have."),
            key="bots",
        )
        if bots:
            yield choice(
                phrase("All bots"),
                SEATABLE,
                level if len(set(bots)) == 1 else "",
                lambda picked: self._change(bots=(picked,) * len(bots)),
                bot_help(self.terms.game, level, phrase("Sets the level of every bot.")),
                lambda picked: bot_label(picked) or phrase("mixed"),
                key="level",
            )

    def _change(self, **changes: object) -> None:
        self._choices = replace(self._choices, **changes)
        self._display.rebuild()

    def _set_terms(self, terms: Terms) -> None:
        """Changes the game or its rules. A table with every seat of its game has every seat of the next too."""
        seats, most = self._choices.seats, game_named(terms.game).max_players
        at_its_largest = seats == game_named(self.terms.game).max_players
        self.terms, self._choices = terms, replace(self._choices, game=terms.game)
        self._set_seats(most if at_its_largest else min(seats, most))

    def _set_seats(self, seats: int) -> None:
        self._change(seats=seats, bots=self._choices.bots[: seats - 1])

    def _rename(self) -> None:
        question = TextQuestion(_NAME_LABEL, _NAME_HELP, check_table_name, self._name)
        self._display.ask(question, lambda name: self._change(name="" if name == self._usual_name else name))
