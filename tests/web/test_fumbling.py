"""A seeded player who taps late, twice and across reconnects. Nothing is ever played but what they saw and chose."""

from collections import Counter, deque
from random import Random
from typing import NamedTuple

from jackhunt_tui.games.shedding.rules.cards import codes
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.live.host.phone_session import PhoneSession
from jackhunt_tui.present import timing
from jackhunt_tui.present.play.meanings import SECONDS_TO_NOTICE
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.protocol.allowance import Allowance
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import Hello, InTurn, OutOfTurn, Start
from jackhunt_tui.text.phrases import ENGLISH
from jackhunt_tui.web.gestures import Enter, Select, Tap
from jackhunt_tui.web.picture import PageMarks
from jackhunt_tui.web.screen import Screen
from tests.support.matches import each_game, quick_move
from tests.web.scenes import CHOPPER, HOLDS_A_TWO, stack

TICK, TICKS = 0.07, 1200
_SPOTS = ("play", "play", "play", "pass", "chop", "chop", "go_on")
_SUITED = "4C 5C 6C 7C 8D 9H 10H JH QH KS KC AD 2S"


class Choice(NamedTuple):
    """What the player saw under their finger as they aimed."""

    key: str
    selection: list[str]
    shown: Shown


class Fumbler:
    """A page with a slow link, as `main.js` and `moments.js` keep it, and a slow finger in front of it."""

    def __init__(self, session, clock, rng, says_what_it_saw):
        presenter = RoomPresenter(session, Settings(pace="fast"), by_touch=True)
        self.screen = Screen(presenter, None, lambda: None, lambda: None)
        self.done, self.unchosen = Counter(), []
        self._clock, self._rng, self._says_what_it_saw = clock, rng, says_what_it_saw
        self._picture = self._shown = self._marks = self._behind_the_tap = None
        self._moments, self._selections = [], 0
        self._up, self._down, self._fingers, self._choices = deque(), deque(), [], []
        self._send, session.send = session.send, self._check_and_send

    def tick(self):
        if self._rng.random() < 0.01:
            self._reconnect()
        while self._up and self._up[0][0] <= self._clock[0]:
            gesture, self._behind_the_tap = self._up.popleft()[1]
            self.screen.take(gesture)
            self._behind_the_tap = None
            self._send_picture()
        self._send_picture()
        while self._down and self._down[0][0] <= self._clock[0]:
            self._draw(*self._down.popleft()[1])
        while self._fingers and self._fingers[0][0] <= self._clock[0]:
            self._land(self._fingers.pop(0)[1])
        if self._picture and self._picture.board and not self._fingers:
            self._aim() if self._picture.sheet or self._rng.random() < 0.6 else self._select()

    def _after_a_delay(self, queue, item):
        queue.append((self._clock[0] + self._rng.choice([0, 0, TICK, 4 * TICK]), item))

    def _send_picture(self):
        self.screen.update()
        picture, game = self.screen.picture(ENGLISH), self.screen.presenter.game
        self._after_a_delay(self._down, (picture, game and game.shown))

    def _reconnect(self):
        self._up.clear()
        self._down.clear()
        self._selections, self.done["reconnects"] = 0, self.done["reconnects"] + 1
        self.screen.begin_again(Enter("", "", marks=self._marks))
        self.screen.update()
        picture, game, before = self.screen.picture(ENGLISH), self.screen.presenter.game, self._marks
        self._draw(picture, game and game.shown)
        if before and before.deal == self._marks.deal and hasattr(picture.board, "hand"):
            assert set(self._marks.selection) == set(before.selection) & {card for card, _ in picture.board.hand}

    def _draw(self, picture, shown):
        self._picture, self._shown = picture, shown
        self._moments.append((self._clock[0], picture.moment[0]))
        if picture.marks and not (
            self._marks and self._marks.deal == picture.marks.deal and picture.echo != self._selections
        ):
            self._marks = picture.marks

    def _since(self):
        earlier = (number for began, number in reversed(self._moments) if began <= self._clock[0] - SECONDS_TO_NOTICE)
        return next(earlier, self._moments[0][1]) if self._says_what_it_saw else None

    def _select(self):
        board, rng = self._picture.board, self._rng
        if hasattr(board, "pawn"):
            selection = [rng.choice("1234"), rng.choice(["straight", "hunt"])] if board.pawn else []
        elif board.suggestions and rng.random() < 0.8:
            plays = [cards for cards, _ in board.suggestions]
            suited = [cards for cards in plays if len(cards) == 3 and len({card[-1] for card in cards}) == 1]
            selection = rng.choice(suited or plays)
        else:
            selection = [card for card, _ in rng.sample(board.hand, min(len(board.hand), rng.choice([0, 0, 1])))]
        self._marks, self._selections = PageMarks(self._marks.deal, selection), self._selections + 1
        self._after_a_delay(self._up, (Select(self._selections, self._marks, self._since()), None))

    def _under(self, spot):
        """The button at a spot of the bar. A sheet, a round's result and the game's result all lie over that."""
        picture = self._picture
        if picture.sheet:
            return picture.sheet.buttons[spot == "pass"]
        if spot == "go_on" or not picture.board or getattr(picture.board, "result", None):
            return picture.go_on
        return next((button for button in picture.buttons if button.key.removeprefix("undo_") == spot), None)

    def _aim(self):
        spot = self._rng.choice(["play", "pass"] if self._picture.sheet else _SPOTS)
        if (button := self._under(spot)) and button.id:
            self._choices.append(Choice(button.key, list(self._marks.selection), self._shown))
            delays = sorted(
                self._rng.uniform(0, SECONDS_TO_NOTICE - 1.1 * TICK) for _ in range(self._rng.choice([1, 2]))
            )
            self._fingers = [(self._clock[0] + delay, spot) for delay in delays]

    def _land(self, spot):
        if (button := self._under(spot)) and button.id:
            self._after_a_delay(self._up, (Tap(button.id, self._marks, self._since()), self._choices[-1]))

    def _check_and_send(self, message):
        if isinstance(message, InTurn | OutOfTurn):
            latest = self.screen.presenter.client.shown
            choices = [self._behind_the_tap] if self._behind_the_tap else reversed(self._choices)  # an early pass
            choice = next((each for each in choices if _is_what_was_chosen(message, each, latest)), None)
            self.done[choice and choice.key] += 1
            self.unchosen += [] if choice else [message]
        self._send(message)


def _is_what_was_chosen(message, choice, latest):
    key, selection, seen = choice
    if (seen.match, seen.view.deals) != (latest.match, latest.view.deals):
        return False
    if not hasattr(seen.view, "turns"):
        corner, face = message.move.replace("reversed", "hunt").split()
        return key == "play" and seen.turn == message.turn and selection == [corner, face]
    since = latest.view.turns[len(seen.view.turns) :]
    if message.move == "pass":
        return key == "pass" and not any(turn.cleared or turn.seat == seen.view.seat for turn in since)
    cards = set(codes(move_cards(message.move)))
    if isinstance(message, OutOfTurn):
        return key == "chop" and set(selection) in (set(), cards) and not any(turn.cards for turn in since)
    return key in (["yes"] if "call" in message.move else ["play", "no"]) and not since and set(selection) == cards


def fumble(party, monkeypatch, game_id, says_what_it_saw=True):
    clock, rng = [0.0], Random(game_id)
    monkeypatch.setattr(timing, "monotonic", lambda: clock[0])
    monkeypatch.setattr(Allowance, "spend", lambda allowance, now: True)  # the table's clock is the real one
    if game_id != "jack-hunt":
        stack(monkeypatch, HOLDS_A_TWO, CHOPPER if game_id == "tien-len" else _SUITED)
    rules = {"jack-hunt": {}, "thirteen": {"suited_runs": True}, "tien-len": {"instant_wins": False}}[game_id]
    hosting = party.host(game_id, seats=3, seed=1, rules=rules)
    sessions = [PhoneSession(hosting.runner, lambda: None) for _ in range(2)]
    for number, session in enumerate(sessions):
        session.enter(Hello(f"Guest {number}", str(number) * 32), Caller())
    fumbler = Fumbler(sessions[0], clock, rng, says_what_it_saw)
    for _ in range(TICKS):
        clock[0] += TICK
        if hosting.runner.room.phase != "playing":
            hosting.host.session.send(Start())
        for other in (hosting.host.session, sessions[1]):
            if other.client.may_move and rng.random() < 0.3:
                game, view = other.client.game, other.client.shown.view
                bait = {"tien-len": "2H", "thirteen": "3S 4D 5D"}.get(game_id)  # for a chop, and for a call
                other.play(bait if bait in game.legal(view) else quick_move(game, view, rng))
        fumbler.tick()
    return fumbler


@each_game
async def test_nothing_is_played_but_what_was_on_the_screen_when_the_player_chose(party, monkeypatch, game_id):
    fumbler = fumble(party, monkeypatch, game_id)
    wanted = {"jack-hunt": ["play"], "thirteen": ["play", "pass", "yes", "no"], "tien-len": ["play", "pass", "chop"]}
    assert fumbler.unchosen == []
    assert all(fumbler.done[key] for key in (*wanted[game_id], "reconnects")), fumbler.done


async def test_without_the_guard_the_same_player_is_caught(party, monkeypatch):
    assert fumble(party, monkeypatch, "thirteen", says_what_it_saw=False).unchosen
