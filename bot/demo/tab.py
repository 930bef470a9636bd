"""One open tab, over a WebSocket.

The tab sends actions, each with a `ticket`. It is sent whatever has changed for its person, and then the
reply with the same ticket. So a control that stops waiting already shows the bot's answer.
"""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMsgType, web

from bot.demo import views
from bot.demo.actions import ACTIONS, carry_out
from bot.demo.guild import Guild
from bot.demo.people import User
from bot.demo.simulator import Json
from bot.text.i18n import text

CLOCK_DRIFT = 1.0  # Seconds by which a tab's countdowns may be off before it is told the time.


class Tab:
    """Carries out one tab's actions, and remembers what it has been sent."""

    def __init__(self, socket: web.WebSocketResponse, guild: Guild, person: User) -> None:
        self._socket, self._guild, self._person = socket, guild, person
        self._messages: dict[int, Json] = {}
        self._surroundings: Json = {}
        self._clock_offset = 0.0
        self._replies: list[Json] = []
        self._stale = asyncio.Event()

    async def serve(self) -> None:
        """Returns when the tab or the demo closes."""
        self._stale.set()
        self._guild.watchers.add(self._stale.set)
        try:
            async with asyncio.TaskGroup() as tasks:
                writing = tasks.create_task(self._write())
                async for frame in self._socket:
                    if frame.type is WSMsgType.TEXT:
                        reply = await self._reply_to(frame.data)
                        self._replies.append(reply)
                        self._stale.set()
                writing.cancel()
        finally:
            self._guild.watchers.remove(self._stale.set)

    async def _reply_to(self, frame: str) -> Json:
        ticket = None
        try:
            ticket = json.loads(frame)["ticket"]
            action = ACTIONS.validate_json(frame)
        except (ValueError, KeyError, TypeError):
            return {"ticket": ticket, "error": text(self._person.language, "demo-failed")}
        return {"ticket": ticket} | await carry_out(action, self._guild, self._person)

    async def _write(self) -> None:
        """Sends an update whenever something may have changed."""
        with suppress(ConnectionError):
            while await self._stale.wait():
                self._stale.clear()
                if update := self._update():
                    await self._socket.send_json(update)

    def _update(self) -> Json | None:
        """What the tab lacks. None if nothing, so that it cannot even tell when others act in private."""
        guild, person = self._guild, self._person
        now = guild.simulator.now().timestamp()
        offset = now - asyncio.get_running_loop().time()
        messages = {id_: views.message(guild, person, each) for id_, each in guild.shown_to(person).items()}
        surroundings = views.surroundings(guild, person)
        news = {
            "surroundings": surroundings if surroundings != self._surroundings else None,
            "changed": [each for id_, each in messages.items() if each != self._messages.get(id_)],
            "removed": [str(id_) for id_ in self._messages if id_ not in messages],
            "replies": self._replies,
        }
        if not any(news.values()) and abs(offset - self._clock_offset) < CLOCK_DRIFT:
            return None
        self._messages, self._surroundings, self._clock_offset = messages, surroundings, offset
        self._replies = []
        return news | {"now": now}
