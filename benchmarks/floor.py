"""The floor: the least that a discord.py bot can do for a click and still not lose it.

Each click commits one 6 KB row and is then acknowledged. Any slash command (it registers /floor) posts a
button to click. It reads VK_DISCORD_API, VK_DISCORD_CDN, DISCORD_TOKEN and VK_DATABASE, as `vk` does.
"""

import asyncio
import os

import aiosqlite
import discord
import yarl

ROW_BYTES = 6 * 1024
SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE IF NOT EXISTS games (channel INTEGER PRIMARY KEY, state TEXT NOT NULL);
"""
SAVE = "INSERT INTO games VALUES (?, ?) ON CONFLICT (channel) DO UPDATE SET state = excluded.state"


class Floor(discord.Client):
    def __init__(self, database):
        super().__init__(intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None)
        self.database = database
        self.transaction = asyncio.Lock()

    async def setup_hook(self):
        _, gateway, _ = await self.http.get_bot_gateway()
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        command = {"name": "floor", "description": "Post a button to click"}
        await self.http.bulk_upsert_global_commands(self.application_id, [command])

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.application_command:
            await self.post_button(interaction)
            return
        # Every page of the row changes, or SQLite would not write them all.
        state = f"{interaction.id:016x}" * (ROW_BYTES // 16)
        async with self.transaction:
            await self.database.execute(SAVE, (interaction.channel_id, state))
            await self.database.commit()
        await interaction.response.defer()

    async def post_button(self, interaction):
        view = discord.ui.View().add_item(discord.ui.Button(label="Click", custom_id="click"))
        view.stop()
        await interaction.response.send_message("The floor", view=view)


async def main():
    discord.http.Route.BASE = os.environ["VK_DISCORD_API"]
    discord.Asset.BASE = os.environ["VK_DISCORD_CDN"]
    async with aiosqlite.connect(os.environ["VK_DATABASE"]) as database:
        await database.executescript(SCHEMA)
        async with Floor(database) as floor:
            await floor.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    discord.utils.setup_logging()
    asyncio.run(main())
