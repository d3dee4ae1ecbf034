"""Tiến Lên Miền Nam: the shedding game that is played for places, chops and points."""

from jackhunt_tui.game_interface.registry import Manifest
from jackhunt_tui.text.phrases import phrase

MANIFEST = Manifest(
    id="tien-len",
    title=phrase("Tiến Lên"),
    rules=".rules:TienLenRules",
    bots=".bots:TienLenBots",
    words=".words:TienLenWords",
    controls=".controls:TienLenControls",
    terminal=".terminal:TienLenTerminalBoard",
    phone="..shedding.phone.board:SheddingPhoneBoard",
    panels="..shedding.panels:SheddingPanels",
    puzzles="..shedding.bots.puzzles:make_puzzle",
    highlights=".words.highlights:TienLenHighlights",
    challenges=".bots.challenges:TienLenChallenges",
    poster="..shedding.poster:draw_poster",
)
