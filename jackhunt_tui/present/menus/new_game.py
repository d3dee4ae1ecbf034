"""The form for a game on this machine alone: any seat is a bot's, or a person's at this keyboard."""

from collections.abc import Callable, Iterator
from functools import partial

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
    level_label,
)
from jackhunt_tui.present.menus.terms import TermsRows
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.store.setups import PERSON, Setups, SoloChoices
from jackhunt_tui.table.people.names import bot_name, check_name
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase

_LONGEST_NAME_SHOWN = 28


def against(game_id: str, level: str) -> SoloChoices:
    """The usual seats, with every bot at one level."""
    return SoloChoices(game_id, level, _at_level(SoloChoices().seats, level))


class NewGameForm:
    """The choices for a new game, which open as they were last dealt. `deal` gets them once they make one."""

    def __init__(
        self,
        display: FormDisplay,
        deal: Callable[[Setup, list[Seat]], object],
        settings: Settings,
        setups: Setups,
        choices: SoloChoices | None = None,
    ) -> None:
        self._display, self._start, self._settings, self._setups = display, deal, settings, setups
        self._choices = choices or setups.play
        self._terms_rows = TermsRows(display, setups, game_label)
        self.terms = self._terms_rows.last_terms(self._choices.game)

    def rows(self) -> Iterator[Row]:
        game, choices = game_named(self.terms.game), self._choices
        yield Row(phrase("Deal"), self.deal, phrase("Start the game."), key="deal")
        yield from self._terms_rows.rows(self.terms, self._set_terms)
        counts = range(game.min_players, game.max_players + 1)
        together = phrase("People and bots together.")
        every_bot = bot_help(game.id, choices.level, phrase("Sets the level of every bot below."))
        yield choice(phrase("Players"), counts, len(choices.seats), self._set_players, together, key="players")
        yield choice(phrase("All bots"), SEATABLE, choices.level, self._set_level, every_bot, bot_label, key="level")
        for number, seat in enumerate(self._seats()):
            yield self._seat_row(number, seat)

    def deal(self) -> None:
        if PERSON not in self._choices.seats:
            self._display.refuse(phrase("Give at least one seat to a person. Bots alone play in: jackhunt simulate"))
            return
        self._setups.remember(self._choices, self._terms_rows.last_rules)
        seats = self._seats()
        self._start(Setup(game=self.terms.game, capacity=len(seats), rules=self.terms.rules), seats)

    def _seat_row(self, number: int, seat: Seat) -> Row:
        if seat.bot:
            shown: str = phrase("{name}, {level} bot", name=seat.name, level=level_label(seat.bot))
            help = bot_help(self.terms.game, seat.bot, phrase("A bot, or a person at this keyboard."))
        else:
            shown = fit(seat.name, _LONGEST_NAME_SHOWN)
            help = phrase("A bot, or a person at this keyboard. Enter changes the name.")
        return choice(
            _seat_label(number),
            (PERSON, *SEATABLE),
            self._choices.seats[number],
            partial(self._set_kind, number),
            help,
            lambda _: shown,
            None if seat.bot else partial(self._rename, number),
            key=f"seat {number}",
        )

    def _seats(self) -> list[Seat]:
        kinds, typed = self._choices.seats, dict(enumerate(self._choices.names))
        people = [number for number, kind in enumerate(kinds) if kind == PERSON]
        names = {
            number: typed.get(number) or (self._unnamed(number) if place else self._settings.player_name())
            for place, number in enumerate(people)
        }
        for number, kind in enumerate(kinds):
            names.setdefault(number, bot_name(names.values(), kind))
        return [Seat(names[number], None if kind == PERSON else kind) for number, kind in enumerate(kinds)]

    def _unnamed(self, number: int) -> str:
        """A name for a person who gave none. It is stored, so it is translated now."""
        return self._display.say(phrase("Player {number}", number=number + 1))

    def _change(self, **changes: object) -> None:
        self._choices = replace(self._choices, **changes)
        self._display.rebuild()

    def _set_terms(self, terms: Terms) -> None:
        self.terms = terms
        self._change(game=terms.game, seats=self._choices.seats[: game_named(terms.game).max_players])

    def _set_players(self, count: int) -> None:
        self._change(seats=(*self._choices.seats, *[self._choices.level] * count)[:count])

    def _set_level(self, level: str) -> None:
        self._change(level=level, seats=_at_level(self._choices.seats, level))

    def _set_kind(self, number: int, kind: str) -> None:
        self._change(seats=_with(self._choices.seats, number, kind))

    def _rename(self, number: int) -> None:
        question = TextQuestion(_seat_label(number), phrase("Who sits here?"), check_name, self._seats()[number].name)
        self._display.ask(question, lambda name: self._change(names=_with(self._choices.names, number, name)))


def _with(by_seat: tuple[str, ...], number: int, value: str) -> tuple[str, ...]:
    before = (*by_seat, *[""] * number)[:number]
    return (*before, value, *by_seat[number + 1 :])


def _at_level(seats: tuple[str, ...], level: str) -> tuple[str, ...]:
    return tuple(kind if kind == PERSON else level for kind in seats)


def _seat_label(number: int) -> str:
    return phrase("Seat {number}", number=number + 1)
