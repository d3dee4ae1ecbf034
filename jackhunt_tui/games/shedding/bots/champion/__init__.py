"""The model that `hard` and the coach think with, and the search that uses it. `jackhunt_tui.games.shedding.training` makes it."""
