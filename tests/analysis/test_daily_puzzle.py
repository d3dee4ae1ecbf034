"""Everybody gets the same puzzle on a date, whichever release they have."""

from datetime import date

from jackhunt_tui.analysis import puzzles


def test_the_games_keep_their_days_when_another_has_puzzles_too(monkeypatch):
    games = [*puzzles.puzzle_games(), "whist"]
    monkeypatch.setattr(puzzles, "puzzle_games", lambda: games)
    recipes = [puzzles.daily_recipe(date(2026, 3, day)) for day in (1, 2, 3, 4)]
    assert recipes == [
        (game, 3, f"2026-03-0{day}") for day, game in enumerate(("tien-len", "jack-hunt", "thirteen", "tien-len"), 1)
    ]
