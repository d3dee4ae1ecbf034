"""The fact of a position that bears most on a move, as a sentence. Each is checked against the view, not guessed."""

from collections.abc import Sequence

from jackhunt_tui.games.shedding.bots.splitting import split
from jackhunt_tui.games.shedding.rules.cards import (
    RANKS,
    TWOS,
    label,
    rank_counts,
    ranks_holding,
    top_card,
)
from jackhunt_tui.games.shedding.rules.combos import (
    LADDER,
    SINGLE,
    Shape,
    combination,
    effect_of,
    shape_of,
)
from jackhunt_tui.games.shedding.rules.names import kind_name, name_without_suits
from jackhunt_tui.games.shedding.rules.plays import Option, legal_plays
from jackhunt_tui.games.shedding.rules.tracker import could_be_beaten, rivals, unseen
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.text.phrases import phrase, plural

_NEARLY_OUT = 2
_FEW = 4
_LOWEST_ACE = 4 * RANKS.index("A")


def sure_win(view: SheddingView, cards: int) -> str:
    if cards == view.hand:
        return phrase("It empties your hand, and wins the round.")
    return phrase("A sure win: no unseen card can take the lead before you are out.")


def reason(view: SheddingView, move: Option, names: Sequence[str], is_best: bool) -> str:
    """The reason for a move. The best is told by what it gains, and any other may be told by what it costs."""
    cards, call = move
    shape = shape_of(cards)
    if shape is None:
        return _passing(view, names, is_best)
    if call:
        return phrase("After the call, no unsuited run may follow; {left}.", left=_left(view, cards))
    return (
        _against_a_last_card(view, cards, names)
        or _holding_the_pile(view, cards, shape)
        or _breaking(view, cards, shape, is_best)
        or _shedding(view, cards, shape)
    )


def _passing(view: SheddingView, names: Sequence[str], is_best: bool) -> str:
    plays, holder = legal_plays(view), view.pile_seat
    assert holder is not None
    if not plays:
        return phrase("Nothing in your hand beats the pile.")
    if view.hand in plays:
        return phrase("Passing gives up a play that wins the round.")
    if 0 < view.counts[holder] <= _NEARLY_OUT and not is_best:
        return plural(
            "Passing may give {name} the lead, with {count} card left.",
            "Passing may give {name} the lead, with {count} cards left.",
            view.counts[holder],
            name=names[holder],
        )
    cheapest = min(plays, key=lambda play: (_broken(view, play) is not None, play.bit_count(), play))
    if broken := _broken(view, cheapest):
        return phrase("Passing keeps your {play} whole.", play=broken)
    shape = shape_of(cheapest)
    if shape in LADDER:
        return phrase("Passing saves your {kind} for later.", kind=kind_name(shape, view.rules))
    if top_card(cheapest) >= _LOWEST_ACE:
        return phrase("Passing saves {cards} to win a later pile.", cards=label(cheapest))
    if is_best:
        return phrase("Passing keeps {cards} to follow on a later pile.", cards=label(cheapest))
    return phrase("Passing gives up a chance to shed {cards}.", cards=label(cheapest))


def _against_a_last_card(view: SheddingView, cards: int, names: Sequence[str]) -> str | None:
    seat = next((seat for seat in rivals(view) if view.counts[seat] == 1 and not view.passed[seat]), None)
    if seat is None:
        return None
    if cards.bit_count() > 1:
        return phrase("{name} has one card, so cannot follow this; {left}.", name=names[seat], left=_left(view, cards))
    return phrase("{name} has one card, and {higher}.", name=names[seat], higher=_higher_singles(view, cards))


def _holding_the_pile(view: SheddingView, cards: int, shape: Shape) -> str | None:
    if effect_of(shape, view.rules) == "bomb":
        return phrase("The bomb clears the pile, and you lead; {left}.", left=_left(view, cards))
    if effect_of(shape, view.rules) == "chop" and view.pile:
        return phrase(
            "It chops {cards}, and few plays can answer; {left}.", cards=label(view.pile), left=_left(view, cards)
        )
    most = max((view.counts[seat] for seat in rivals(view) if not view.passed[seat]), default=0)
    if not could_be_beaten(cards, unseen(view), most, view):
        return phrase("Nobody can beat it, so you lead next; {left}.", left=_left(view, cards))
    return None


def _breaking(view: SheddingView, cards: int, shape: Shape, is_best: bool) -> str | None:
    broken = _broken(view, cards)
    if not (broken and is_best):
        return broken and phrase("It breaks up your {play}; {left}.", play=broken, left=_left(view, cards))
    if shape == SINGLE and view.pile and _is_high(view, cards):
        return phrase(
            "Worth splitting your {play} to stay in: {higher}.", play=broken, higher=_higher_singles(view, cards)
        )
    if view.pile:
        return phrase("Worth splitting your {play}, to stay in on this pile.", play=broken)
    return plural(
        "Worth splitting your {play}, to shed {count} card while you lead.",
        "Worth splitting your {play}, to shed {count} cards while you lead.",
        cards.bit_count(),
        play=broken,
    )


def _shedding(view: SheddingView, cards: int, shape: Shape) -> str:
    left = _left(view, cards)
    if shape == SINGLE and _is_high(view, cards):
        return phrase("A bid for the lead: {higher}; {left}.", higher=_higher_singles(view, cards), left=left)
    if cards & TWOS:
        return phrase("It spends {cards} in a bid for the lead; {left}.", cards=label(cards & TWOS), left=left)
    lowest = view.hand & -view.hand
    if shape == SINGLE and cards in split(view.hand, view.rules):
        return phrase("It sheds a loose card, and spoils nothing; {left}.", left=left)
    if cards == lowest:
        return phrase("It sheds your lowest card; {left}.", left=left)
    if shape == SINGLE:
        return phrase("It sheds one card; {left}.", left=left)
    if cards & lowest:
        return phrase("It sheds {size} cards, your lowest among them; {left}.", size=cards.bit_count(), left=left)
    return phrase("It sheds {size} cards; {left}.", size=cards.bit_count(), left=left)


def _is_high(view: SheddingView, card: int) -> bool:
    return (unseen(view) & -card).bit_count() <= _FEW


def _higher_singles(view: SheddingView, card: int) -> str:
    higher = (unseen(view) & -card).bit_count()
    if not higher:
        return phrase("no unseen card is higher")
    return plural("{count} unseen card is higher", "{count} unseen cards are higher", higher)


def _left(view: SheddingView, cards: int) -> str:
    rest = view.hand ^ cards
    plays = 1 if combination(rest, view.rules) else len(split(rest, view.rules))
    return plural("then {count} play to go out", "then {count} plays to go out", plays)


def _broken(view: SheddingView, cards: int) -> str | None:
    """The largest combination of the hand's best split that a play ruins, unless the hand is none the worse for it."""
    before, after = split(view.hand, view.rules), split(view.hand ^ cards, view.rules)
    whole = {rank_counts(play) for play in (cards, *after)}
    ranks = 15 * ranks_holding(rank_counts(cards), 1)
    ruined = [play for play in before if play & ranks and play.bit_count() > 1 and rank_counts(play) not in whole]
    if len(after) < len(before):
        ruined = [play for play in ruined if shape_of(play) in LADDER and shape_of(cards) not in LADDER]
    return name_without_suits(max(ruined, key=int.bit_count)) if ruined else None
