"""Every sentence that the coach can say of a move is held against the position, by the rules and by brute force."""

from functools import cache, cached_property
from itertools import permutations
from random import Random

from jackhunt_tui.game_interface import WAIT
from jackhunt_tui.games.shedding.bots import reasons
from jackhunt_tui.games.shedding.rules.cards import DECK, RANKS, TWOS, each_card, label, read_cards
from jackhunt_tui.games.shedding.rules.combos import LADDER, combination, shape_of
from jackhunt_tui.games.shedding.rules.moves import CALL, move_cards
from jackhunt_tui.games.shedding.rules.names import name_without_suits
from jackhunt_tui.games.shedding.rules.plays import answers, leads
from jackhunt_tui.games.tien_len.bots import reasons as tien_len_reasons
from jackhunt_tui.games.tien_len.rules.worth import worth
from jackhunt_tui.games.tien_len.words.names import place_name, valued_name
from tests.games.test_every_games_words import untranslated
from tests.games.thirteen import positions as thirteen
from tests.games.tien_len import positions as tien_len
from tests.support.sentences import claims_of, templates_of

NAMES = "NWSE"


@cache
def fewest(hand, rules):
    """The fewest plays, and the fewest singles, of any way to shed a hand."""
    if not hand:
        return 0, 0
    ways = [(play, *fewest(hand ^ play, rules)) for play in leads(hand, rules) if play & hand & -hand]
    return min(plays + 1 for _, plays, _ in ways), min(left + (play.bit_count() == 1) for play, _, left in ways)


def highest_of_each_rank(cards, count):
    return sum(1 << card for rank in range(0, 52, 4) for card in each_card(cards & 15 << rank)[-count:])


def names_cards(text, cards):
    """A long run goes by its ends."""
    ends = "–".join(label(1 << card) for card in (each_card(cards)[0], each_card(cards)[-1]))
    return text == label(cards) or (text == ends and shape_of(cards).is_run)


class Move:
    """A move of a real position, and what the rules make of it."""

    def __init__(self, game, state, seat, text):
        self.game, self.state, self.seat, self.text = game, state, seat, text
        self.rules, self.hand, self.calls = state.rules, state.hands[seat], text.endswith(CALL)
        self.cards = 0 if text == WAIT else move_cards(text)
        self.rest = self.hand ^ self.cards
        self.unseen = DECK - self.hand - sum(turn.cards for turn in state.turns)

    @cached_property
    def after(self):
        return self.state if self.text == WAIT else self.game.play_for(self.state, self.seat, self.text)

    @property
    def plays(self):
        return fewest(self.rest, self.rules)[0]

    @property
    def singles(self):
        return fewest(self.rest, self.rules)[1]

    @property
    def higher(self):
        return sum(1 << card > self.cards for card in each_card(self.unseen)) * (self.cards.bit_count() == 1)

    @property
    def is_bomb(self):
        return shape_of(self.cards) in LADDER

    def is_named(self, text):
        return names_cards(text, self.cards) if self.cards else text == {WAIT: "Not chopping"}.get(self.text, "Passing")

    def holds(self, name, cards=None):
        plays = (play for play in leads(self.rest if cards is None else cards, self.rules) if play.bit_count() > 1)
        return any(
            name in (f"your {name_without_suits(play)}", "-".join(RANKS[card // 4] for card in each_card(play)))
            for play in plays
        )

    def breaks(self, name):
        return self.holds(name, self.hand) and not self.holds(name) and not self.holds(name, self.cards)

    def answers(self):
        """Some plays of unseen cards that beat it, of every shape that does."""
        for count in range(1, 5):
            yield from answers(highest_of_each_rank(self.unseen, count), self.cards, self.after.called, self.rules)

    def rivals(self):
        view = self.game.view(self.state, None)
        return [seat for seat, count in enumerate(view.counts) if seat != self.seat and count and view.is_playing(seat)]

    def may_be_beaten(self):
        if self.game is thirteen.GAME and self.after.turns[-1].effect == "bomb":
            return False
        counts, out_of_turn = self.state.counts, getattr(self.rules, "out_of_turn", False)
        return any(
            play.bit_count() <= counts[seat]
            and (not self.state.passed[seat] or (out_of_turn and shape_of(play).width == 2 and play.bit_count() >= 8))
            and (not self.state.passed[seat] or self.cards & TWOS or self.is_bomb)
            for play in self.answers()
            for seat in self.rivals()
        )

    def wins_against_random_rivals(self):
        state, rng = self.after, Random(0)
        while state.to_move is not None:
            view = self.game.view(state, state.to_move)
            state = self.game.play(state, self.game.choose("hard" if view.seat == self.seat else "random", view, rng))
        return not state.hands[self.seat]

    @property
    def payments(self):
        """What has been paid in this round after it, or is at stake."""
        after = self.after
        return after.ledgers[-1].payments if after.to_move is None else [*after.payments, *filter(None, [after.stake])]

    @property
    def chop(self):
        """The payment that it asks for, if it chops."""
        turn = self.after.turns[-1]
        paid = [each for each in self.payments if each.reason == "chop" and each.payee == self.seat]
        return paid[-1] if self.cards and turn.effect == "chop" and paid else None

    def ending_cost(self):
        return sum(each.points for each in self.payments if each.reason == "last two" and each.payer == self.seat)

    def is_place(self, name):
        return not self.rest and name == place_name(self.after.places[self.seat], len(self.state.counts))

    def leftovers(self):
        return worth(self.rest, self.state.stakes) * self.state.stakes.leftovers_pay

    def chop_risk(self):
        most = max(self.state.counts[seat] for seat in self.rivals())
        bombs = (play for play in self.answers() if shape_of(play) in LADDER and play.bit_count() <= most)
        return worth(self.cards, self.state.stakes) if self.state.stakes.chops_pay and any(bombs) else 0


def breaks_one_of(it, other):
    kept = (f"your {name_without_suits(play)}" for play in leads(other.rest, it.rules) if play.bit_count() > 1)
    return any(map(it.breaks, kept))


def has_one_card(it, name):
    return it.state.counts[NAMES.index(name)] == 1 and NAMES.index(name) in it.rivals()


def keeps(it, other, cards):
    return names_cards(cards, other.cards & it.rest)


FACTS = {
    "Nothing in your hand beats the pile.": lambda it, _: (
        not answers(it.hand, it.state.pile, it.state.called, it.rules)
    ),
    "{move} empties your hand, and wins the round.": lambda it, _: it.after.round_winners[-1] == it.seat,
    "{move} wins the round, however the cards lie.": lambda it, _: it.wins_against_random_rivals(),
    "{move} leaves no sure win that the coach can find.": lambda it, _: (
        it.cards not in it.game.explainer(it.game.view(it.state, it.seat), NAMES).sure
    ),
    "After a call, no unsuited run may follow.": lambda it, _: it.calls,
    "With no call, any higher run may follow, your own too.": lambda it, _: not it.calls and not it.after.called,
    "{move} leaves you {count} card.": lambda it, _, count: it.after.counts[it.seat] == count,
    "{name} has one card, and cannot beat {move}.": lambda it, _, name: has_one_card(it, name) and not it.higher,
    "{name} has one card, and {count} unseen card beats {move}.": lambda it, _, name, count: (
        has_one_card(it, name) and it.higher == count
    ),
    "No single card beats {move}.": lambda it, _: not it.higher,
    "{count} unseen card beats {move}.": lambda it, _, count: it.higher == count,
    "Passing may give {name} the lead, with {count} card left.": lambda it, _, name, count: (
        not it.cards and (NAMES[it.state.pile_seat], it.state.counts[it.state.pile_seat]) == (name, count)
    ),
    "{move} beats {name}'s play.": lambda it, _, name: it.cards and NAMES[it.state.pile_seat] == name,
    "{move} keeps {play} whole.": lambda it, _, play: it.holds(play),
    "{move} keeps it whole.": lambda it, other: breaks_one_of(other, it),
    "{move} breaks {play}.": lambda it, _, play: it.breaks(play),
    "{move} breaks it.": breaks_one_of,
    "{move} breaks {play}, and leaves {count} more single.": lambda it, other, play, count: (
        it.breaks(play) and it.singles - other.singles == count
    ),
    "{move} breaks it, and leaves {count} more single.": lambda it, other, count: (
        breaks_one_of(it, other) and it.singles - other.singles == count
    ),
    "{move} cannot be beaten, so you lead next.": lambda it, _: it.rest and not it.may_be_beaten(),
    "{move} may be beaten.": lambda it, _: it.may_be_beaten(),
    "Passing gives this pile up.": lambda it, _: not it.cards,
    "{move} leaves {count} play to go out.": lambda it, _, count: it.plays == count,
    "{move} leaves {count} single.": lambda it, _, count: it.singles == count,
    "{move} leaves {count}.": lambda it, _, count: count in (it.plays, it.singles),
    "{move} keeps {card}, your highest card.": lambda it, _, card: it.hand < 2 * read_cards(card) <= 2 * it.rest,
    "{move} leaves you nothing above {card}.": lambda it, _, card: read_cards(card) <= it.rest < 2 * read_cards(card),
    "{move} sheds your lowest card.": lambda it, _: each_card(it.hand)[0] in each_card(it.cards),
    "{move} sheds {count} card.": lambda it, _, count: it.state.counts[it.seat] - it.after.counts[it.seat] == count,
    "{move} sheds nothing.": lambda it, _: not it.cards,
    "{move} leaves you with {cards}.": lambda it, other, cards: (
        keeps(it, other, cards) or read_cards(cards) & it.rest & other.cards == read_cards(cards)
    ),
    "{move} keeps {cards} for later.": keeps,
    "Playing {cards} now leaves less to follow with.": lambda it, other, cards: (
        keeps(other, it, cards) and not it.rest & ~other.rest
    ),
    "{move} is the higher play.": lambda it, other: it.cards in answers(it.cards, other.cards, False, it.rules),
    "{move} takes less to beat.": lambda it, other: other.cards in answers(other.cards, it.cards, False, it.rules),
    # Tiến Lên
    "{move} empties your hand, and you are {place}.": lambda it, _, place: it.is_place(place) and not it.ending_cost(),
    "{move} makes you {place}, but going out with twos costs {points}.": lambda it, _, place, points: (
        it.is_place(place) and it.ending_cost() == points
    ),
    "{move} keeps a card other than a two to go out with.": lambda it, _: it.rest & ~TWOS,
    "{move} leaves only twos, and going out with them is paid for.": lambda it, _: (
        combination(it.rest, it.rules) and not it.rest & ~TWOS and it.state.stakes.last_two_pays
    ),
    "{move} chops {cards}, for {count} point from {name}.": lambda it, _, cards, count, name: (
        (valued_name(it.chop.cards[-1]), it.chop.points, NAMES[it.chop.payer]) == (cards, count, name)
    ),
    "{move} gives up a chop worth {count} point.": lambda it, other, count: not it.chop and other.chop.points == count,
    "{move} gives that up.": lambda it, other: other.chop and not it.chop,
    "After {move} you cannot be frozen (cóng).": lambda it, _: it.cards and it.state.stakes.freezing,
    "Passing leaves you with no card played.": lambda it, _: it.rest.bit_count() == 13,
    "{move} leaves nothing to pay for.": lambda it, _: not it.leftovers(),
    "{move} keeps cards that cost {count} point if left over (thối).": lambda it, _, count: it.leftovers() == count,
    "{move} keeps your bomb, with {count} two still unseen.": lambda it, _, count: (
        any(shape_of(play) in LADDER for play in leads(it.rest, it.rules)) and (it.unseen & TWOS).bit_count() == count
    ),
    "{move} spends a bomb.": lambda it, _: it.is_bomb,
    "{move} spends a bomb, and chops nothing.": lambda it, _: it.is_bomb and not it.after.turns[-1].effect,
    "{move} risks no chop.": lambda it, _: not it.cards or not (it.is_bomb or it.chop_risk()),
    "A bomb may be out, and a chop of {move} would cost {count} point.": lambda it, _, count: it.chop_risk() == count,
}
"""By template, whether a sentence is true of `it`, the move that it is about, beside the other."""


def positions():
    """Random play under every house rule, and a few positions that it seldom reaches."""
    played = [state for state in thirteen.states_under_every_house(0) if state.to_move is not None]
    calling = thirteen.after(thirteen.table("3S 4C 5S 4D 5D 6C KD", "6H 7H 8H 3D JS", suited_runs=True), "3S 4C 5S")
    sure = [thirteen.ending("3S 2H", "KD", "6S 6H AH"), thirteen.ending("3S 3H", "KD")]
    yield from ((thirteen.GAME, state, state.to_move) for state in (*played[::5], calling, *sure))
    wild = [state for state in tien_len.wild_states() if state.to_move is not None]
    endings = [tien_len.table(hand, "4D 5C", last_two_pays=True) for hand in ("KC 2H", "2S 2H", "3S 3D 2S 2H")]
    bomb = tien_len.table("3S 9S 9C 9D 9H", "4D 5C")
    yield from ((tien_len.GAME, state, state.to_move) for state in (*wild[::30], *endings, bomb))
    for state in wild[::7]:
        seats = range(len(state.counts)) if state.turns and state.turns[-1].cards else ()
        yield from (
            (tien_len.GAME, state, seat)
            for seat in seats
            if tien_len.GAME.legal_out_of_turn(tien_len.GAME.view(state, seat))
        )


def claims():
    rng = Random(0)
    for game, state, seat in positions():
        view = game.view(state, seat)
        explainer, legal = game.explainer(view, NAMES), game.legal(view) or [*game.legal_out_of_turn(view), WAIT]
        chosen = dict.fromkeys([legal[0], max(legal, key=len), rng.choice(legal), legal[-1]])
        moves = [Move(game, state, seat, text) for text in chosen]
        if len(legal) == 1:
            yield explainer.alone(legal[0]), moves[0], moves[0]
        for better, worse in permutations(moves, 2):
            if explainer.kind(better.text) != explainer.kind(worse.text):
                yield from claims_of(explainer.contrast(better.text, worse.text), better, worse)


def test_every_stated_fact_is_true_of_the_position():
    met = {}
    for sentence, it, other in claims():
        fields = dict(sentence.fields)
        where = f"{sentence} ({it.text} against {other.text}, from {label(it.hand)}, with {it.rules})"
        assert "move" not in fields or it.is_named(fields.pop("move")), where
        assert FACTS[sentence.key](it, other, **fields), where
        met[sentence.key] = sentence
    assert set(met) == set(FACTS) == templates_of(reasons, tien_len_reasons) - {"Equal to {move}."}
    assert untranslated(met.values()) == []
