"""What a host, a server and a person can choose."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.screens import settings as screens
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Private, Style
from bot.tables.denial import Denial, insist
from bot.tables.rules import lobby
from bot.tables.rules.setting_choices import Setting, with_choice
from bot.tables.settings import FreeTimers, read_duration
from cogs.context import Click, ClickContext, handle
from cogs.translator import worded


class Preferences(commands.Cog):
    @app_commands.command(description=worded("settings"))
    async def settings(self, click: Click) -> None:
        await handle(click, server_settings)

    @app_commands.command(description=worded("notify"))
    async def notify(self, click: Click) -> None:
        await handle(click, notify)

    @app_commands.command(name="forget-me", description=worded("forget-me"))
    async def forget_me(self, click: Click) -> None:
        await handle(click, offer_to_forget)


async def lobby_settings(ctx: ClickContext) -> None:
    table = await ctx.table()
    await table.commit(lobby.as_host, ctx.user)
    await ctx.reply.show(screens.lobby_settings(table.state, ctx.wording))


async def choose(ctx: ClickContext) -> None:
    table, setting = await ctx.table(), ctx.link.detail
    await table.commit(lobby.configure, ctx.user, lambda old: with_choice(old, setting, ctx.picked))
    screen = screens.role_picker if setting == Setting.ROLES else screens.lobby_settings
    await ctx.reply.show(screen(table.state, ctx.wording))


async def pick_roles(ctx: ClickContext) -> None:
    table = await ctx.table()
    await table.commit(
        lobby.configure, ctx.user, lambda old: replace(old, roles=()) if ctx.link.detail else old
    )
    await ctx.reply.show(screens.role_picker(table.state, ctx.wording))


async def set_timers(ctx: ClickContext) -> None:
    table = await ctx.table()
    if ctx.typed is None:
        await ctx.reply.ask(screens.timers_prompt(table.state, ctx.wording))
        return
    timers = FreeTimers(*(read_duration(ctx.typed.get(name, ""), name) for name in FreeTimers._fields))
    await table.commit(lobby.configure, ctx.user, lambda old: replace(old, timers=timers))
    await ctx.reply.show(screens.lobby_settings(table.state, ctx.wording))


async def server_settings(ctx: ClickContext) -> None:
    guild, servers = ctx.click.guild_id or 0, ctx.bot.servers
    insist(guild, Denial.SERVER_ONLY)
    insist(ctx.click.permissions.manage_guild, Denial.NOT_MANAGER)
    settings = await ctx.server_settings()
    if ctx.control:
        if ctx.link.detail == Setting.CHANNELS:
            settings = replace(settings, channels=tuple(map(ctx.number, ctx.picked[:25])))
        else:
            insist(ctx.link.detail != Setting.ROLES, Denial.UNKNOWN_CONTROL)
            settings = replace(settings, defaults=with_choice(settings.defaults, ctx.link.detail, ctx.picked))
        await servers.configure(guild, settings)
    await ctx.reply.show(screens.server_settings(settings, ctx.wording))


async def notify(ctx: ClickContext) -> None:
    guild, channel = ctx.click.guild_id or 0, ctx.click.channel_id or 0
    insist(guild, Denial.SERVER_ONLY)
    await ctx.tell(
        "settings-pings",
        on=await ctx.bot.servers.switch_pings(guild, channel, ctx.user),
    )


async def offer_to_forget(ctx: ClickContext) -> None:
    button = Button(CustomId(Action.FORGET), ctx.wording.label("settings-forget"), style=Style.DANGER)
    await ctx.reply.show(Private(ctx.wording.say("settings-forget-what"), rows=[[button]]))


async def forget(ctx: ClickContext) -> None:
    await ctx.bot.tables.forget(ctx.user)
    await ctx.bot.profiles.forget(ctx.user)
    await ctx.reply.show(Private(ctx.wording.say("settings-forgotten")))


CONTROLS = {
    Action.SETTINGS: lobby_settings,
    Action.SET: choose,
    Action.ROLES: pick_roles,
    Action.TIMERS: set_timers,
    Action.SERVER_SET: server_settings,
    Action.FORGET: forget,
}
