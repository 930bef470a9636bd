"""Showing a person their panel, which every cog can end in."""

from collections.abc import Awaitable

from bot.plaintext import clean, escape
from bot.screens.briefing import role_card
from bot.screens.panel import panel
from bot.screens.screen import Private, lines
from bot.tables import playing
from bot.tables.denial import Denial, DeniedError
from bot.tables.record import Stage
from bot.tables.table import Table
from cogs.visit import Visit
from engine.choices import Draft
from engine.moves import RefusedError

STALE = (Denial.OLD_PHASE, Denial.VOTE_CLOSED)


async def sit_down(visit: Visit) -> tuple[Table, int]:
    """Looking at one's panel counts as being there."""
    table = await visit.table()
    return table, await visit.arrive(table)


async def show_panel(visit: Visit, draft: Draft | None = None, note: str = "", preface: str = "") -> None:
    if visit.at and visit.at.record.stage is Stage.OVER:
        await visit.reply.show(Private(visit.voice.say("denied-game_over")))
        return
    before = (await visit.table()).record
    table, seat = await sit_down(visit)
    if before[seat].away and before.hourglass.announced:
        note = lines(note, visit.voice.say("panel-welcome-back"))
    visit.on_panel = True
    await visit.reply.show(panel(table.record, table.view(seat), visit.language, draft, note, preface))


async def move_in(visit: Visit) -> None:
    """A latecomer has missed the role card of night 1."""
    table, seat = await sit_down(visit)
    view, voice = table.view(seat), visit.voice
    card = lines(f"**{voice.badge(view.me.role)}**", role_card(view, voice)) if table.serial > 1 else ""
    await show_panel(visit, note=voice.say("panel-seated"), preface=card)


async def or_panel(visit: Visit, attempt: Awaitable[object]) -> bool:
    """False if it was refused. A refusal on a panel, or for an old phase, comes with the current panel."""
    try:
        await attempt
    except (DeniedError, RefusedError) as error:
        if not visit.reply.in_place and not (isinstance(error, DeniedError) and error.denial in STALE):
            raise
        words = clean((visit.typed or {}).get("words", ""))[: playing.FREE_TEXT]
        unsent = visit.voice.say("panel-unsent", words=escape(words)) if words else ""
        await show_panel(visit, note=f"⚠️ {visit.reason(error)}", preface=unsent)
        return False
    return True
