"""Same-cards matches and the deal of the day, in lines."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from jackhunt_tui.analysis.challenges.rival_match import RivalMatch, stored_match
from jackhunt_tui.live.session import Session
from jackhunt_tui.plain.console import Console
from jackhunt_tui.plain.table import PlainTable
from jackhunt_tui.present.challenges import labels
from jackhunt_tui.present.challenges.comparison import compare, comparison_lines
from jackhunt_tui.present.challenges.daily import DailyPresenter
from jackhunt_tui.present.challenges.match import result_sentence, results, standing_sentence, verdict
from jackhunt_tui.text.phrases import phrase

Resume = Callable[[Path], Session]


async def play_challenge(session: Session, console: Console, resume: Resume) -> None:
    """Plays an open game of a challenge, and then whatever follows it."""
    challenge, game_id = session.challenge, session.client.game.id
    assert challenge
    if challenge.day:
        day = DailyPresenter(game_id, date.fromisoformat(challenge.day))
        await _play(session, console)
        day.refresh(session.client.record)
        console.say(*day.lines() if day.share or not day.is_scored else ())
    else:
        match = stored_match(game_id, challenge.rival, challenge.seed)
        await play_match(match, console, resume, session)


async def play_match(match: RivalMatch, console: Console, resume: Resume, session: Session | None = None) -> None:
    """Plays game after game, until the match is decided or the player leaves one."""
    told = _tell_news(match, console, 0)
    while record := match.next_record:
        await _play(session or resume(record), console)
        session = None
        match.refresh()
        if match.next_record == record:
            return
        told = _tell_news(match, console, told)
    if session:  # an earlier game of its match has gone
        await session.close()
    if match.attempt.outcome == "given up":
        console.say(verdict(match).text)
        return
    for at in range(len(match.theirs)):
        console.say(*comparison_lines(match, compare(match, at)))
    console.say(standing_sentence(match))


def _tell_news(match: RivalMatch, console: Console, told: int) -> int:
    """Has the rival catch up, and tells the games after the first `told`. Returns how many are told then."""
    while job := match.job:
        match.take(job())
    while match.problems:
        console.warn(match.problems.pop())
    console.say(*(result_sentence(match, result) for result in results(match)[told : len(match.theirs)]))
    if match.theirs and match.next_record:
        console.say(standing_sentence(match))
    return len(match.theirs)


async def _play(session: Session, console: Console) -> None:
    assert session.challenge
    console.say(phrase("{game}.", game=labels.at_the_table(session.client.game.id, session.challenge)))
    await PlainTable(session, console).play()
