"""Jack Hunt's rules, bots and words, joined."""

from jackhunt_tui.game_interface import CardGame
from jackhunt_tui.games.jack_hunt import MANIFEST
from jackhunt_tui.games.jack_hunt.bots import JackHuntBots
from jackhunt_tui.games.jack_hunt.rules import JackHuntRules
from jackhunt_tui.games.jack_hunt.rules.moves import State
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.games.jack_hunt.words import JackHuntWords


class JackHunt(JackHuntRules, JackHuntBots, JackHuntWords, CardGame[State, JackHuntView]):
    """The game of Jack Hunt."""

    id, title = MANIFEST.id, MANIFEST.title


GAME = JackHunt()
