"""Puzzles for both shedding games: endgames in which just one move is sure to go out first."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from jackhunt_tui.game_interface import AnyRules
from jackhunt_tui.game_interface.puzzles import SOLVER, MoveProof, Puzzle, pick, shuffled
from jackhunt_tui.games.shedding.bots.proof import Endgame
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, label
from jackhunt_tui.games.shedding.rules.deals import as_deal
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import legal_plays
from jackhunt_tui.games.shedding.rules.tracker import unseen
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS, SheddingView, Turn
from jackhunt_tui.text.phrases import Joined, all_of, phrase


class Level(NamedTuple):
    """What a puzzle of one level has at least."""

    cards: int
    plays: int
    """That the solver makes on the way out."""
    gets_beaten: bool
    """The win takes a play that a rival can beat, or a pass."""


LEVELS = {
    1: Level(3, 2, False),
    2: Level(4, 3, False),
    3: Level(5, 3, False),
    4: Level(5, 3, True),
    5: Level(6, 4, True),
}
_FEWEST_MOVES = 3
_RIVALS_KEEP = (1, 2, 2, 3)
_MOST_UNSEEN = 7
_PLACINGS_TRIED = 16
_SPARE_CARDS = 1


def make_puzzle(game: AnyRules, level: int, rng: Random, names: Sequence[str]) -> Puzzle:
    """Searches for a puzzle at a full table, so that every unseen card is in a rival's hand."""
    while True:
        for view in _endgames(game, LEVELS[level].cards, rng):
            if puzzle := _proved(view, LEVELS[level], names):
                return puzzle


def _endgames(game: AnyRules, cards: int, rng: Random) -> Iterator[SheddingView]:
    """The solver's late turns in one legal round. No bot plays it, so a better bot changes no puzzle."""
    deck = shuffled([1 << card for card in range(MAX_PLAYERS * HAND_SIZE)], rng)
    hands = [sum(deck[seat::MAX_PLAYERS]) for seat in range(MAX_PLAYERS)]
    keeps = [cards if seat == SOLVER else pick(_RIVALS_KEEP, rng) for seat in range(MAX_PLAYERS)]
    state = game.deal(game.start(MAX_PLAYERS, {"rounds": 1}), as_deal(hands))
    while (seat := game.to_move(state)) is not None:
        view: SheddingView = game.view(state, seat)
        count = view.counts[seat]
        if seat == SOLVER and count <= cards + _SPARE_CARDS and sum(view.counts) - count <= _MOST_UNSEEN:
            yield view
        plays = sorted(legal_plays(view))
        spare = [play for play in plays if count - play.bit_count() >= keeps[seat]]
        if spare:
            move = spare[0] if seat == SOLVER and view.pile else pick(spare, rng)
        elif view.pile:
            move = 0
        elif seat == SOLVER or plays[0] == view.hand:
            return
        else:
            move = plays[0]
        state = game.play(state, move_text(move))


def _proved(view: SheddingView, level: Level, names: Sequence[str]) -> Puzzle | None:
    endgame = Endgame(view)
    moves = endgame.first_moves()
    if len(moves) < _FEWEST_MOVES or view.hand in moves:
        return None
    winning = list(islice(filter(endgame.is_sure_win, moves), 2))
    if len(winning) != 1:
        return None
    line = endgame.line(winning[0])
    plays = [turn for turn in line if turn.cards]
    own = sum(turn.seat == SOLVER for turn in plays)
    if own < level.plays or (own < len(plays) or not winning[0]) != level.gets_beaten:
        return None
    answers = {move_text(winning[0]): MoveProof(True, _why_it_wins(line, level, names))}
    for move in moves:
        if move not in winning:
            hands = endgame.refuting_hands(move, _PLACINGS_TRIED)
            if hands is None:  # a wrong move must be seen to fail, even for someone who guesses well
                return None
            answers[move_text(move)] = MoveProof(False, _why_it_fails(hands, endgame.line(move, hands), names))
    task = (
        phrase("Find the one move that is sure to get you out first."),
        phrase("Between them, the others hold {cards}.", cards=label(unseen(view))),
    )
    return Puzzle(view, task, answers)


def _why_it_wins(line: Sequence[Turn], level: Level, names: Sequence[str]) -> tuple[str, ...]:
    if level.gets_beaten:
        return (
            phrase("They may get to play, but however the cards lie they cannot stop you."),
            phrase("For example: {plays}.", plays=_told(line, names)),
        )
    *first, last = [label(turn.cards) for turn in line if turn.cards]
    return (
        phrase(
            "Nobody can beat {plays}, so you keep the lead, and go out with {last}.",
            plays=Joined(first, ", "),
            last=last,
        ),
    )


def _why_it_fails(hands: Sequence[int], line: Sequence[Turn], names: Sequence[str]) -> tuple[str, ...]:
    held = (
        phrase("{name} holds {cards}", name=names[seat], cards=label(hand))
        for seat, hand in enumerate(hands)
        if seat != SOLVER
    )
    return (
        phrase("Suppose {hands}. Then nothing that you do later can save you.", hands=all_of(held)),
        phrase("For example: {plays}.", plays=_told(line, names)),
    )


def _told(line: Sequence[Turn], names: Sequence[str]) -> str:
    """A line of play in words. The rivals' passes are left out."""

    def told(turn: Turn) -> str:
        cards, is_last = label(turn.cards), turn is line[-1]
        if turn.seat != SOLVER:
            if is_last:
                return phrase("{name} goes out with {cards}", name=names[turn.seat], cards=cards)
            return phrase("{name} plays {cards}", name=names[turn.seat], cards=cards)
        if is_last:
            return phrase("you go out with {cards}", cards=cards)
        return phrase("you play {cards}", cards=cards) if turn.cards else phrase("you pass")

    return Joined((told(turn) for turn in line if turn.cards or turn.seat == SOLVER), ", ")
