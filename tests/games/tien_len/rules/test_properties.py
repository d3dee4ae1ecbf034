"""What holds in every game, under every mix of house rules."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from jackhunt_net.client import MAX_FRAME_FROM_HOST
from jackhunt_net.frames import PREFIX_BYTES, pack, unpack
from jackhunt_tui.errors import IllegalMove, JackhuntError, ProtocolError
from jackhunt_tui.game_interface.house_rules import with_defaults
from jackhunt_tui.games.shedding.rules.cards import each_card
from jackhunt_tui.games.shedding.rules.moves import move_cards, move_text
from jackhunt_tui.games.thirteen.rules.view import HouseRules
from jackhunt_tui.games.tien_len.rules.view import LEDGERS_SHOWN, Reason
from jackhunt_tui.table.protocol.messages import Position, checked, to_wire
from jackhunt_tui.table.records.lines import read_record, record_text
from jackhunt_tui.table.records.match import Header, Match
from tests.games.test_every_games_words import untranslated
from tests.games.thirteen import slow_rules
from tests.games.tien_len.positions import GAME, NAMES, clumped_deal, example, wild_games, wild_states
from tests.support.garbage import damaged, is_safe

SOUTHERN = HouseRules(bombs="southern", twos_in_runs=False)


@cache
def slow_plays(hand):
    return slow_rules.plays_in(tuple(each_card(hand)), SOUTHERN)


def as_cards(moves):
    return {tuple(each_card(move_cards(move))) for move in moves}


def all_words(view, names):
    return [*GAME.narrate(view, names), *GAME.describe(view, names), *GAME.log(view, names), *GAME.odds(view)]


def test_the_games_meet_every_kind_of_payment_and_chops_out_of_turn():
    ledgers = [ledger for match in wild_games() for ledger in match.state.ledgers]
    reasons = Counter(payment.reason for ledger in ledgers for payment in ledger.payments)
    assert {*reasons, "spade three"} == set(get_args(Reason))
    assert sum(state.turns[-1].out_of_turn for state in wild_states() if state.turns) >= 3


def test_every_round_sums_to_zero_and_the_totals_are_the_sum_of_the_payments():
    for match in wild_games():
        totals = [0] * len(match.names)
        for ledger in match.state.ledgers:
            for payment in ledger.payments:
                assert payment.points > 0 and payment.payer != payment.payee
                totals[payment.payer] -= payment.points
                totals[payment.payee] += payment.points
            assert list(ledger.totals) == totals and sum(ledger.totals) == sum(ledger.gains) == 0
        assert totals.count(max(totals)) == 1 and totals[match.winner] == max(totals)
        assert [sum(row.total for row in GAME.tally(match.state, seat)[1:]) for seat in range(len(totals))] == totals


def scores_under(rules, match):
    """The scores after the first round's moves under other rules, or None if those end it at another moment."""
    again = Match(Header(GAME.id, match.names, GAME.choose_rules(None, rules)))
    with suppress(JackhuntError):
        for entry in match.entries:
            again.add(entry)
            if again.state.ledgers:
                return again.state.scores
    return None


@settings(max_examples=100)
@given(
    rules=st.fixed_dictionaries({rule.key: st.sampled_from(list(rule.meanings)) for rule in GAME.house_rules}),
    players=st.integers(2, 4),
    seed=st.integers(0, 2**32),
)
def test_a_round_sums_to_zero_and_crosses_the_wire_under_any_rules(rules, players, seed):
    rng, state = Random(seed), GAME.start(players, rules)
    state = GAME.deal(state, clumped_deal(players, rng))
    while state.to_move is not None:
        chops = [(seat, move) for seat in range(players) for move in GAME.legal_out_of_turn(GAME.view(state, seat))]
        state = GAME.play_for(
            state, *(chops or [(state.to_move, GAME.choose("greedy", GAME.view(state, state.to_move), rng))])[0]
        )
    [ledger] = state.ledgers
    assert sum(state.scores) == 0 and state.scores == ledger.gains
    assert all(each.points > 0 and each.payer != each.payee for each in ledger.payments)
    view = GAME.view(state, None)
    arrived = checked(to_wire(Position(1, 1, view))["view"], GAME.view_type)
    GAME.check_view(arrived)
    assert arrived == view


def test_a_rule_that_is_said_to_have_no_effect_has_none():
    tried = set()
    for match in wild_games()[1::3]:
        rules = with_defaults(GAME.house_rules, match.header.rules)
        idle = [rule for rule in GAME.house_rules if rule.idle(rules)]
        for rule in idle:
            other = next(value for value in rule.meanings if value != rules[rule.key])
            assert scores_under(rules | {rule.key: other}, match) == match.state.ledgers[0].totals, rule.key
            tried.add(rule.key)
    assert len(tried) > 20


def test_every_record_reads_back():
    for match in wild_games()[::4]:
        assert read_record(record_text(match), "game").match.state == match.state


def test_the_moves_in_turn_agree_with_the_slow_rules():
    for state in wild_states()[::25]:
        if state.to_move is not None:
            plays = slow_plays(state.hands[state.to_move])
            plays = [play for play in plays if set(each_card(state.must_play)) <= set(play)]
            expected = {play for play, _ in slow_rules.moves(plays, tuple(each_card(state.pile)), False, SOUTHERN)}
            assert as_cards(GAME.legal(GAME.view(state, state.to_move))) == expected


def test_the_moves_out_of_turn_agree_with_the_slow_rules():
    found = 0
    for state in wild_states():
        last = [turn for turn in state.turns if turn.cards][-1:]
        for seat, hand in enumerate(state.hands):
            if seat == state.to_move or not last or not _has_four_pairs(hand):
                assert GAME.legal_out_of_turn(GAME.view(state, seat)) == []
                continue
            may = state.rules.out_of_turn and state.to_move is not None and last[0].seat != seat
            long = [play for play in slow_plays(hand) if slow_rules.ladder_step(play, SOUTHERN) >= 3]
            under = tuple(each_card(last[0].cards))
            chops = {
                play
                for play in long
                if may and not state.frozen[seat] and slow_rules.beats(play, under, False, SOUTHERN)
            }
            assert as_cards(GAME.legal_out_of_turn(GAME.view(state, seat))) == chops
            assert {play for play in long if _is_taken(state, seat, play)} == chops
            found += len(chops)
    assert found >= 5


def _has_four_pairs(hand):
    held = Counter(card // 4 for card in each_card(hand))
    return any(all(held[rank] >= 2 for rank in range(first, first + 4)) for first in range(10))


def _is_taken(state, seat, play):
    try:
        GAME.play_for(state, seat, move_text(sum(1 << card for card in play)))
    except IllegalMove:
        return False
    return True


def test_a_view_tells_nothing_of_the_other_hands_and_the_pause_is_the_same_for_all():
    for state in wild_states()[::3]:
        views = [GAME.view(state, seat) for seat in (None, *range(len(state.hands)))]
        assert len(set(map(GAME.opens_pause, views))) == 1
        if state.to_move is not None:
            blind = replace(state, hands=(state.hands[0],) + (0,) * (len(state.hands) - 1))
            assert GAME.view(blind, 0) == views[1]


def test_every_view_passes_its_check_and_its_words_can_be_translated():
    for state in wild_states():
        if state.to_move is None or state.stake or (state.turns and not state.counts[state.turns[-1].seat]):
            view = GAME.view(state, state.deals % len(state.hands))
            GAME.check_view(view)
            assert untranslated(all_words(view, "NWSE")) == []


@settings(max_examples=300)
@given(data=st.data())
def test_a_damaged_view_of_chops_and_ledgers_is_refused_or_safe(data):
    eventful = [state for state in wild_states() if state.to_move is None or state.stake]
    state = eventful[data.draw(st.integers(0, len(eventful) - 1))]
    try:
        view = checked(data.draw(damaged(msgspec.to_builtins(GAME.view(state, state.to_move)))), GAME.view_type)
        GAME.check_view(view)
    except ProtocolError:
        return
    assert all(map(is_safe, all_words(view, NAMES)))
    if legal := GAME.legal(view):
        assert GAME.choose("normal", view, Random(0)) in legal


@pytest.mark.parametrize("change", [{"stake": None}, {"to_move": 1}, {"places": (0, 1, 0, 0)}, {"called": True}])
def test_a_view_that_its_turns_do_not_lead_to_is_refused(change):
    with pytest.raises(ProtocolError):
        GAME.check_view(replace(example(7).view(None), **change))


def test_a_very_long_game_fits_in_a_frame():
    end = example().state
    ledgers = tuple(replace(end.ledgers[0], number=number) for number in range(1, 601))
    view = GAME.view(replace(end, deals=600, ledgers=ledgers), 0)
    frame = pack(to_wire(Position(1, 1, view)))
    arrived = checked(unpack(frame[PREFIX_BYTES:])["view"], GAME.view_type)
    GAME.check_view(arrived)
    assert len(arrived.ledgers) == LEDGERS_SHOWN and len(frame) < MAX_FRAME_FROM_HOST / 4
