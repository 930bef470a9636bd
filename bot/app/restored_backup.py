"""Sets the channels straight after a backup has been put in the database's place."""

import discord

from bot.store.database import Database
from bot.store.games import Games
from bot.tables.registry import Tables
from bot.tables.rules import reposts

IS_BACKUP = "is a backup"  # A note that `vk backup` leaves in its copy.


async def take_up_backup(database: Database, tables: Tables) -> None:
    """If this database is a backup, every open table says so and shows where it stands. Once."""
    if await database.note(IS_BACKUP):
        for listing in await Games(database).unfinished():
            if table := await tables.get(listing.id):
                now = discord.utils.time_snowflake(discord.utils.utcnow())
                await table.commit_if_open(reposts.after_restore, now)
        await database.set_note(IS_BACKUP, False)
