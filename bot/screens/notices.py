"""The short posts between cards."""

from bot.plaintext import escape
from bot.screens import news
from bot.screens.links import Action, Link
from bot.screens.screen import Button, Public, Row, Style, fitted
from bot.screens.voice import Voice
from bot.tables.owed import Notice, Topic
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
        rows.append(
            [
                Button(
                    Link(Action.AGREE, record.id, 0, str(told.seat)),
                    voice.label("host-agree"),
                    style=Style.DANGER,
                )
            ]
        )
    mover = record.seat_of(told.by.id) if told.by and village else 0
    by = voice.name(mover) if mover else f"🛡️ {escape(told.by.name, 40)}" if told.by else "…"
    return Public(voice.say(f"notice-{told.topic}", seat=told.seat, by=by), rows=rows)


def hello() -> Public:
    return Public(Voice(list(Language)).say("notice-hello"))
