"""Finds a finished game's highlights in its record, and picks those of an evening."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from jackhunt_tui.game_interface.highlights import Feat, highlights_of
from jackhunt_tui.table.people.standings import Played, key_of
from jackhunt_tui.table.protocol.messages import MAX_HIGHLIGHTS, Highlight
from jackhunt_tui.table.records.match import Dealt, Match, Moved, Takeover

COMEBACK, STREAK, MARGIN = "comeback", "streak", "margin"
"""The kinds that every game has."""
_LEAST_DEFICIT, _LEAST_MARGIN, _SHORTEST_STREAK = 2, 2, 3
_MOST_KINDS = 6

_Player = tuple[str, bool]
"""A name, and whether it is a bot's."""
_NOBODY: _Player = "", False


def with_highlights(played: Played, match: Match) -> Played:
    """A game's result with its largest feats of each kind.

    One that is not wholly a named player's is kept with no name, so that no lesser one is called the evening's best.
    """
    winner, players = played.finishers[0], _players(match)
    counted = (winner.name, winner.is_bot) if winner.person or winner.is_bot else _NOBODY
    found = [(feat, players[feat.seat, feat.deal]) for feat in highlights_of(played.game).feats(match.state)]
    highlights = []
    for feat, (name, is_bot) in (*found, *((feat, counted) for feat in _feats_of_the_winner(match))):
        other = "" if feat.other is None else players[feat.other, feat.deal][0]
        name = name if other or feat.other is None else ""
        highlights.append(Highlight(played.game, feat.kind, feat.size, name, is_bot, other, feat.detail))
    return replace(played, highlights=tuple(each for tied in _largest(highlights) for each in tied))


def best_of(games: Sequence[Played]) -> tuple[Highlight, ...]:
    """An evening's highlights, people's before bots', and the most remarkable first. Ties stand together."""
    largest = _largest([*(each for game in games for each in game.highlights), *_streaks(games)])
    best = sorted((tied for tied in largest if tied[0].name), key=lambda tied: (tied[0].is_bot, _rank(tied[0])))
    return tuple(each for tied in best[:_MOST_KINDS] for each in tied if each.name)


def _largest(highlights: Iterable[Highlight]) -> Iterator[list[Highlight]]:
    """The largest of each kind, once for each player who tied for it: people before bots, and else in order of time."""
    kinds = defaultdict[str, list[Highlight]](list)
    for each in sorted(highlights, key=lambda each: (-each.size, not each.name, each.is_bot)):
        kinds[each.kind].append(each)
    for same in kinds.values():
        tied: dict[_Player, Highlight] = {}
        for each in same:
            if (each.game, each.size) == (same[0].game, same[0].size):
                tied.setdefault((each.name, each.is_bot), each)
        yield list(tied.values())[: MAX_HIGHLIGHTS // _MOST_KINDS]


def _rank(highlight: Highlight) -> float:
    own = list(highlights_of(highlight.game).titles)
    return own.index(highlight.kind) if highlight.kind in own else {COMEBACK: 0.5, STREAK: 0.6}.get(highlight.kind, 9)


def _feats_of_the_winner(match: Match) -> Iterator[Feat]:
    winner, scores = match.winner, match.view(None).scores
    assert winner is not None
    deficits = (max(totals) - totals[winner] for totals in highlights_of(match.game.id).totals(match.state))
    if (deficit := max(deficits, default=0)) >= _LEAST_DEFICIT:
        yield Feat(COMEBACK, deficit, winner)
    if (margin := scores[winner] - max(scores[:winner] + scores[winner + 1 :])) >= _LEAST_MARGIN:
        yield Feat(MARGIN, margin, winner)


def _streaks(games: Iterable[Played]) -> Iterator[Highlight]:
    """The runs of wins among each player's own games."""
    runs: Counter[str] = Counter()
    for game in games:
        for place, each in enumerate(game.finishers):
            if each.person or each.is_bot:
                key = key_of(each.person, each.name)
                runs[key] = 0 if place else runs[key] + 1
                if runs[key] >= _SHORTEST_STREAK:
                    yield Highlight("", STREAK, runs[key], each.name, each.is_bot)


def _players(match: Match) -> defaultdict[tuple[int, int], _Player]:
    """By seat and deal, who alone played it, with no stand-in and no change of hands. Deal 0 is the whole game."""
    bots = match.header.about.bots
    sitters = [(name, any(bots[seat : seat + 1])) for seat, name in enumerate(match.header.players)]
    seen, deal = defaultdict[tuple[int, int], set[_Player]](set), 0
    for entry in match.entries:
        if isinstance(entry, Takeover):
            sitters[entry.seat] = entry.name, bool(entry.bot)
        elif isinstance(entry, Dealt):
            deal += 1
            for seat, sitter in enumerate(sitters):
                seen[seat, deal].add(sitter)
        elif isinstance(entry, Moved):
            for span in (0, deal):
                seen[entry.seat, span].add(_NOBODY if entry.by else sitters[entry.seat])
    return defaultdict(lambda: _NOBODY, {key: each.pop() for key, each in seen.items() if len(each) == 1})
