"""How a seat of each style moves, in many rounds at once."""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion import cheapest
from jackhunt_tui.games.shedding.bots.champion.features import play_inputs, table_inputs
from jackhunt_tui.games.shedding.bots.champion.masks import Masks
from jackhunt_tui.games.shedding.bots.champion.network import Floats, Inputs, Model, favorites
from jackhunt_tui.games.shedding.bots.champion.offers import Offers, plays_for
from jackhunt_tui.games.shedding.bots.champion.rounds import EASY, GREEDY, HARD, Rounds


class Picks(NamedTuple):
    """The turns on which a seat has something to weigh."""

    lanes: Masks
    offers: Offers
    """Their `lane` points into `lanes`."""
    inputs: Inputs


def choices_of(rounds: Rounds, seat: int, lanes: Masks) -> tuple[Masks, Masks, Picks | None]:
    """The moves that need no thought, which are going out and passing for want of a play; then the places in `lanes`
    that do need some, and their choices."""
    hand, pile = rounds.hands[seat][lanes], rounds.pile[lanes]
    offers = plays_for(hand, pile, rounds.called[lanes], rounds.rules)
    if (must_play := rounds.must_play[lanes]).any():
        offers = offers.only(must_play[offers.lane] & ~offers.cards == 0)
    plays, is_open = np.zeros_like(hand), np.zeros(len(lanes), dtype=np.bool_)
    out = offers.lane[offers.cards == hand[offers.lane]]
    is_open[offers.lane] = True
    plays[out], is_open[out] = hand[out], False
    if not len(at := np.flatnonzero(is_open)):
        return plays, at, None
    offers, passes = offers.only(is_open[offers.lane]), np.flatnonzero(pile[at])
    choice = np.concatenate([(is_open.cumsum() - 1)[offers.lane], passes])
    return plays, at, weighing(rounds, seat, lanes[at], Offers(choice, np.concatenate([offers.cards, 0 * passes])))


def weighing(rounds: Rounds, seat: int, lanes: Masks, offers: Offers) -> Picks:
    inputs = Inputs(table_inputs(rounds, seat, lanes), play_inputs(rounds, seat, lanes, offers), offers.lane)
    return Picks(lanes, offers, inputs)


def greedy_plays(rounds: Rounds, seat: int, lanes: Masks) -> Masks:
    hand = rounds.hands[seat][lanes]
    bombs = cheapest.ladder_cards(hand, rounds.rules)
    return cheapest.greedy(hand, bombs, rounds.pile[lanes], rounds.called[lanes], rounds.rules)


class Movers:
    """Makes each seat's moves in its style. `easy` draws its move by chance, and the others make their likeliest."""

    def __init__(self, model: Model, rng: np.random.Generator) -> None:
        self.model, self.rng = model, rng

    def play_on(self, rounds: Rounds, seat: int = 0, stragglers: float = 0) -> None:
        """Plays from this seat's turn, until only the share `stragglers` of the lanes is still in play."""
        while np.count_nonzero(rounds.live) > stragglers * len(rounds.live):
            if len(lanes := rounds.turn_of(seat)):
                rounds.lay(seat, lanes, self.plays(rounds, seat, lanes))
                self.after_turn(rounds, seat)
            seat = (seat + 1) % rounds.players

    def after_turn(self, rounds: Rounds, seat: int) -> None:
        """Stops the rounds in which seat 0 has no more to gain."""
        if not rounds.pays_once_out:
            rounds.live &= rounds.hands[0] != 0

    def plays(self, rounds: Rounds, seat: int, lanes: Masks) -> Masks:
        plays, is_greedy = np.zeros_like(lanes), rounds.styles[seat][lanes] == GREEDY
        if is_greedy.any():
            plays[is_greedy] = greedy_plays(rounds, seat, lanes[is_greedy])
        if len(others := np.flatnonzero(~is_greedy)):
            plays[others], at, choices = choices_of(rounds, seat, lanes[others])
            if choices:
                plays[others[at]] = choices.offers.cards[self.pick(rounds, seat, choices)]
        return plays

    def pick(self, rounds: Rounds, seat: int, choices: Picks) -> Masks:
        """Picks an offer for each choice."""
        styles = rounds.styles[seat][choices.lanes]
        scores = self.scores(choices.inputs, styles)
        aversions = rounds.aversions(seat, choices.lanes[choices.offers.lane], choices.offers.cards)
        scores -= aversions * (styles[choices.offers.lane] != EASY)
        if len(easy := np.flatnonzero(styles[choices.offers.lane] == EASY)):
            scores[easy] += self.rng.gumbel(size=len(easy))
        return favorites(scores, choices.offers.lane)

    def scores(self, inputs: Inputs, styles: Masks) -> Floats:
        """Scores each option by the style of its choice. Their softmax is the chance of each."""
        styles = styles[inputs.choice]
        scores = np.empty(len(styles), dtype=np.float32)
        for network, rows in ((self.model.player, styles == HARD), (self.model.rivals, styles != HARD)):
            if rows.any():
                some = inputs if rows.all() else Inputs(inputs.contexts, inputs.options[rows], inputs.choice[rows])
                heads = network.scores(some)
                scores[rows] = np.where(styles[rows] == EASY, heads[:, 0], heads[:, -1])
        return scores
