"""What one play does that another does not: to the hand that it leaves, and to the pile."""

from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Generic, NamedTuple

from jackhunt_tui.game_interface import WAIT
from jackhunt_tui.game_interface.reasons import Contrast, Explainer
from jackhunt_tui.games.shedding.bots.splitting import fewest_plays, fewest_singles, split
from jackhunt_tui.games.shedding.rules.cards import LABELS, RANKS, each_card, label, lowest_card, rank_counts, top_card
from jackhunt_tui.games.shedding.rules.combos import LADDER, shape_of
from jackhunt_tui.games.shedding.rules.moves import CALL, PASS, move_cards, move_label
from jackhunt_tui.games.shedding.rules.names import name_without_suits
from jackhunt_tui.games.shedding.rules.tracker import could_be_beaten, rivals, unseen
from jackhunt_tui.games.shedding.rules.view import V
from jackhunt_tui.text.phrases import phrase, phrase_in, plural

_NEARLY_OUT = 2
_LONGEST_RUN_SPELLED = 4


class Side(NamedTuple):
    """One of two moves that are compared."""

    cards: int
    rest: int
    """The hand that it leaves."""
    name: str
    """It begins a sentence."""
    calls: bool


Difference = Callable[[Side, Side], Contrast | None]
"""One thing that the first move may have over the second."""


class SheddingExplainer(Explainer, Generic[V]):
    """Compares the moves of a shedding game. `sure` has the cards of those that are known to win for sure."""

    def __init__(self, view: V, names: Sequence[str], sure: Collection[int] = ()) -> None:
        self.view, self.names, self.sure = view, names, sure
        self.hidden = unseen(view)

    def differences(self) -> Sequence[Difference]:
        """Those to look for, the weightiest first."""
        return self._calling, self.going_out, self._winning, *self.urgent(), self.breaking, *self.lesser()

    def urgent(self) -> Sequence[Difference]:
        return self._against_a_last_card, self._against_a_short_hand

    def lesser(self) -> Sequence[Difference]:
        return self._holding, self.shortening, self.keeping_the_highest, self.shedding, self._outranking

    def contrast(self, better: str, worse: str) -> Contrast:
        one, other = self._side(better), self._side(worse)
        if one.name == other.name:
            one, other = (side._replace(name=label(side.cards)) for side in (one, other))
        found = (difference(one, other) for difference in self.differences())
        return next(filter(None, found), None) or _keeping(one, other)

    def alone(self, move: str) -> str:
        side = self._side(move)
        if not side.rest:
            return self.out_of_cards(side)
        if side.cards in self.sure:
            return _sure_win(side)
        return _sheds(side) if side.cards else phrase("Nothing in your hand beats the pile.")

    def kind(self, move: str) -> Hashable:
        return None if self._side(move).cards in self.sure else move

    def equal_to(self, moves: Sequence[str]) -> str:
        return phrase("Equal to {move}.", move=phrase("passing") if moves[0] == PASS else move_label(moves[0]))

    def out_of_cards(self, side: Side) -> str:
        return phrase("{move} empties your hand, and wins the round.", move=side.name)

    def is_unbeatable(self, cards: int) -> bool:
        return not self._may_be_beaten_in_turn(cards)

    def _side(self, move: str) -> Side:
        if move in (PASS, WAIT):
            return Side(0, self.view.hand, phrase("Passing") if move == PASS else phrase("Not chopping"), False)
        cards = move_cards(move)
        return Side(cards, self.view.hand ^ cards, _short_label(cards), move.endswith(CALL))

    def _may_be_beaten_in_turn(self, cards: int) -> bool:
        view = self.view
        most = max((view.counts[seat] for seat in rivals(view) if not view.passed[seat]), default=0)
        return could_be_beaten(cards, self.hidden, most, view)

    # The differences

    def _calling(self, one: Side, other: Side) -> Contrast | None:
        if one.cards != other.cards:
            return None
        called = phrase("After a call, no unsuited run may follow.")
        uncalled = phrase("With no call, any higher run may follow, your own too.")
        return Contrast(called, uncalled) if one.calls else Contrast(uncalled, called)

    def going_out(self, one: Side, other: Side) -> Contrast | None:
        if one.rest:
            return None
        held = other.rest.bit_count()
        fault = plural("{move} leaves you {count} card.", "{move} leaves you {count} cards.", held, move=other.name)
        return Contrast(self.out_of_cards(one), fault)

    def _winning(self, one: Side, other: Side) -> Contrast | None:
        if one.cards not in self.sure or other.cards in self.sure:
            return None
        return Contrast(_sure_win(one), phrase("{move} leaves no sure win that the coach can find.", move=other.name))

    def _against_a_last_card(self, one: Side, other: Side) -> Contrast | None:
        view = self.view
        seat = next((seat for seat in rivals(view) if view.counts[seat] == 1 and not view.passed[seat]), None)
        if seat is None or not (one.cards and other.cards) or self._higher(one) >= self._higher(other):
            return None

        def in_full(side: Side) -> str:
            if not self._higher(side):
                return phrase("{name} has one card, and cannot beat {move}.", name=self.names[seat], move=side.name)
            return plural(
                "{name} has one card, and {count} unseen card beats {move}.",
                "{name} has one card, and {count} unseen cards beat {move}.",
                self._higher(side),
                name=self.names[seat],
                move=side.name,
            )

        return Contrast(in_full(one), in_full(other), self._beaten_by(one), self._beaten_by(other))

    def _against_a_short_hand(self, one: Side, other: Side) -> Contrast | None:
        holder = self.view.pile_seat
        if other.cards or holder is None or not 0 < (held := self.view.counts[holder]) <= _NEARLY_OUT:
            return None
        name = self.names[holder]
        fault = plural(
            "Passing may give {name} the lead, with {count} card left.",
            "Passing may give {name} the lead, with {count} cards left.",
            held,
            name=name,
        )
        return Contrast(phrase("{move} beats {name}'s play.", move=one.name, name=name), fault)

    def breaking(self, one: Side, other: Side) -> Contrast | None:
        rules = self.view.rules
        more_singles = fewest_singles(other.rest, rules) - fewest_singles(one.rest, rules)
        # A pass leaves one play more than any play that spoils nothing.
        does_harm = more_singles > 0 or fewest_plays(other.rest, rules) + (not one.cards) > fewest_plays(
            one.rest, rules
        )
        broken = [
            play
            for play in split(one.rest, rules)
            if (does_harm or shape_of(play) in LADDER) and not (_holds(other.rest, play) or _holds(other.cards, play))
        ]
        if not broken:
            return None
        play, move = _kept_name(max(broken, key=int.bit_count)), other.name
        if more_singles > 0:
            fault = plural(
                "{move} breaks {play}, and leaves {count} more single.",
                "{move} breaks {play}, and leaves {count} more singles.",
                more_singles,
                move=move,
                play=play,
            )
            brief = plural(
                "{move} breaks it, and leaves {count} more single.",
                "{move} breaks it, and leaves {count} more singles.",
                more_singles,
                move=move,
            )
        else:
            fault, brief = phrase("{move} breaks {play}.", move=move, play=play), phrase("{move} breaks it.", move=move)
        merit = phrase("{move} keeps {play} whole.", move=one.name, play=play)
        return Contrast(merit, fault, phrase("{move} keeps it whole.", move=one.name), brief)

    def _holding(self, one: Side, other: Side) -> Contrast | None:
        if not (one.cards and self.is_unbeatable(one.cards)):
            return None
        merit = phrase("{move} cannot be beaten, so you lead next.", move=one.name)
        if not other.cards:
            return Contrast(merit, phrase("Passing gives this pile up."))
        if self.view.called or other.calls or not self._may_be_beaten_in_turn(other.cards):
            return None
        return Contrast(merit, phrase("{move} may be beaten.", move=other.name))

    def shortening(self, one: Side, other: Side) -> Contrast | None:
        rules = self.view.rules
        for count, sentence in ((fewest_plays, _plays_left), (fewest_singles, _singles_left)):
            if (fewer := count(one.rest, rules)) < (more := count(other.rest, rules)):
                brief_merit, brief_fault = (
                    phrase("{move} leaves {count}.", move=side.name, count=left)
                    for side, left in ((one, fewer), (other, more))
                )
                return Contrast(sentence(one, fewer), sentence(other, more), brief_merit, brief_fault)
        return None

    def keeping_the_highest(self, one: Side, other: Side) -> Contrast | None:
        highest = top_card(self.view.hand)
        if not other.rest or top_card(one.rest) != highest or top_card(other.rest) // 4 == highest // 4:
            return None
        return Contrast(
            phrase("{move} keeps {card}, your highest card.", move=one.name, card=LABELS[highest]),
            phrase("{move} leaves you nothing above {card}.", move=other.name, card=LABELS[top_card(other.rest)]),
        )

    def shedding(self, one: Side, other: Side) -> Contrast | None:
        if one.cards.bit_count() > other.cards.bit_count():
            return Contrast(_sheds(one), _sheds(other))
        lowest = self.view.hand & -self.view.hand
        if not one.cards & other.rest & lowest:
            return None
        return Contrast(
            phrase("{move} sheds your lowest card.", move=one.name),
            phrase("{move} leaves you with {cards}.", move=other.name, cards=label(lowest)),
        )

    def _outranking(self, one: Side, other: Side) -> Contrast | None:
        if shape_of(one.cards) != shape_of(other.cards) or top_card(one.cards) <= top_card(other.cards):
            return None
        if self._higher(one) < self._higher(other):
            return Contrast(self._beaten_by(one), self._beaten_by(other))
        if top_card(one.cards) // 4 == top_card(other.cards) // 4 or one.cards.bit_count() == 1:
            return None
        return Contrast(
            phrase("{move} is the higher play.", move=one.name),
            phrase("{move} takes less to beat.", move=other.name),
        )

    def _higher(self, side: Side) -> int:
        """How many of the unseen cards beat a play by themselves."""
        return (self.hidden & -side.cards).bit_count() if side.cards.bit_count() == 1 else 0

    def _beaten_by(self, side: Side) -> str:
        if not (count := self._higher(side)):
            return phrase("No single card beats {move}.", move=side.name)
        return plural("{count} unseen card beats {move}.", "{count} unseen cards beat {move}.", count, move=side.name)


def _keeping(one: Side, other: Side) -> Contrast:
    """The difference that any two plays have."""
    saved, spent = other.cards & one.rest, one.cards & other.rest
    merit = phrase("{move} keeps {cards} for later.", move=one.name, cards=_short_label(saved))
    if spent:
        return Contrast(merit, phrase("{move} leaves you with {cards}.", move=other.name, cards=_short_label(spent)))
    return Contrast(merit, phrase("Playing {cards} now leaves less to follow with.", cards=_short_label(saved)))


def _sure_win(side: Side) -> str:
    return phrase("{move} wins the round, however the cards lie.", move=side.name)


def _sheds(side: Side) -> str:
    if not side.cards:
        return phrase("{move} sheds nothing.", move=side.name)
    return plural("{move} sheds {count} card.", "{move} sheds {count} cards.", side.cards.bit_count(), move=side.name)


def _plays_left(side: Side, count: int) -> str:
    return plural(
        "{move} leaves {count} play to go out.", "{move} leaves {count} plays to go out.", count, move=side.name
    )


def _singles_left(side: Side, count: int) -> str:
    return plural("{move} leaves {count} single.", "{move} leaves {count} singles.", count, move=side.name)


def _holds(cards: int, play: int) -> bool:
    """Whether the cards hold a play of the same ranks."""
    held, needed = rank_counts(cards), rank_counts(play)
    return all(held >> shift & 15 >= needed >> shift & 15 for shift in range(0, 4 * len(RANKS), 4))


def _short_label(cards: int) -> str:
    """The cards, or just the ends of a long run: `3♠–9♥`."""
    shape = shape_of(cards)
    if shape and shape.is_run and shape.length > _LONGEST_RUN_SPELLED:
        return f"{LABELS[lowest_card(cards)]}–{LABELS[top_card(cards)]}"
    return label(cards)


def _kept_name(play: int) -> str:
    """A combination by its ranks: `5-6-7`, `your pair of kings`."""
    shape = shape_of(play)
    if shape and shape.is_run and shape.length <= _LONGEST_RUN_SPELLED:
        # Translators: a run, such as 5-6-7
        return phrase_in("run", "{ranks}", ranks="-".join(RANKS[card // 4] for card in each_card(play)))
    return phrase("your {play}", play=name_without_suits(play))
