"""The extension that the bot loads. Cogs cannot share a group, so their commands are moved into `/vk`."""

from discord import app_commands

from bot.app.client import VillageHead
from cogs.gateway import Gateway
from cogs.host import Host
from cogs.info import Info
from cogs.lobby import Lobby
from cogs.play import Play, hand_in
from cogs.preferences import Preferences
from cogs.router import Router
from cogs.translator import Translator, worded


async def setup(bot: VillageHead) -> None:
    """Adds the cogs, the context menu and the translator."""
    group = app_commands.Group(name="vk", description=worded("vk"))
    for cog in (Router(), Lobby(), Play(), Host(), Info(), Preferences(), Gateway(bot)):
        await bot.add_cog(cog)
        for command in cog.get_app_commands():
            bot.tree.remove_command(command.name)
            group.add_command(command)
    bot.tree.add_command(group)
    bot.tree.add_command(app_commands.ContextMenu(name=worded("hand-in"), callback=hand_in))
    await bot.tree.set_translator(Translator())
