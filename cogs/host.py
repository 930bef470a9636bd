"""The host's controls."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from bot.screens.host import host_panel
from bot.screens.links import Action
from bot.screens.settings import lobby_settings
from bot.tables import hosting, motions
from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.record import Stage
from cogs.house import sit_down
from cogs.visit import Click, Visit, Work, attend
from cogs.words import worded


class Host(commands.Cog):
    @app_commands.command(description=worded("host"))
    async def host(self, click: Click) -> None:
        await attend(click, show_controls)

    @app_commands.command(description=worded("end"))
    async def end(self, click: Click) -> None:
        await attend(click, end)


async def show_controls(visit: Visit, note: str = "") -> None:
    table = await visit.table()
    if table.record.stage is Stage.PLAYING and table.record.seat_of(visit.user):
        await sit_down(visit)
    record, village, caller = table.record, table.village(), visit.caller
    insist(record.stage is not Stage.OVER, Denial.GAME_OVER)
    insist(caller.may_host(record) or (village and record.seat_of(visit.user)), Denial.NOT_HOST)
    insist(record.hourglass.announced or not village, Denial.NOT_NOW)
    await visit.reply.show(host_panel(record, village, caller, visit.voice, note))


def clock_control(use: Callable[[Change, hosting.Caller], None]) -> Work:
    async def work(visit: Visit) -> None:
        table = await visit.table()
        if visit.link.serial != table.serial:
            insist(visit.reply.in_place, Denial.OLD_PHASE)
            await show_controls(visit, f"⚠️ {visit.voice.say('denied-old_phase')}")
            return
        await table.change(use, visit.caller)
        if visit.reply.in_place:
            await show_controls(visit, visit.voice.say("host-announced"))
        elif table.record.paused:
            await visit.tell("host-one-more")
        elif not await visit.redraw_card():
            await visit.tell("host-announced")

    return work


async def kick(visit: Visit) -> None:
    await (await visit.table()).change(hosting.kick, visit.caller, visit.number(visit.one_pick()))
    await visit.tell("host-announced")


async def show_out(visit: Visit) -> None:
    table = await visit.table()
    await table.change(hosting.remove_from_lobby, visit.caller, visit.number(visit.one_pick()))
    if visit.user == table.record.host:
        await visit.reply.show(lobby_settings(table.record, visit.voice))
    else:
        await visit.tell("lobby-noted")


async def end(visit: Visit) -> None:
    table = await visit.table()
    await table.change(hosting.end, visit.caller)
    await visit.tell("host-ended" if table.record.stage is Stage.OVER else "host-moved")


async def agree(visit: Visit) -> None:
    await (await visit.table()).change(motions.agree, visit.user, visit.number(visit.link.detail))
    await visit.tell("host-counted")


CONTROLS: dict[Action, Work] = {
    Action.HOST: show_controls,
    Action.PAUSE: clock_control(hosting.pause),
    Action.RESUME: clock_control(hosting.resume),
    Action.ADD_TIME: clock_control(hosting.add_time),
    Action.LAST_CALL: clock_control(hosting.call_last),
    Action.KICK: kick,
    Action.SHOW_OUT: show_out,
    Action.END: end,
    Action.AGREE: agree,
}
