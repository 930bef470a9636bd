"""Who has the floor, as the live post tells it (D6)."""

from bot.screens.screen import NAME_WIDTHS, lines
from bot.screens.wording import Wording
from bot.tables.rules.turns import TURN
from bot.tables.state import TableState


def floor_lines(state: TableState, *, as_timetable: bool) -> str | None:
    """Who is speaking and who is next. A timetable stays true without edits, for as long as nobody passes."""
    floor, until = state.timer.floor, state.timer.cued_at
    if not floor:
        return None
    wording = Wording.of_table(state, NAME_WIDTHS[1])
    if as_timetable and until:
        slots = (
            f"<t:{until + TURN * (place - 1)}:T> {wording.name(seat)}" for place, seat in enumerate(floor)
        )
        return lines(wording.say("roll-timetable"), " · ".join(slots))
    return wording.say("roll-floor", seat=floor[0], target=floor[1:2], when=until and f"<t:{until}:R>")
