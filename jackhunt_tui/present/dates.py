"""Days, as people say them."""

from datetime import date

from jackhunt_tui.text.phrases import phrase_in

_EARLIEST = 86_400
"""Windows has no local time for the first day of 1970."""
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


def day_of(seconds: int) -> date:
    return date.fromtimestamp(max(seconds, _EARLIEST))


def day_label(day: date, today: date | None = None) -> str:
    """`12 May 2026`, or `12 May` if that is in the year of `today`."""
    month = _MONTHS[day.month - 1]
    if today and today.year == day.year:
        return phrase_in("date", "{day} {month}", day=day.day, month=month)
    return phrase_in("date", "{day} {month} {year}", day=day.day, month=month, year=str(day.year))
