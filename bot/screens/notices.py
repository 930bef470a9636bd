"""The short posts between cards."""

from bot.plaintext import escape
from bot.screens import news
from bot.screens.links import Action, Link
from bot.screens.screen import Button, Public, Row, Style, fitted
from bot.screens.voice import Voice
from bot.tables.owed import Notice, Topic
from bot.tables.person import Person
from bot.tables.record import Record
from data.kinds import Language
from engine.view import Village


def notice(record: Record, village: Village | None, told: Notice) -> Public:
    if village and told.topic is Topic.NEWS:
        entries = village.news[slice(*told.news)]
        return fitted(lambda width: Public(news.talk(entries, Voice.of_table(record, width))))
    voice = Voice.of_table(record)
    rows: list[Row] = []
    if told.topic in (Topic.MOVE_TO_END, Topic.MOVE_TO_KICK):
        agree = Link(Action.AGREE, record.id, 0, str(told.seats[0]))
        rows.append([Button(agree, voice.label("host-agree"), style=Style.DANGER)])
    elif told.topic is Topic.PAUSED and village:
        resume = Link(Action.RESUME, record.id, village.serial)
        rows.append([Button(resume, voice.label("host-resume"), "▶️", Style.GO)])
    by = signature(told.by, record, voice, dealt=village is not None)
    return Public(voice.say(f"notice-{told.topic}", seats=told.seats, by=by), rows=rows)


def signature(person: Person | None, record: Record, voice: Voice, *, dealt: bool) -> str:
    """A moderator has no house, and neither has anyone in a lobby. None has asked to be forgotten."""
    if person is None:
        return "…"
    if seat := record.seat_of(person.id):
        return voice.name(seat) if dealt else escape(person.name, 40)
    return f"🛡️ {escape(person.name, 40)}"


def hello() -> Public:
    return Public(Voice(list(Language)).say("notice-hello"))
