"""13: Jack Hunt. Put a pawn on a face-down card, straight or reversed, and race to 13."""

from jackhunt_tui.games.jack_hunt.game import JackHunt

GAME = JackHunt()
