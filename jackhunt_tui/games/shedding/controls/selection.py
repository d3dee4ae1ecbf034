"""The cards that the player has marked, and the plays that they could make."""

from functools import reduce
from operator import or_

from jackhunt_tui.games.shedding.controls.order import HandOrder
from jackhunt_tui.games.shedding.controls.suggestions import cards_for_ranks, in_other_suits, suggestions
from jackhunt_tui.games.shedding.rules.plays import options
from jackhunt_tui.games.shedding.rules.view import SheddingView


class Selection:
    """The cursor, the marked cards and the order of a hand. Sets of cards are bit masks."""

    def __init__(self, view: SheddingView, sort: str) -> None:
        self.marked = 0
        self.cursor = 0
        self.order = HandOrder(sort)
        self._view = view
        self._chosen = 0
        """Marked one by one, so their suits stay."""
        self._typed: list[int] = []
        """Ranks, whose suits follow what there is to beat."""
        self._is_suggested = False
        """The marks are a whole play that was put forward, and not the player's own."""
        self._drag = (0, 0)
        self.follow(view)

    def follow(self, view: SheddingView) -> None:
        """Takes a new view. A mark lasts until its card is gone, so a play can be made ready in advance."""
        before, self._view = self._view, view
        self.order.follow(view)
        self.plays = [cards for cards, calls in options(view) if cards and not calls]
        self.playable = reduce(or_, self.plays, 0)
        if (view.deals, view.seat) != (before.deals, before.seat):
            self.cursor = 0
            self._choose(0)
        elif view.hand != before.hand:
            self._choose(self.marked & view.hand)
        elif self._typed and not self._is_suggested:
            self.marked = self._own_marks()
        self.cursor = max(0, min(self.cursor, view.hand.bit_count() - 1))

    @property
    def cards(self) -> list[int]:
        """The hand, in the order shown."""
        return [card for group in self.order.groups(self._view) for card in group]

    # One card at a time

    def move_cursor(self, by: int) -> None:
        self.cursor = (self.cursor + by) % max(1, len(self.cards))

    def put_cursor(self, place: int) -> None:
        """Moves the cursor to a place. Below zero, places count from the right."""
        self.cursor = place % max(1, len(self.cards))

    def toggle(self, place: int) -> None:
        if 0 <= place < len(self.cards):
            self.cursor = place
            self._choose(self.marked ^ 1 << self.cards[place])

    def begin_drag(self, place: int) -> None:
        self._drag = place, self.marked

    def drag_to(self, place: int) -> None:
        """Marks the cards that a drag has swept. One that began on a marked card unmarks."""
        (first, before), cards = self._drag, self.cards
        if min(first, place) >= 0 and max(first, place) < len(cards):
            swept = sum(1 << card for card in cards[min(first, place) : max(first, place) + 1])
            self.cursor = place
            self._choose(before & ~swept if before >> cards[first] & 1 else before | swept)

    # By ranks

    def type_rank(self, rank: int) -> None:
        """Marks one more card of a rank, or unmarks the rank if all of it is marked."""
        if self._is_suggested:
            self._choose(0)
        of_rank = 15 << 4 * rank
        if self._view.hand & of_rank & ~self.marked:
            self._typed.append(rank)
        else:
            self._chosen &= ~of_rank
            self._typed = [each for each in self._typed if each != rank]
        self.marked = self._own_marks()
        self._point_at(self.marked & of_rank)

    def take_back(self) -> None:
        """Undoes a suggestion, or else the last rank typed, or else all marks."""
        if not (self._is_suggested or self._typed):
            self._chosen = 0
        elif not self._is_suggested:
            self._typed.pop()
        self._is_suggested, self.marked = False, self._own_marks()

    # Whole plays

    def mark(self, cards: int) -> None:
        self._choose(0)
        self._suggest(cards & self._view.hand)

    def step_through_plays(self, by: int) -> bool:
        """Steps through the plays that hold the player's own marks. False if there is none."""
        plays = suggestions(self._view, self.plays, self._own_marks())
        if plays:
            at = plays.index(self.marked) if self.marked in plays else -1 if by > 0 else 0
            self._suggest(plays[(at + by) % len(plays)])
        return bool(plays)

    def step_through_suits(self) -> bool:
        """Steps to the same ranks in other suits. False if they can be played in no others."""
        plays = in_other_suits(self._view, self.plays, self.marked)
        if plays in ([], [self.marked]):
            return False
        self._suggest(plays[(plays.index(self.marked) + 1) % len(plays)] if self.marked in plays else plays[0])
        return True

    # The order

    def step_order(self) -> None:
        under_cursor = sum(1 << card for card in self.cards[self.cursor : self.cursor + 1])
        self.order.step(self._view)
        self._point_at(under_cursor)

    def move_card(self, by: int) -> None:
        """Moves the card under the cursor. Past one end of the hand it comes in at the other."""
        if self.cards:
            place = self.cursor
            self.move_cursor(by)
            self.order.move(self._view, place, self.cursor)

    def _own_marks(self) -> int:
        return cards_for_ranks(self._view, self.plays, self._chosen, self._typed) if self._typed else self._chosen

    def _choose(self, cards: int) -> None:
        self.marked = self._chosen = cards
        self._typed, self._is_suggested = [], False

    def _suggest(self, cards: int) -> None:
        self.marked, self._is_suggested = cards, bool(cards)
        self._point_at(cards)

    def _point_at(self, cards: int) -> None:
        self.cursor = next((place for place, card in enumerate(self.cards) if cards >> card & 1), self.cursor)
