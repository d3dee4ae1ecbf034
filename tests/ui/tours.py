"""Walks through the screens that the scenes leave out. Each tour yields a screen's name while it is on show."""

from functools import partial

from jackhunt_tui.game_interface import LessonStep
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.ui.menus.new_game import LessonOffer
from jackhunt_tui.ui.puzzles.exercise import FeedbackBox
from jackhunt_tui.ui.room.screen import RoomScreen
from tests.ui import positions
from tests.ui.positions import SHORT_NAMES
from tests.ui.scenes import SCENES


async def make(player, move):
    player.room.board.controls.select(move)
    await player.press("p" if move == "pass" else "x" if not player.room.presenter.client.may_move else "enter")


async def pages(player, name):
    """Each page of the box in front."""
    scroller = player.app.screen.scroller
    for number, y in enumerate(range(0, scroller.virtual_size.height, scroller.size.height), 1):
        scroller.scroll_to(y=y, animate=False, immediate=True)
        await player.settle()
        yield f"{name}-{number}"


async def lesson(game_id, player):
    game = game_named(game_id)
    player.app.settings.pace = "instant"
    await player.click("Learn")
    await player.click(f"The {game.title} lesson")
    steps = [step for step in game.lesson().script if isinstance(step, LessonStep) and step.seat == 0]
    for number, step in enumerate(steps, 1):
        await player.sees(step.prompt)
        yield f"step-{number}"
        await make(player, step.move)
        if step.outcome:
            await player.sees(step.outcome)
            yield f"outcome-{number}"
            await player.press("enter")
    if await player.sees("Play a real game", "last round") == "last round":
        yield "round"
        await player.press("enter")
    await player.sees("Play a real game")
    yield "end"


async def game(game_id, player):
    """A whole game, with the rules and the coach, and then its review. The moves are poor, to give it mistakes."""
    player.app.settings.pace = "instant"
    session = positions.solo(game_id, bots=1, **({} if game_id == "jack-hunt" else {"rounds": 1}))
    client = session.client
    await player.open(RoomScreen(session))
    await player.sees("Your turn")
    await player.press("question_mark")
    async for name in pages(player, "rules"):
        yield name
    await player.press("escape", "h")
    await player.sees("(exact)", "(estimated)")
    yield "hint"
    await player.press("down", "down", "escape", "o")
    yield "odds"
    await player.press("escape")
    while await player.sees("Your turn", "Rematch", "Press enter") != "Rematch":
        if client.may_move:
            session.play(client.game.legal(client.shown.view)[-1])
        else:
            await player.press("enter")
        await player.settle()
    yield "result"
    await player.press("l")
    yield "log"
    await player.press("escape")
    await player.click("Review")
    await player.sees("Next time")
    yield "review"
    await player.press("r", "down")
    yield "review-board"
    await player.press("r", "t")
    await player.sees("Your turn")
    yield "try-again"
    await player.press("h")
    await player.sees("The answer")
    yield "try-again-answer"


async def puzzle(game_id, player):
    await SCENES["puzzles"](player, SHORT_NAMES)
    await player.press(*["down"] * (3 + GAME_IDS.index(game_id)), "enter")
    await player.sees("Your turn")
    yield "task"
    screen = player.app.screen
    answers = screen.exercises._puzzle.answers
    for name, is_right in (("wrong", False), ("right", True)):
        move = next(move for move, answer in answers.items() if answer.is_right == is_right)
        screen.exercises.controls.select(move)
        await player.press("p" if move == "pass" else "enter")
        await player.until(lambda: isinstance(player.app.screen, FeedbackBox))
        yield name
        await player.press("escape")


async def menus(player):
    await player.open(LessonOffer())
    yield "lesson-offer"
    await player.press("escape")
    for form in ("Play", "Host a table"):
        await player.click(form)
        await player.until(lambda: len(player.app.screen_stack) == 2)
        for game_id in GAME_IDS[1:]:
            await player.press("home", "down", "right")
            yield f"{form.split()[0].lower()}-{game_id}"
            for _ in player.app.focused.rows:  # each row has its own line of help
                await player.press("down")
                assert player.lines
        await player.press("q")
    await player.click("History")
    yield "no-history"
    await player.press("q")
    await SCENES["tables"](player, SHORT_NAMES)
    await player.press("a")
    yield "address"


async def house_rules(player):
    await player.click("Play")
    await player.until(lambda: len(player.app.screen_stack) == 2)
    await player.press("down", "right", "right", "down", "right", "right", "right", "down", "down")
    for group in ("chops", "penalties", "prices", "instant-wins"):
        await player.press("down", "enter", "down", "down", "right")
        yield group
        await player.press("escape")
    yield "changed"


async def lobby_boxes(player):
    await SCENES["lobby_with_a_queue"](player, SHORT_NAMES)
    for key, name in (("t", "people"), ("v", "invitation"), ("e", "standings"), ("q", "leaving"), ("i", "phones")):
        await player.press(key)
        yield name
        await player.press("escape")
    await player.resize(60, 20)
    yield "too-small"


async def several_tables(player):
    await SCENES["lobby_with_a_queue"](player, SHORT_NAMES)
    await player.press("m", "enter", "home")
    yield "tables"
    await player.press("down", "enter")
    yield "another-table"
    await player.press("m", "enter", "b")
    yield "paused"
    await player.press("t")
    yield "actions"
    await player.press("end", "up", "enter")
    yield "abandon"
    await player.press("escape", "home", "down", "enter")
    yield "a-person"


async def groups(player):
    await SCENES["group"](player, SHORT_NAMES)
    for name, keys in {
        "head-to-head": "enter",
        "evenings": "q left",
        "games": "enter",
        "strike": "x",
        "struck": "y",
        "more": "q m",
        "merge": "enter enter",
        "merge-question": "enter",
        "season": "escape m down down enter",
        "new-season": "y",
        "list": "q",
    }.items():
        await player.press(*keys.split())
        yield name


async def one_keyboard(player):
    await player.open(RoomScreen(positions.solo("tien-len", SHORT_NAMES[:2], bots=0)))
    await player.sees("show my hand")
    yield "hidden-hand"
    await player.press("x")
    yield "refused"


TOURS = {
    **{f"{tour.__name__}-{id}": partial(tour, id) for tour in (lesson, game, puzzle) for id in GAME_IDS},
    **{tour.__name__: tour for tour in (menus, groups, house_rules, lobby_boxes, several_tables, one_keyboard)},
}
