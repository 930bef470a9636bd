"""A length of time, as the variables of the text `time-span`."""

from bot.screens.wording import Wording

UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def time_span(seconds: int) -> dict[str, object]:
    """In the largest unit that is exact, or from ten minutes up to the nearest minute."""
    seconds = round(seconds / 60) * 60 if seconds > 600 else seconds
    unit = next(unit for unit, size in UNITS.items() if seconds % size == 0)
    return {"count": seconds // UNITS[unit], "unit": unit}


def duration(seconds: int, wording: Wording) -> str:
    """A length of time in words."""
    return wording.label("time-span", **time_span(seconds))
