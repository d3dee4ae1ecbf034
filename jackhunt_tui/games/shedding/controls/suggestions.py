"""Which of many legal plays to put before a player. Sets of cards are bit masks."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from jackhunt_tui.games.shedding.rules.cards import TWOS, each_card, lowest_card, rank_counts
from jackhunt_tui.games.shedding.rules.combos import is_suited
from jackhunt_tui.games.shedding.rules.view import SheddingView


def suggestions(view: SheddingView, plays: Sequence[int], holding: int = 0) -> list[int]:
    """The plays to suggest, of those that hold some cards: one for each kind, length and top rank, lowest first."""
    alike: dict[tuple[int, bool], list[int]] = {}
    for play in plays:
        if play & holding == holding:
            alike.setdefault((rank_counts(play), _is_suited_run(view, play)), []).append(play)
    best = [min(group, key=partial(_damage, view)) for group in alike.values()]
    return best if view.pile else sorted(best, key=lambda play: (lowest_card(play) // 4, play.bit_count(), play))


def in_other_suits(view: SheddingView, plays: Sequence[int], cards: int) -> list[int]:
    """The plays of the same ranks as some cards, from the one that spoils the hand least."""
    ranks = rank_counts(cards)
    return sorted((play for play in plays if rank_counts(play) == ranks), key=partial(_damage, view))


def cards_for_ranks(view: SheddingView, plays: Sequence[int], chosen: int, ranks: Sequence[int]) -> int:
    """Adds a card of the hand to `chosen` for each rank. The suits are those of a legal play, if any has them."""
    wanted = Counter(ranks)

    def has_them(play: int) -> bool:
        return all((play & ~chosen & 15 << 4 * rank).bit_count() >= count for rank, count in wanted.items())

    fitting = (play for play in plays if play & chosen == chosen and has_them(play))
    source = min(fitting, key=lambda play: (play.bit_count(), _damage(view, play)), default=view.hand) & ~chosen
    added = (card for rank, count in wanted.items() for card in each_card(source & 15 << 4 * rank)[:count])
    return chosen | sum(1 << card for card in added)


def _damage(view: SheddingView, play: int) -> tuple[int, int]:
    """How much a play spoils the hand, among those of its ranks: by the suited runs left, then by its suits."""
    left = view.hand & ~play & ~TWOS
    suited_runs = left & left >> 4 & left >> 8 if view.rules.suited_runs else 0
    return -suited_runs.bit_count(), play


def _is_suited_run(view: SheddingView, play: int) -> bool:
    """Whether a play is a suited run at a table where it may call, which makes it a kind of its own."""
    return view.rules.suited_runs and play.bit_count() > 1 and is_suited(play)
