"""The screens around a game: title, set-up, tables, history and settings."""
