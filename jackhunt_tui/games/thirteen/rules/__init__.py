"""Thirteen's rules, behind the interface that every game shares."""

from msgspec import convert

from jackhunt_tui.game_interface import Deal
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.shedding.rules import SheddingRules
from jackhunt_tui.games.shedding.rules.deals import hands_of
from jackhunt_tui.games.shedding.rules.moves import read_typed_move
from jackhunt_tui.games.thirteen.rules.checks import check_view
from jackhunt_tui.games.thirteen.rules.house import HOUSE_RULES, PRESETS
from jackhunt_tui.games.thirteen.rules.moves import MOVE_HELP, play
from jackhunt_tui.games.thirteen.rules.state import State, start, start_round, view_of
from jackhunt_tui.games.thirteen.rules.view import HouseRules, ThirteenView


class ThirteenRules(SheddingRules[State, ThirteenView]):
    """Thirteen's rules, with moves and deals as a record writes them."""

    house_rules = HOUSE_RULES
    presets = PRESETS
    view_type = ThirteenView
    play = staticmethod(play)
    view = staticmethod(view_of)
    check_view = staticmethod(check_view)

    def start(self, players: int, rules: Rules) -> State:
        self.check_players(players)
        return start(players, convert(dict(rules), HouseRules))

    def deal(self, state: State, deal: Deal) -> State:
        return start_round(state, hands_of(deal))

    def read_move(self, text: str) -> str:
        return read_typed_move(text, MOVE_HELP, calls=True)
