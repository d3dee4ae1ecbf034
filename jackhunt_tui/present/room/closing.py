"""The page on which an evening ends: who won it, its highlights, and who leads all time."""

from collections.abc import Collection
from datetime import date
from itertools import groupby
from typing import NamedTuple

from jackhunt_tui.game_interface.highlights import highlights_of
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.present.dates import day_label
from jackhunt_tui.present.room import standings
from jackhunt_tui.table.people.highlights import COMEBACK, MARGIN, STREAK
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import MAX_LISTED, Highlight, Standings
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural, with_score

HEADING, HIGHLIGHTS = phrase("The evening"), phrase("Highlights")
_LEADERS_NAMED, _PODIUM_PLACES, _MOST_ON_THE_PODIUM = 3, 3, 4


class Told(NamedTuple):
    """A highlight in words."""

    title: str
    sentence: str


class Closing(NamedTuple):
    """All that the page shows."""

    winner: str
    """Empty unless one player is ahead of all others."""
    verdict: str
    ranking: standings.Ranking
    podium: list[standings.StandingsRow]
    highlights: list[Told]
    notes: list[str]
    all_time: str
    """Its leaders in a few words, unless this is the first evening."""


def closing_of(score: Standings, is_over: bool, ours: Collection[str] = ()) -> Closing:
    """The page for an evening that `is_over`, or that goes on without its reader."""
    ranked = standings.ranking(standings.TONIGHT, score.players, ours)
    leaders = [row for row in ranked.rows if row.leads]
    ties = groupby(score.highlights, lambda each: (each.game, each.kind, each.size))
    highlights = [told for _, tied in ties if (told := _told_with_ties(*tied))]
    winner = leaders[0].player.name if len(leaders) == 1 else ""
    verdict = _verdict([row.name for row in leaders], is_over)
    podium = _podium(ranked.rows) if leaders else []
    return Closing(winner, verdict, ranked, podium, highlights, standings.notes(score), _leaders_of_all_time(score))


def caption(table: str, day: date, score: Standings) -> str:
    games = standings.count_of_games(len(score.games)) if 0 < len(score.games) < MAX_LISTED else ""
    return Joined([table, day_label(day), games], " · ")


def lines(client: Client) -> list[str]:
    highlights = closing_of(client.standings, True).highlights
    told = (phrase("{title}: {sentence}", title=title, sentence=sentence) for title, sentence in highlights)
    return [*standings.lines(client), *told]


def _podium(rows: list[standings.StandingsRow]) -> list[standings.StandingsRow]:
    """The first three places. Those who share one stand there together, or not at all if they are too many."""
    left_out = rows[_MOST_ON_THE_PODIUM].place if rows[_MOST_ON_THE_PODIUM:] else None
    return [row for row in rows[:_MOST_ON_THE_PODIUM] if row.place <= _PODIUM_PLACES and row.place != left_out]


def _verdict(leaders: list[str], is_over: bool) -> str:
    if not leaders:
        return phrase("Nobody has won a game that counts")
    if leaders[1:]:
        names = all_of(leaders)
        if is_over:
            return phrase("{names} share the evening", names=names)
        return phrase("{names} share the lead", names=names)
    if is_over:
        return phrase("{name} wins the evening", name=leaders[0])
    return phrase("{name} leads the evening", name=leaders[0])


def _leaders_of_all_time(score: Standings) -> str:
    leaders = [with_score(each.name, each.won) for each in score.all_time[:_LEADERS_NAMED]]
    period = standings.season_label(score.season, score.season)
    return phrase("{period}, games won: {leaders}", period=period, leaders=Joined(leaders, " · ")) if leaders else ""


def _told_with_ties(first: Highlight, *others: Highlight) -> Told | None:
    told = _told(first)
    if not (told and others):
        return told
    matched = phrase("{names} matched that.", names=all_of(each.name for each in others))
    return told._replace(sentence=Joined([told.sentence, matched]))


def _told(highlight: Highlight) -> Told | None:
    """None for a game or a kind that only a later release knows."""
    name, kind, size = highlight.name, highlight.kind, highlight.size
    if kind == STREAK:
        streak = plural("{name} won {count} game in a row.", "{name} won {count} games in a row.", size, name=name)
        return Told(phrase("Longest streak"), streak)
    if highlight.game not in GAME_IDS:
        return None
    game, own = game_named(highlight.game), highlights_of(highlight.game)
    fields = {"name": name, "game": game.title, "score": game.score_label(size)}
    if kind == COMEBACK:
        return Told(phrase("Best comeback"), phrase("{name} won at {game} from {score} behind.", **fields))
    if kind == MARGIN:
        return Told(phrase("Widest win"), phrase("{name} won at {game} by {score}.", **fields))
    if kind in own.titles:
        return Told(own.titles[kind], own.sentence(kind, size, name, highlight.other, highlight.detail))
    return None
