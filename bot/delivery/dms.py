"""DMs. A channel is opened when first needed and remembered, since opening many gets a bot blocked."""

import discord

from bot.delivery import render
from bot.delivery.dependencies import Transport
from bot.delivery.failures import is_stale_channel
from bot.screens.screen import Private


async def send_dm(transport: Transport, user: int, screen: Private, nonce: str) -> None:
    """Sends a DM, through a newly opened channel if the remembered one no longer works."""
    if channel := (await transport.profiles.get(user)).dm_channel:
        try:
            return await _send(transport, channel, screen, nonce)
        except discord.HTTPException as error:
            if not is_stale_channel(error):
                raise
    await transport.budget.when_free()
    # `Client.create_dm` would answer from its cache, with the channel that has just failed.
    channel = int((await transport.client.http.start_private_message(user))["id"])
    await transport.profiles.set_dm_channel(user, channel)
    return await _send(transport, channel, screen, nonce)


async def _send(transport: Transport, channel: int, screen: Private, nonce: str) -> None:
    await transport.budget.when_free()
    await transport.client.get_partial_messageable(channel).send(**render.new_message(screen), nonce=nonce)
