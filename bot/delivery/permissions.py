"""What the bot needs in a channel, and what the gateway has told of its having that."""

import discord

from bot.screens import cannot_post
from bot.screens.wording import Wording
from bot.tables.outbox import Obstacle
from bot.tables.state import TableState

NEEDED = ("view_channel", "send_messages", "embed_links", "attach_files", "read_message_history")
INVITE = discord.Permissions(send_messages_in_threads=True, connect=True, **dict.fromkeys(NEEDED, True))


def invite_link(application: int) -> str:
    """The address at which a server's manager adds the bot, with all that it needs."""
    return discord.utils.oauth_url(application, permissions=INVITE, scopes=("bot", "applications.commands"))


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    """The names of the permissions that a game in this channel needs besides these."""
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


def is_outside(client: discord.Client, guild_id: int, channel: object) -> bool:
    """Whether this is a private thread that the bot is not in. Commands arrive from there all the same."""
    guild = client.get_guild(guild_id)
    if not (guild and not guild.unavailable and isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    return guild.get_thread(channel.id) is None


def explain(client: discord.Client, state: TableState, obstacle: Obstacle, wording: Wording) -> str:
    """Why a table waits, and who can mend that."""
    lacking = missing_now(client, state.guild, state.channel)
    return cannot_post.explanation(state, obstacle, wording, lacking, client.user.id if client.user else 0)
