"""The real bot in the test's own process, connected to the stand-in, on a clock that the test turns."""

import asyncio
import time

from bot.app.client import VillageHead
from bot.app.config import Config
from bot.app.serve import connect
from bot.runtime.clock import Clock
from bot.runtime.limits import NO_LIMITS
from bot.screens.custom_id import Action
from bot.store.database import Database
from tests.end_to_end.wire.audit import is_roll_call
from tests.end_to_end.wire.players import Party, control, place_of, press
from tests.support.standin import PATIENCE, Permission, StandIn


class Wall:
    def __init__(self):
        self.time = time.time() // 1  # So that countdowns round alike in every run.

    def __call__(self):
        return self.time


class Timer:
    def __init__(self, timers, due, callback):
        self.due, self.callback = due, callback
        self.cancel = lambda: timers.pop(self, None)
        timers[self] = None


class HandClock(Clock):
    def __init__(self, wall):
        super().__init__(beat=15, wall=wall)
        self.timers = {}

    def later(self, seconds, callback):
        return Timer(self.timers, self.wall() + max(seconds, 0), callback)


class Impatient(VillageHead):
    async def before_identify_hook(self, shard_id, *, initial=False):
        """The library would wait five real seconds here."""


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


class World:
    def __init__(self, standin, database):
        self.discord, self.faults, self.wall = standin, standin.faults, standin.clock
        self.database, self.guild = database, standin.guild()
        self.expects_errors = False

    @staticmethod
    def standin():
        return StandIn(clock=Wall(), rate_limits=False, deadline=PATIENCE)

    async def start(self, limits=NO_LIMITS):
        config = Config(vk_database=self.database)
        database, clock = await Database.open(self.database), HandClock(self.wall)
        self.bot = await Impatient(config, database, clock, limits, guild_ready_timeout=0.001).__aenter__()
        self._running = asyncio.create_task(connect(self.bot, self.discord.token))
        await until(self.bot.is_ready)
        await self.settle()

    async def stop(self):
        await self.bot.close()
        await self._running

    async def restart(self, downtime=0, limits=NO_LIMITS):
        await self.stop()
        self.wall.time += downtime
        await self.start(limits)

    async def settle(self):
        """Waits until the bot has heard all that Discord said, and has nothing on its way."""

        def is_quiet():
            if not self.discord.network.gateway.is_set():
                return all(map(self._is_stalled, asyncio.all_tasks()))
            heard = all(
                self.bot.get_shard(session.shard[0])._parent.ws.sequence == session.sequence
                for session in self.discord.gateway.sessions.values()
                if session.link
            )
            names = (task.get_name() for task in asyncio.all_tasks())
            handling = any(name.startswith(("discord.py: on_", "CommandTree")) for name in names)
            fetching = sum(task.get_coro().__name__ == "fetch" for task in self.bot.background._tasks)
            return heard and not handling and len(self.bot.background._tasks) == fetching

        await asyncio.sleep(0)
        await until(is_quiet)

    def _is_stalled(self, task):
        """Whether the task is none of the bot's work, or waits for what a dead network will never bring."""
        names, step = [], task.get_coro()
        while frame := getattr(step, "cr_frame", None):
            names.append(f"{frame.f_globals['__name__']}.{frame.f_code.co_name}")
            step = step.cr_await
        if (
            not any(name.startswith(("bot.", "cogs.")) for name in names[:3])
            or "bot.app.serve.connect" in names
        ):
            return True
        is_request = any(name.startswith("discord.") and name.endswith(".request") for name in names)
        waits = names[-1].endswith("_send_batch") or "bot.delivery.outages._probe" in names
        return waits or (is_request and not self.discord.network.rest.is_set())

    async def wait(self, seconds, stop=lambda: False):
        """Lets time pass, timer by timer."""
        end, timers = self.wall() + seconds, self.bot.clock.timers
        await self.settle()
        while not stop():
            timer = min(timers, key=lambda timer: timer.due)
            if timer.due > end:
                self.wall.time = end
                return
            self.wall.time = max(self.wall(), timer.due + 1e-4)
            timer.cancel()
            timer.callback()
            await self.settle()

    async def sleep(self, seconds):
        """A laptop's timers do not count the time for which its lid is shut."""
        self.wall.time += seconds
        for timer in self.bot.clock.timers:
            timer.due += seconds

    async def lobby(self, size=4, pace="quick", channel=None):
        if pace == "slow":  # Its hours then cost few heartbeats.
            self.bot.clock.beat = 1800
        party = Party(channel or self.guild.channel(), size)
        await party.gather(pace)
        await self.settle()
        return party

    async def table(self, size=4, pace="quick", channel=None, computers=3):
        party = await self.lobby(size, pace, channel)
        for _ in range(computers):
            await press(party.host, party.card, Action.ADD_COMPUTER)
        await self.begin(party)
        return party

    async def begin(self, party):
        await press(party.host, party.card, Action.BEGIN)
        await self.settle()

    async def next_card(self, party, within=600):
        """Lets time pass until the next card. A roll call is still its day's."""
        card = party.card

        def has_come():
            return party.card is not card and not is_roll_call(party.card)

        await self.wait(within, stop=has_come)
        assert has_come(), f"nothing followed {card}"
        return party.card

    async def end(self, party):
        """A moderator ends the game, and says that they are sure."""
        moderator = self.guild.person("Mod", permissions=Permission.MANAGE_MESSAGES)
        await press(moderator, (await moderator.slash(party.channel, "vk end")).message, Action.END)
        await until(lambda: party.is_over)

    async def reach_vote(self, party):
        while not control(party.card, Action.BALLOT):
            await self.next_card(party)
        return party.card

    async def play_out(self, party):
        for _ in range(400):
            if party.is_over:
                return
            place = place_of(party.card)
            await party.take_turns()
            await self.wait(10, stop=lambda place=place: place_of(party.card) != place)
        raise AssertionError(f"the game is stuck at {party.card}")

    def requests(self, since=0):
        return self.discord.requests[since:]
