"""Tiến Lên's rules, behind the interface that every game shares."""

from jackhunt_tui.game_interface import Deal
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.shedding.rules import SheddingRules
from jackhunt_tui.games.shedding.rules.deals import hands_of
from jackhunt_tui.games.shedding.rules.moves import move_cards, move_text, read_typed_move
from jackhunt_tui.games.tien_len.rules import chops
from jackhunt_tui.games.tien_len.rules.checks import check_view
from jackhunt_tui.games.tien_len.rules.house import HOUSE_RULES
from jackhunt_tui.games.tien_len.rules.moves import MOVE_HELP, play, start_round
from jackhunt_tui.games.tien_len.rules.presets import PRESETS
from jackhunt_tui.games.tien_len.rules.stakes import read_values
from jackhunt_tui.games.tien_len.rules.state import State, start, view_of
from jackhunt_tui.games.tien_len.rules.view import TienLenView


class TienLenRules(SheddingRules[State, TienLenView]):
    """Tiến Lên's rules, with moves and deals as a record writes them."""

    house_rules = HOUSE_RULES
    presets = PRESETS
    view_type = TienLenView
    has_moves_out_of_turn = True
    is_clockwise = False
    reading_time = 3
    view = staticmethod(view_of)
    play_to_answer = staticmethod(chops.play_to_answer)
    check_view = staticmethod(check_view)

    def start(self, players: int, rules: Rules) -> State:
        self.check_players(players)
        return start(players, *read_values(rules))

    def deal(self, state: State, deal: Deal) -> State:
        return start_round(state, hands_of(deal))

    def read_move(self, text: str) -> str:
        return read_typed_move(text, MOVE_HELP, calls=False)

    def play(self, state: State, move: str) -> State:
        return play(state, state.to_move, move_cards(move))

    def legal_out_of_turn(self, view: TienLenView) -> list[str]:
        return [move_text(cards) for cards in chops.chops_out_of_turn(view)]

    def play_for(self, state: State, seat: int, move: str) -> State:
        return play(state, seat, move_cards(move))

    def opens_pause(self, view: TienLenView) -> bool:
        return chops.open_play(view) is not None and view.turns[-1].cards != 0

    def ended_as_dealt(self, view: TienLenView) -> bool:
        return view.instant_win is not None
