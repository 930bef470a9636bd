"""Draws pictures and fetches avatars, off the event loop."""

import asyncio
import logging
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import discord

from bot.delivery.failures import UNDELIVERED
from bot.picture.scene import Scene
from bot.screens.screen import Screen
from bot.tables.record import Record

log = logging.getLogger(__name__)

Portraits = dict[int, bytes | None]  # By user. None: asked for, and not to be had.

PATIENCE = 4.0
AT_ONCE = 8


def draw(scene: Scene) -> bytes:
    from bot.picture.village import draw  # Pillow is loaded by the first picture, not at start-up.

    return draw(scene)


def shrink(avatar: bytes) -> bytes | None:
    from bot.picture.portrait import shrink

    return shrink(avatar)


class Studio:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._easel = ThreadPoolExecutor(1, "picture")
        self._downloads = asyncio.Semaphore(AT_ONCE)

    async def paint(
        self, screen: Screen, record: Record, portraits: Mapping[int, bytes | None]
    ) -> bytes | None:
        """Uses the portraits that have arrived, and waits for none. A post is worth more than its picture."""
        if screen.picture is None:
            return None
        scene = screen.picture.scene
        houses = tuple(
            replace(house, portrait=portraits.get(seat.person.id)) if seat.person else house
            for house, seat in zip(scene.houses, record.seats, strict=True)
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._easel, draw, replace(scene, houses=houses)
            )
        except Exception:
            log.exception("A picture could not be drawn")
            return None

    async def fetch(self, record: Record, portraits: Portraits) -> None:
        """Adds the portraits that have not been asked for yet."""
        wanted = {
            person.id: person.avatar
            for person in record.people
            if person.avatar and person.id not in portraits
        }
        portraits.update(dict.fromkeys(wanted))
        await asyncio.gather(*(self._fetch(user, path, portraits) for user, path in wanted.items()))

    async def _fetch(self, user: int, path: str, portraits: Portraits) -> None:
        try:
            async with self._downloads, asyncio.timeout(PATIENCE):
                avatar = await self._client.http.get_from_cdn(discord.Asset.BASE + path)
        except UNDELIVERED:
            return
        portraits[user] = await asyncio.get_running_loop().run_in_executor(self._easel, shrink, avatar)

    def close(self) -> None:
        self._easel.shutdown(cancel_futures=True)
