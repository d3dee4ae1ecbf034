"""The champion works out its rivals from their turns, and the coach uses what it is told of them."""

from random import Random

import numpy as np
import pytest

from jackhunt_tui.games.shedding.bots.champion.guessing import likely_worlds
from jackhunt_tui.games.shedding.bots.champion.network import PATH, shipped
from jackhunt_tui.games.shedding.bots.champion.rounds import GREEDY, NORMAL, STYLES, Rounds
from jackhunt_tui.games.shedding.bots.champion.search import Search
from jackhunt_tui.games.shedding.bots.champion.styles import Rivals
from jackhunt_tui.games.shedding.bots.proof import Endgame, TooLarge, proved_wins
from jackhunt_tui.games.shedding.bots.puzzles import make_puzzle
from jackhunt_tui.games.shedding.rules.plays import options
from jackhunt_tui.games.shedding.rules.tracker import unseen
from jackhunt_tui.games.shedding.training.self_play import strength
from jackhunt_tui.games.shedding.training.tables import USUAL
from tests.games.thirteen.positions import GAME, NAMES, movers_view, states_of_a_game
from tests.games.tien_len.positions import GAME as TIEN_LEN
from tests.games.tien_len.positions import wild_states


def late_state(bot, seed, players=4):
    return [state for state in states_of_a_game(players, {"rounds": 1}, Random(seed), bot) if state.to_move == 0][-2]


def rivals_of(state):
    view = movers_view(state)
    return Rivals(view, Rounds.history(view), shipped(), np.random.default_rng(0))


def test_the_weights_are_under_two_megabytes():
    assert PATH.stat().st_size < 2_000_000


@pytest.mark.parametrize(("game", "style", "least"), [(0, GREEDY, 0.55), (0, NORMAL, 0.3), (1, GREEDY, 1.1)])
def test_the_shipped_player_is_strong_with_no_search(game, style, least):
    assert strength(shipped(), USUAL[game], style, 1500, np.random.default_rng(1)) > least


@pytest.mark.parametrize("bot", ["greedy", "normal", "easy"])
def test_the_rivals_style_is_read_from_their_turns(bot):
    table = (STYLES.index(bot),) * 3
    assert np.mean([rivals_of(late_state(bot, seed)).likely_styles(()).get(table, 0) for seed in range(8)]) > 0.6


def test_a_bot_that_is_named_is_not_guessed_at():
    styles = rivals_of(late_state("normal", 0)).likely_styles((None, "greedy", "mine:play", None))
    assert {table[0] for table in styles} == {GREEDY} and sum(styles.values()) == pytest.approx(1)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("style", range(len(STYLES)))
def test_guesses_hold_only_unseen_cards_in_the_right_numbers(players, style):
    state = late_state("normal", 1, players)
    worlds = likely_worlds(rivals_of(state), {(style,) * (players - 1): 1.0}, 50)
    together = np.bitwise_or.reduce(worlds.hands)
    assert (state.counts[1:] == np.bitwise_count(worlds.hands).T).all() and worlds.weights.sum() == pytest.approx(1)
    assert (together == worlds.hands.sum(axis=0)).all() and not (together & ~unseen(movers_view(state))).any()


def test_a_card_is_kept_from_greedy_only_if_it_does_not_hold_it_and_more_are_than_it_skipped():
    barred = skipped = 0
    for seed in range(10):
        rivals = rivals_of(state := late_state("greedy", seed))
        for seat in rivals.seats:
            dealt = int(np.bitwise_or.reduce(rivals.dealer([seat]).deal(300, rivals.rng)[seat - 1]))
            assert not state.hands[seat] & ~dealt and rivals.greedy_fit(seat, np.array([state.hands[seat]])) == 1
            barred += (rivals.hidden & ~dealt).bit_count()
            skipped += (rivals.hidden & int(rivals.past.skipped[seat, -1])).bit_count()
    assert barred > skipped > 0


@pytest.mark.parametrize(("lead", "stages"), [(0.5, 1), (0.01, 2)])
def test_only_a_close_choice_meets_all_the_worlds(monkeypatch, lead, stages):
    view, met = movers_view(next(each for each in states_of_a_game(4, {}, Random(0), "easy") if each.must_play)), []
    search = Search(Rounds, view, Random(0))
    worse, better = (cards for cards, _ in options(view)[:2])

    def ends(moves, worlds, samples, limits):
        met.append(len(worlds.weights))
        luck = worlds.hands[0] % 1009 % 2.0
        points = {worse: 0 * luck, better: lead + luck - np.average(luck, weights=worlds.weights)}
        return np.array([np.column_stack([points[cards]] * 2) for cards, _ in moves])

    monkeypatch.setattr(search, "instincts", lambda: {worse: 0.6, better: 0.4})
    monkeypatch.setattr(search, "_ends", ends)
    assert (search.best_move(), len(met)) == ((better, False), stages)


def test_guesses_place_more_cards_rightly_than_chance_does():
    guessed = by_chance = 0
    for seed in range(20):
        rivals = rivals_of(state := late_state("normal", seed))
        true, worlds = np.array([state.hands[1:]]).T, likely_worlds(rivals, {(NORMAL,) * 3: 1.0}, 100)
        guessed += np.bitwise_count(worlds.hands & true).sum(axis=0) @ worlds.weights
        by_chance += np.bitwise_count(rivals.dealer(()).deal(100, rivals.rng) & true).sum(axis=0).mean()
    assert guessed > 1.05 * by_chance


@pytest.mark.parametrize("game", [GAME, TIEN_LEN], ids=lambda game: game.id)
def test_the_same_hand_is_worth_more_against_easy_than_against_hard(game):
    start = game.start(4, {"rounds": 1})
    state = game.deal(start, game.shuffle(start, Random(1)))
    view = game.view(state, state.to_move)
    easy, hard = (game.advise(view, NAMES, Random(0), bots=[bot] * 4).moves[0] for bot in ("easy", "hard"))
    assert easy.win > hard.win + 0.1 and easy.value > hard.value


@pytest.mark.parametrize("seed", range(2))
def test_hard_and_the_coach_find_a_win_that_takes_being_beaten(seed):
    puzzle = make_puzzle(GAME, 4, Random(seed), NAMES)
    advice = GAME.advise(puzzle.view, NAMES, Random(0))
    assert advice.exact and [(rated.move, rated.win) for rated in advice.moves] == [(puzzle.solution, 1)]
    assert GAME.choose("hard", puzzle.view, Random(0)) == puzzle.solution
    with pytest.raises(TooLarge):
        list(map((endgame := Endgame(puzzle.view, 2)).is_sure_win, endgame.first_moves()))


def test_a_proved_win_takes_the_next_place_in_tien_len_whatever_the_rivals_do():
    rng, with_someone_out = Random(0), 0
    for state in [state for state in wild_states() if state.to_move is not None][::3]:
        if proved_wins(TIEN_LEN.view(state, me := state.to_move)):
            place = state.counts.count(0) + 1
            with_someone_out += place > 1
            while not state.places[me]:
                bot = "hard" if state.to_move == me else "random"
                state = TIEN_LEN.play(state, TIEN_LEN.choose(bot, TIEN_LEN.view(state, state.to_move), rng))
            assert state.places[me] == place
    assert with_someone_out > 10
