"""What moves in the place of a bot that fails, at a table and for `join --bot`."""

from jackhunt_tui.game_interface import LEVELS, AnyRules, View
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import phrase


def chooser(bot: str, failures: int) -> str | None:
    """The bot to ask after that many have failed at one turn. None once it is time for the `last_resort`."""
    return (bot, LEVELS[0], None)[min(failures, 2)]


def last_resort(game: AnyRules, view: View) -> str:
    return game.legal(view)[0]


def misplay(move: str) -> str:
    return phrase("it chose {move}, which cannot be played", move=quoted(move))


def failure(bot: str, why: str) -> str:
    return phrase("The {bot} bot failed ({why}). A simpler bot moves whenever it does.", bot=bot, why=why)
