"""Sets the channels straight after a backup has been put in the database's place."""

from contextlib import suppress

import discord

from bot.store.database import Database
from bot.store.games import Games
from bot.tables.change import Change
from bot.tables.denial import TableClosedError
from bot.tables.outbox import PostKind, Topic
from bot.tables.registry import Tables
from bot.tables.state import Stage

IS_BACKUP = "is a backup"  # A note that `vk backup` leaves in its copy.


async def take_up_backup(database: Database, tables: Tables) -> None:
    """If this database is a backup, every open table says so and shows where it stands. Once."""
    if await database.note(IS_BACKUP):
        for listing in await Games(database).unfinished():
            if table := await tables.get(listing.id):
                with suppress(TableClosedError):
                    await table.commit(post_anew)
        await database.set_note(IS_BACKUP, False)


def post_anew(change: Change) -> None:
    """Owes the main post again. No later post that is already in the channel may be taken for it."""
    if change.state.stage is not Stage.OVER:
        now = discord.utils.time_snowflake(discord.utils.utcnow())
        change.outbox.last_post = max(change.outbox.last_post, now)
        change.notify(Topic.RESTORED)
        change.outbox.post(PostKind.MAIN)
