"""Jack Hunt behind the interface that every game shares."""

from collections.abc import Sequence
from random import Random

from jackhunt_tui.games.house_rules import Rules
from jackhunt_tui.games.interface import Advice, Deal, Game, Lesson, Tally
from jackhunt_tui.games.jack_hunt import coach, notation, rules, sight, words
from jackhunt_tui.games.jack_hunt.bots import BOTS, choose
from jackhunt_tui.games.jack_hunt.lesson import LESSON
from jackhunt_tui.games.jack_hunt.manual import MANUAL
from jackhunt_tui.games.jack_hunt.rules import State, start
from jackhunt_tui.games.jack_hunt.tally import tally
from jackhunt_tui.games.jack_hunt.turn import turn_of
from jackhunt_tui.games.jack_hunt.view import JackHuntView


class JackHunt(Game[State, JackHuntView]):
    id = "jack-hunt"
    title = "Jack Hunt"
    tagline = "Eight cards, four corners, first to 13"
    min_players = rules.MIN_PLAYERS
    max_players = rules.MAX_PLAYERS
    deal_noun = "hand"
    has_private_hands = False
    advice_covers = "game"
    move_help = notation.MOVE_HELP
    bots = tuple(BOTS)
    view_type = JackHuntView

    def start(self, players: int, rules: Rules) -> State:
        self.check_players(players)
        return start(players)

    def shuffle(self, state: State, rng: Random) -> Deal:
        center, *corners = rng.sample(rules.DECK, 1 + len(rules.CORNERS))
        return {"first": rng.choice(state.contenders), "center": center, "corners": corners}

    def read_deal(self, state: State, raw: object) -> Deal:
        return notation.read_deal(state, raw)

    def deal(self, state: State, deal: Deal) -> State:
        return rules.deal(state, deal["first"], rules.Layout(deal["center"], tuple(deal["corners"])))

    def read_move(self, text: str) -> str:
        return str(notation.read_move(text))

    def play(self, state: State, move: str) -> State:
        return rules.play(state, notation.read_move(move))

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def winner(self, state: State) -> int | None:
        return state.winner

    def view(self, state: State, seat: int | None) -> JackHuntView:
        return sight.view_of(state, seat)

    def legal(self, view: JackHuntView) -> list[str]:
        if view.seat is None or view.seat != view.to_move:
            return []
        return [str(move) for move in rules.open_moves(view.straights[view.seat])]

    def check_view(self, view: JackHuntView) -> None:
        sight.check_view(view)

    def choose(self, bot: str, view: JackHuntView, rng: Random) -> str:
        self.check_bot(bot)
        return str(choose(bot, turn_of(view), rng))

    def advise(self, view: JackHuntView, names: Sequence[str], rng: Random, include: str | None = None) -> Advice:
        # Every legal move is rated, so `include` is among them; and nothing is sampled.
        return coach.advise(turn_of(view), names)

    def manual(self) -> Sequence[tuple[str, str]]:
        return MANUAL

    def lesson(self) -> Lesson:
        return LESSON

    def move_label(self, move: str) -> str:
        return words.move_label(notation.read_move(move))

    def narrate(self, view: JackHuntView, names: Sequence[str]) -> list[str]:
        return words.narrate(view, names)

    def describe(self, view: JackHuntView, names: Sequence[str]) -> list[str]:
        return words.describe(view, names)

    def log(self, view: JackHuntView, names: Sequence[str]) -> list[str]:
        return words.log(view, names)

    def odds(self, view: JackHuntView) -> list[str]:
        return words.odds(view)

    def tally(self, state: State, seat: int) -> list[Tally]:
        return tally(state, seat)
