"""What the bot needs in a channel."""

import discord

NEEDED = ("view_channel", "send_messages", "embed_links", "attach_files", "read_message_history")
INVITE = discord.Permissions(send_messages_in_threads=True, connect=True, **dict.fromkeys(NEEDED, True))


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE, scopes=("bot", "applications.commands"))


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    needed = list(NEEDED)
    if isinstance(channel, discord.Thread):
        needed[needed.index("send_messages")] = "send_messages_in_threads"
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    return [name for name in needed if not getattr(granted, name)]


def missing_now(client: discord.Client, guild_id: int | None, channel_id: int) -> list[str]:
    """By what the gateway has told us. Empty if it has told us nothing of this channel."""
    guild = client.get_guild(guild_id or 0)
    channel = guild and guild.get_channel_or_thread(channel_id)
    if (
        not guild
        or not channel
        or not guild.me
        or (isinstance(channel, discord.Thread) and not channel.parent)
    ):
        return []
    return missing(channel.permissions_for(guild.me), channel)
