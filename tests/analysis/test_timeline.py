"""Any position of a game, without keeping them all."""

import gc
from random import Random

from jackhunt_tui.analysis.timeline import Timeline
from jackhunt_tui.table.records.match import Match, Takeover
from tests.support.matches import each_game, played


@each_game
def test_every_turn_in_any_order_is_the_position_that_was_played(game_id):
    whole = played(game_id, players=4, rules={})
    match = Match(whole.header, [*whole.entries[:3], Takeover(1, "Upper"), *whole.entries[3:]])
    views = [Match(match.header).view(1), *(match.game.view(state, 1) for _, state in match.steps())]
    timeline, turns = Timeline(match), range(len(views))
    for turn in [*turns, *reversed(turns), *Random(0).sample(turns, len(turns))]:
        assert (timeline.view(turn, 1), timeline.deals[turn]) == (views[turn], views[turn].deals)
    assert timeline.last_turn == match.turn
    assert timeline.last_turn_of(1) == max(turn for turn in turns if views[turn].to_move == 1)


def test_a_long_game_keeps_few_states():
    match = played("thirteen", players=4, rules={"rounds": 9})
    timeline = Timeline(match)
    kept = [
        each for part in vars(timeline).values() for each in gc.get_referents(part) if type(each) is type(match.state)
    ]
    assert match.turn > 200 and 32 <= len(kept) <= 66
