"""Hints: the best moves, with the points to expect from the round and a reason. It needs numpy."""

from collections.abc import Sequence
from random import Random

from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.games.shedding.bots import reasons
from jackhunt_tui.games.shedding.bots.champion.search import Search
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, TWOS, label
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import legal_plays, options
from jackhunt_tui.games.shedding.rules.tracker import rivals, unseen
from jackhunt_tui.games.tien_len.bots.rounds import PointsRounds
from jackhunt_tui.games.tien_len.bots.scale import margin_of
from jackhunt_tui.games.tien_len.rules.chops import chop_gain, could_be_chopped, is_bomb
from jackhunt_tui.games.tien_len.rules.view import TienLenView
from jackhunt_tui.games.tien_len.rules.worth import worth
from jackhunt_tui.games.tien_len.words.names import place_name, valued_name
from jackhunt_tui.text.phrases import phrase, plural

_SAMPLES = 600
_NEARLY_OUT = 4


def advise(
    view: TienLenView, names: Sequence[str], rng: Random, include: str | None, bots: Sequence[str | None]
) -> Advice:
    legal = {move_text(*option): option for option in options(view)}
    if not legal:
        return Advice((), exact=True)
    search = Search(PointsRounds, view, rng, bots)
    prospects = search.prospects(search.hinted_moves(legal.get(include or "")), _SAMPLES)
    best_first = sorted(prospects.items(), key=lambda each: -each[1].points)
    rated = (
        RatedMove(move_text(cards), prospect.win, reason(view, cards, names, is_best=not rank), prospect.points)
        for rank, ((cards, _), prospect) in enumerate(best_first)
    )
    return Advice(tuple(rated), exact=False, margin=margin_of(view.stakes))


def reason(view: TienLenView, cards: int, names: Sequence[str], is_best: bool) -> str:
    """The reason for a move: the points at stake, else what it does to the hand. The best is not told by risks."""
    if cards == view.hand:
        place = place_name(view.counts.count(0) + 1, len(view.counts))
        if (ending := view.ending_points(cards)) < 0:
            return phrase("You are {place}, but going out with twos costs {points}.", place=place, points=-ending)
        return phrase("It empties your hand, and you are {place}.", place=place)
    about_points = _playing(view, cards, names, is_best) if cards else _passing(view, is_best)
    return about_points or reasons.reason(view, (cards, False), names, is_best)


def _passing(view: TienLenView, is_best: bool) -> str | None:
    plays = legal_plays(view)
    if view.hand in plays:
        return phrase("Passing gives up a play that takes you out.")
    if is_best or not plays:
        return None
    if any(map(is_bomb, plays)) and (gain := chop_gain(view)):
        return plural(
            "Passing gives up a chop worth {count} point.", "Passing gives up a chop worth {count} points.", gain
        )
    if _may_freeze(view):
        return phrase("You have played no card yet, so passing risks being frozen (cóng).")
    return None


def _playing(view: TienLenView, cards: int, names: Sequence[str], is_best: bool) -> str | None:
    stakes, points = view.stakes, worth(cards, view.stakes)
    if view.pile_seat is not None and is_bomb(cards) and (gain := chop_gain(view)):
        if stakes.chain == "each":
            chopped, name = valued_name(view.pile), names[view.pile_seat]
            return phrase("It chops {cards}: {name} pays you {points}.", cards=chopped, name=name, points=gain)
        return phrase(
            "It chops {cards}: {name} pays you {points}, unless you are chopped in turn.",
            cards=valued_name(view.pile),
            name=names[view.pile_seat],
            points=gain,
        )
    if not (rest := view.hand ^ cards) & ~TWOS and view.ending_points(rest) < 0:
        return phrase("It leaves only twos, and going out with them is paid for.")
    if view.pile and _may_freeze(view):
        return phrase("Once you have played a card, you cannot be frozen (cóng).")
    if stakes.leftovers_pay and points and _may_be_caught(view):
        return phrase(
            "It sheds {cards}, which would cost {points} if left over (thối).",
            cards=valued_name(cards),
            points=points,
        )
    if is_best:
        return None
    if cards & TWOS and not is_bomb(cards) and could_be_chopped(view, cards):
        if stakes.chops_pay:
            return phrase("A bid for the lead, but a bomb may be out: a chop would cost you {points}.", points=points)
        return phrase("A bid for the lead, but a bomb may be out to chop {cards}.", cards=label(cards))
    if stakes.chops_pay and is_bomb(cards) and not view.pile and (twos := (unseen(view) & TWOS).bit_count()):
        return plural(
            "It spends a bomb, with {count} two unseen that it could chop.",
            "It spends a bomb, with {count} twos unseen that it could chop.",
            twos,
        )
    return None


def _may_freeze(view: TienLenView) -> bool:
    fewest = min(view.counts[seat] for seat in rivals(view))
    return view.stakes.freezing and view.hand.bit_count() == HAND_SIZE and fewest <= 2 * _NEARLY_OUT


def _may_be_caught(view: TienLenView) -> bool:
    counts = [view.counts[seat] for seat in rivals(view)]
    return (max(counts) if view.stakes.plays_on else min(counts)) <= _NEARLY_OUT
