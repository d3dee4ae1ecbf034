"""Stopping a game before its rules do: ending it on its totals, or abandoning it."""

from jackhunt_tui.errors import IllegalMove, Refusal
from jackhunt_tui.table.people.state import EveningState, News
from jackhunt_tui.table.play.endings import ABANDONED, ending_news
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import Notice
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES
from jackhunt_tui.table.records.match import Abandoned, Ended
from jackhunt_tui.text.phrases import phrase


def stop(state: EveningState, table: Table, how: Ended | Abandoned) -> None:
    if not (table.play and table.phase == "playing"):
        raise Refusal(phrase("No game is under way."))
    table.play.stop(how)
    match = table.play.match
    if match.is_abandoned:
        state.news.append(News(None, table, Notice(ABANDONED, abandoned=True)))
    else:
        state.announce(ending_news(match.view(None), match.names), table)


def stop_for_size(state: EveningState, table: Table) -> None:
    news = phrase("The record is near its limit of {limit} MiB, so the game stops.", limit=MAX_RECORD_BYTES // 2**20)
    state.announce(news, table)
    try:
        stop(state, table, Ended())
    except IllegalMove:
        stop(state, table, Abandoned())
