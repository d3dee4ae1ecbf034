"""A view as sentences, for the log, plain mode and screen readers."""

from collections.abc import Sequence

from jackhunt_tui.games.jack_hunt.odds import UNSEEN, copies_left, expected_points
from jackhunt_tui.games.jack_hunt.rules import CARD_NAMES, CORNERS, MAX_STRAIGHTS, RANKS, TARGET, Move, points, scored
from jackhunt_tui.games.jack_hunt.sight import hands_finished
from jackhunt_tui.games.jack_hunt.view import Card, Hand, JackHuntView, Pawn
from jackhunt_tui.text import counted, listed, signed

Names = Sequence[str]


def move_label(move: Move) -> str:
    return f"Corner {move.corner}, {'reversed' if move.reversed else 'straight'}"


def a_card(card: Card) -> str:
    return f"{'an' if card == 'A' else 'a'} {CARD_NAMES[card]}"


def narrate(view: JackHuntView, names: Names) -> list[str]:
    if view.pawns:
        return [_placing(view.pawns[-1], names)]
    if view.center is not None and view.to_move is not None:
        return [
            _heading(view.deals, view.center, view.extra),
            *_forced_hunts(view, names),
            f"{names[view.to_move]} goes first.",
        ]
    if not view.history:
        return []
    hand = view.history[-1]
    return [
        _placing(hand.pawns[-1], names),
        _corners(hand),
        *(_result(hand, pawn, names) for pawn in hand.pawns),
        *_verdict(view, names),
    ]


def describe(view: JackHuntView, names: Names) -> list[str]:
    totals = _totals(view.scores, names)
    if view.center is None or view.to_move is None:
        return [totals, *_verdict(view, names)]
    contenders = listed([names[seat] for seat in view.contenders])
    goal = f"Only {contenders} play, and the highest total wins." if view.extra else f"The race is to {TARGET}."
    return [
        _heading(view.deals, view.center, view.extra),
        f"{totals} {goal}",
        _payoffs(view.center, reversed=False),
        _payoffs(view.center, reversed=True),
        *_forced_hunts(view, names),
        *_nearly_forced(view, names),
        *([_placing(pawn, names) for pawn in view.pawns] or ["No pawn is placed yet."]),
        f"{names[view.to_move]} is to move.",
    ]


def log(view: JackHuntView, names: Names) -> list[str]:
    left_out = hands_finished(view) - len(view.history)
    lines = [f"The log leaves out the first {counted(left_out, 'hand')}."] if left_out else []
    for number, hand in enumerate(view.history, left_out + 1):
        lines += [_heading(number, hand.center, hand.extra), f"  {_corners(hand)}"]
        lines += [f"  {_result(hand, pawn, names)}" for pawn in hand.pawns]
    if view.center is None:
        return [*lines, *_verdict(view, names)] or ["No hand has been dealt yet."]
    return [*lines, _heading(view.deals, view.center, view.extra), *(f"  {_placing(p, names)}" for p in view.pawns)]


def odds(view: JackHuntView) -> list[str]:
    center = view.center
    if center is None:
        return ["The odds depend on the next center card."]
    lines = [f"With {a_card(center)} in the center, any corner holds:"]
    for card, copies in copies_left(center).items():
        straight, hunt = (signed(points(card, face, center)) for face in (False, True))
        chance = f"{copies} in {UNSEEN} ({copies / UNSEEN:.0%})"
        lines.append(f"{CARD_NAMES[card]}: {chance}, straight {straight}, reversed {hunt}")
    straight, hunt = (f"{float(expected_points(center, face)):+.2f}" for face in (False, True))
    return [*lines, f"Expected points: straight {straight}, reversed {hunt}"]


def _heading(number: int, center: Card, extra: bool) -> str:
    doubling = ", so hunts count double" if center == "J" else ""
    return f"Hand {number}{', an extra hand' if extra else ''}: {a_card(center)} in the center{doubling}."


def _totals(scores: Sequence[int], names: Names) -> str:
    return f"Totals: {', '.join(f'{names[seat]} {score}' for seat, score in enumerate(scores))}."


def _payoffs(center: Card, reversed: bool) -> str:
    pays = ", ".join(f"{CARD_NAMES[card]} {signed(points(card, reversed, center))}" for card in RANKS)
    return f"{'Reversed' if reversed else 'Straight'}: {pays}."


def _placing(pawn: Pawn, names: Names) -> str:
    if not pawn.reversed:
        return f"{names[pawn.seat]} plays straight on corner {pawn.corner}."
    return f"{names[pawn.seat]} {'is forced to hunt' if pawn.forced else 'hunts'} on corner {pawn.corner}."


def _corners(hand: Hand) -> str:
    cards = ", ".join(f"{corner} {CARD_NAMES[card]}" for corner, card in zip(CORNERS, hand.corners, strict=True))
    return f"The corners turn over: {cards}."


def _result(hand: Hand, pawn: Pawn, names: Names) -> str:
    gain = scored(hand, pawn)
    change = "scores nothing" if gain == 0 else f"gains {gain}" if gain > 0 else f"loses {-gain}"
    how = "straight"
    if pawn.reversed:
        how = f"a {'forced ' if pawn.forced else ''}hunt{', doubled' if hand.center == 'J' else ''}"
    card = CARD_NAMES[hand.corners[pawn.corner - 1]]
    return (
        f"{names[pawn.seat]} {change} with the {card} on corner {pawn.corner} ({how}): total {hand.totals[pawn.seat]}."
    )


def _with_straights(view: JackHuntView, names: Names, straights: int) -> list[str]:
    """Those yet to place in this hand who have played straight so many times running."""
    placed = {pawn.seat for pawn in view.pawns}
    return [names[seat] for seat in view.contenders if view.straights[seat] == straights and seat not in placed]


def _forced_hunts(view: JackHuntView, names: Names) -> list[str]:
    forced = _with_straights(view, names, MAX_STRAIGHTS)
    return [f"{listed(forced)} must hunt in this hand."] if forced else []


def _nearly_forced(view: JackHuntView, names: Names) -> list[str]:
    nearly = _with_straights(view, names, MAX_STRAIGHTS - 1)
    lines = [f"One more straight play forces a hunt on {listed(nearly)}."] if nearly else []
    next_hand = [names[p.seat] for p in view.pawns if not p.reversed and view.straights[p.seat] == MAX_STRAIGHTS - 1]
    return [*lines, f"{listed(next_hand)} must hunt in the next hand."] if next_hand else lines


def _verdict(view: JackHuntView, names: Names) -> list[str]:
    """What follows from the hand just revealed."""
    if view.winner is not None:
        how = "the extra hand and the game" if view.extra else "the game"
        return [f"{names[view.winner]} wins {how} with {counted(view.scores[view.winner], 'point')}."]
    if not view.extra:
        return []
    contenders = listed([names[seat] for seat in view.contenders])
    if view.history[-1].extra:
        return [f"{contenders} share the highest total, and play another extra hand."]
    return [f"{contenders} have reached {TARGET}, and play an extra hand."]
