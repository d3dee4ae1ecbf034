from random import Random

import msgspec
import pytest
from hypothesis import given
from msgspec.structs import replace

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.games.jack_hunt.rules.view import HISTORY_SHOWN, JackHuntView, Pawn
from tests.bench.jack_hunt_bots import positions
from tests.games.jack_hunt.positions import GAME, NAMES, REPEATABLE, at, hand, mover, random_games

VIEW = mover(hand(hand(at(0, 0, 0), "Q AKQJ", "1", "2", "3"), "K AKQJ", "1"))
(DONE,) = VIEW.history


def test_a_view_does_not_depend_on_the_face_down_cards():
    one, other = (hand(at(0, 0, 0), cards, "1", "2r") for cards in ("Q AKQJ", "Q JJAA"))
    assert one != other
    assert all(GAME.view(one, seat) == GAME.view(other, seat) for seat in (None, 0, 1, 2))


@REPEATABLE
@given(random_games)
def test_honest_views_survive_the_wire_and_the_check(states):
    for state in (GAME.start(len(states[0].scores), {}), *states[:10], *states[-20:]):
        view = GAME.view(state, 0)
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(view), type=JackHuntView) == view
        GAME.check_view(view)


def test_a_very_long_game_shows_its_latest_hands():
    state = at(0, 0)
    for _ in range(HISTORY_SHOWN + 5):
        state = hand(state, "Q AKQJ", "1r", "1r")
    view = GAME.view(state, 0)
    GAME.check_view(view)
    assert len(view.history) == HISTORY_SHOWN
    assert GAME.log(view, NAMES)[:2] == ["The log leaves out the first 5 hands.", "Hand 6: a Queen in the center."]


@pytest.mark.parametrize(
    "lie",
    [
        {"scores": (3,)},
        {"scores": (3, 2, 2)},
        {"straights": (1, 1)},
        {"seat": 3},
        {"winner": 0},
        {"to_move": None},
        {"to_move": 2},
        {"center": None},
        {"contenders": (0, 1)},
        {"contenders": (0, 1, 1)},
        {"contenders": (0, 1, 3)},
        {"contenders": (1,), "extra": True, "pawns": ()},
        {"pawns": (Pawn(9, 1, False, False),)},
        {"pawns": (Pawn(0, 1, False, False),) * 2},
        {"straights": (2, 1, 1)},
        {"deals": 7},
        {"history": ()},
        {"history": (replace(DONE, pawns=()),)},
        {"history": (replace(DONE, pawns=(*DONE.pawns[:2], Pawn(3, 1, False, False))),)},
        {"history": (replace(DONE, totals=(3, 2)), DONE), "deals": 3},
        {"history": (replace(DONE, totals=(99, 2, 1)),), "scores": (99, 2, 1)},
    ],
    ids=lambda lie: "+".join(lie),
)
def test_a_view_that_disagrees_with_itself_is_refused(lie):
    GAME.check_view(VIEW)
    with pytest.raises(ProtocolError):
        GAME.check_view(replace(VIEW, **lie))


def test_a_forged_view_that_passes_the_check_crashes_nothing():
    rng = Random(5)
    games = [list(positions(["safe"] * players, rng)) for players in (2, 3, 3, 3, 6, 6, 6)]
    honest = [mover(state) for game in games for state in (game[0], *game[-8:])]
    accepted = 0
    for _ in range(3000):
        view, donor = rng.sample(honest, 2)
        view = replace(view, **{field: getattr(donor, field) for field in rng.sample(view.__struct_fields__, 2)})
        if view.history and rng.random() < 0.3:
            scores = tuple(rng.choice((-999_999, 0, 12, 999_999)) for _ in view.scores)
            view = replace(view, scores=scores, history=(*view.history[:-1], replace(view.history[-1], totals=scores)))
        try:
            GAME.check_view(view)
        except ProtocolError:
            continue
        accepted += 1
        names = NAMES[: len(view.scores)]
        GAME.narrate(view, names), GAME.describe(view, names), GAME.log(view, names), GAME.odds(view)
        if legal := GAME.legal(view):
            assert all(GAME.choose(bot, view, rng) in legal for bot in GAME.bots)
            assert all(0 <= rated.win <= 1 for rated in GAME.advise(view, names, rng).moves)
    assert accepted > 100
