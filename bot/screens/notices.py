"""The short posts between cards."""

from bot.screens import news
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Public, Row, Style, fitted
from bot.screens.wording import Wording
from bot.tables.outbox import Notice, Topic
from bot.tables.person import Person
from bot.tables.state import Record
from bot.text.sanitize import escape
from data.kinds import Language
from engine.view import Village


def notice(record: Record, village: Village | None, told: Notice) -> Public:
    if village and told.topic is Topic.NEWS:
        entries = village.news[slice(*told.news)]
        return fitted(lambda width: Public(news.talk(entries, Wording.of_table(record, width))))
    wording = Wording.of_table(record)
    rows: list[Row] = []
    if told.topic in (Topic.MOVE_TO_END, Topic.MOVE_TO_KICK):
        agree = CustomId(Action.AGREE, record.id, 0, str(told.seats[0]))
        rows.append([Button(agree, wording.label("host-agree"), style=Style.DANGER)])
    elif told.topic is Topic.PAUSED and village:
        resume = CustomId(Action.RESUME, record.id, village.serial)
        rows.append([Button(resume, wording.label("host-resume"), "▶️", Style.GO)])
    by = signature(told.by, record, wording, dealt=village is not None)
    return Public(wording.say(f"notice-{told.topic}", seats=told.seats, by=by), rows=rows)


def signature(person: Person | None, record: Record, wording: Wording, *, dealt: bool) -> str:
    """A moderator has no house, and neither has anyone in a lobby. None has asked to be forgotten."""
    if person is None:
        return "…"
    if seat := record.seat_of(person.id):
        return wording.name(seat) if dealt else escape(person.name, 40)
    return f"🛡️ {escape(person.name, 40)}"


def hello() -> Public:
    return Public(Wording(list(Language)).say("notice-hello"))
