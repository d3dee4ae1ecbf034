"""Thirteen: the simple shedding game, in which the first out of cards wins the round."""

from jackhunt_tui.game_interface.registry import Manifest
from jackhunt_tui.text.phrases import phrase

MANIFEST = Manifest(
    id="thirteen",
    title=phrase("Thirteen"),
    rules=".rules:ThirteenRules",
    bots=".bots:ThirteenBots",
    words=".words:ThirteenWords",
    controls=".controls:ThirteenControls",
    terminal="..shedding.terminal.board:SheddingTerminalBoard",
    phone="..shedding.phone.board:SheddingPhoneBoard",
    panels="..shedding.panels:SheddingPanels",
    puzzles="..shedding.bots.puzzles:make_puzzle",
    highlights=".words.highlights:ThirteenHighlights",
    challenges=".bots.challenges:ThirteenChallenges",
    poster="..shedding.poster:draw_poster",
)
