"""The two-player game, solved exactly. `python -m jackhunt_tui.games.jack_hunt.bots.duel` remakes the table."""
