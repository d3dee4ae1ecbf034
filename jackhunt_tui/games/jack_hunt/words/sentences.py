"""A view of Jack Hunt as sentences, for the log, plain lines and screen readers."""

from collections.abc import Sequence

from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, CORNERS, MAX_STRAIGHTS, RANKS, TARGET, points, scored
from jackhunt_tui.games.jack_hunt.rules.view import Card, Hand, JackHuntView, Pawn, hands_finished
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Field, Joined, all_of, phrase, plural, score_list

Names = Sequence[str]

_A_CARD = {"A": phrase("an Ace"), "K": phrase("a King"), "Q": phrase("a Queen"), "J": phrase("a Jack")}
_HUNTS = {
    (False, False): phrase("a hunt"),
    (False, True): phrase("a hunt, doubled"),
    (True, False): phrase("a forced hunt"),
    (True, True): phrase("a forced hunt, doubled"),
}
"""By whether it was forced, and whether it was doubled."""


def a_card(card: Card) -> str:
    return _A_CARD[card]


def narrate(view: JackHuntView, names: Names) -> list[str]:
    if view.pawns:
        return [_placing(view.pawns[-1], names)]
    if view.center is not None and view.to_move is not None:
        return [
            _heading(view.deals, view.center, view.extra),
            *_forced_hunts(view, names),
            phrase("{name} goes first.", name=names[view.to_move]),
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
    totals = phrase("Totals: {scores}.", scores=score_list(view.scores, names))
    if view.center is None or view.to_move is None:
        return [totals, *_verdict(view, names)]
    goal = phrase("The race is to {target}.", target=TARGET)
    if view.extra:
        goal = phrase("Only {names} play, and the highest total wins.", names=_contenders(view, names))
    return [
        _heading(view.deals, view.center, view.extra),
        Joined([totals, goal]),
        phrase("Straight: {payoffs}.", payoffs=_payoffs(view.center, reversed=False)),
        phrase("Hunt: {payoffs}.", payoffs=_payoffs(view.center, reversed=True)),
        *_forced_hunts(view, names),
        *_nearly_forced(view, names),
        *([_placing(pawn, names) for pawn in view.pawns] or [phrase("No pawn is placed yet.")]),
        phrase("{name} is to move.", name=names[view.to_move]),
    ]


def log(view: JackHuntView, names: Names) -> list[str]:
    lines: list[str] = []
    if left_out := hands_finished(view) - len(view.history):
        lines.append(
            plural(
                "The log leaves out the first {count} hand.", "The log leaves out the first {count} hands.", left_out
            )
        )
    for number, hand in enumerate(view.history, left_out + 1):
        lines += [_heading(number, hand.center, hand.extra), _indented(_corners(hand))]
        lines += [_indented(_result(hand, pawn, names)) for pawn in hand.pawns]
    if view.center is None:
        return [*lines, *_verdict(view, names)] or [phrase("No hand has been dealt yet.")]
    placings = [_indented(_placing(pawn, names)) for pawn in view.pawns]
    return [*lines, _heading(view.deals, view.center, view.extra), *placings]


def _indented(sentence: str) -> str:
    return Joined(["  ", sentence], "")


def _contenders(view: JackHuntView, names: Names) -> str:
    return all_of(names[seat] for seat in view.contenders)


def _heading(number: int, center: Card, extra: bool) -> str:
    if center == "J" and extra:
        return phrase("Hand {number}, an extra hand: a Jack in the center, so hunts count double.", number=number)
    if center == "J":
        return phrase("Hand {number}: a Jack in the center, so hunts count double.", number=number)
    if extra:
        return phrase("Hand {number}, an extra hand: {card} in the center.", number=number, card=a_card(center))
    return phrase("Hand {number}: {card} in the center.", number=number, card=a_card(center))


def _payoffs(center: Card, reversed: bool) -> str:
    return Joined((Joined([CARD_NAMES[card], signed(points(card, reversed, center))]) for card in RANKS), ", ")


def _placing(pawn: Pawn, names: Names) -> str:
    name, corner = names[pawn.seat], pawn.corner
    if not pawn.reversed:
        return phrase("{name} plays straight on corner {corner}.", name=name, corner=corner)
    if pawn.forced:
        return phrase("{name} is forced to hunt on corner {corner}.", name=name, corner=corner)
    return phrase("{name} hunts on corner {corner}.", name=name, corner=corner)


def _corners(hand: Hand) -> str:
    cards = [Joined([str(corner), CARD_NAMES[card]]) for corner, card in zip(CORNERS, hand.corners, strict=True)]
    return phrase("The corners turn over: {cards}.", cards=Joined(cards, ", "))


def _result(hand: Hand, pawn: Pawn, names: Names) -> str:
    gain = scored(hand, pawn)
    fields: dict[str, Field] = {
        "name": names[pawn.seat],
        "card": CARD_NAMES[hand.corners[pawn.corner - 1]],
        "corner": pawn.corner,
        "how": _HUNTS[pawn.forced, hand.center == "J"] if pawn.reversed else phrase("straight"),
        "total": hand.totals[pawn.seat],
    }
    if gain > 0:
        return phrase(
            "{name} gains {gain} with the {card} on corner {corner} ({how}): total {total}.", gain=gain, **fields
        )
    if gain < 0:
        return phrase(
            "{name} loses {loss} with the {card} on corner {corner} ({how}): total {total}.", loss=-gain, **fields
        )
    return phrase("{name} scores nothing with the {card} on corner {corner} ({how}): total {total}.", **fields)


def _with_straights(view: JackHuntView, names: Names, straights: int) -> list[str]:
    """The names of those yet to place in this hand who have played straight so many times running."""
    placed = {pawn.seat for pawn in view.pawns}
    return [names[seat] for seat in view.contenders if view.straights[seat] == straights and seat not in placed]


def _forced_hunts(view: JackHuntView, names: Names) -> list[str]:
    if not (forced := _with_straights(view, names, MAX_STRAIGHTS)):
        return []
    return [
        plural("{names} must hunt in this hand.", "{names} must hunt in this hand.", len(forced), names=all_of(forced))
    ]


def _nearly_forced(view: JackHuntView, names: Names) -> list[str]:
    lines: list[str] = []
    if nearly := _with_straights(view, names, MAX_STRAIGHTS - 1):
        lines.append(phrase("One more straight play forces a hunt on {names}.", names=all_of(nearly)))
    if due := [names[p.seat] for p in view.pawns if not p.reversed and view.straights[p.seat] == MAX_STRAIGHTS - 1]:
        lines.append(
            plural(
                "{names} must hunt in the next hand.",
                "{names} must hunt in the next hand.",
                len(due),
                names=all_of(due),
            )
        )
    return lines


def _verdict(view: JackHuntView, names: Names) -> list[str]:
    """What follows from the hand just revealed."""
    if view.winner is not None:
        return [_victory(names[view.winner], view.scores[view.winner], view.extra)]
    if not view.extra:
        return []
    contenders = _contenders(view, names)
    if view.history[-1].extra:
        return [phrase("{names} share the highest total, and play another extra hand.", names=contenders)]
    return [phrase("{names} have reached {target}, and play an extra hand.", names=contenders, target=TARGET)]


def _victory(name: str, total: int, extra: bool) -> str:
    if extra:
        return plural(
            "{name} wins the extra hand and the game with {count} point.",
            "{name} wins the extra hand and the game with {count} points.",
            total,
            name=name,
        )
    return plural(
        "{name} wins the game with {count} point.", "{name} wins the game with {count} points.", total, name=name
    )
