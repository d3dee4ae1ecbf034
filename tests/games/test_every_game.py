"""What the table relies on, asked of each game through the interface alone."""

import pickle
from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from jackhunt_net.client import MAX_FRAME_FROM_HOST
from jackhunt_net.frames import PREFIX_BYTES, pack, unpack
from jackhunt_tui.errors import IllegalMove, ImpossibleDeal, NotAMove, ProtocolError, UsageError
from jackhunt_tui.game_interface import LEVELS
from jackhunt_tui.game_interface.bots import RIVALS, STEADY
from jackhunt_tui.game_interface.house_rules import explain_rules, read_rules
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named, load_part, manifest_of
from jackhunt_tui.present.play.controls import Controls
from jackhunt_tui.present.play.panels import Panels
from jackhunt_tui.table.protocol.messages import Position, checked, to_wire
from jackhunt_tui.table.records.match import Dealt, Header, Match, Moved
from jackhunt_tui.ui.room.board import TerminalBoard
from jackhunt_tui.web.board import PhoneBoard
from tests.support.garbage import damaged, is_safe, values
from tests.support.matches import NAMES, each_game, played, quick_move


def values_that_end(game, rule):
    return [value for value in rule.meanings if game.has_last_deal({rule.key: value})]


@cache
def random_games(game_id):
    """One for each size of table, under house rules drawn at random."""
    game, rng = game_named(game_id), Random(1)
    return [
        played(game_id, players, players, bot="random", rules=read_rules(game.house_rules, rules))
        for players in range(game.min_players, game.max_players + 1)
        for rules in [{rule.key: rng.choice(values_that_end(game, rule)[:3]) for rule in game.house_rules}]
    ]


@cache
def states(game_id):
    return [state for match in random_games(game_id) for _, state in match.steps()]


def views_to_move(game, every=1):
    in_play = [state for state in states(game.id) if game.to_move(state) is not None]
    return [game.view(state, game.to_move(state)) for state in in_play[::every]]


def all_words(game, view):
    names = NAMES[: len(view.scores)]
    return [*game.narrate(view, names), *game.describe(view, names), *game.log(view, names), *game.odds(view)]


@pytest.fixture(params=GAME_IDS)
def game(request):
    return game_named(request.param)


def test_a_game_starts_with_a_deal_and_ends_with_a_winner(game):
    for match in random_games(game.id):
        end = match.view(None)
        assert Match(match.header).needs_deal
        assert (end.to_move, end.winner) == (None, match.winner)
        assert end.scores[end.winner] == max(end.scores)
        assert end.deals == sum(isinstance(entry, Dealt) for entry in match.entries)
        assert all(tally.count >= 0 for tally in game.tally(match.state, 0))


def test_too_few_or_too_many_players_are_refused(game):
    for players in (game.min_players - 1, game.max_players + 1):
        with pytest.raises(UsageError):
            game.start(players, {})


def test_only_the_seat_to_move_has_moves(game):
    for state in states(game.id):
        for seat in (None, *range(len(game.view(state, None).scores))):
            assert bool(game.legal(game.view(state, seat))) == (seat is not None and seat == game.to_move(state))


def test_exactly_the_legal_moves_can_be_played_and_playing_changes_no_state(game):
    seen = sorted({move for view in views_to_move(game) for move in game.legal(view)})
    rng = Random(0)
    for state in states(game.id)[::3]:
        if (seat := game.to_move(state)) is None:
            continue
        legal, before = game.legal(game.view(state, seat)), pickle.dumps(state)
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert game.play(state, move) != state
        for move in set(rng.sample(seen, 8)) - set(legal):
            with pytest.raises(IllegalMove):
                game.play(state, move)
        assert state == pickle.loads(before)


def test_exactly_the_moves_listed_can_be_played_out_of_turn(game):
    for state in states(game.id)[::3]:
        mover = game.to_move(state)
        for seat in set(range(len(game.view(state, None).scores))) - {mover}:
            view = game.view(state, seat)
            listed = game.legal_out_of_turn(view)
            assert game.choose_out_of_turn("normal", view, Random(0)) in (listed or [None])
            for move in set(game.legal(game.view(state, mover))[-2:]) - set(listed):
                with pytest.raises(IllegalMove):
                    game.play_for(state, seat, move)


def test_a_preset_gives_its_rules_and_a_rule_overrides_it(game):
    for name, rules in game.presets.items():
        assert game.choose_rules(name.upper(), {"rounds": "2"}) == {**rules, "rounds": 2}
        assert game.choose_rules(name, {rule.key: rule.default for rule in game.house_rules}) == {}
    with pytest.raises(UsageError, match="no preset called"):
        game.choose_rules("northern", {})


def test_moves_and_deals_read_back_as_themselves(game):
    for move in {move for view in views_to_move(game) for move in game.legal(view)}:
        assert game.read_move(move) == game.read_move(f"  {move.swapcase()} ") == move
        assert game.move_label(move)
    start = game.start(2, {})
    deal = game.shuffle(start, Random(4))
    assert game.read_deal(start, deal) == deal == game.shuffle(start, Random(4))


@each_game
@given(text=st.text(max_size=12), raw=values)
def test_noise_is_no_move_and_no_deal(game_id, text, raw):
    game = game_named(game_id)
    with pytest.raises(NotAMove):
        game.read_move(f"{text}?")
    with pytest.raises(ImpossibleDeal):
        game.read_deal(game.start(2, {}), raw)


def test_every_view_crosses_the_wire_whole_and_can_be_put_into_words(game):
    for state in states(game.id):
        for seat in (None, 0, 1):
            view = game.view(state, seat)
            frame = pack(to_wire(Position(1, 1, view)))
            arrived = checked(unpack(frame[PREFIX_BYTES:])["view"], game.view_type)
            game.check_view(arrived)
            assert arrived == view and len(frame) < MAX_FRAME_FROM_HOST / 4
        assert game.narrate(view, NAMES[: len(view.scores)]) and all(map(is_safe, all_words(game, view)))


def passes(game, raw, before):
    try:
        game.check_view(checked(raw, game.view_type), before)
    except ProtocolError:
        return False
    return True


@each_game
@settings(max_examples=150)
@given(data=st.data())
def test_the_view_before_changes_no_verdict(game_id, data):
    game, place = game_named(game_id), data.draw(st.integers(1, len(states(game_id)) - 1))
    before, view = (game.view(state, 0) for state in states(game_id)[place - 1 : place + 1])
    raw = data.draw(damaged(msgspec.to_builtins(view)))
    assume(len(before.scores) == len(view.scores) and raw.get("scores") == list(view.scores))
    assert passes(game, msgspec.to_builtins(view), before)
    assert passes(game, raw, before) == passes(game, raw, None)


@each_game
@settings(max_examples=200)
@given(data=st.data())
def test_a_view_that_passes_its_check_is_safe_to_use(game_id, data):
    game = game_named(game_id)
    state = states(game_id)[data.draw(st.integers(0, len(states(game_id)) - 1))]
    raw = data.draw(damaged(msgspec.to_builtins(game.view(state, game.to_move(state)))))
    try:
        view = checked(raw, game.view_type)
        game.check_view(view)
    except ProtocolError:
        return
    assert all(map(is_safe, all_words(game, view)))
    if legal := game.legal(view):
        assert quick_move(game, view, Random(0)) in legal and game.choose("normal", view, Random(0)) in legal


def test_a_spectator_sees_what_a_seat_sees_unless_hands_are_private(game):
    state = states(game.id)[0]
    unseated = msgspec.structs.replace(game.view(state, 0), seat=None)
    assert (unseated != game.view(state, None)) == game.has_private_hands


def test_every_bot_plays_a_legal_move_and_a_seed_repeats_it(game):
    assert {*LEVELS, "random"} <= set(game.bots)
    assert [bot for bot in game.bots if game.needs_own_process(bot)] == ["hard"]
    views = views_to_move(game)
    for bot in game.bots:
        for view in views[:: len(views) // (2 if bot == "hard" else 20)]:
            move = game.choose(bot, view, Random(1))
            assert move in game.legal(view) and move == game.choose(bot, view, Random(1))


def test_every_rival_can_sit_at_it(game):
    view = views_to_move(game)[-1]
    for bot in (*RIVALS, STEADY):
        game.check_bot(bot)
        assert game.choose(bot, view, Random(1)) in game.legal(view)


def test_advice_is_legal_best_first_and_rates_the_move_asked_about(game):
    views = [view for view in views_to_move(game) if len(game.legal(view)) > 1]
    for view in views[:: len(views) // 2]:
        legal = game.legal(view)
        rated = game.advise(view, NAMES[: len(view.scores)], Random(1), include=legal[-1]).moves
        values = [each.value for each in rated]
        assert legal[-1] in {each.move for each in rated} <= set(legal)
        assert values == sorted(values, reverse=True) and all(0 <= each.win <= 1 for each in rated)
        assert all((each.points is not None) == game.played_for_points for each in rated)
        assert all(each.reason for each in rated)


def test_the_lesson_is_a_legal_game_to_its_end(game):
    lesson = game.lesson()
    match = Match(Header(game.id, ("North", *lesson.players), dict(lesson.rules)))
    for step in lesson.script:
        match.add(Dealt(game.read_deal(match.state, step)) if isinstance(step, dict) else Moved(step.seat, step.move))
    assert match.winner is not None


def test_every_preset_is_valid_and_explained(game):
    assert game.manual({})
    for rules in game.presets.values():
        assert read_rules(game.house_rules, rules) == rules
        assert not rules or explain_rules(game.house_rules, rules) != explain_rules(game.house_rules, {})


def test_the_manifest_names_the_game_and_each_of_its_parts_can_be_loaded(game):
    manifest = manifest_of(game.id)
    assert (manifest.id, manifest.title) == (game.id, game.title) and game is game_named(manifest.id)
    bases = {"controls": Controls, "terminal": TerminalBoard, "phone": PhoneBoard, "panels": Panels}
    for field, base in bases.items():
        assert not (part := getattr(manifest, field)) or issubclass(load_part(game.id, part), base)
    assert all(callable(load_part(game.id, part)) for part in (manifest.puzzles, manifest.poster) if part)
