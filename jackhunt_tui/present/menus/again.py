"""The main menu's first row, which repeats the last game and says what that is."""

from collections.abc import Callable, Iterator, Sequence

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.forms import Row, Terms, level_label
from jackhunt_tui.present.menus.presets import preset_of
from jackhunt_tui.store.setups import PERSON, Setups
from jackhunt_tui.text.phrases import Joined, phrase, plural


def again_row(setups: Setups, play: Callable[[], object], host: Callable[[], object]) -> Row | None:
    """The row that repeats the last game. None until Play or Host has started something."""
    if setups.last == "play":
        label = phrase("Play {game} again", game=game_named(setups.play.game).title)
        return Row(label, play, Joined(_about_play(setups), " · "), key="again")
    if setups.last == "host":
        label = phrase("Host {game} again", game=game_named(setups.host.game).title)
        return Row(label, host, Joined(_about_table(setups), " · "), key="again")
    return None


def _about_play(setups: Setups) -> Iterator[str]:
    people = setups.play.seats.count(PERSON)
    yield phrase("You") if people == 1 else plural("{count} person", "{count} people", people)
    yield from _bots([kind for kind in setups.play.seats if kind != PERSON])
    yield from _rules(setups.play.game, setups)


def _about_table(setups: Setups) -> Iterator[str]:
    table = setups.host
    seats = table.seats or game_named(table.game).max_players
    if table.private:
        yield plural("Private, {count} seat", "Private, {count} seats", seats)
    else:
        yield plural("{count} seat", "{count} seats", seats)
    yield from _bots(table.bots)
    yield from _rules(table.game, setups)
    if table.timer:
        yield phrase("{seconds} s a turn", seconds=table.timer)
    if table.hints:
        yield phrase("hints")
    if table.phones:
        yield phrase("phones")


def _bots(levels: Sequence[str]) -> Iterator[str]:
    if len(set(levels)) == 1:
        yield plural("{count} {level} bot", "{count} {level} bots", len(levels), level=level_label(levels[0]))
    elif levels:
        yield plural("{count} bot", "{count} bots", len(levels))


def _rules(game_id: str, setups: Setups) -> Iterator[str]:
    game, rules = game_named(game_id), setups.rules.get(game_id, {})
    if not game.house_rules:
        return
    preset = preset_of(Terms(game_id, rules), setups)
    yield phrase("preset: {name}", name=game.preset_label(preset)) if preset else phrase("custom rules")
    if isinstance(rounds := rules.get("rounds"), int):
        yield plural("{count} round", "{count} rounds", rounds) if rounds else phrase("no last round")
