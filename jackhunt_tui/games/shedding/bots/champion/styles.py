"""Works out how each rival plays, from how well each style explains the turns that it has taken."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.cheapest import greedy
from jackhunt_tui.games.shedding.bots.champion.dealing import HandSampler
from jackhunt_tui.games.shedding.bots.champion.features import same_ranks
from jackhunt_tui.games.shedding.bots.champion.masks import Masks, Numbers
from jackhunt_tui.games.shedding.bots.champion.movers import choices_of
from jackhunt_tui.games.shedding.bots.champion.network import Model, softmax
from jackhunt_tui.games.shedding.bots.champion.rounds import GREEDY, STYLES, Rounds
from jackhunt_tui.games.shedding.rules.cards import each_card
from jackhunt_tui.games.shedding.rules.tracker import unseen
from jackhunt_tui.games.shedding.rules.view import SheddingView

_PRIOR = np.array([0.15, 0.35, 0.25, 0.25])
"""By style, before any card is played."""
_ALIKE = 0.9
"""The share of tables at which all unknown rivals have one style."""
_RARE = 0.1
_DEALS, _GREEDY_DEALS = 64, 400
_SLIP, _GREEDY_SLIP = 0.01, 0.002
"""The chance of a move that a style would never make."""
_OTHER_SUITS = (0.15, 0.15, 0.03)
"""By style, how much less likely a play is in higher suits than it needs."""


class Rivals:
    """What the viewer knows of the other seats. Seats are counted from the viewer's, so the rivals start at 1."""

    def __init__(self, view: SheddingView, past: Rounds, model: Model, rng: np.random.Generator) -> None:
        self.past, self.model, self.rng, self.seats = past, model, rng, range(1, past.players)
        self.table_seats = [((view.seat or 0) + seat) % past.players for seat in self.seats]
        self.hidden = unseen(view)
        self._counts = [view.counts[seat] for seat in self.table_seats]
        self._cards = np.array([turn.cards for turn in view.turns], dtype=np.int64)
        movers = [-1 if getattr(turn, "out_of_turn", False) else turn.seat for turn in view.turns]
        self._turns = [np.flatnonzero(np.equal(movers, seat)) for seat in self.table_seats]
        self._anyhow = HandSampler(self.hidden, self._counts)
        self._bars: dict[int, int] = {}

    def has_moved(self, seat: int) -> bool:
        """Whether a seat has moved. Until it has, nothing tells of its style or its cards."""
        return len(self._turns[seat - 1]) > 0

    def dealer(self, greedy_seats: Sequence[int]) -> HandSampler:
        """A sampler that gives these seats no card that `greedy` would have played by now. It may have no way to."""
        if not greedy_seats:
            return self._anyhow
        barred = [self._barred(seat) if seat in greedy_seats else 0 for seat in self.seats]
        return HandSampler(self.hidden, self._counts, barred)

    def likely_styles(self, bots: Sequence[str | None]) -> dict[tuple[int, ...], float]:
        """The chance of each way to give the rivals styles. `bots` names those that are known, by seat at the table."""
        named = [bots[seat] if bots else None for seat in self.table_seats]
        unknown = [seat for seat, name in zip(self.seats, named, strict=True) if name not in STYLES]
        fits = [self._fits(seat) for seat in unknown]
        chances = {}
        for styles in product(range(len(STYLES)), repeat=len(unknown)):
            prior = (1 - _ALIKE) * _PRIOR[list(styles)].prod()
            if len(set(styles)) == 1:
                prior += _ALIKE * _PRIOR[styles[0]]
            guessed = iter(styles)
            table = tuple(STYLES.index(name) if name in STYLES else next(guessed) for name in named)
            chances[table] = prior * np.prod([fit[style] for fit, style in zip(fits, styles, strict=True)])
        least = _RARE * max(chances.values())
        kept = {table: chance for table, chance in chances.items() if chance >= least}
        return {table: chance / sum(kept.values()) for table, chance in kept.items()}

    def greedy_fit(self, seat: int, hands: Masks) -> Numbers:
        """The chance that `greedy` would have taken the seat's turns as it did, for each hand that it may have left."""
        past, turns = self.past, self._turns[seat - 1]
        held = (past.hands[seat, turns, None] | hands).ravel()
        pile, called = past.pile[turns].repeat(len(hands)), past.called[turns].repeat(len(hands))
        plays = greedy(held, pile, called, past.rules).reshape(len(turns), len(hands))
        fit: Numbers = (_GREEDY_SLIP ** np.arange(len(turns) + 1))[(plays != self._cards[turns, None]).sum(axis=0)]
        return fit

    def _barred(self, seat: int) -> int:
        """The hidden cards of which any one would have given `greedy` a move that it prefers to one that was made."""
        if seat not in self._bars:
            cards = 1 << np.array(each_card(self.hidden), dtype=np.int64)
            self._bars[seat] = int(cards[self.greedy_fit(seat, cards) < 1].sum())
        return self._bars[seat]

    def _fits(self, seat: int) -> Numbers:
        """The chance of the seat's turns by style, whatever it holds."""
        fits = np.ones(len(STYLES))
        if not self.has_moved(seat):
            return fits
        rounds, made = self._at_turns(seat, self._anyhow.deal(_DEALS, self.rng))
        forced, at, choices = choices_of(rounds, seat, np.arange(len(made)))
        chances = np.tile((forced == made).astype(np.float64), (GREEDY, 1))
        if choices:
            choice, cards = choices.offers
            scores = np.hstack([network.scores(choices.inputs) for network in (self.model.rivals, self.model.player)])
            is_made, is_alike = cards == made[at][choice], same_ranks(cards, made[at][choice])
            for style, other_suits in enumerate(_OTHER_SUITS):
                matches = np.where(is_made, 1, other_suits * is_alike)
                chances[style, at] = np.bincount(choice, softmax(scores[:, style], choice) * matches)
        fits[:GREEDY] = np.maximum(chances, _SLIP).reshape(GREEDY, -1, _DEALS).prod(axis=1).mean(axis=1)
        dealer = self.dealer([seat])
        fits[GREEDY] = dealer.ways / self._anyhow.ways
        if dealer.ways:
            fits[GREEDY] *= self.greedy_fit(seat, dealer.deal(_GREEDY_DEALS, self.rng)[seat - 1]).mean()
        return fits

    def _at_turns(self, seat: int, deals: Masks) -> tuple[Rounds, Masks]:
        """A lane for each of the seat's turns in each deal, and the cards that it played there."""
        turns = self._turns[seat - 1]
        moments = turns.repeat(deals.shape[1])
        rounds = self.past.lanes(moments)
        rounds.hands[1 : rounds.players] |= np.tile(deals, len(turns))
        return rounds, self._cards[moments]
