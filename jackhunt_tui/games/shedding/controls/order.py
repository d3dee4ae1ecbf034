"""The order in which a player holds their cards."""

from functools import lru_cache

from jackhunt_tui.games.shedding.rules.cards import each_card
from jackhunt_tui.games.shedding.rules.view import PlayRules, SheddingView
from jackhunt_tui.text.phrases import phrase

OWN = "own"
ORDER_NAMES = {
    "rank": phrase("sorted by rank"),
    "suit": phrase("sorted by suit"),
    "combinations": phrase("in combinations"),
    OWN: phrase("in your own order"),
}
Groups = tuple[tuple[int, ...], ...]


class HandOrder:
    """A sort, or the order that a player has made by moving cards. Each seat keeps its own until the round ends."""

    def __init__(self, sort: str) -> None:
        self.sort = sort
        self._own: dict[int | None, list[int]] = {}
        self._in_own_order: set[int | None] = set()

    def name(self, view: SheddingView) -> str:
        return OWN if view.seat in self._in_own_order else self.sort

    def groups(self, view: SheddingView) -> Groups:
        """The hand from left to right, in runs of cards that belong together."""
        if view.seat in self._in_own_order:
            return (tuple(card for card in self._own[view.seat] if view.hand >> card & 1),)
        return _sorted(view.hand, self.sort, view.rules)

    def follow(self, view: SheddingView) -> None:
        """Forgets the players' own orders once the cards are another deal's."""
        own = self._own.get(view.seat)
        if view.to_move is None or (own and not set(each_card(view.hand)) <= set(own)):
            self._own.clear()
            self._in_own_order.clear()

    def step(self, view: SheddingView) -> None:
        names = [name for name in ORDER_NAMES if name != OWN or view.seat in self._own]
        name = names[(names.index(self.name(view)) + 1) % len(names)]
        if name == OWN:
            self._in_own_order.add(view.seat)
        else:
            self._in_own_order.discard(view.seat)
            self.sort = name

    def move(self, view: SheddingView, place: int, to: int) -> None:
        cards = [card for group in self.groups(view) for card in group]
        cards.insert(to, cards.pop(place))
        self.arrange(view, cards)

    def arrange(self, view: SheddingView, cards: list[int]) -> None:
        """Takes the whole hand in an order of the player's own."""
        self._own[view.seat] = cards
        self._in_own_order.add(view.seat)


@lru_cache(maxsize=8)
def _sorted(hand: int, sort: str, rules: PlayRules) -> Groups:
    if sort == "suit":
        return (tuple(sorted(each_card(hand), key=lambda card: card % 4)),)
    if sort == "rank":
        return (tuple(each_card(hand)),)
    from jackhunt_tui.games.shedding.bots.splitting import split

    plays = split(hand, rules)
    singles = sum(play for play in plays if play.bit_count() == 1)
    return tuple(tuple(each_card(cards)) for cards in (singles, *(play for play in plays if play & ~singles)) if cards)
