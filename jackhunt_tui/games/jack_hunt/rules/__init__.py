"""Jack Hunt's rules, behind the interface that every game shares."""

from random import Random

from jackhunt_tui.game_interface import Deal, GameRules
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.jack_hunt.rules import checks, notation
from jackhunt_tui.games.jack_hunt.rules.moves import (
    CORNERS,
    DECK,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Layout,
    State,
    open_moves,
    play,
    start,
    start_hand,
    view_of,
)
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView


class JackHuntRules(GameRules[State, JackHuntView]):
    """Jack Hunt's rules, with moves and deals as a record writes them."""

    min_players = MIN_PLAYERS
    max_players = MAX_PLAYERS
    has_private_hands = False
    view_type = JackHuntView
    view = staticmethod(view_of)
    check_view = staticmethod(checks.check_view)
    read_deal = staticmethod(notation.read_deal)

    def start(self, players: int, rules: Rules) -> State:
        self.check_players(players)
        return start(players)

    def shuffle(self, state: State, rng: Random) -> Deal:
        center, *corners = rng.sample(DECK, 1 + len(CORNERS))
        return {"first": rng.choice(state.contenders), "center": center, "corners": corners}

    def deal(self, state: State, deal: Deal) -> State:
        return start_hand(state, deal["first"], Layout(deal["center"], tuple(deal["corners"])))

    def read_move(self, text: str) -> str:
        return str(notation.read_move(text))

    def play(self, state: State, move: str) -> State:
        return play(state, notation.read_move(move))

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def winner(self, state: State) -> int | None:
        return state.winner

    def legal(self, view: JackHuntView) -> list[str]:
        if view.seat is None or view.seat != view.to_move:
            return []
        return [str(move) for move in open_moves(view.straights[view.seat])]
