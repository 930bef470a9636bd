"""Fetches avatars, and has the painter put them in pictures."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace

import discord

from bot.delivery.failures import UNDELIVERED
from bot.delivery.painter import Painter
from bot.picture.scene import Job
from bot.runtime.tasks import Background
from bot.screens.screen import Screen
from bot.tables.state import Record

log = logging.getLogger(__name__)

Portraits = dict[int, bytes | None]  # By user. None: asked for, and not to be had.

PATIENCE = 4.0  # Seconds for a download.
POST_WAITS = 5.0  # Seconds for a picture, with whatever is ahead of it.
AT_ONCE = 8


class Studio:
    def __init__(self, client: discord.Client, background: Background) -> None:
        self._client = client
        self._painter = Painter(background)
        self._downloads = asyncio.Semaphore(AT_ONCE)
        self._rehearsing: set[int] = set()

    async def rehearse(self, record: Record) -> None:
        """So that the next dawn finds the painter there, with its fixed layers drawn."""
        houses = len(record.seats)
        if houses not in self._rehearsing:
            self._rehearsing.add(houses)
            await self._ask(Job.REHEARSE, houses)
            self._rehearsing.remove(houses)

    async def paint(
        self, screen: Screen, record: Record, portraits: Mapping[int, bytes | None]
    ) -> bytes | None:
        """Uses the portraits that have arrived, and waits for none."""
        if screen.picture is None:
            return None
        scene = screen.picture.scene
        houses = tuple(
            replace(house, portrait=portraits.get(seat.person.id)) if seat.person else house
            for house, seat in zip(scene.houses, record.seats, strict=True)
        )
        return await self._ask(Job.DRAW, replace(scene, houses=houses), within=POST_WAITS)

    async def fetch(self, record: Record, portraits: Portraits) -> None:
        """Adds the portraits that have not been asked for yet."""
        wanted = {
            person.id: person.avatar
            for person in record.people
            if person.avatar and person.id not in portraits
        }
        portraits.update(dict.fromkeys(wanted))
        await asyncio.gather(
            *(self._fetch(user, path, len(record.seats), portraits) for user, path in wanted.items())
        )

    async def _fetch(self, user: int, path: str, houses: int, portraits: Portraits) -> None:
        """A download keeps its place until it is shrunk, so that a dawn never queues behind many."""
        async with self._downloads:
            try:
                async with asyncio.timeout(PATIENCE):
                    avatar = await self._client.http.get_from_cdn(discord.Asset.BASE + path)
            except UNDELIVERED:
                return
            portraits[user] = await self._ask(Job.SHRINK, avatar, houses)

    async def _ask(self, job: Job, *subjects: object, within: float | None = None) -> bytes | None:
        """A post is worth more than its picture."""
        try:
            async with asyncio.timeout(within):
                return await self._painter.do(job, *subjects)
        except Exception:
            log.exception("The painter could not %s", job)
            return None

    def close(self) -> None:
        self._painter.close()
