"""The rivals: each can sit at any game under any rules, and plays as its sentence says."""

from random import Random

import pytest

from jackhunt_tui.game_interface.bots import LEVEL_OF, RIVALS
from jackhunt_tui.game_interface.challenges import SeenMove
from jackhunt_tui.game_interface.registry import challenge_games, challenges_of, game_named
from jackhunt_tui.games.shedding.rules.cards import TWOS
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.games.shedding.rules.tracker import rivals
from jackhunt_tui.table.records.match import Dealt, Header, Match, Moved

ACES = TWOS >> 4


def positions(game_id, games, players=4, rules=None):
    """The view of each turn that offers a choice, among bots that play anything."""
    rng = Random(game_id)
    for _ in range(games):
        match = Match(Header(game_id, ("A", "B", "C", "D")[:players], rules or {}))
        while not match.is_over:
            if match.needs_deal:
                match.add(Dealt(match.game.shuffle(match.state, rng)))
                continue
            view = match.view(match.to_move)
            if len(match.game.legal(view)) > 1:
                yield view
            match.add(Moved(match.to_move, match.game.choose("random", view, rng)))


def fewest(view):
    return min(view.counts[seat] for seat in rivals(view))


SHEDDING = {
    "moth": lambda view, plays: view.pile and [max(plays)],
    "puppy": lambda view, plays: view.pile and [play for play in plays if play],
    "squirrel": lambda view, plays: view.hand.bit_count() > 2 and [play for play in plays if not play & TWOS],
    "rooster": lambda view, plays: view.pile >> 32 and [play for play in plays if play & TWOS],
    "fox": lambda view, plays: view.pile and fewest(view) > 8 and [play for play in plays if not play & (TWOS | ACES)],
    "owl": lambda view, plays: view.pile and fewest(view) == 1 and [play for play in plays if play],
}
"""The plays that a rival's sentence leaves it, where that has something to say."""


@pytest.mark.parametrize("rival", SHEDDING)
@pytest.mark.parametrize(
    ("game_id", "players", "rules"), [("thirteen", 3, {"suited_runs": True, "bombs": "southern"}), ("tien-len", 4, {})]
)
def test_a_rival_keeps_its_habit_unless_it_can_go_out(rival, game_id, players, rules):
    game, checked = game_named(game_id), 0
    for view in positions(game_id, 8, players, {"rounds": 1, **rules}):
        plays = list(map(move_cards, game.legal(view)))
        if checked < 25 and (allowed := SHEDDING[rival](view, plays)):
            move = game.choose(rival, view, Random(checked))
            assert move in game.legal(view) and move_cards(move) in ([view.hand] if view.hand in plays else allowed)
            checked += 1
    assert checked >= 5


def runner_up(view):
    others = [seat for seat in view.contenders if seat != view.seat]
    best = max(view.scores[seat] for seat in others)
    placed = [pawn.corner for pawn in view.pawns if view.scores[pawn.seat] == best]
    return placed if view.scores[view.seat] > best else []


def may_choose(view):
    return view.straights[view.seat] < 2


JACK_HUNT = {
    "moth": lambda view: view.center == "J" and ["reversed"],
    "puppy": lambda view: view.pawns and [str(view.pawns[-1].corner)],
    "squirrel": lambda view: may_choose(view) and ["straight"],
    "rooster": lambda view: view.center == "A" and ["reversed"],
    "fox": lambda view: may_choose(view) and max(view.scores) < 7 and ["straight"],
    "owl": lambda view: list(map(str, runner_up(view))),
}


@pytest.mark.parametrize("rival", JACK_HUNT)
def test_so_does_each_rival_at_jack_hunt(rival):
    game = game_named("jack-hunt")
    cases = [(view, words) for view in positions("jack-hunt", 4) if (words := JACK_HUNT[rival](view))][:30]
    assert len(cases) >= 10
    assert all(set(game.choose(rival, view, Random(1)).split()) & set(words) for view, words in cases)


@pytest.mark.parametrize("game_id", challenge_games())
def test_each_rival_has_a_style_of_its_own_and_two_are_the_usual_bots(game_id):
    game, styles = game_named(game_id), challenges_of(game_id).styles
    assert list(styles) == list(RIVALS) and len(set(styles.values())) == 8
    views = list(positions(game_id, 1, 2, {"rounds": 1} if game.house_rules else {}))[-4:]
    for rival in ("turtle", "tiger"):
        assert all(
            game.choose(rival, view, Random(2)) == game.choose(LEVEL_OF[rival], view, Random(2)) for view in views
        )


def seen(center, pawns, move):
    match = Match(Header("jack-hunt", ("A", "B", "C", "D"), {}))
    match.add(Dealt({"first": 4 - len(pawns) if pawns else 0, "center": center, "corners": ["A", "K", "Q", "J"]}))
    for corner in pawns:
        match.add(Moved(match.to_move, f"{corner} straight"))
    return SeenMove(match.view(0), move)


@pytest.mark.parametrize(
    ("corners", "rivals", "players", "cards", "move"),
    [
        ("AKQJ", ([1], "2 reversed"), ([1], "4 straight"), "AKQJ", "4 reversed"),  # it takes the player's corner
        ("AKQJ", ([1], "1 straight"), ([1], "4 straight"), "AKQJ", "1 straight"),  # sharing is no guess
        ("AKQJ", ([1], "2 straight"), ([1], "1 straight"), "AKQJ", "2 straight"),
        ("JKQJ", ([4], "2 straight"), ([3], "4 straight"), "JKQJ", "1 straight"),  # an empty corner has that card too
        ("AKQJ", ([4], "2 straight"), ([3], "4 straight"), "AJQJ", "2 straight"),  # the copy that lay aside
        ("AAQK", ([4], "2 straight"), ([3], "4 straight"), "AKQA", "2 straight"),  # the other King is in the center
    ],
)
def test_a_rivals_empty_corner_holds_what_the_players_did(corners, rivals, players, cards, move):
    deal = {"first": 0, "center": "K", "corners": list(corners)}
    changed = challenges_of("jack-hunt").with_same_luck(deal, seen("K", *rivals), seen("K", *players))
    assert changed == ({**deal, "corners": list(cards)}, move)
