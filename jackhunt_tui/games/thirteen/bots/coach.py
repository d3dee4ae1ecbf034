"""Hints: the best moves, with the chance to win the round and a reason."""

from collections.abc import Sequence
from random import Random

from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
from jackhunt_tui.games.shedding.bots.champion.search import Search
from jackhunt_tui.games.shedding.bots.endgame import sure_wins
from jackhunt_tui.games.shedding.bots.proof import proved_wins
from jackhunt_tui.games.shedding.bots.reasons import reason, sure_win
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import legal_plays, options
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from jackhunt_tui.text.phrases import phrase

_SAMPLES = 600
_MARGIN = 0.065
"""The sampling error in the gap between two moves: the shift that the benchmark's `noise` measures, over √2."""


def advise(
    view: ThirteenView, names: Sequence[str], rng: Random, include: str | None, bots: Sequence[str | None]
) -> Advice:
    """Rates the best moves. Where there are sure wins it rates only those, unless `include` is another move."""
    legal = {move_text(*option): option for option in options(view)}
    if not legal:
        return Advice((), exact=True)
    included, sure = legal.get(include or ""), _sure_wins(view)
    rated = [RatedMove(move, 1.0, why) for cards, why in sure.items() for move in legal if legal[move][0] == cards]
    if sure and (included is None or included[0] in sure):
        return Advice(tuple(rated), exact=True)
    search = Search(Rounds, view, rng, bots)
    doubtful = [included] if sure and included else search.hinted_moves(included)
    best_first = sorted(search.prospects(doubtful, _SAMPLES).items(), key=lambda each: -each[1].win)
    for move, prospect in best_first:
        win = (prospect.win * _SAMPLES + 1) / (_SAMPLES + 2)  # An estimate must not look like a certainty.
        rated.append(RatedMove(move_text(*move), win, reason(view, move, names, is_best=not rated)))
    return Advice(tuple(rated), exact=False, margin=_MARGIN)


def _sure_wins(view: ThirteenView) -> dict[int, str]:
    """The sure wins, each with its reason. Those that nobody can answer come first."""
    sure = {cards: sure_win(view, cards) for cards in sure_wins(view, legal_plays(view))}
    for cards in proved_wins(view):
        sure.setdefault(cards, phrase("They may get to play, but however the cards lie they cannot stop you."))
    return sure
