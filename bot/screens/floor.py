"""Who has the floor, as the live post tells it (D6)."""

from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import NAME_WIDTHS, Button, Tint, lines, timestamp
from bot.screens.wording import Wording
from bot.tables.rules.turns import TURN
from bot.tables.state import TableState

NAME_ON_A_BUTTON = 16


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
    return wording.say("roll-floor", seat=floor[0], target=floor[1:2], when=timestamp(until))


def floor_buttons(state: TableState, here: CustomId, wording: Wording, *, as_timetable: bool) -> list[Button]:
    """Pass, and beside it the speaker and the next: on a phone, the post's first line is a picture away."""
    buttons = [Button(here.to(Action.PASS), wording.label("roll-pass"), style=Tint.GO)]
    if not as_timetable:
        names = " ▸ ".join(wording.plain_name(seat)[:NAME_ON_A_BUTTON] for seat in state.timer.floor[:2])
        buttons.insert(0, Button(here.to(Action.HELP, "turns"), names, "🎙️"))
    return buttons
