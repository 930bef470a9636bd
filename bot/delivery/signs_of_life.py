"""Signs that Discord is there: round trips that take the same ways as a player's click and its answer.

A sign is a click that was answered in time, or the gateway's echo of the bot's own post or edit. Either
proves both directions. Chat does not, nor does a request that succeeded: each can work while clicks are lost.
"""

import asyncio
from collections import defaultdict
from math import inf

import discord

from bot.runtime.clock import Clock

# Seconds. A connection that has been dead for longer has been noticed by discord.py, and stopped the clock.
LONGEST_SILENCE = 120


class Signs:
    """When each shard last gave a sign, in game time. A DM's shard is the first."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._last: dict[int, float] = {}
        self._awaited: defaultdict[int, set[asyncio.Event]] = defaultdict(set)

    def note(self, guild: int | None) -> None:
        """Records a sign from this server."""
        shard = self._shard_of(guild)
        self._last[shard] = self._clock.now()
        for event in self._awaited.pop(shard, ()):
            event.set()

    def last(self, guild: int | None) -> float:
        """The time until which the players of this server are known to have been able to act."""
        return max(self._last.get(self._shard_of(guild), -inf), self._clock.now() - LONGEST_SILENCE)

    def next(self, guild: int | None) -> asyncio.Event:
        """An event that the next sign sets."""
        event = asyncio.Event()
        self._awaited[self._shard_of(guild)].add(event)
        return event

    def _shard_of(self, guild: int | None) -> int:
        return ((guild or 0) >> 22) % (self._client.shard_count or 1)
