"""The tokens that come with clicks. For a quarter of an hour, each works outside the bot's rate limit."""

from typing import Any, Generic, TypeVar

import discord

from bot.runtime.clock import Clock

TOKEN_LIFE = 14 * 60  # Seconds: a minute short of Discord's.

T = TypeVar("T")


class Token(Generic[T]):
    """An answered click, or as much of it as is needed, and whether Discord still honours it."""

    def __init__(self, holder: T, clock: Clock) -> None:
        self.holder = holder
        self._clock = clock
        self._expires_at = clock.wall() + TOKEN_LIFE

    @property
    def is_alive(self) -> bool:
        return self._clock.wall() < self._expires_at


class PostEditor:
    """Edits a channel's posts. The one that was last clicked is edited through that click, for free."""

    def __init__(self, channel: discord.PartialMessageable, clock: Clock) -> None:
        self._channel = channel
        self._clock = clock
        self._tokens: dict[int, Token[discord.Interaction]] = {}

    def keep(self, message: int, click: discord.Interaction) -> None:
        """Keeps a click whose answer was this message, in place of any other: each holds much memory."""
        self._tokens = {message: Token(click, self._clock)}

    def drop(self, message: int) -> None:
        """Forgets this message's token."""
        self._tokens.pop(message, None)

    def is_free(self, message: int) -> bool:
        """Whether editing this message costs no rate-limited request."""
        return message in self._tokens and self._tokens[message].is_alive

    async def edit(self, message: int, parts: dict[str, Any]) -> None:
        """Replaces these parts of the message."""
        if self.is_free(message):
            await self._tokens[message].holder.edit_original_response(**parts)
        else:
            await self._channel.get_partial_message(message).edit(**parts)
