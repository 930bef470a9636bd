"""Finds out what the bot may do in a channel by trying it, since Discord's refusals name no permission."""

import asyncio
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.app.logs import describe
from bot.cli.findings import Finding, Grade
from bot.delivery.failures import UNDELIVERED
from bot.delivery.pictures import DOWNLOAD_TIMEOUT

# Refusals that no permission mends, by Discord's code.
OBSTACLES = {
    10003: "Discord knows no such channel. Copy the link of a channel, not of a server.",
    160005: "The thread is locked. Unlock it, or name another.",
    400001: "Discord has limited uploads in this server, so games there have no pictures.",
}
UNSEEN = (
    "The bot cannot see the channel. Invite it to that server, and give it View Channel. "
    "In a voice channel give it Connect too, and in a private thread, mention it."
)
WORDS = "Rehearsal 彩排"
VOICE = discord.VoiceChannel | discord.StageChannel


class Access(NamedTuple):
    """What is wrong with a channel, if anything, and whether a plain message gets through even so."""

    fault: str
    can_post: bool

    @property
    def finding(self) -> Finding:
        if self.fault:
            return Finding(Grade.FAULT, "Channel", self.fault)
        return Finding(Grade.OK, "Channel", "The bot has all it needs there. Rehearsing, for up to a minute")


async def check_avatars(client: discord.Client) -> Finding:
    """Fetches the bot's own avatar, which comes from another host than the API."""
    assert client.user
    try:
        await asyncio.wait_for(client.user.display_avatar.read(), DOWNLOAD_TIMEOUT)
    except UNDELIVERED as error:
        return Finding(
            Grade.FAULT,
            "Avatars",
            f"{discord.Asset.BASE} cannot be reached ({describe(error)}), so houses will show no faces.",
        )
    return Finding(Grade.OK, "Avatars", "They can be fetched")


async def check_channel(client: discord.Client, channel_id: int) -> Access:
    """Whether a game could be played there, and if not, what to change."""
    can_post = False
    try:
        channel = await client.fetch_channel(channel_id)
        if not isinstance(channel, discord.abc.Messageable):
            return Access("It is a forum or a category. Name a post or a channel inside it.", can_post)
        if first := await try_to_send(channel):
            can_post = True
            missing = await withheld(first)
        else:
            missing = ["Send Messages in Threads" if isinstance(channel, discord.Thread) else "Send Messages"]
    except (discord.Forbidden, discord.NotFound) as error:
        return Access(OBSTACLES.get(error.code, UNSEEN), can_post)
    if not missing:
        return Access("", can_post)
    connect = " A voice channel's chat also needs Connect." * isinstance(channel, VOICE)
    return Access(f"Give the bot these permissions there: {', '.join(missing)}.{connect}", can_post)


async def withheld(first: discord.Message) -> list[str]:
    """The permissions that are missing where this message got through. It is then deleted."""
    channel = first.channel
    sent: list[discord.Message | None] = [first]
    try:
        sent.append(boxed := await try_to_send(channel, embed=discord.Embed(description=WORDS)))
        sent.append(filed := await try_to_send(channel, file=discord.File(BytesIO(b"."), "rehearsal.txt")))
        granted = {
            "Embed Links": boxed and boxed.embeds,  # Discord may drop an embed without a word.
            "Attach Files": filed,
            "Read Message History": await can_read(channel),
        }
    finally:
        await asyncio.gather(*(message.delete() for message in sent if message))
    return [name for name, is_granted in granted.items() if not is_granted]


async def try_to_send(channel: discord.abc.Messageable, **parts: Any) -> discord.Message | None:
    """None if a permission is missing."""
    try:
        message: discord.Message = await channel.send(WORDS, silent=True, **parts)
    except discord.Forbidden as error:
        if error.code in OBSTACLES:
            raise
        return None
    return message


async def can_read(channel: discord.abc.Messageable) -> bool:
    """For a channel that holds a message. Without the permission it may simply look empty."""
    try:
        return bool([message async for message in channel.history(limit=1)])
    except discord.Forbidden:
        return False
