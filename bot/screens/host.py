"""The host's controls. They show nothing that the channel does not."""

from bot.screens import settings
from bot.screens.links import Action, Link
from bot.screens.screen import Button, Menu, Option, Private, Row, Style, lines
from bot.screens.voice import Voice
from bot.tables.hosting import Caller
from bot.tables.record import Record
from engine.state import Phase
from engine.view import Village


def host_panel(
    record: Record, village: Village | None, caller: Caller, voice: Voice, note: str = ""
) -> Private:
    here = Link(Action.HOST, record.id, village.serial if village else 0)
    umpire = caller.is_umpire(record)
    end = Button(here.to(Action.END), voice.label("host-end"), "🛑", Style.DANGER)
    if village is None:
        return Private(
            lines(voice.say("host-lobby"), note),
            rows=[*settings.show_out_menu(record, caller.person.id, voice), [end]],
        )
    if not caller.may_host(record):
        return Private(lines(voice.say("host-guest", seat=record.seat_of(record.host)), note), rows=[[end]])
    rows: list[Row] = (
        [[end]] if record.practice else [clock_buttons(record, village, here, voice, umpire=umpire), [end]]
    )
    people = [
        Option(str(number), voice.plain_name(number))
        for number, seat in enumerate(record.seats, 1)
        if seat.owner and seat.owner.id != caller.person.id
    ]
    if people:
        rows.insert(-1, Menu(here.to(Action.KICK), voice.label("host-kick"), people))
    return Private(lines(voice.say("host-umpire" if umpire else "host-seated"), note), rows=rows)


def clock_buttons(
    record: Record, village: Village, here: Link, voice: Voice, *, umpire: bool
) -> list[Button]:
    buttons = [
        Button(here.to(Action.RESUME), voice.label("host-resume"), "▶️")
        if record.paused
        else Button(here.to(Action.PAUSE), voice.label("host-pause"), "⏸️"),
        Button(here.to(Action.ADD_TIME), voice.label("host-add-time"), "⏳"),
    ]
    if umpire or village.phase is Phase.DAY:
        buttons.append(Button(here.to(Action.LAST_CALL), voice.label("host-last-call"), "🔔"))
    return buttons
