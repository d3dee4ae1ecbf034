"""Each stage of the trainer learns."""

import sys
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import numpy as np
import pytest

from jackhunt_tui.games.shedding.bots.champion.features import HAND_INPUTS, TABLE_INPUTS
from jackhunt_tui.games.shedding.bots.champion.network import Inputs, load, shipped
from jackhunt_tui.games.shedding.bots.champion.rounds import GREEDY
from jackhunt_tui.games.shedding.training import __main__ as command
from jackhunt_tui.games.shedding.training import guesses, imitation, self_play, stages
from jackhunt_tui.games.shedding.training.learning import Learner, gradient, new_network
from jackhunt_tui.games.shedding.training.tables import USUAL


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def small_steps(monkeypatch):
    monkeypatch.setattr(self_play, "_USUAL_LANES", (300, 20))
    monkeypatch.setattr(self_play, "_OTHER_LANES", (20, 20))
    monkeypatch.setattr(self_play, "_BATCH", 256)
    monkeypatch.setattr(guesses, "_LANES", (150, 50, 20, 20))
    monkeypatch.setattr(guesses, "_BATCH", 64)


@pytest.mark.parametrize("heads", [1, 3])
def test_the_gradient_is_the_slope_of_the_scores(rng, heads):
    network = new_network(3, 4, (6, 5, heads), rng)
    network.weights = [each + rng.random(each.shape) for each in network.weights]
    inputs = Inputs(rng.normal(size=(3, 3)), rng.normal(size=(7, 4)), np.array([0, 0, 1, 2, 2, 2, 2]))
    slope = rng.normal(size=(7, heads))
    for weights, found in zip(network.weights, gradient(network, inputs, network.layers(inputs), slope), strict=True):
        before, nudge = network.scores(inputs), 1e-6 * rng.normal(size=weights.shape)
        weights += nudge
        assert ((network.scores(inputs) - before) * slope).sum() == pytest.approx((found * nudge).sum(), rel=1e-3)


def test_imitation_learns_the_bots_moves(rng):
    records = [imitation.some_rounds(30, seed) for seed in (1, 2)]
    briefly, longer = (imitation.imitate(stages.untrained(rng).rivals, records, passes, rng) for passes in (1, 15))
    assert longer > briefly + 0.15


def test_self_play_makes_a_better_player(rng, small_steps):
    model = stages.untrained(rng)._replace(rivals=shipped().rivals)
    player, critic = Learner(model.player), Learner(new_network(TABLE_INPUTS, 4 * HAND_INPUTS, (16, 8, 1), rng))
    at_first = self_play.strength(model, USUAL[0], GREEDY, 1000, rng)
    for seed in range(5):
        self_play.improved(model, player, critic, 1.0, seed)
    assert self_play.strength(model, USUAL[0], GREEDY, 1000, rng) > at_first + 0.05


def test_the_guesser_learns_to_pick_the_true_hand(rng, small_steps):
    guesser = Learner(stages.untrained(rng).guesser)
    first, _, last = (guesses.improved(shipped(), guesser, 1.0, seed)[1] for seed in range(3))
    assert last > first + 0.05


def test_the_command_goes_on_from_a_model_and_saves_it(tmp_path, monkeypatch, small_steps):
    deepcopy(shipped()).save(out := tmp_path / "model.npz")
    monkeypatch.setattr(command, "ProcessPoolExecutor", ThreadPoolExecutor)
    monkeypatch.setattr(stages, "_TRIAL_ROUNDS", 10)
    monkeypatch.setattr(sys, "argv", ["training", "--resume", "--out", str(out), "--minutes=1e-6", "--workers=1"])
    command.main()
    is_same = [np.array_equal(old.weights[0], new.weights[0]) for old, new in zip(shipped(), load(out), strict=True)]
    assert is_same == [False, True, False]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--minutes=0"], "more than 0"), (["--out=model.txt"], ".npz"), (["--resume", "--out=none.npz"], "existing")],
)
def test_the_command_names_a_bad_flag(flags, cause, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["training", *flags])
    with pytest.raises(SystemExit):
        command.main()
    assert cause in capsys.readouterr().err.splitlines()[-1]
