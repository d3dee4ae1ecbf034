"""The first screen of the bare command."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.geometry import Region, Size

from jackhunt_tui import __version__
from jackhunt_tui.game_interface.registry import GAME_IDS, load_part, manifest_of, title_of
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.menus.again import again_row
from jackhunt_tui.store.first_look import had_a_game_to_resume, has_ever_played, has_group, note_game_to_resume
from jackhunt_tui.store.settings import is_first_launch, note_first_launch
from jackhunt_tui.text.phrases import Joined, all_of, phrase, phrase_in
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.keys import CHOOSE_KEY, COMMANDS_KEY, HELP_KEY, LEAVE_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.letters import draw_large
from jackhunt_tui.ui.kit.menu import Menu, Panel
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.menus.new_game import LearnScreen, LessonOffer, NewGameScreen, learn, play_again

_MENU_WIDTH = 24
_CARDS = (Size(19, 13), Size(15, 11), Size(11, 8))


class Banner(Panel):
    """The title picture: the main menu between two games' posters."""

    ground = "felt"

    def menu_area(self, size: Size) -> Region:
        return _menu_box(size, len(self.menu.rows)).shrink((1, 1, 1, 1))

    def paint(self, canvas: Canvas) -> None:
        size, box = canvas.region.size, _menu_box(canvas.region.size, len(self.menu.rows))
        canvas.box(canvas.region, "border")
        double, name = _is_roomy(size), title_of(GAME_IDS[0]).upper()  # the program is named after it
        draw_large(canvas, size.width // 2, box.y - _above(size, len(self.menu.rows)), name, "accent", double)
        canvas.centered(box.y - 2, Span(phrase("Three card games, for friends on one Wi-Fi"), "muted"))
        canvas.box(box, "border", "bg")
        fitting = (card for card in _CARDS if 2 * card.width + 12 <= box.x and box.y + card.height + 3 <= size.height)
        card = next(fitting, _CARDS[-1]) if double else _CARDS[-1]
        gap = min(8, (box.x - 2 * card.width) // 3)
        for x, (draw, titles) in zip(
            (box.x - gap - 2 * card.width - 1, box.right + gap), _posters().items(), strict=False
        ):
            left, right = Region(x, box.y, *card), Region(x + card.width + 1, box.y, *card)
            draw(canvas, left, right)
            canvas.centered(left.bottom + 1, Span(all_of(titles), bold=True), within=left.union(right))


def _posters() -> dict[Callable[[Canvas, Region, Region], None], list[str]]:
    """Each function that draws a poster on two cards, with the titles of the games that share it."""
    posters: dict[Callable[[Canvas, Region, Region], None], list[str]] = {}
    for manifest in map(manifest_of, GAME_IDS):
        if manifest.poster:
            posters.setdefault(load_part(manifest.id, manifest.poster), []).append(manifest.title)
    return posters


def _is_roomy(size: Size) -> bool:
    return size.width >= 104 and size.height >= 26


def _above(size: Size, rows: int) -> int:
    """The height of the name and the line under it. A long menu in a low window takes the gap between them."""
    return 9 if _is_roomy(size) else 6 if rows + 10 <= size.height else 5


def _menu_box(size: Size, rows: int) -> Region:
    above = _above(size, rows)
    return Region((size.width - _MENU_WIDTH) // 2, (size.height - rows - 2 - above) // 2 + above, _MENU_WIDTH, rows + 2)


class TitleScreen(Page):
    """The main menu. On the first launch it asks for a name, and offers a lesson."""

    BINDINGS = bindings(Key("g", action="groups", command=phrase("Groups, and merging a saved one in")))
    keys = (MOVE_KEY, CHOOSE_KEY, COMMANDS_KEY, HELP_KEY, LEAVE_KEY.labelled(phrase("quit")))

    def __init__(self) -> None:
        super().__init__()
        self._banner = Banner(Menu())
        self._can_resume = had_a_game_to_resume()

    def body(self) -> ComposeResult:
        self.rebuild()
        yield self._banner

    def rebuild(self) -> None:
        """Builds the menu. When there is another game to repeat, the highlight goes to it."""
        menu, rows = self._banner.menu, list(self._rows())
        has_changed = [(row.label, row.help) for row in menu.rows[:1]] != [(rows[0].label, rows[0].help)]
        is_resized = len(rows) != len(menu.rows)
        menu.show(rows)
        if has_changed:
            menu.highlighted = 0
            self.status.show(rows[0].help, "muted")
        if has_changed or is_resized:
            self._banner.rearrange()
            self._banner.redraw()

    def on_mount(self) -> None:
        if problems := self.app.setups.problems:
            left_alone = phrase("Until the file is fixed or deleted, your choices last until you quit.")
            self.notify(self.say(Joined([problems[0], left_alone])), severity="warning", timeout=12, markup=False)
        if is_first_launch():
            note_first_launch()
            self.call_after_refresh(self._welcome)

    def on_screen_resume(self) -> None:
        self.title_bar.show("jackhunt", __version__, [Span(self.app.settings.player_name(), "muted")])
        self.rebuild()
        self.call_after_refresh(self._look_for_a_game)

    @work(exclusive=True)
    async def _look_for_a_game(self) -> None:
        """Finds out whether there is anything to resume, without holding up the screen."""
        await self.app.sessions_closed()
        is_there = False
        if has_ever_played():
            from jackhunt_tui.analysis.evenings import looks_for_a_game

            with closing(looks_for_a_game()) as looks:
                for is_there in looks:
                    if is_there:
                        break
                    await asyncio.sleep(0)
        note_game_to_resume(is_there)
        if is_there != self._can_resume:
            self._can_resume = is_there
            self.rebuild()

    def _rows(self) -> Iterator[Row]:
        push = self.app.push_screen
        if again := again_row(self.app.setups, partial(play_again, self), self._host_again):
            yield again
        about = phrase("Against bots, or with friends at this keyboard.")
        yield Row(phrase_in("menu", "Play"), lambda: push(NewGameScreen()), about)
        yield Row(phrase("Host a table"), self._host, phrase("Friends on this Wi-Fi will see it in their list."))
        yield Row(phrase("Join a table"), self._join, phrase("The tables on this Wi-Fi."))
        if self._can_resume:
            yield Row(phrase("Resume"), self._resume, phrase("Go on with your latest unfinished game."))
        yield Row(
            phrase("Learn"), lambda: push(LearnScreen()), phrase("A short lesson for each game, on the real board.")
        )
        about = phrase("Today's deal and puzzle, eight rivals to beat, and more puzzles.")
        yield Row(phrase("Challenges"), self._challenges, about)
        if has_group():
            yield Row(phrase("Groups"), self.action_groups, phrase("Who leads all time at the tables hosted here."))
        about = phrase("Past games to review or resume, and your statistics.")
        yield Row(phrase("History"), self._history, about)
        about = phrase("Your name, the theme, the deck and the pace.")
        yield Row(phrase("Settings"), self.app.open_settings, about)
        yield Row(phrase("Quit"), self.app.exit)

    def _welcome(self) -> None:
        from jackhunt_tui.ui.menus.settings import ask_for_name

        def offer_lesson() -> None:
            self.app.push_screen(LessonOffer(), lambda game_id: learn(self, game_id) if game_id else None)

        if self.app.settings.name:
            offer_lesson()
        else:
            ask_for_name(self, phrase("Welcome"), offer_lesson)

    def _history(self) -> None:
        from jackhunt_tui.ui.menus.history import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def action_groups(self) -> None:
        from jackhunt_tui.ui.groups.listing import GroupsScreen

        self.app.push_screen(GroupsScreen())

    def _challenges(self) -> None:
        from jackhunt_tui.ui.menus.challenges import ChallengesScreen  # not needed for the first frame

        self.app.push_screen(ChallengesScreen())

    def _host(self) -> None:
        from jackhunt_tui.ui.menus.host import HostScreen  # zeroconf is slow to import

        self.app.push_screen(HostScreen())

    def _host_again(self) -> None:
        from jackhunt_tui.ui.menus.host import host_again

        host_again(self)

    def _join(self) -> None:
        from jackhunt_tui.live.guest.handshake import JoinOptions
        from jackhunt_tui.live.network import interface
        from jackhunt_tui.ui.menus.tables import TablesScreen

        with self.reporting():
            interface()
            self.app.push_screen(TablesScreen(JoinOptions(self.app.settings.player_name(), queue=True)))

    def _resume(self) -> None:
        from jackhunt_tui.ui.menus.resuming import resume_latest

        resume_latest(self)
