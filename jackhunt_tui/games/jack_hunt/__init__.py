"""13: Jack Hunt. Put a pawn on a face-down card, straight or reversed, and race to 13."""

from jackhunt_tui.game_interface.registry import Manifest
from jackhunt_tui.text.phrases import phrase

MANIFEST = Manifest(
    id="jack-hunt",
    title=phrase("Jack Hunt"),
    rules=".rules:JackHuntRules",
    bots=".bots:JackHuntBots",
    words=".words:JackHuntWords",
    controls=".controls:JackHuntControls",
    terminal=".terminal.board:JackHuntTerminalBoard",
    phone=".phone.board:JackHuntPhoneBoard",
    panels=".panels:JackHuntPanels",
    puzzles=".bots.puzzles:make_puzzle",
    highlights=".words.highlights:JackHuntHighlights",
    challenges=".bots.challenges:JackHuntChallenges",
    poster=".poster:draw_poster",
)
