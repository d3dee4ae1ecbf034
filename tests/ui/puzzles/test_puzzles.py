"""A puzzle on the real board, from the title menu."""

from jackhunt_tui.analysis.puzzles import make_puzzle, next_recipe
from jackhunt_tui.store.puzzles import Progress
from tests.ui.menus.test_menus import at_title
from tests.ui.positions import SHORT_NAMES


async def test_a_puzzle_is_solved_with_the_boards_keys_and_the_menu_counts_it():
    corner, face = make_puzzle(next_recipe("jack-hunt", Progress()), SHORT_NAMES).solution.split()
    async with at_title() as player:
        await player.click("Challenges")
        await player.click("Jack Hunt puzzles")
        await player.sees("Hunt or go straight?")
        await player.press(corner, *(["space"] if face == "reversed" else []), "enter")
        await player.sees("Right: Corner")
        await player.press("enter")
        await player.sees("Your turn")
        await player.press("h")
        await player.sees("The answer: Corner")
        await player.press("escape", "q")
        await player.sees("Today's puzzle")
        assert "level 1 of 5 · 1 solved" in player.text
