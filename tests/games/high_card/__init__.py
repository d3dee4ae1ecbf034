"""High Card: the smallest game, which shows that a game is one folder. Only the tests register it."""

from jackhunt_tui.game_interface.registry import Manifest
from jackhunt_tui.text.phrases import phrase

MANIFEST = Manifest(
    id="high-card",
    title=phrase("High Card"),
    rules=".rules:HighCardRules",
    bots=".bots:HighCardBots",
    words=".words:HighCardWords",
    controls=".controls:HighCardControls",
    terminal=".terminal:HighCardTerminalBoard",
    phone=".phone.board:HighCardPhoneBoard",
    panels=".panels:HighCardPanels",
)
