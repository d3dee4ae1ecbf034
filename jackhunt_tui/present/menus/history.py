"""What the list of past games says about each of them."""

from pathlib import Path
from typing import NamedTuple

from jackhunt_tui.analysis.history import Summary
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.challenges.labels import in_brief
from jackhunt_tui.present.dates import date_label, time_of
from jackhunt_tui.present.forms import level_label
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural

NO_GAMES = phrase("No games yet. Each game that you play is kept here.")
_NAME_WIDTH = 7


class GameRow(NamedTuple):
    """One stored game, as the cells of a row."""

    when: str
    game: str
    outcome: str
    scores: str
    company: str
    tone: str = "text"
    """Of the outcome."""
    company_in_brief: str = ""
    """For a column that the names do not fit."""


class FileRow(NamedTuple):
    """A stored game that has not been read yet, or cannot be."""

    when: str
    text: str
    tone: str


HEADINGS = GameRow(phrase("When"), phrase("Game"), phrase("Result"), phrase("You, and best rival"), phrase("With"))


def history_row(path: Path, summary: Summary | None) -> GameRow | FileRow:
    if summary is None:
        return FileRow("", clean(path.name), "muted")
    started = time_of(summary.started)
    when = Joined([date_label(started), f"{started:%H:%M}"])
    if summary.problem:
        return FileRow(when, phrase("Damaged: {file}", file=clean(path.name)), "bad")
    order = sorted(range(len(summary.names)), key=lambda seat: seat != summary.you)
    others = [summary.names[seat] for seat in order if seat != summary.you]
    company, brief = ", ".join(others), f"{fit(others[0], _NAME_WIDTH)} +{len(others) - 1}"
    if summary.opponents != "people":
        level, bots = level_label(summary.opponents), plural("{count} bot", "{count} bots", len(others))
        company, brief = (phrase("{level}: {names}", level=level, names=names) for names in (company, bots))
    if summary.challenge:
        company = brief = in_brief(summary.challenge)
    outcome, tone = _outcome(summary)
    title = game_named(summary.game).title
    return GameRow(when, title, outcome, _scores(summary), company, tone, brief if others[1:] else "")


def history_status(summary: Summary) -> tuple[str, str]:
    """The line about the highlighted game, and its tone."""
    if summary.problem:
        return clean(summary.problem), "bad"
    label = game_named(summary.game).score_label
    scores = all_of(Joined([name, label(score)]) for name, score in zip(summary.names, summary.scores, strict=True))
    if summary.resumable:
        return phrase("Enter resumes it. {scores}.", scores=scores), "muted"
    if summary.stood_in:
        return phrase("A bot made most of your moves. {scores}.", scores=scores), "muted"
    return phrase("Enter reviews it. {scores}.", scores=scores), "muted"


def _scores(summary: Summary) -> str:
    """The player's score and the best of the others'. Where no one seat was theirs, just the best."""
    label, others = game_named(summary.game).score_label, set(range(len(summary.names))) - {summary.you}
    best = max(sorted(others), key=lambda seat: (seat == summary.winner, summary.scores[seat]))
    name, score = fit(summary.names[best], _NAME_WIDTH), summary.scores[best]
    if summary.you is None:
        return Joined([name, label(score)])
    return phrase("{own}, {name} {score}", own=label(summary.scores[summary.you]), name=name, score=score)


def _outcome(summary: Summary) -> tuple[str, str]:
    if summary.handed_to:
        return phrase("handed on"), "muted"
    if summary.is_abandoned:
        return phrase("abandoned"), "muted"
    if summary.winner is None:
        return phrase("unfinished"), "accent"
    if summary.you is None:
        return phrase("{name} won", name=summary.names[summary.winner]), "text"
    won = summary.winner == summary.you
    if summary.stood_in:
        return phrase("won (bot)") if won else phrase("lost (bot)"), "muted"
    return (phrase("won"), "good") if won else (phrase("lost"), "bad")
