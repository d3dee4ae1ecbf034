"""The tables that the model trains at: which game, which rules, how many seats, and who sits there."""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.house_rules import Rules, RuleValue
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.bots import SheddingBots
from jackhunt_tui.games.shedding.bots.champion.masks import Masks, lowest
from jackhunt_tui.games.shedding.bots.champion.rounds import SEATS, Rounds
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE

_SIZES = (2, 3, 4, 4)
_LOWEST_CARD_OPENS = 0.75
"""The share of rounds. In the others anyone may lead, as a last round's winner does."""


class TrainingTable(NamedTuple):
    """A game, its house rules and its number of seats."""

    for_points: bool
    rules: Rules
    players: int

    @property
    def game(self) -> AnyGame:
        return game_named("tien-len" if self.for_points else "thirteen")

    def rounds(self, hands: Masks, styles: Masks) -> Rounds:
        """Rounds that the holder of the lowest card is about to open."""
        game = self.game
        assert isinstance(game, SheddingBots)
        rounds = game.rounds_type()(game.start(self.players, self.rules).rules, self.players, hands, styles)
        rounds.must_play[:] = lowest(hands.sum(axis=0))
        rounds.holder[:] = (hands & rounds.must_play != 0).argmax(axis=0)
        return rounds

    def dealt(self, styles: Masks, rng: np.random.Generator) -> Rounds:
        lanes = styles.shape[1]
        decks = 1 << rng.random((lanes, len(SEATS) * HAND_SIZE)).argsort()
        hands = decks.reshape(lanes, len(SEATS), HAND_SIZE).sum(axis=2).T.copy()
        hands[self.players :] = 0
        rounds = self.rounds(hands, styles)
        later = np.flatnonzero(rng.random(lanes) > _LOWEST_CARD_OPENS)
        rounds.must_play[later], rounds.holder[later] = 0, rng.integers(self.players, size=len(later))
        return rounds


USUAL = (TrainingTable(False, {}, 4), TrainingTable(True, {"instant_wins": False, "out_of_turn": False}, 4))
"""Each game by its default rules, but for those that `Rounds` does not play."""


def any_table(for_points: bool, rng: np.random.Generator) -> TrainingTable:
    rules: dict[str, RuleValue]
    if for_points:
        rules = {"scoring": str(rng.choice(["places", "cards"])), "penalties": bool(rng.random() < 0.7)}
    else:
        rules = {"bombs": str(rng.choice(["classic", "chops", "southern"]))}
        rules |= {"suited_runs": bool(rng.random() < 0.3), "twos_in_runs": bool(rng.random() < 0.5)}
    return TrainingTable(for_points, {**USUAL[for_points].rules, **rules}, int(rng.choice(_SIZES)))


def seated(shares: tuple[float, ...], mixed: float, lanes: int, rng: np.random.Generator) -> Masks:
    """Styles, drawn by their `shares`. All seats of a table have the same, but at the share `mixed` of tables."""
    styles = rng.choice(len(shares), (len(SEATS), lanes), p=shares)
    return np.where(rng.random(lanes) < mixed, styles, styles[0])
