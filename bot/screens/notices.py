"""The short posts between phases."""

from bot.screens import news
from bot.screens.buttons import resume_button
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Public, Row, Tint, fitted, lines, mentions
from bot.screens.time_span import time_span
from bot.screens.wording import Wording
from bot.tables.outbox import CALLS, Notice, Topic
from bot.tables.person import Person
from bot.tables.roster import MISSES
from bot.tables.rules.nudges import notice_given
from bot.tables.rules.pacing import HOST_TIME, LAST_CALL
from bot.tables.state import TableState
from bot.tables.timer import PhaseTimer
from bot.text.sanitize import escape
from data.kinds import Language
from engine.view import Village

SPANS = {Topic.MORE_TIME: HOST_TIME, Topic.CALLED_LAST: LAST_CALL, Topic.LAST_CALL: LAST_CALL}


def notice(state: TableState, village: Village | None, told: Notice) -> Public:
    """What players have said, or a line about the table with any button that goes with it."""
    if village and told.topic is Topic.NEWS:
        entries = village.news[slice(*told.news)]
        return fitted(
            lambda width: Public(news.talk(entries, village.claims, Wording.of_table(state, width)))
        )
    wording = Wording.of_table(state)
    rows: list[Row] = []
    if told.topic in CALLS:
        agree = CustomId(Action.AGREE, state.id, 0, str(told.seats[0]))
        rows.append([Button(agree, wording.label("host-agree"), style=Tint.DANGER)])
    elif told.topic is Topic.PAUSED and village:
        rows.append([resume_button(CustomId(Action.RESUME, state.id, village.serial), wording)])
    by = signature(told.by, state, wording, dealt=village is not None)
    pings, span = pinged_by(told, state), span_in(told.topic, state.timer)
    text = wording.say(f"notice-{told.topic}", seats=told.seats, by=by, daily=bool(state.timer.fixed), **span)
    return Public(lines(text, mentions(pings)), rows=rows, pings=pings)


def span_in(topic: Topic, timer: PhaseTimer) -> dict[str, object]:
    """The length of time that a notice names, if it names one."""
    if topic is Topic.NUDGE:
        return time_span(notice_given(timer))
    return time_span(timer.scaled(SPANS[topic])) if topic in SPANS else {}


def pinged_by(told: Notice, state: TableState) -> list[int]:
    """Those whom a notice is to fetch back: the table for a nudge, and whoever lost their seat by absence."""
    if told.topic is Topic.STAND_IN:
        return state.roster.owners(seat for seat in told.seats if state.roster[seat].missed >= MISSES)
    return state.roster.owners(told.seats) if told.topic is Topic.NUDGE else []


def signature(person: Person | None, state: TableState, wording: Wording, *, dealt: bool) -> str:
    """The name of whoever caused a notice: with their house if they have one, and "…" if forgotten."""
    if person is None:
        return "…"
    if seat := state.roster.seat_of(person.id):
        return wording.name(seat) if dealt else escape(person.name, 40)
    return f"🛡️ {escape(person.name, 40)}"


def hello() -> Public:
    """The greeting for a new server, in every language."""
    return Public(Wording(list(Language)).say("notice-hello"))
