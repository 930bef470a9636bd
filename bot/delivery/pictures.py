"""Fetches avatars and draws village pictures, in one thread so that no click waits for the drawing."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import discord

from bot.delivery.failures import UNDELIVERED
from bot.picture.portrait import shrink
from bot.picture.village import draw, fill_caches
from bot.runtime.tasks import Background
from bot.screens.screen import Screen
from bot.tables.state import Stage, TableState
from bot.tables.table import Table
from engine.state import DARK

log = logging.getLogger(__name__)

Portraits = dict[int, bytes | None]  # By user. None: asked for, and not to be had.

DOWNLOAD_TIMEOUT = 4.0
DRAW_TIMEOUT = 5.0  # Seconds for a picture, with whatever is ahead of it.
DOWNLOADS_AT_ONCE = 8


class Pictures:
    """The drawing thread and the downloads, which all tables share."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._downloads = asyncio.Semaphore(DOWNLOADS_AT_ONCE)

    async def warm_up(self, houses: int) -> None:
        """Draws the fixed layers for a village of this size, so that its dawn does not wait for them."""
        await self._run(partial(fill_caches, houses))

    async def draw(
        self, screen: Screen, state: TableState, portraits: Mapping[int, bytes | None]
    ) -> bytes | None:
        """The screen's picture, if any. It uses the portraits that have arrived, and waits for none."""
        if screen.picture is None:
            return None
        scene = screen.picture.scene
        houses = tuple(
            replace(house, portrait=portraits.get(seat.person.id)) if seat.person else house
            for house, seat in zip(scene.houses, state.roster.seats, strict=True)
        )
        return await self._run(partial(draw, replace(scene, houses=houses)), within=DRAW_TIMEOUT)

    async def fetch(self, state: TableState, portraits: Portraits) -> None:
        """Adds the portraits that have not been asked for yet."""
        wanted = {
            person.id: person.avatar
            for person in state.roster.people
            if person.avatar and person.id not in portraits
        }
        portraits.update(dict.fromkeys(wanted))
        await asyncio.gather(
            *(self._fetch(user, path, len(state.roster.seats), portraits) for user, path in wanted.items())
        )

    def close(self) -> None:
        """Drops the work that has not begun."""
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _fetch(self, user: int, path: str, houses: int, portraits: Portraits) -> None:
        """Downloads one avatar. It keeps its place until it is shrunk, so a dawn never queues behind many."""
        async with self._downloads:
            try:
                async with asyncio.timeout(DOWNLOAD_TIMEOUT):
                    avatar = await self._client.http.get_from_cdn(discord.Asset.BASE + path)
            except UNDELIVERED:
                return
            portraits[user] = await self._run(partial(shrink, avatar, houses))

    async def _run(self, job: Callable[[], bytes | None], within: float | None = None) -> bytes | None:
        """Does a job in the thread. A failure gives None, since a post is worth more than its picture."""
        try:
            async with asyncio.timeout(within):
                return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except Exception:
            log.exception("A picture could not be drawn")
            return None


class TablePictures:
    """Draws one table's pictures, with the portraits of its people."""

    def __init__(self, table: Table, pictures: Pictures, background: Background) -> None:
        self._table = table
        self._pictures = pictures
        self._background = background
        self.portraits: Portraits = {}

    def prepare(self) -> None:
        """Readies the next dawn's picture. By the phase alone, so that a dawn's speed tells nothing."""
        state, phase = self._table.state, self._table.open_phase
        if state.stage is not Stage.PLAYING:
            return
        if phase and phase.village.phase in DARK:
            self._background.spawn(self._pictures.warm_up(len(state.roster.seats)))
        if any(person.avatar and person.id not in self.portraits for person in state.roster.people):
            self._background.spawn(self._pictures.fetch(state, self.portraits))

    async def draw(self, screen: Screen) -> bytes | None:
        """The screen's picture, if it has one."""
        return await self._pictures.draw(screen, self._table.state, self.portraits)
