"""Thirteen behind the interface that every game shares."""

from collections.abc import Sequence
from random import Random

from msgspec import convert

from jackhunt_tui.games.house_rules import Rules
from jackhunt_tui.games.interface import Advice, Deal, Game, Lesson, Tally
from jackhunt_tui.games.thirteen import checks, deals, moves, tracker, words
from jackhunt_tui.games.thirteen.bots import BOTS
from jackhunt_tui.games.thirteen.house import HOUSE_RULES, PRESETS
from jackhunt_tui.games.thirteen.lesson import LESSON
from jackhunt_tui.games.thirteen.manual import MANUAL
from jackhunt_tui.games.thirteen.plays import options
from jackhunt_tui.games.thirteen.rules import play
from jackhunt_tui.games.thirteen.state import State, start, view_of
from jackhunt_tui.games.thirteen.tally import tally
from jackhunt_tui.games.thirteen.view import HouseRules, ThirteenView


class Thirteen(Game[State, ThirteenView]):
    id = "thirteen"
    title = "Thirteen"
    tagline = "Tiến Lên: beat the pile, and be first out of cards"
    min_players = checks.MIN_PLAYERS
    max_players = checks.MAX_PLAYERS
    deal_noun = "round"
    has_private_hands = True
    advice_covers = "deal"
    move_help = moves.MOVE_HELP
    house_rules = HOUSE_RULES
    presets = PRESETS
    bots = tuple(BOTS)
    view_type = ThirteenView

    def start(self, players: int, rules: Rules) -> State:
        self.check_players(players)
        return start(players, convert(dict(rules), HouseRules))

    def shuffle(self, state: State, rng: Random) -> Deal:
        return deals.as_deal(deals.shuffled_hands(len(state.hands), rng))

    def read_deal(self, state: State, raw: object) -> Deal:
        return deals.read_deal(len(state.hands), raw)

    def deal(self, state: State, deal: Deal) -> State:
        return deals.deal(state, deals.hands_of(deal))

    def read_move(self, text: str) -> str:
        return moves.read_move(text)

    def play(self, state: State, move: str) -> State:
        return play(state, moves.move_cards(move), move.endswith(moves.CALL))

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def winner(self, state: State) -> int | None:
        return state.winner

    def view(self, state: State, seat: int | None) -> ThirteenView:
        return view_of(state, seat)

    def legal(self, view: ThirteenView) -> list[str]:
        return [moves.move_text(cards, call) for cards, call in options(view)]

    def check_view(self, view: ThirteenView) -> None:
        checks.check_view(view)

    def choose(self, bot: str, view: ThirteenView, rng: Random) -> str:
        cards, call = BOTS[bot](view, rng)
        return moves.move_text(cards, call)

    def advise(self, view: ThirteenView, names: Sequence[str], rng: Random, include: str | None = None) -> Advice:
        from jackhunt_tui.games.thirteen.coach import advise  # It needs numpy, which start-up must not pay for.

        return advise(view, names, rng, include)

    def manual(self) -> Sequence[tuple[str, str]]:
        return MANUAL

    def lesson(self) -> Lesson:
        return LESSON

    def move_label(self, move: str) -> str:
        return moves.move_label(move)

    def narrate(self, view: ThirteenView, names: Sequence[str]) -> list[str]:
        return words.narrate(view, names)

    def describe(self, view: ThirteenView, names: Sequence[str]) -> list[str]:
        return words.describe(view, names)

    def log(self, view: ThirteenView, names: Sequence[str]) -> list[str]:
        return words.log(view, names)

    def odds(self, view: ThirteenView) -> list[str]:
        return tracker.odds(view)

    def tally(self, state: State, seat: int) -> list[Tally]:
        return tally(state, seat)
