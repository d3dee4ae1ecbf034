"""The rules once more, word for word and with no regard for speed. It shares no code with the game."""

from itertools import combinations

from jackhunt_tui.games.thirteen.rules.view import HouseRules

Play = tuple[int, ...]
"""Card numbers, low to high."""
TWO = 12


def ranks(play: Play) -> list[int]:
    return [card // 4 for card in play]


def kind(play: Play, rules: HouseRules) -> str | None:
    held = ranks(play)
    if len(set(held)) == 1:
        return ("single", "pair", "triple", "four")[len(play) - 1]
    in_a_row = list(range(held[0], held[-1] + 1))
    if len(in_a_row) < 3:
        return None
    if held == in_a_row and (TWO not in held or rules.twos_in_runs):
        return "run"
    if held == sorted(in_a_row * 2) and (TWO not in held or (rules.twos_in_runs and rules.bombs == "classic")):
        return "double run"
    return None


def suited(play: Play, rules: HouseRules) -> bool:
    return kind(play, rules) == "run" and len({card % 4 for card in play}) == 1 and TWO not in ranks(play)


def is_bomb(play: Play, rules: HouseRules) -> bool:
    return kind(play, rules) in {"classic": ("four", "double run"), "chops": ("four",), "southern": ()}[rules.bombs]


def ladder_step(play: Play, rules: HouseRules) -> int:
    steps = [("double run", 6), ("four", 4), ("double run", 8), ("double run", 10), ("double run", 12)]
    return steps.index(step) + 1 if (step := (kind(play, rules), len(play))) in steps else 0


def beats(play: Play, pile: Play, called: bool, rules: HouseRules) -> bool:
    if is_bomb(play, rules):
        return True
    if called and not suited(play, rules):
        return False
    if (kind(play, rules), len(play)) == (kind(pile, rules), len(pile)):
        return play[-1] > pile[-1]
    twos = len(pile) if set(ranks(pile)) == {TWO} else 0
    if rules.bombs == "chops":
        return kind(play, rules) == "double run" and twos in (1, 2, 3)
    step = ladder_step(play, rules)
    if ladder_step(pile, rules):
        return step > ladder_step(pile, rules)
    return (twos == 1 and step >= 1) or (twos == 2 and step >= 2) or (twos == 3 and step >= 4)


def subsets(hand: Play) -> list[Play]:
    return [play for size in range(1, len(hand) + 1) for play in combinations(hand, size)]


def plays_in(hand: Play, rules: HouseRules) -> list[Play]:
    return [play for play in subsets(hand) if kind(play, rules)]


def moves(plays: list[Play], pile: Play, called: bool, rules: HouseRules) -> set[tuple[Play, bool]]:
    """Each with whether it calls; no cards is a pass."""
    if not pile:
        return {(play, False) for play in plays}
    beating = [play for play in plays if beats(play, pile, called, rules)]
    calling = [play for play in beating if rules.suited_runs and suited(play, rules) and not suited(pile, rules)]
    return {((), False), *((play, False) for play in beating), *((play, True) for play in calling)}


def greedy(plays: list[Play], pile: Play, called: bool, rules: HouseRules) -> list[Play]:
    """Every play that the definition of `greedy` allows."""
    if pile:
        keys = {
            play: (kind(play, rules) in ("four", "double run"), play[-1])
            for play in plays
            if beats(play, pile, called, rules)
        }
    else:
        lowest = min(play[0] for play in plays)
        keys = {play: (-len(play), play[-1]) for play in plays if lowest in play}
    return [play for play, key in keys.items() if key == min(keys.values())] or [()]
