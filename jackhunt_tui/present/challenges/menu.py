"""The rows that lead to the deal of the day and to the rivals."""

from collections.abc import Callable
from datetime import date

from jackhunt_tui.analysis.challenges.daily import settled_tries
from jackhunt_tui.game_interface.registry import title_of
from jackhunt_tui.present.challenges import daily
from jackhunt_tui.present.challenges.ladder import LadderPresenter
from jackhunt_tui.present.dates import streak_label
from jackhunt_tui.present.forms import Row
from jackhunt_tui.text.phrases import Joined, phrase

DAILY_HEADING, RIVALS_HEADING = phrase("Today's deal"), phrase("Rivals")


def daily_row(today: date, run: Callable[[], object]) -> Row:
    game_id = daily.last_game_played()
    tries = settled_tries(game_id, today)
    tried = tries.of(game_id).get(today)
    state = daily.MARK_LABELS[daily.mark_of(tried)] if tried else phrase("not played yet")
    return Row(DAILY_HEADING, run, daily.ABOUT, Joined([state, streak_label(tries.streak_on(game_id, today))], " · "))


def rivals_row(run: Callable[[], object]) -> Row:
    ladder = LadderPresenter()
    about = phrase("Eight rivals play your very cards, so luck cancels. Beat one to open the next.")
    return Row(RIVALS_HEADING, run, about, Joined([title_of(ladder.game_id), ladder.progress], " · "))
