"""The fact of a position that bears most on a move, as a sentence. Each is checked against the view, not guessed."""

from collections.abc import Sequence

from jackhunt_tui.games.thirteen.bots.splitting import split
from jackhunt_tui.games.thirteen.cards import (
    RANKS,
    SPADES,
    TWOS,
    label,
    lowest_card,
    rank_counts,
    ranks_holding,
    top_card,
)
from jackhunt_tui.games.thirteen.combos import (
    LADDER,
    SINGLE,
    Shape,
    combination,
    effect_of,
    kind_name,
    name_of,
    shape_of,
)
from jackhunt_tui.games.thirteen.plays import Option, legal_plays
from jackhunt_tui.games.thirteen.tracker import could_be_beaten, rivals, unseen
from jackhunt_tui.games.thirteen.view import ThirteenView
from jackhunt_tui.text import counted

_NEARLY_OUT = 2
_FEW = 4
_LOWEST_ACE = 4 * RANKS.index("A")


def sure_win(view: ThirteenView, cards: int) -> str:
    if cards == view.hand:
        return "It empties your hand, and wins the round."
    return "A sure win: no unseen card can take the lead before you are out."


def reason(view: ThirteenView, move: Option, names: Sequence[str], is_best: bool = False) -> str:
    """The best move is told by what it gains. Any other may be told by what it costs."""
    cards, call = move
    shape = shape_of(cards)
    if shape is None:
        return _passing(view, names, is_best)
    if call:
        return f"After the call, no unsuited run may follow; {_left(view, cards)}."
    return (
        _against_a_last_card(view, cards, names)
        or _holding_the_pile(view, cards, shape)
        or _breaking(view, cards, shape, is_best)
        or _shedding(view, cards, shape)
    )


def _passing(view: ThirteenView, names: Sequence[str], is_best: bool) -> str:
    plays, holder = legal_plays(view), view.pile_seat
    assert holder is not None
    if not plays:
        return "Nothing in your hand beats the pile."
    if view.hand in plays:
        return "Passing gives up a play that wins the round."
    if view.counts[holder] <= _NEARLY_OUT and not is_best:
        return f"Passing may give {names[holder]} the lead, with {counted(view.counts[holder], 'card')} left."
    cheapest = min(plays, key=lambda play: (_broken(view, play) is not None, play.bit_count(), play))
    if broken := _broken(view, cheapest):
        return f"Passing keeps your {broken} whole."
    shape = shape_of(cheapest)
    if shape in LADDER:
        return f"Passing saves your {kind_name(shape, view.rules)} for later."
    if top_card(cheapest) >= _LOWEST_ACE:
        return f"Passing saves {label(cheapest)} to win a later pile."
    if is_best:
        return f"Passing keeps {label(cheapest)} to follow on a later pile."
    return f"Passing gives up a chance to shed {label(cheapest)}."


def _against_a_last_card(view: ThirteenView, cards: int, names: Sequence[str]) -> str | None:
    seat = next((seat for seat in rivals(view) if view.counts[seat] == 1 and not view.passed[seat]), None)
    if seat is None:
        return None
    if cards.bit_count() > 1:
        return f"{names[seat]} has one card, so cannot follow this; {_left(view, cards)}."
    return f"{names[seat]} has one card, and {_higher_singles(view, cards)}."


def _holding_the_pile(view: ThirteenView, cards: int, shape: Shape) -> str | None:
    if effect_of(shape, view.rules) == "bomb":
        return f"The bomb clears the pile, and you lead; {_left(view, cards)}."
    if effect_of(shape, view.rules) == "chop" and view.pile:
        return f"It chops {label(view.pile)}, and few plays can answer; {_left(view, cards)}."
    most = max(view.counts[seat] for seat in rivals(view) if not view.passed[seat])
    if not could_be_beaten(cards, unseen(view), most, view):
        return f"Nobody can beat it, so you lead next; {_left(view, cards)}."
    return None


def _breaking(view: ThirteenView, cards: int, shape: Shape, is_best: bool) -> str | None:
    broken = _broken(view, cards)
    if not (broken and is_best):
        return broken and f"It breaks up your {broken}; {_left(view, cards)}."
    if shape == SINGLE and view.pile:
        return f"Worth splitting your {broken} to stay in: {_higher_singles(view, cards)}."
    gain = "to stay in on this pile" if view.pile else f"to shed {counted(cards.bit_count(), 'card')} while you lead"
    return f"Worth splitting your {broken}, {gain}."


def _shedding(view: ThirteenView, cards: int, shape: Shape) -> str:
    left = _left(view, cards)
    if shape == SINGLE and (unseen(view) & -cards).bit_count() <= _FEW:
        return f"A bid for the lead: {_higher_singles(view, cards)}; {left}."
    if cards & TWOS:
        return f"It spends {label(cards & TWOS)} in a bid for the lead; {left}."
    lowest = view.hand & -view.hand
    if shape == SINGLE and cards in split(view.hand, view.rules):
        return f"It sheds a loose card, and spoils nothing; {left}."
    if shape == SINGLE:
        return f"It sheds {'your lowest' if cards == lowest else 'one'} card; {left}."
    return f"It sheds {cards.bit_count()} cards{', your lowest among them' if cards & lowest else ''}; {left}."


def _higher_singles(view: ThirteenView, card: int) -> str:
    higher = (unseen(view) & -card).bit_count()
    return f"{higher or 'no'} unseen {'cards are' if higher > 1 else 'card is'} higher"


def _left(view: ThirteenView, cards: int) -> str:
    rest = view.hand ^ cards
    plays = 1 if combination(rest, view.rules) else len(split(rest, view.rules))
    return f"then {counted(plays, 'play')} to go out"


def _broken(view: ThirteenView, cards: int) -> str | None:
    """The largest combination of the hand's best split that a play ruins, unless the hand is none the worse for it."""
    before, after = split(view.hand, view.rules), split(view.hand ^ cards, view.rules)
    whole = {rank_counts(play) for play in (cards, *after)}
    ranks = 15 * ranks_holding(rank_counts(cards), 1)
    ruined = [play for play in before if play & ranks and play.bit_count() > 1 and rank_counts(play) not in whole]
    if len(after) < len(before):
        ruined = [play for play in ruined if shape_of(play) in LADDER and shape_of(cards) not in LADDER]
    return _name(max(ruined, key=int.bit_count), view) if ruined else None


def _name(play: int, view: ThirteenView) -> str:
    """Suits are left out, since the split ignores them."""
    first, last = RANKS[lowest_card(play) // 4], RANKS[top_card(play) // 4]
    if first != last:
        return f"{'pairs' if rank_counts(play) & 2 * SPADES else 'run'} from {first} to {last}"
    return f"{name_of(play, view.rules)}".replace(" of a kind,", "")
