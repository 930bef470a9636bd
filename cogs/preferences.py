"""What a host, a server and a person can choose."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.screens import settings as screens
from bot.screens.links import Action, Link
from bot.screens.screen import Button, Private, Style
from bot.screens.settings import Setting
from bot.tables import lobby
from bot.tables.denial import Denial, insist
from bot.tables.settings import FreeTimers, read_duration
from cogs.visit import Click, Visit, attend
from cogs.words import worded


class Preferences(commands.Cog):
    @app_commands.command(description=worded("settings"))
    async def settings(self, click: Click) -> None:
        await attend(click, server_settings)

    @app_commands.command(description=worded("notify"))
    async def notify(self, click: Click) -> None:
        await attend(click, notify)

    @app_commands.command(name="forget-me", description=worded("forget-me"))
    async def forget_me(self, click: Click) -> None:
        await attend(click, offer_to_forget)


async def lobby_settings(visit: Visit) -> None:
    table = await visit.table()
    await table.change(lobby.as_host, visit.user)
    await visit.reply.show(screens.lobby_settings(table.record, visit.voice))


async def choose(visit: Visit) -> None:
    table, setting = await visit.table(), visit.link.detail
    await table.change(
        lobby.configure, visit.user, lambda old: screens.with_choice(old, setting, visit.picked)
    )
    screen = screens.role_picker if setting == Setting.ROLES else screens.lobby_settings
    await visit.reply.show(screen(table.record, visit.voice))


async def pick_roles(visit: Visit) -> None:
    table = await visit.table()
    await table.change(
        lobby.configure, visit.user, lambda old: replace(old, roles=()) if visit.link.detail else old
    )
    await visit.reply.show(screens.role_picker(table.record, visit.voice))


async def set_timers(visit: Visit) -> None:
    table = await visit.table()
    if visit.typed is None:
        await visit.reply.ask(screens.timers_prompt(table.record, visit.voice))
        return
    timers = FreeTimers(*(read_duration(visit.typed.get(name, ""), name) for name in FreeTimers._fields))
    await table.change(lobby.configure, visit.user, lambda old: replace(old, timers=timers))
    await visit.reply.show(screens.lobby_settings(table.record, visit.voice))


async def server_settings(visit: Visit) -> None:
    guild, servers = visit.click.guild_id or 0, visit.bot.servers
    insist(guild, Denial.SERVER_ONLY)
    insist(visit.click.permissions.manage_guild, Denial.NOT_MANAGER)
    settings = await servers.settings(guild)
    if visit.control:
        if visit.link.detail == Setting.CHANNELS:
            settings = replace(settings, channels=tuple(map(visit.number, visit.picked[:25])))
        else:
            insist(visit.link.detail != Setting.ROLES, Denial.UNKNOWN_CONTROL)
            settings = replace(
                settings, defaults=screens.with_choice(settings.defaults, visit.link.detail, visit.picked)
            )
        await servers.configure(guild, settings, visit.bot.clock.wall())
    await visit.reply.show(screens.server_settings(settings, visit.voice))


async def notify(visit: Visit) -> None:
    guild, channel = visit.click.guild_id or 0, visit.click.channel_id or 0
    insist(guild, Denial.SERVER_ONLY)
    await visit.tell(
        "settings-pings",
        on=await visit.bot.servers.switch_pings(guild, channel, visit.user, visit.bot.clock.wall()),
    )


async def offer_to_forget(visit: Visit) -> None:
    button = Button(Link(Action.FORGET), visit.voice.label("settings-forget"), style=Style.DANGER)
    await visit.reply.show(Private(visit.voice.say("settings-forget-what"), rows=[[button]]))


async def forget(visit: Visit) -> None:
    await visit.bot.tables.forget(visit.user)
    await visit.bot.profiles.forget(visit.user)
    await visit.reply.show(Private(visit.voice.say("settings-forgotten")))


CONTROLS = {
    Action.SETTINGS: lobby_settings,
    Action.SET: choose,
    Action.ROLES: pick_roles,
    Action.TIMERS: set_timers,
    Action.SERVER_SET: server_settings,
    Action.FORGET: forget,
}
