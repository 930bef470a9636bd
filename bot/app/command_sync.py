"""Registers the slash commands with Discord."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.store.database import Database

log = logging.getLogger(__name__)


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> dict[str, int]:
    """Sends the commands, but only when they have changed or Discord has lost them. Gives their ids."""
    assert tree.translator
    commands = [
        await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()
    ]
    digest = hashlib.sha256(json.dumps([tree.client.application_id, commands]).encode()).hexdigest()
    is_known = digest == await database.note("commands")
    names = {command.name for command in tree.get_commands()}
    registered = await tree.fetch_commands() if is_known else []
    if names != {command.name for command in registered}:
        registered = await tree.sync()
        await database.set_note("commands", digest)
        log.info("Registered the commands with Discord")
    return {command.name: command.id for command in registered}
