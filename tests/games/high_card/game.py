"""High Card's rules, bots and words, joined."""

from jackhunt_tui.game_interface import CardGame
from tests.games.high_card import MANIFEST
from tests.games.high_card.bots import HighCardBots
from tests.games.high_card.rules import HighCardRules
from tests.games.high_card.words import HighCardWords


class HighCard(HighCardRules, HighCardBots, HighCardWords, CardGame):
    id, title = MANIFEST.id, MANIFEST.title


GAME = HighCard()
