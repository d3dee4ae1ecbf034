"""Days, as people say them."""

from datetime import date, datetime

from jackhunt_tui.text.phrases import phrase_in, plural

_EARLIEST = 86_400
"""Windows has no local time for the first day of 1970."""
# Translators: a month within a date
_MONTHS = (
    phrase_in("month", "January"),
    phrase_in("month", "February"),
    phrase_in("month", "March"),
    phrase_in("month", "April"),
    phrase_in("month", "May"),
    phrase_in("month", "June"),
    phrase_in("month", "July"),
    phrase_in("month", "August"),
    phrase_in("month", "September"),
    phrase_in("month", "October"),
    phrase_in("month", "November"),
    phrase_in("month", "December"),
)


def time_of(seconds: int) -> datetime:
    return datetime.fromtimestamp(max(seconds, _EARLIEST))


def day_of(seconds: int) -> date:
    return time_of(seconds).date()


def date_label(day: date) -> str:
    # Translators: a date in figures, no wider than 2026-03-01
    return phrase_in("date", "{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def date_at(seconds: int) -> str:
    return date_label(day_of(seconds))


def day_label(day: date, today: date | None = None) -> str:
    """`12 May 2026`, or `12 May` if that is in the year of `today`."""
    month = _MONTHS[day.month - 1]
    if today and today.year == day.year:
        return phrase_in("date", "{day} {month}", day=day.day, month=month)
    return phrase_in("date", "{day} {month} {year}", day=day.day, month=month, year=str(day.year))


def streak_label(days: int) -> str:
    return plural("{count} day in a row", "{count} days in a row", days) if days else ""
