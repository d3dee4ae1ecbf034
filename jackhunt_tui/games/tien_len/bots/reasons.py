"""What one move does that another does not, where points are at stake: chops, endings, leftovers and freezing."""

from collections.abc import Sequence

from jackhunt_tui.game_interface.reasons import Contrast
from jackhunt_tui.games.shedding.bots.reasons import Difference, SheddingExplainer, Side
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, TWOS
from jackhunt_tui.games.shedding.rules.tracker import could_be_beaten, rivals
from jackhunt_tui.games.tien_len.rules.chops import chop_gain, could_be_chopped, is_bomb, last_play, may_be_chopped
from jackhunt_tui.games.tien_len.rules.view import TienLenView
from jackhunt_tui.games.tien_len.rules.worth import worth
from jackhunt_tui.games.tien_len.words.names import place_name, valued_name
from jackhunt_tui.text.phrases import phrase, plural

_NEARLY_OUT = 4
_CARDS_TO_CHOP_OUT_OF_TURN = 8


class TienLenExplainer(SheddingExplainer[TienLenView]):
    """Compares the moves of a turn or, while another seat is to move, the chops and letting them go."""

    def differences(self) -> Sequence[Difference]:
        if self.view.seat == self.view.to_move:
            return super().differences()
        of_the_hand = self.breaking, self.shortening, self.keeping_the_highest, self.shedding
        return self.going_out, self._chopping, self._saving_a_bomb, *of_the_hand

    def urgent(self) -> Sequence[Difference]:
        for_points = self._chopping, self._ending, self._unfreezing, self._shedding_leftovers
        return *for_points, *super().urgent(), self._saving_a_bomb

    def lesser(self) -> Sequence[Difference]:
        holding, shortening, *others = super().lesser()
        return holding, shortening, self._risking_no_chop, *others

    def out_of_cards(self, side: Side) -> str:
        place = place_name(self.view.counts.count(0) + 1, len(self.view.counts))
        if (ending := self.view.ending_points(side.cards)) < 0:
            return phrase(
                "{move} makes you {place}, but going out with twos costs {points}.",
                move=side.name,
                place=place,
                points=-ending,
            )
        return phrase("{move} empties your hand, and you are {place}.", move=side.name, place=place)

    def is_unbeatable(self, cards: int) -> bool:
        view = self.view
        most = max(view.counts[seat] for seat in rivals(view))
        even_after_a_pass = view.rules.out_of_turn and may_be_chopped(cards) and most >= _CARDS_TO_CHOP_OUT_OF_TURN
        return (
            not could_be_beaten(cards, self.hidden, most, view) if even_after_a_pass else super().is_unbeatable(cards)
        )

    def _worth(self, cards: int) -> int:
        return worth(cards, self.view.stakes)

    def _chops(self, side: Side) -> bool:
        return is_bomb(side.cards) and bool(self.view.pile or self.view.seat != self.view.to_move)

    def _chopping(self, one: Side, other: Side) -> Contrast | None:
        chopped = last_play(self.view)
        if not (chopped and self._chops(one) and (gain := chop_gain(self.view))) or self._chops(other):
            return None
        merit = plural(
            "{move} chops {cards}, for {count} point from {name}.",
            "{move} chops {cards}, for {count} points from {name}.",
            gain,
            move=one.name,
            cards=valued_name(chopped.cards),
            name=self.names[chopped.seat],
        )
        fault = plural(
            "{move} gives up a chop worth {count} point.",
            "{move} gives up a chop worth {count} points.",
            gain,
            move=other.name,
        )
        return Contrast(merit, fault, brief_fault=phrase("{move} gives that up.", move=other.name))

    def _ending(self, one: Side, other: Side) -> Contrast | None:
        if self._ends_at_a_cost(one) or not self._ends_at_a_cost(other):
            return None
        merit = phrase("{move} keeps a card other than a two to go out with.", move=one.name)
        if not other.rest:
            return Contrast(merit, self.out_of_cards(other))
        return Contrast(merit, phrase("{move} leaves only twos, and going out with them is paid for.", move=other.name))

    def _ends_at_a_cost(self, side: Side) -> bool:
        last = side.rest or side.cards
        return not last & ~TWOS and self.view.ending_points(last) < 0

    def _unfreezing(self, one: Side, other: Side) -> Contrast | None:
        view = self.view
        is_near = min(view.counts[seat] for seat in rivals(view)) <= 2 * _NEARLY_OUT
        if other.cards or not (view.stakes.freezing and is_near and view.hand.bit_count() == HAND_SIZE):
            return None
        return Contrast(
            phrase("After {move} you cannot be frozen (cóng).", move=one.name),
            phrase("Passing leaves you with no card played."),
        )

    def _shedding_leftovers(self, one: Side, other: Side) -> Contrast | None:
        view, less, more = self.view, self._worth(one.rest), self._worth(other.rest)
        counts = [view.counts[seat] for seat in rivals(view)]
        may_be_caught = (max(counts) if view.stakes.plays_on else min(counts)) <= _NEARLY_OUT
        if not (view.stakes.leftovers_pay and may_be_caught and less < more):
            return None
        return Contrast(_leftovers(one, less), _leftovers(other, more))

    def _saving_a_bomb(self, one: Side, other: Side) -> Contrast | None:
        twos = (self.hidden & TWOS).bit_count()
        if not (twos and is_bomb(other.cards) and not other.cards & ~one.rest):
            return None
        merit = plural(
            "{move} keeps your bomb, with {count} two still unseen.",
            "{move} keeps your bomb, with {count} twos still unseen.",
            twos,
            move=one.name,
        )
        if self._chops(other):
            return Contrast(merit, phrase("{move} spends a bomb.", move=other.name))
        return Contrast(merit, phrase("{move} spends a bomb, and chops nothing.", move=other.name))

    def _risking_no_chop(self, one: Side, other: Side) -> Contrast | None:
        view, twos = self.view, other.cards
        is_open = twos & TWOS and other.rest and not is_bomb(twos) and could_be_chopped(view, twos)
        if may_be_chopped(one.cards) or not (view.stakes.chops_pay and is_open and self._worth(twos)):
            return None
        fault = plural(
            "A bomb may be out, and a chop of {move} would cost {count} point.",
            "A bomb may be out, and a chop of {move} would cost {count} points.",
            self._worth(twos),
            move=other.name,
        )
        return Contrast(phrase("{move} risks no chop.", move=one.name), fault)


def _leftovers(side: Side, points: int) -> str:
    if not points:
        return phrase("{move} leaves nothing to pay for.", move=side.name)
    return plural(
        "{move} keeps cards that cost {count} point if left over (thối).",
        "{move} keeps cards that cost {count} points if left over (thối).",
        points,
        move=side.name,
    )
