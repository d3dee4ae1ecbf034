"""The two-player game, solved exactly. `python -m jackhunt_tui.games.jack_hunt.duel` remakes the table."""
