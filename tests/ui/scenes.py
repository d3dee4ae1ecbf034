"""Every screen, reached from the title. Snapshots, the contrast test and the screenshots all use these."""

import asyncio
from datetime import date
from pathlib import Path
from unittest.mock import AsyncMock, patch

from jackhunt_net.addresses import Address
from jackhunt_net.invitations import Invitation
from jackhunt_tui.cli.options import serve_phones
from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.live.guest.finder import Listing, Target
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.host.hosting import Hosting, host_table
from jackhunt_tui.store.puzzles import PUZZLES, Count, Progress
from jackhunt_tui.store.settings import note_first_launch
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.protocol.messages import FEATURES, PROTOCOL, Door, Hello, ReadyToPlay, Remove, Say
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.challenges.comparison import ComparisonScreen
from jackhunt_tui.ui.challenges.daily import DailyScreen
from jackhunt_tui.ui.challenges.ladder import LadderScreen
from jackhunt_tui.ui.challenges.match import MatchScreen
from jackhunt_tui.ui.menus.challenges import ChallengesScreen
from jackhunt_tui.ui.menus.settings import SettingsScreen
from jackhunt_tui.ui.menus.tables import TablesScreen
from jackhunt_tui.ui.menus.title import TitleScreen
from jackhunt_tui.ui.review.screen import ReviewScreen
from jackhunt_tui.ui.room.screen import RoomScreen
from tests.support import challenges
from tests.support.groups import store_played_evenings
from tests.ui import positions
from tests.ui.player import new_app
from tests.ui.positions import FROZEN, sit_at

SCENES = {}
_HINTS = (("JC", 0.62), ("2H", 0.55), ("pass", 0.51), ("QD", 0.4), ("9S 9C 9D 9H", 0.37))


def scene(function):
    SCENES[function.__name__] = function
    return function


def scene_app(**settings):
    note_first_launch()
    app = new_app(TitleScreen, pace="frozen", **settings)
    app.animation_level = "none"
    return app


class ExampleHosting(Hosting):
    """A real table that shows the same way in on every run."""

    addresses = ("192.168.1.20:13013",)
    code = "maple-river-drum"
    invitation = Invitation((Address("192.168.1.20", 13013),), "5e" * 32, code).word
    problem = None


class ExampleFinder:
    """Stands in for the network, where other tests' tables come and go."""

    problem = None

    def __init__(self, names):
        doors = [
            Door(PROTOCOL, "Kitchen", "jack-hunt", 6, 3, "lobby", False),
            Door(PROTOCOL, f"{names[1]}'s table", "thirteen", 4, 2, "lobby", True),
            Door(PROTOCOL, f"{names[2]}'s table", "jack-hunt", 5, 5, "playing", False),
        ]
        self.tables = [
            Listing(door, Target((Address(f"192.168.1.{host}", 13013),), str(host)), False)
            for host, door in enumerate(doors, 20)
        ]
        self._waits = 0

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        pass

    async def wait(self, seconds):
        self._waits += 1
        await asyncio.sleep(3600 * (self._waits > 1))


class Silence:
    def deliver(self, message):
        pass

    def hang_up(self):
        pass


async def open_lobby(player, names, game):
    setup = Setup(game=game, capacity=6 if game == "jack-hunt" else 4, name="Kitchen", seed=None)
    hosting = host_table(setup, names[0], [], FROZEN, port=0, private=True, serve_phones=serve_phones)
    hosting.__class__ = ExampleHosting
    guests = names[1 : setup.capacity - (names is positions.SHORT_NAMES)]
    hellos = [Hello(name, f"{seat:032x}", features=FEATURES) for seat, name in enumerate(guests)]
    links = [hosting.runner.connect(Silence(), hello, Caller()) for hello in hellos]
    await player.open(RoomScreen(hosting.sit_down(names[0])))
    hosting.runner.receive(links[0], Say("Ready when you are."))
    await player.sees("Ready when")
    return hosting, links


def store_games(names):
    for day in range(14):
        match = positions.start(
            "jack-hunt", names[: 2 + day % 2 * 4], day=day, level=("easy", "normal", "hard")[day % 3]
        )
        positions.store(positions.play_out(match, day))
    unfinished = positions.start("thirteen", names[:2], day=20)
    positions.store(positions.play(unfinished, {"hands": positions.HANDS[:2]}))


@scene
async def title(player, names):
    await player.sees("Host a table")


@scene
async def new_game(player, names):
    await player.press("enter", "down", "down", "right", "right")
    await player.sees("Seat 6")


@scene
async def host(player, names):
    await player.press("down", "enter")
    await player.sees("Open the table")


@scene
async def learn(player, names):
    await player.click("Learn")
    await player.sees("Read the rules")


@scene
async def settings(player, names):
    with patch("jackhunt_tui.ui.menus.settings.settings_path", lambda: Path("settings.toml")):
        await player.open(SettingsScreen())
    await player.sees("Four-color deck")


@scene
async def tables(player, names):
    with patch("jackhunt_tui.ui.menus.tables.Finder", lambda: ExampleFinder(names)):
        await player.open(TablesScreen(JoinOptions(names[0])))
        await player.sees("Kitchen")


@scene
async def lobby(player, names):
    await open_lobby(player, names, "jack-hunt")


@scene
async def lobby_thirteen(player, names):
    await open_lobby(player, names, "thirteen")


@scene
async def lobby_with_a_queue(player, names):
    hosting, links = await open_lobby(player, names, "jack-hunt")
    player.room.presenter.send(Remove(names[4]))
    for _ in range(6 - len(player.room.presenter.room.seats)):
        await player.press("b")
    for number, name in enumerate(("Grandmother of the Groom", "Mai", "韩梅梅"), 10):
        hello = Hello(name, f"{number:032x}", features=FEATURES, watch=number == 12, queue=number < 12)
        hosting.runner.connect(Silence(), hello, Caller())
    for link in links[:2]:
        hosting.runner.receive(link, ReadyToPlay())
    await player.sees("Watching")


@scene
async def chat(player, names):
    await open_lobby(player, names, "jack-hunt")
    await player.press("c")
    player.app.focused.cursor_blink = False
    await player.type("One more minute")
    await player.sees("One more minute")


@scene
async def people(player, names):
    await open_lobby(player, names, "jack-hunt")
    await player.press("t")
    await player.sees("At this table")


@scene
async def jack_hunt(player, names):
    await player.open(RoomScreen(sit_at(positions.doubled_hand(names))))
    await player.press("2")
    await player.sees("corner 2")


@scene
async def reveal(player, names):
    await jack_hunt(player, names)
    await player.press("enter")
    await player.sees("You score +10")


@scene
async def crowded_corner(player, names):
    await player.open(RoomScreen(sit_at(positions.crowded_corner(names))))
    await player.press("3", "enter")
    await player.sees("You score 0")


@scene
async def log(player, names):
    await jack_hunt(player, names)
    await player.press("l")
    await player.sees("Hand Cards")


@scene
async def hint(player, names):
    await player.open(RoomScreen(sit_at(positions.one_move_from_winning(names[:2]))))
    await player.press("h")
    await player.sees("(exact)")


@scene
async def help(player, names):
    await jack_hunt(player, names)
    await player.press("question_mark")
    await player.sees("The goal")


@scene
async def leaving(player, names):
    await jack_hunt(player, names)
    await player.press("q")
    await player.sees("Leave the game?")


@scene
async def palette(player, names):
    await jack_hunt(player, names)
    await player.press("ctrl+p")
    await player.sees("Type to search")
    player.app.focused.cursor_blink = False


@scene
async def lesson(player, names):
    await player.click("Learn")
    await player.press("enter")
    await player.sees("Lesson")
    await player.press("enter")
    await player.sees("First to 13 wins")


@scene
async def result(player, names):
    await player.open(RoomScreen(sit_at(positions.one_move_from_winning(names))))
    await player.press("2", "enter", "enter")
    await player.sees("Rematch")


@scene
async def thirteen(player, names):
    match = positions.thirteen("3S", "4C", "pass", "8D", names=names)
    await player.open(RoomScreen(sit_at(match)))
    await player.press("shift+tab")
    await player.sees("Your turn")


@scene
async def unseen(player, names):
    await thirteen(player, names)
    await player.press("o")
    await player.sees("not yet seen")


@scene
async def thirteen_hint(player, names):
    await player.open(RoomScreen(sit_at(positions.thirteen("3S", "4C", "pass", "8D", names=names))))
    advice = Advice(tuple(RatedMove(move, win, phrase("It keeps your run whole.")) for move, win in _HINTS), False)
    with patch("jackhunt_tui.live.worker.Worker.run", AsyncMock(return_value=advice)):  # no bot decides a picture
        await player.press("h")
        await player.sees("(estimated)")


@scene
async def round_result(player, names):
    passes = ["pass"] * 3
    moves = ("3S 4S 5S 6S 7H", *passes, "9S 9C 9D 9H", "QD QH", "KS KC", "pass", "pass", "pass", "3C", "7C", "8D")
    await player.open(RoomScreen(sit_at(positions.thirteen(*moves, "2H", *passes, names=names))))
    await player.press("j", "enter")
    await player.sees("wins round 1")


@scene
async def tien_len(player, names):
    await player.open(RoomScreen(sit_at(positions.second_round("3S", "4C", "7C", "10H", names=names))))
    await player.press("s", "s", "j")
    await player.sees("Your turn")


@scene
async def chop_offered(player, names):
    await player.open(RoomScreen(sit_at(positions.tien_len(*positions.TO_THE_CHOP, names=names))))
    await player.sees("Press x")


@scene
async def places(player, names):
    match = positions.tien_len(*positions.TO_THE_CHOP, *positions.FROM_THE_CHOP[:-4], names=names)
    await player.open(RoomScreen(sit_at(match)))
    await player.sees("first (nhất)")


@scene
async def ledger(player, names):
    await player.open(RoomScreen(sit_at(positions.second_round(names=names))))
    await player.press("g")
    await player.sees("chopped")


@scene
async def instant_win(player, names):
    match = positions.tien_len(names=names, rules={"rounds": 1}, hands=positions.DRAGON_HANDS)
    with patch("jackhunt_tui.table.play.dealer.Dealer.deal", return_value=match.entries[0].deal):
        await player.open(RoomScreen(positions.solo("tien-len", names[:1], pace=FROZEN, rounds=1)))
    await player.sees("the dragon")


@scene
async def history(player, names):
    store_games(names)
    await player.click("History")
    await player.until(lambda: "15 games" in player.text and ".jsonl" not in player.text)


@scene
async def statistics(player, names):
    await history(player, names[:2])
    await player.press("s")
    await player.until(lambda: "over 14 games" in player.text and "left to judge" not in player.text)


@scene
async def group(player, names):
    store_played_evenings(names, weeks=3)
    await player.press("g", "enter")
    await player.sees("3 evenings")


@scene
async def group_chart(player, names):
    await group(player, names)
    await player.press("right", "down")


@scene
async def closing(player, names):
    await group(player, names)
    await player.press("left", "enter", "p")
    await player.sees("Highlights")


@scene
async def review(player, names):
    await player.open(ReviewScreen(positions.play_out(positions.start("jack-hunt", names[:2]), 5)))
    await player.sees("Next time")


@scene
async def review_board(player, names):
    await review(player, names)
    await player.press("down", "down", "enter")
    await player.sees("Better:")


@scene
async def puzzles(player, names):
    PUZZLES.change(lambda _: Progress({"thirteen": Count(12, 10)}, date(2026, 2, 28), 4))
    await player.open(ChallengesScreen(lambda: date(2026, 3, 1)))


@scene
async def puzzle_missed(player, names):
    await puzzles(player, names)
    await player.click("Thirteen puzzles")
    await player.sees("Between them")
    await player.press("p")
    await player.sees("Not this one")


@scene
async def ladder(player, names):
    for rival in ("moth", "puppy", "squirrel"):
        challenges.note_match("thirteen", rival, "won")
    challenges.note_match("thirteen", "rooster", "lost")
    await player.open(LadderScreen())
    await player.sees("Enter starts a match")


@scene
async def same_cards(player, names):
    await player.open(MatchScreen(challenges.played_match("thirteen", names[0])))
    await player.sees("Side by side")


@scene
async def side_by_side(player, names):
    await player.open(ComparisonScreen(challenges.played_match("thirteen", names[0], games=2)))
    await player.sees("parted")


@scene
async def deal_of_the_day(player, names):
    challenges.note_month("thirteen", date(2026, 3, 18))
    await player.open(DailyScreen(clock=lambda: date(2026, 3, 18)))
    await player.sees("To paste into a chat")
