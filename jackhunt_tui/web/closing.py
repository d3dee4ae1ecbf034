"""The picture of an evening that has been closed: its podium, its highlights and its standings."""

from datetime import date

from jackhunt_tui.present.play.blocks import Block, Heading, Paragraph
from jackhunt_tui.present.room import closing, standings
from jackhunt_tui.store.groups.naming import group_title
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.text.phrases import Language, phrase
from jackhunt_tui.web.picture import ClosingPicture, StepPicture
from jackhunt_tui.web.players import letters
from jackhunt_tui.web.readings import with_names_said


def closing_picture(client: Client, language: Language) -> ClosingPicture:
    assert client.room
    page = closing.closing_of(client.standings, True, client.names)
    rest: list[Block] = [Heading(page.ranking.heading), standings.grid_of(page.ranking)] if page.ranking.rows else []
    rest += [Paragraph(note, "muted") for note in page.notes]
    if (all_time := standings.all_time(client)).rows:
        rest += [Heading(all_time.heading), standings.grid_of(all_time)]
    return ClosingPicture(
        caption=closing.caption(group_title(client.room.name), date.today(), client.standings),
        verdict=page.verdict,
        podium=_steps(page.podium, client.player_names, language),
        is_ours=any(row.leads and row.is_ours for row in page.podium),
        highlights_heading=closing.HIGHLIGHTS,
        highlights=page.highlights,
        rest=[with_names_said(block, language) for block in rest],
    )


def _steps(podium: list[standings.StandingsRow], seated: list[str], language: Language) -> list[StepPicture]:
    """Whoever is still seated keeps the piece that they played with."""
    names = list(dict.fromkeys([*seated, *(row.player.name for row in podium)]))
    marks = letters(tuple(map(language.say, names)))
    steps = []
    for row in podium:
        seat = names.index(row.player.name)
        record = phrase("won {won} of {played}", won=row.player.won, played=row.player.played)
        steps.append(StepPicture(seat, language.say(row.name), marks[seat], "", row.place, record))
    return steps
