"""The way back into a challenge, from a game of it that has been resumed."""

from datetime import date

from jackhunt_tui.analysis.challenges.rival_match import stored_match
from jackhunt_tui.live.session import Session
from jackhunt_tui.ui.challenges.daily import DailyScreen
from jackhunt_tui.ui.challenges.match import MatchScreen
from jackhunt_tui.ui.kit.page import Page


def screen_around(session: Session) -> Page:
    """The challenge's own screen, which opens on that game's table."""
    challenge, game_id = session.challenge, session.client.game.id
    assert challenge
    if challenge.day:
        return DailyScreen(game_id, date.fromisoformat(challenge.day), session=session)
    return MatchScreen(stored_match(game_id, challenge.rival, challenge.seed), session=session)
