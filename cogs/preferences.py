"""What a host, a server and a person can choose."""

from collections.abc import Callable
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.screens import settings as screens
from bot.screens.confirmation import question
from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import OPTIONS_LIMIT, lines
from bot.tables.denial import Denial, insist
from bot.tables.rules import lobby
from bot.tables.rules.setting_choices import Filled, Setting, with_choice, with_hours, with_timers
from bot.tables.settings import ServerSettings, Settings
from cogs.context import Click, ClickContext
from cogs.handling import handle
from cogs.translator import worded


class Preferences(commands.Cog):
    """`/vk settings`, `/vk notify` and `/vk forget-me`."""

    @app_commands.command(description=worded("settings"))
    async def settings(self, click: Click) -> None:
        await handle(click, show_page)

    @app_commands.command(description=worded("notify"))
    async def notify(self, click: Click) -> None:
        await handle(click, notify)

    @app_commands.command(name="forget-me", description=worded("forget-me"))
    async def forget_me(self, click: Click) -> None:
        await handle(click, offer_to_forget)


async def servers_settings(ctx: ClickContext) -> ServerSettings:
    """This server's settings, for someone who may change them."""
    insist(ctx.click.guild_id, Denial.SERVER_ONLY)
    insist(ctx.click.permissions.manage_guild, Denial.NOT_MANAGER)
    return await ctx.server_settings()


async def subject(ctx: ClickContext) -> screens.Subject:
    """The lobby that the control names or else the server's settings, for someone who may change them."""
    if not (ctx.clicked and ctx.control.game):
        return await servers_settings(ctx)
    table = await ctx.table()
    await table.commit(lobby.as_host, ctx.user)
    return table.state


async def save(ctx: ClickContext, server: ServerSettings) -> ServerSettings:
    """Saves a server's settings, and gives them back."""
    await ctx.bot.servers.configure(ctx.click.guild_id or 0, server)
    return server


async def revise(ctx: ClickContext, revision: Callable[[Settings], Filled], page: str = "") -> None:
    """Changes the lobby's settings or the server's defaults, and shows the page or what was not taken."""
    revised: screens.Subject
    if ctx.control.game:
        table = await ctx.table()
        filled, revised = await table.commit(lobby.configure, ctx.user, revision), table.state
    else:
        server = await servers_settings(ctx)
        filled = revision(server.defaults)
        revised = await save(ctx, replace(server, defaults=filled.settings))
    note = lines(*(f"⚠️ {ctx.reason(mistake)}" for mistake in filled.mistakes))
    await ctx.reply.show(
        screens.front_page(revised, ctx.wording, note) if note else screens.page(revised, page, ctx.wording)
    )


async def show_page(ctx: ClickContext) -> None:
    """Shows the page of the settings that the control names, or the front page."""
    await ctx.reply.show(
        screens.page(await subject(ctx), ctx.control.detail if ctx.clicked else "", ctx.wording)
    )


async def choose(ctx: ClickContext) -> None:
    """A pick in one of the menus."""
    setting = ctx.control.detail
    if setting == Setting.CHANNELS:
        server = replace(
            await servers_settings(ctx), channels=tuple(map(ctx.number, ctx.picked[:OPTIONS_LIMIT]))
        )
        await ctx.reply.show(screens.page(await save(ctx, server), setting, ctx.wording))
    else:
        await revise(ctx, lambda old: Filled(with_choice(old, setting, ctx.picked)), setting)


async def pick_roles(ctx: ClickContext) -> None:
    """Opens the role picker, or goes back to the usual roles."""
    await revise(
        ctx, lambda old: Filled(replace(old, roles=()) if ctx.control.detail else old), Setting.ROLES
    )


async def set_timers(ctx: ClickContext) -> None:
    """Opens the form, or takes it in."""
    state = (await ctx.table()).state
    if (typed := ctx.typed) is None:
        await ctx.reply.ask(screens.timers_prompt(state, ctx.wording))
    else:
        await revise(ctx, lambda old: with_timers(old, typed, len(state.roster.people)))


async def set_hours(ctx: ClickContext) -> None:
    """Opens the form, or takes it in."""
    if (typed := ctx.typed) is None:
        await ctx.reply.ask(screens.hours_prompt(await subject(ctx), ctx.wording))
    else:
        await revise(ctx, lambda old: with_hours(old, typed))


async def notify(ctx: ClickContext) -> None:
    """Switches the person's pings for new lobbies in this channel on or off."""
    guild, channel = ctx.click.guild_id or 0, ctx.click.channel_id or 0
    insist(guild, Denial.SERVER_ONLY)
    await ctx.tell("settings-pings", on=await ctx.bot.servers.switch_pings(guild, channel, ctx.user))


async def offer_to_forget(ctx: ClickContext) -> None:
    """Says what would be erased, and asks."""
    words, label = ctx.wording.say("settings-forget-what"), ctx.wording.label("settings-forget")
    await ctx.reply.show(question(words, CustomId(Action.FORGET), label, ctx.wording))


async def forget(ctx: ClickContext) -> None:
    """Erases the person from every game and from the statistics. The last word waits for the scrub."""
    await ctx.bot.tables.forget(ctx.user)
    await ctx.bot.profiles.forget(ctx.user)
    await ctx.answer("settings-forgetting")
    await ctx.bot.database.scrubber.hasten()
    await ctx.answer("settings-forgotten")


CONTROLS = {
    Action.SETTINGS: show_page,
    Action.SET: choose,
    Action.ROLES: pick_roles,
    Action.TIMERS: set_timers,
    Action.HOURS: set_hours,
    Action.SERVER_SET: choose,
    Action.FORGET: forget,
}
