"""Lengths of time and times of day, as screens write them."""

from bot.screens.wording import Wording
from bot.text.typed_times import HOUR, MINUTE

UNITS = {"hours": HOUR, "minutes": MINUTE, "seconds": 1}


def time_span(seconds: int) -> dict[str, object]:
    """The variables of the text `time-span`: exact, or from ten minutes up to the nearest minute."""
    seconds = round(seconds / 60) * 60 if seconds > 600 else seconds
    hours, minutes = divmod(seconds // MINUTE, 60)
    if hours >= 2 and minutes:
        return {"count": hours, "unit": "both", "minutes": minutes}
    unit = next(unit for unit, size in UNITS.items() if seconds % size == 0)
    return {"count": seconds // UNITS[unit], "unit": unit, "minutes": 0}


def duration(seconds: int, wording: Wording) -> str:
    """A length of time in words."""
    return wording.label("time-span", **time_span(seconds))


def time_of_day(seconds: int) -> str:
    """Such as "09:00"."""
    return f"{seconds // HOUR:02}:{seconds % HOUR // MINUTE:02}"
