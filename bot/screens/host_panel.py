"""The host's controls. They show nothing that the channel does not."""

from bot.screens import settings
from bot.screens.buttons import resume_button
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Menu, Option, Private, Row, Tint, lines
from bot.screens.wording import Wording
from bot.tables.rules.hosting import Caller, may_cut_short
from bot.tables.state import TableState
from engine.view import Village


def host_panel(
    state: TableState, village: Village | None, caller: Caller, wording: Wording, note: str = ""
) -> Private:
    """The controls that this caller may use. With no village, they are a lobby's."""
    here = CustomId(Action.HOST, state.id, village.serial if village else 0)
    umpire = caller.is_umpire(state)
    end = Button(here.to(Action.END), wording.label("host-end"), "🛑", Tint.DANGER)
    if village is None:
        return Private(
            lines(wording.say("host-lobby"), note),
            rows=[*settings.show_out_menu(state, caller.person.id, wording), [end]],
        )
    if not caller.may_host(state):
        return Private(
            lines(wording.say("host-guest", seat=state.roster.seat_of(state.roster.host)), note), rows=[[end]]
        )
    rows: list[Row] = (
        [[end]] if state.practice else [clock_buttons(state, village, here, wording, umpire=umpire), [end]]
    )
    people = [
        Option(str(number), wording.plain_name(number))
        for number, seat in enumerate(state.roster.seats, 1)
        if seat.owner and seat.owner.id != caller.person.id
    ]
    if people:
        rows.insert(-1, Menu(here.to(Action.KICK), wording.label("host-kick"), people))
    how = "host-practice" if state.practice else "host-umpire" if umpire else "host-seated"
    return Private(lines(wording.say(how), withheld(state, village, wording, umpire=umpire), note), rows=rows)


def withheld(state: TableState, village: Village, wording: Wording, *, umpire: bool) -> str | None:
    """Why a timed game's host lacks More time or Last call, if they do."""
    if state.timer.fixed:
        return wording.say("denied-fixed_hours")
    has_last_call = state.practice or may_cut_short(village.phase, umpire=umpire)
    return None if has_last_call else wording.say("denied-no_cutting_short")


def clock_buttons(
    state: TableState, village: Village, here: CustomId, wording: Wording, *, umpire: bool
) -> list[Button]:
    """Pause or Resume, and More time and Last call where the phase has them."""
    buttons = [
        resume_button(here, wording, Tint.PLAIN)
        if state.hold.paused
        else Button(here.to(Action.PAUSE), wording.label("host-pause"), "⏸️"),
    ]
    if state.timer.fixed:
        return buttons
    buttons.append(Button(here.to(Action.ADD_TIME), wording.label("host-add-time"), "⏳"))
    if may_cut_short(village.phase, umpire=umpire):
        buttons.append(Button(here.to(Action.LAST_CALL), wording.label("host-last-call"), "🔔"))
    return buttons
