"""Follow-ups to people's clicks: the way to reach them that costs no rate-limited request.

In a DM a follow-up notifies like any message. In the table's channel it is ephemeral, so it notifies nobody,
and it shares a limit with all others there. discord.py would sleep through that limit for most of a minute,
so follow-ups are counted here, and none is waited for long.
"""

import asyncio
from collections import deque

import discord

from bot.delivery import render
from bot.delivery.click_tokens import Token
from bot.runtime.clock import Clock
from bot.screens.screen import Private

A_MINUTE = 24  # Of Discord's 30 in a channel. The rest are left for answers to clicks.
PATIENCE = 5  # Seconds.


class FollowUps:
    """Each person's latest click in the table's channel, and in their DM."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tokens: dict[tuple[int, bool], Token[discord.Webhook]] = {}
        self._sent_at: deque[float] = deque(maxlen=A_MINUTE)

    def keep(self, click: discord.Interaction) -> None:
        """Keeps an answered click, in place of its person's last one in the same place."""
        self._tokens[click.user.id, not click.guild_id] = Token(click.followup, self._clock)

    def forget(self, user: int) -> None:
        """Drops a person's tokens."""
        for in_dm in (True, False):
            self._tokens.pop((user, in_dm), None)

    def reaches(self, user: int, *, in_dm: bool) -> bool:
        """Whether the person has a living token there."""
        token = self._tokens.get((user, in_dm))
        return token is not None and token.is_alive

    def book(self, user: int, *, in_dm: bool) -> bool:
        """Counts a follow-up that is about to be sent. False if there is no token or no room for it."""
        now = self._clock.wall()
        is_full = len(self._sent_at) == A_MINUTE and now - self._sent_at[0] <= 60
        if not self.reaches(user, in_dm=in_dm) or (is_full and not in_dm):
            return False
        if not in_dm:
            self._sent_at.append(now)
        return True

    async def send(self, user: int, screen: Private, *, in_dm: bool) -> None:
        """Sends a follow-up that has been booked."""
        if token := self._tokens.get((user, in_dm)):
            async with asyncio.timeout(PATIENCE):
                await token.holder.send(**render.new_message(screen), ephemeral=not in_dm)
