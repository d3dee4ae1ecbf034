"""A position and its moves in sentences, fit to be read aloud."""

from collections.abc import Sequence

from jackhunt_tui.games.thirteen.cards import label
from jackhunt_tui.games.thirteen.combos import SINGLE, kind_name, shape_of
from jackhunt_tui.games.thirteen.view import HouseRules, ThirteenView, Turn
from jackhunt_tui.text import counted, listed


def narrate(view: ThirteenView, names: Sequence[str]) -> list[str]:
    if not view.turns:
        return [] if view.to_move is None else [f"{_round_title(view)} is dealt.", _who_opens(view, names)]
    turn = view.turns[-1]
    lines = [_turn_sentence(view.turns, len(view.turns) - 1, view.rules, names)]
    if view.to_move is None:
        return lines + _round_result(view, names)
    if turn.effect == "call":
        lines.append(f"Only suited runs{'' if view.rules.bombs == 'southern' else ' and bombs'} may follow.")
    if turn.cards and view.counts[turn.seat] == 1:
        lines.append(f"{names[turn.seat]} has one card left.")
    if turn.cleared:
        lines.append(f"The pile is cleared, and {names[view.to_move]} leads.")
    return lines


def describe(view: ThirteenView, names: Sequence[str]) -> list[str]:
    if view.to_move is None:
        return [_score(view, names)]
    others = [
        f"{names[seat]} has {counted(count, 'card')}{' and has passed' if view.passed[seat] else ''}."
        for seat, count in enumerate(view.counts)
        if seat != view.seat
    ]
    lines = [f"{_round_title(view)}. {_score(view, names)}", " ".join(others)]
    if view.pile_seat is None:
        lines.append(f"The pile is empty, and {names[view.to_move]} leads.")
    else:
        called = " It is called: a run must be suited to follow." if view.called else ""
        lines.append(f"To beat, from {names[view.pile_seat]}: {_play_phrase(view.pile, view.rules)}.{called}")
    if view.must_play:
        lines.append(f"The first play must hold {label(view.must_play)}.")
    if view.seat is not None:
        lines.append(f"Your hand: {label(view.hand)}.")
    return lines


def log(view: ThirteenView, names: Sequence[str]) -> list[str]:
    lines = [_score(view, names)]
    lines += [f"Round {number} went to {names[seat]}." for number, seat in enumerate(view.round_winners, 1)]
    if view.deals:
        lines += ["", f"{_round_title(view)}:" if view.turns else f"{_round_title(view)}: nothing is played yet."]
    for index, turn in enumerate(view.turns):
        sentence = _turn_sentence(view.turns, index, view.rules, names)
        lines.append(f"{sentence} The pile is cleared." if turn.cleared else sentence)
    return lines


def _round_title(view: ThirteenView) -> str:
    if view.deals > view.rules.rounds:
        return f"Tie-break round {view.deals}"
    return f"Round {view.deals} of {view.rules.rounds}"


def _who_opens(view: ThirteenView, names: Sequence[str]) -> str:
    leader = names[view.to_move or 0]
    if view.round_winners:
        return f"{leader} won the last round, and leads."
    return f"{leader} holds {'3♠' if len(view.counts) == 4 else 'the lowest card'}, and must open with it."


def _play_phrase(cards: int, rules: HouseRules) -> str:
    shape = shape_of(cards)
    if shape is None or shape == SINGLE:
        return label(cards)
    return f"{'a ' if shape.width < 4 else ''}{kind_name(shape, rules)}, {label(cards)}"


def _turn_sentence(turns: Sequence[Turn], index: int, rules: HouseRules, names: Sequence[str]) -> str:
    turn = turns[index]
    if not turn.cards:
        return f"{names[turn.seat]} passes."
    if index == 0 or turns[index - 1].cleared:
        verb = "leads a bomb:" if turn.effect == "bomb" else "leads"
    else:
        verb = {"": "plays", "call": "calls with", "chop": "chops with", "bomb": "bombs with"}[turn.effect]
    play = _play_phrase(turn.cards, rules)
    return f"{names[turn.seat]} {verb} {play.removeprefix('a chop of ') if verb == 'chops with' else play}."


def _score(view: ThirteenView, names: Sequence[str]) -> str:
    return f"Rounds won: {', '.join(f'{names[seat]} {score}' for seat, score in enumerate(view.scores))}."


def _round_result(view: ThirteenView, names: Sequence[str]) -> list[str]:
    lines = [f"{names[view.round_winners[-1]]} is out of cards, and wins round {view.deals}."]
    lines += [f"{names[seat]} is left with {label(hand)}." for seat, hand in enumerate(view.shown) if hand]
    lines.append(_score(view, names))
    if view.winner is not None:
        lines.append(f"{names[view.winner]} wins the game.")
    elif view.deals >= view.rules.rounds:
        tied = [names[seat] for seat, score in enumerate(view.scores) if score == max(view.scores)]
        lines.append(f"{listed(tied)} are tied, so everyone plays another round.")
    return lines
