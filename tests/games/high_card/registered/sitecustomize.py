"""Adds the line to the registry that a real game would. Python runs this first in a process that has it on its path."""

from jackhunt_tui.game_interface import registry

registry.FOLDERS["high-card"] = "tests.games.high_card"
registry.GAME_IDS = tuple(registry.FOLDERS)
