"""Jack Hunt behind the interface that every game shares."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from jackhunt_tui.game_interface import Deal, Game, GameRules
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.jack_hunt.rules import checks
from jackhunt_tui.games.jack_hunt.rules import notation
from jackhunt_tui.games.jack_hunt.rules import play as rules
from jackhunt_tui.games.jack_hunt.bots import JackHuntBots
from jackhunt_tui.games.jack_hunt.rules.play import State, start
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.games.jack_hunt.words import JackHuntWords
from jackhunt_tui.text.phrases import phrase

if TYPE_CHECKING:
    from jackhunt_tui.game_interface.puzzles import Puzzle


class JackHuntRules(GameRules[State, JackHuntView]):
    """Jack Hunt's rules, with moves and deals as a record writes them."""

    id = "jack-hunt"
    min_players = rules.MIN_PLAYERS
    max_players = rules.MAX_PLAYERS
    has_private_hands = False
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
        return rules.view_of(state, seat)

    def legal(self, view: JackHuntView) -> list[str]:
        if view.seat is None or view.seat != view.to_move:
            return []
        return [str(move) for move in rules.open_moves(view.straights[view.seat])]

    def check_view(self, view: JackHuntView) -> None:
        checks.check_view(view)


class JackHunt(JackHuntRules, JackHuntBots, JackHuntWords, Game[State, JackHuntView]):
    """The game of Jack Hunt."""

    title = phrase("Jack Hunt")

    def puzzle(self, level: int, rng: Random, names: Sequence[str]) -> "Puzzle":
        from jackhunt_tui.games.jack_hunt.bots.puzzles import make_puzzle  # not needed to play

        return make_puzzle(level, rng, names)
