"""Every sentence that the coach can say of a move is held against every way that the corners can lie."""

from functools import cache
from itertools import permutations
from random import Random

from jackhunt_tui.games.jack_hunt.bots import reasons
from jackhunt_tui.games.jack_hunt.bots.situation import situation_of
from jackhunt_tui.games.jack_hunt.rules.moves import DECK, MAX_STRAIGHTS, TARGET, points
from jackhunt_tui.games.jack_hunt.rules.notation import read_move
from jackhunt_tui.games.jack_hunt.words.sentences import a_card
from tests.bench.jack_hunt_bots import decisions
from tests.games.jack_hunt.positions import GAME, at, hand, mover
from tests.games.test_every_games_words import untranslated
from tests.support.sentences import claims_of, templates_of

NAMES = "ABCDEF"


def unseen(center):
    return [card for index, card in enumerate(DECK) if index != DECK.index(center)]


@cache
def lies(center):
    return set(permutations(unseen(center), 4))


class Move:
    """A move of a position, and what it can score."""

    def __init__(self, view, text):
        self.view, self.text, (self.corner, self.hunts) = view, text, read_move(text)
        self.total, self.scores = view.scores[view.seat], [self.score(card) for card in unseen(view.center)]

    def score(self, card):
        return points(card, self.hunts, self.view.center)

    def is_named(self, text):
        return text in (f"Corner {self.corner}", f"{'A hunt' if self.hunts else 'Straight'} on {self.corner}")

    def is_alone_on(self, corner):
        return self.corner == corner and all(pawn.corner != corner for pawn in self.view.pawns)

    def pawn_of(self, name):
        return next(pawn for pawn in self.view.pawns if NAMES[pawn.seat] == name)

    def swings(self, name):
        """What the hand can add to the lead over a rival."""
        pawn = self.pawn_of(name)
        theirs = {card: points(card, pawn.reversed, self.view.center) for card in DECK}
        return {self.score(lie[self.corner - 1]) - theirs[lie[pawn.corner - 1]] for lie in lies(self.view.center)}

    def keeps_lead(self, name, lead):
        return self.swings(name) == {0} and self.total - self.view.scores[NAMES.index(name)] == lead

    def finds(self, jack, gain):
        odds = f"a Jack ({unseen(self.view.center).count('J')} in {len(self.scores)})"
        return self.hunts and jack == odds and self.score("J") == gain

    def averages(self, mean):
        return mean == f"{sum(self.scores) / len(self.scores):+.1f}"

    @property
    def is_doubled(self):
        return self.score("J") == 2 * points("J", True, "A")

    @property
    def forces_a_hunt(self):
        return not self.hunts and self.view.straights[self.view.seat] + 1 == MAX_STRAIGHTS

    @property
    def behind(self):
        return max(self.view.scores[seat] for seat in self.view.contenders) - self.total


FACTS = {
    "No pawn stands on corner {corner}.": Move.is_alone_on,
    "The hunt is forced, and no pawn stands on corner {corner}.": lambda it, corner: (
        it.is_alone_on(corner) and all(read_move(move).reversed for move in GAME.legal(it.view))
    ),
    "{move} can gain up to {points} on {name}.": lambda it, points, name: max(it.swings(name)) == points > 0,
    "{move} can lose up to {points} to {name}.": lambda it, points, name: -min(it.swings(name)) == points > 0,
    "{move} copies {name}, so you stay {gap} ahead.": lambda it, name, gap: gap > 0 and it.keeps_lead(name, gap),
    "{move} copies {name}, so you stay {gap} behind.": lambda it, name, gap: gap > 0 and it.keeps_lead(name, -gap),
    "{move} copies {name}, so you stay level.": lambda it, name: it.keeps_lead(name, 0),
    "{move} gets {name}'s card.": lambda it, name: it.pawn_of(name).corner == it.corner,
    "{move} stays off {name}'s card.": lambda it, name: it.pawn_of(name).corner != it.corner,
    "Straight adds {most} at most.": lambda it, most: not it.hunts and max(it.scores) == most,
    "A hunt takes you to {total} with {jack}.": lambda it, total, jack: it.finds(jack, total - it.total),
    "A hunt now, with {card} in the center, is not doubled.": lambda it, card: (
        it.hunts and card == a_card(it.view.center) and not it.is_doubled
    ),
    "Straight forces a hunt next hand, which may be doubled.": lambda it: it.forces_a_hunt,
    "Straight forces one next hand, which may be.": lambda it: it.forces_a_hunt,
    "You trail by {gap}, and a hunt pays {gain} for {jack}.": lambda it, gap, gain, jack: (
        it.behind == gap and it.finds(jack, gain)
    ),
    "A hunt pays {gain} for {jack}.": lambda it, gain, jack: it.finds(jack, gain),
    "Straight reaches {target} with {enough} of the {unseen} unseen cards.": lambda it, target, enough, unseen: (
        not it.hunts
        and (target, enough, unseen) == (TARGET, sum(it.total + each >= TARGET for each in it.scores), len(it.scores))
    ),
    "A hunt loses points {misses} times in {unseen}.": lambda it, misses, unseen: (
        it.hunts and (misses, unseen) == (sum(each < 0 for each in it.scores), len(it.scores))
    ),
    "Straight cannot lose points, and averages {mean}.": lambda it, mean: min(it.scores) >= 0 and it.averages(mean),
    "A hunt counts double, and averages {mean}.": lambda it, mean: it.is_doubled and it.averages(mean),
    "A hunt averages {mean}.": lambda it, mean: it.hunts and it.averages(mean),
}
"""By template, whether a sentence is true of the move that it is about."""


def views():
    for players in (2, 3, 6):
        yield from list(decisions(["random"] * players, 3, Random(players)))[::players]
    yield from (mover(hand(at(*scores), "K AKQJ")) for scores in ((11, 2), (9, 2)))
    yield mover(hand(at(0, 0, straights=(2, 0)), "K AKQJ"))
    yield mover(hand(at(13, 13, extra=(0, 1)), "K AKQJ", "3"))


def claims():
    for view in views():
        explainer = reasons.JackHuntExplainer(situation_of(view), NAMES)
        for better, worse in permutations([Move(view, text) for text in GAME.legal(view)], 2):
            if explainer.kind(better.text) != explainer.kind(worse.text):
                yield from claims_of(explainer.contrast(better.text, worse.text), better, worse)
            else:
                yield explainer.alone(better.text), better, worse


def test_every_stated_fact_is_true_of_the_position():
    met = {}
    for sentence, it, other in claims():
        fields, where = dict(sentence.fields), f"{sentence} ({it.text} against {other.text}, in {it.view})"
        assert "move" not in fields or it.is_named(fields.pop("move")), where
        assert FACTS[sentence.key](it, **fields), where
        met[sentence.key] = sentence
    assert set(met) == set(FACTS) == templates_of(reasons) - {"Equal to corner {corners}."}
    assert untranslated(met.values()) == []


def test_moves_that_are_called_equal_have_the_same_chance():
    for view in views():
        rated = {each.move: each for each in GAME.advise(view, NAMES, Random()).moves}
        for move, each in rated.items():
            equal = each.reason.parts[0]
            corners = equal.fields["corners"] if equal.startswith("Equal") else ""
            assert all(rated[corner + move[1:]].win == each.win for corner in filter(str.isdigit, corners))
