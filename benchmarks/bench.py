"""What a part works with: stand-ins for Discord, the bot and the floor. All are stopped when it ends."""

import asyncio
import os
import shlex
import shutil
import sys
import sysconfig
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median

from benchmarks.players import blank_card, channels_of
from tests.support.standin import BotProcess, StandIn

HERE = Path(__file__).parent
VK = (shutil.which("vk", path=sysconfig.get_path("scripts")),)
FLOOR = (sys.executable, HERE / "floor.py")
WARM_UP = 20
PACE = 0.01  # Seconds. A click after this pause finds its process idle, and takes longer.


def on_slow_disk(program, milliseconds):
    return (sys.executable, HERE / "slow_disk.py", milliseconds, program[-1])


def hasty(*, speed=1, allowance):
    return (sys.executable, HERE / "hasty.py", speed, allowance)


def watched(*, collect_after):
    return (sys.executable, HERE / "watched.py", collect_after)


class Bench(AsyncExitStack):
    def __init__(self, part, folder, *, quick):
        super().__init__()
        self.part, self.folder, self.quick = part, folder, quick

    def scale(self, full, quick):
        return quick if self.quick else full

    def new_folder(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    async def world(self, *, rate_limits=True):
        return await self.enter_async_context(StandIn(lean=True, rate_limits=rate_limits))

    @asynccontextmanager
    async def running(self, world, database=None, program=VK):
        """The bot, connected. Figures from a run in which it logged an error or misused Discord are void."""
        profiler = None
        try:
            async with BotProcess(world, program, self.new_folder(), database=database) as bot:
                if command := os.environ.get("BENCH_PROFILER"):
                    words = shlex.split(command.format(part=self.part, pid=bot.pid))
                    profiler = await asyncio.create_subprocess_exec(*words, stdout=sys.stderr)
                try:
                    yield bot
                except Exception as error:
                    error.add_note(f"The bot's last output:\n{bot.output[-3000:]}")
                    raise
                assert bot.running, bot.output[-3000:]
                assert "ERROR" not in bot.output, bot.output[bot.output.find("ERROR") :][:3000]
                assert not world.violations, world.violations[:3]
        finally:
            if profiler:
                await profiler.wait()

    async def bot(self, world, database=None, program=VK):
        return await self.enter_async_context(self.running(world, database, program))

    async def floor(self, program=FLOOR, *, channels=1):
        """The floor, running and warm, in a stand-in of its own."""
        floor = Floor(await self.world(), channels)
        floor.process = await self.enter_async_context(BotProcess(floor.world, program, self.new_folder()))
        for _ in range(WARM_UP):
            await floor.click()
        floor.latencies.clear()
        return floor


class Floor:
    def __init__(self, world, channels):
        self.world, self.process, self.latencies = world, None, []
        self._places = [(each.guild.person("Ana"), blank_card(each)) for each in channels_of(world, channels)]

    @property
    def median(self):
        return median(self.latencies)

    async def click(self, channel=0):
        person, message = self._places[channel]
        answer = await person.click(message, "click")
        assert answer.answered, "the floor did not answer"
        self.latencies.append(answer.latency)

    async def click_when_idle(self, times):
        for _ in range(times):
            await asyncio.sleep(PACE)
            await self.click()


async def registered(world):
    """Slash commands can be used only once the bot has registered them."""
    await until(lambda: world.commands.registered, "the commands were not registered")


async def quiet(world, seconds=0.5):
    """Waits until the bot has made no request for so long."""
    await until(
        lambda: time.perf_counter() - world.requests[-1].time > seconds, "the bot did not come to rest"
    )


async def until(condition, complaint, *, within=120):
    for _ in range(within * 20):
        if condition():
            return
        await asyncio.sleep(0.05)
    raise TimeoutError(complaint)


async def in_parallel(work, things, *, at_once):
    waiting = iter(things)

    async def worker():
        for thing in waiting:
            await work(thing)

    await asyncio.gather(*(worker() for _ in range(at_once)))
