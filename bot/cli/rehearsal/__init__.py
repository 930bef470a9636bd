"""`vk doctor --rehearse`: shows Discord every kind of message before any player is waiting for one.

It makes requests and nothing else: no gateway session, no command sync and no database.
"""

import re
from collections.abc import AsyncIterator

from bot.app.config import Config, SettingError
from bot.cli import bot_account
from bot.cli.error_messages import explain
from bot.cli.findings import Finding, Grade
from bot.cli.rehearsal.access import check_avatars, check_channel
from bot.cli.rehearsal.posting import post_all
from bot.cli.rehearsal.samples import pick_samples
from bot.delivery.failures import UNDELIVERED

CHANNEL = re.compile(r"(?:<#|https://[\w.]+/channels/[\w@]+/)?([1-9][0-9]{14,18})(?:>|/[0-9]*)?")


def channel_in(typed: str) -> int:
    """The id in a channel's link or mention, or in the link of a message there."""
    if found := CHANNEL.fullmatch(typed.strip()):
        return int(found[1])
    raise SettingError(
        "--rehearse needs a channel's link or id. Right-click the channel and choose Copy Link."
    )


async def rehearse(config: Config, token: str, channel_id: int) -> AsyncIterator[Finding]:
    """Rehearses in this channel, and says what Discord made of it."""
    async with bot_account.rest_client(config) as client:
        try:
            await client.login(token)
            yield await check_avatars(client)
            access = await check_channel(client, channel_id)
            yield access.finding
            if access.can_post:
                channel = client.get_partial_messageable(channel_id)
                async for finding in post_all(channel, await pick_samples()):
                    yield finding
        except UNDELIVERED as error:
            yield Finding(Grade.FAULT, "Rehearsal", f"It was cut short. {explain(error).line}")
