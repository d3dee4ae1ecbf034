"""Trains the playout policy of version 0.1.0's search: `python -m jackhunt_tui.games.thirteen.training [STEPS]`.

Each deal is played several times over. A seat's choices are made likelier where it did better than in the other
copies, which cancels the luck of the deal.
"""

import argparse
from collections.abc import Iterator

import numpy as np

from jackhunt_tui.games.shedding.cards import HAND_SIZE
from jackhunt_tui.games.shedding.search.candidates import INPUTS, Candidates, Floats
from jackhunt_tui.games.shedding.search.masks import Masks
from jackhunt_tui.games.shedding.search.planning import set_aside
from jackhunt_tui.games.shedding.search.playouts import Playouts
from jackhunt_tui.games.shedding.search.policy import PATH, Policy
from jackhunt_tui.games.thirteen.view import HouseRules

_STEPS = 1200
_DEALS, _COPIES = 512, 6
_WIDTH = 32
_RATE, _MOMENTUM, _MEMORY = 0.03, 0.8, 0.99
_VARIETY = 0.006
"""The reward for keeping its choices open. Like the rate, it falls to nothing."""
_EAGER_TABLES = 0.6
_TABLE_SIZES = (2, 3, 4, 4, 4, 4, 4, 4)
_HOUSES = [
    HouseRules(bombs=bombs, twos_in_runs=twos)
    for bombs in ("classic", "classic", "chops", "southern")
    for twos in (True, True, False)
]


class Practice(Playouts):
    """Fresh deals, in which careful seats draw their plays by the policy's chances, and remember them."""

    def __init__(self, policy: Policy, variety: float, rng: np.random.Generator) -> None:
        players, rules = rng.choice(_TABLE_SIZES), _HOUSES[rng.integers(len(_HOUSES))]
        decks = 1 << rng.random((_DEALS, 4 * HAND_SIZE)).argsort()
        hands = decks.reshape(_DEALS, 4, HAND_SIZE).sum(axis=2).T[:players]
        hands, runs, bombs = (part.repeat(_COPIES, axis=1) for part in (hands, *set_aside(hands, True, rules)))
        super().__init__(rules, hands, runs, bombs, (rng.random(_DEALS) < _EAGER_TABLES).repeat(_COPIES))
        self.holder[:] = rng.integers(players, size=_DEALS).repeat(_COPIES)
        self._policy, self._variety, self._rng = policy, variety, rng
        self._choices: list[tuple[int, Masks, Floats, Floats, Floats]] = []

    def pick(self, seat: int, lanes: Masks, offers: Candidates) -> Masks:
        chances, seats = self._policy.chances(offers), np.arange(len(lanes))
        # The first to ring, of exponential clocks, is a draw by their rates.
        slots = (chances / self._rng.exponential(size=chances.shape)).argmax(axis=0)
        toward_choice = -chances
        toward_choice[slots, seats] += 1
        surprise = -np.log(chances + 1e-9)
        toward_variety = self._variety * chances * (surprise - (chances * surprise).sum(axis=0))
        choice, variety = (slope.ravel()[offers.offered] for slope in (toward_choice, toward_variety))
        self._choices.append((seat, lanes[offers.offered % len(lanes)], offers.inputs, choice, variety))
        return offers.plays_in(slots)

    def gradient(self) -> list[Floats]:
        """Plays the rounds. Gives the direction in which each weight wins more of them."""
        policy, won = self._policy, self.winners().reshape(-1, _DEALS, _COPIES).astype(np.float32)
        advantage = (won - won.mean(axis=2, keepdims=True)).reshape(len(won), -1)
        first, bias, last = (np.zeros_like(weights) for weights in policy)
        for seat, lanes, inputs, toward_choice, toward_variety in self._choices:
            slope, hidden = advantage[seat, lanes] * toward_choice + toward_variety, policy.hidden(inputs)
            active = (hidden > 0) * slope
            first += active @ inputs.T
            bias += active.sum(axis=1, keepdims=True)
            last += hidden @ slope
        return [first * policy.last[:, None], bias * policy.last[:, None], last]


def training(steps: int, seed: int = 0) -> Iterator[Policy]:
    """The policy after each step of Adam."""
    rng = np.random.default_rng(seed)
    sizes = ((_WIDTH, INPUTS), (_WIDTH, 1), (_WIDTH,))
    policy = Policy(*(0.2 * rng.standard_normal(size, dtype=np.float32) for size in sizes))
    means, squares = ([np.zeros_like(weights) for weights in policy] for _ in range(2))
    for step in range(1, steps + 1):
        left = 1 - (step - 1) / steps
        rate = _RATE * left * (1 - _MEMORY**step) ** 0.5 / (1 - _MOMENTUM**step)
        slopes = Practice(policy, _VARIETY * left, rng).gradient()
        for weights, slope, mean, square in zip(policy, slopes, means, squares, strict=True):
            mean += (1 - _MOMENTUM) * (slope - mean)
            square += (1 - _MEMORY) * (slope * slope - square)
            weights += rate * mean / (np.sqrt(square) + 1e-6)
        yield policy


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Trains Thirteen's playout policy, and writes {PATH.name}.")
    parser.add_argument("steps", nargs="?", type=int, default=_STEPS, help=f"of {_DEALS * _COPIES} rounds each")
    steps = parser.parse_args().steps
    for step, policy in enumerate(training(steps), 1):
        if step % 100 == 0 or step == steps:
            np.savez(PATH, **policy._asdict())
            print(f"Step {step} of {steps}: wrote {PATH}", flush=True)


if __name__ == "__main__":
    main()
