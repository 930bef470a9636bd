"""The demo's one Discord server: its channel, its people, its clock, and what each person may see."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord

from bot.demo.markdown import Markdown
from bot.demo.people import NotSentError, User
from bot.demo.simulator import Message, Simulator
from bot.text.i18n import text
from data.kinds import Language

TICK = 0.25
LONGEST_TICK = 5.0  # The clock stands still while the computer sleeps.


class Guild:
    """The server and its people. It starts with one person, who manages it."""

    def __init__(self, simulator: Simulator, language: Language) -> None:
        self.simulator = simulator
        self.people: list[User] = []
        self.watchers: set[Callable[[], None]] = set()  # Each is called when something may have changed.
        self.commands_used: dict[int, str] = {}  # By the message that answered.
        self._turn = asyncio.Lock()
        self._server = simulator.create_guild(text(language, "name-game"))
        name = text(language, "demo-channel")
        self.channel = self._server.create_text_channel(name)
        self.names = {self.channel.id: name}  # Of the channel and the users.
        assert simulator.bot.user
        self.bot = simulator.bot.user.id
        self.names[self.bot] = simulator.bot.user.name
        self.markdown = Markdown(self.names)
        self.add_person(text(language, "demo-player"), language, discord.Permissions(manage_guild=True))

    def add_person(self, name: str, language: Language, powers: discord.Permissions | None = None) -> User:
        roles = [self._server.create_role(name, permissions=powers)] if powers else []
        person = User(self._server.add_member(self.simulator.create_user(name), roles=roles), language)
        self.simulator.locales[person.id] = person.locale
        self.names[person.id] = name
        self.people.append(person)
        return person

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Whatever a person does is done inside this, because simcord takes one thing at a time."""
        async with self._turn:
            try:
                yield
            finally:
                self._announce()

    async def keep_time(self, stopping: asyncio.Event) -> None:
        """Moves the simulated clock along with the real one, until it is told to stop."""
        last = time.monotonic()
        while not stopping.is_set():
            await asyncio.sleep(TICK)
            async with self._turn:
                now, requests = time.monotonic(), len(self.simulator.http_requests)
                await self.simulator.advance_time(min(now - last, LONGEST_TICK))
                last = now
                if len(self.simulator.http_requests) > requests:
                    self._announce()

    def _announce(self) -> None:
        for watcher in self.watchers:
            watcher()

    def shown_to(self, person: User) -> dict[int, Message]:
        """By id, oldest first in each channel. No other message reaches a tab, or is acted on."""
        return {
            message.id: message
            for channel in (self.channel.id, person.dm)
            for message in self.simulator.messages(channel, person.id)
            if message.id not in person.dismissed
        }

    def message(self, person: User, message: int) -> Message:
        """One that this person can see."""
        if found := self.shown_to(person).get(message):
            return found
        raise NotSentError("demo-gone")
