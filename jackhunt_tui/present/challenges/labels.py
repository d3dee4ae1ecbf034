"""What a game that belongs to a challenge is called, at its table and in the history."""

from datetime import date

from jackhunt_tui.analysis.challenges.daily import par_of
from jackhunt_tui.game_interface.registry import challenges_of
from jackhunt_tui.present.dates import date_label
from jackhunt_tui.present.forms import bot_label
from jackhunt_tui.table.records.match import Challenge
from jackhunt_tui.text.phrases import phrase


def at_the_table(game_id: str, challenge: Challenge) -> str:
    if challenge.day:
        day = date.fromisoformat(challenge.day)
        return phrase("Deal of {date} · par {par}", date=date_label(day), par=par_of(game_id, day))
    return phrase(
        "Same cards as {name} · game {number} of {count}",
        name=bot_label(challenge.rival),
        number=challenge.number,
        count=challenges_of(game_id).match_games,
    )


def in_brief(challenge: Challenge) -> str:
    if challenge.day:
        return phrase("daily deal")
    return phrase("{name}, game {number}", name=bot_label(challenge.rival), number=challenge.number)
