"""A bot in a process of its own, pointed at a stand-in."""

import asyncio
import contextlib
import os
import signal

import psutil

from .feed import PATIENCE

# Time for the stand-in to read what a dead process had already written to its sockets.
LAST_WORDS_SECONDS = 0.05


class BotProcess:
    """`async with` starts it and in the end kills it. It can be started again, on the same database.

    Under `folder` go the database, the output of every run, and an empty folder to run in.
    `env` adds to the environment; a value of None removes that variable.
    """

    def __init__(self, standin, argv, folder, *, database=None, env=None):
        self.standin, self.argv, self.env = standin, [str(word) for word in argv], env or {}
        self.database = database or folder / "village.db"
        self._log, self._cwd = folder / "output.log", folder / "cwd"
        self._cwd.mkdir(parents=True, exist_ok=True)
        self._process = None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def rss(self):
        """Resident memory in bytes."""
        return psutil.Process(self.pid).memory_info().rss

    @property
    def cpu_seconds(self):
        return sum(psutil.Process(self.pid).cpu_times()[:2])

    async def launch(self):
        """Start it without waiting: for a run that is expected to refuse."""
        assert not self.running, "it is already running"
        # Neither the developer's own settings nor their proxy may lead the bot away from the stand-in.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("VK_") and not name.lower().endswith("_proxy")
        }
        own = {"VK_DATABASE": str(self.database), "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
        env = inherited | self.standin.environment | own | self.env
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.argv,
                cwd=self._cwd,
                env={name: value for name, value in env.items() if value is not None},
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Start it, and wait until it has identified. From then on clicks reach it."""
        gateway = self.standin.gateway
        before = gateway.identifies
        await self.launch()
        identified = asyncio.create_task(
            gateway.until(lambda: gateway.identifies > before and gateway.connected)
        )
        exited = asyncio.create_task(self._process.wait())
        done, pending = await asyncio.wait(
            (identified, exited), timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED
        )
        for task in pending:
            task.cancel()
        assert identified in done, (
            f"it did not connect (exit code {self._process.returncode}):\n{self.output}"
        )

    async def exited(self, *, within=PATIENCE):
        """Wait for it to end, and return its exit code."""
        code = await asyncio.wait_for(self._process.wait(), within)
        await asyncio.sleep(LAST_WORDS_SECONDS)
        self.standin.gateway.forget_unlinked()
        if not self.standin.gateway.sessions:
            self.standin.interactions.abandon()
        return code

    async def kill(self):
        """kill -9."""
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                self._process.kill()
            await self.exited()

    async def terminate(self):
        """SIGTERM. Returns the exit code."""
        self._process.terminate()
        return await self.exited()

    async def interrupt(self):
        """Ctrl-C. Returns the exit code."""
        self._process.send_signal(signal.SIGINT)
        return await self.exited()

    def freeze(self):
        """SIGSTOP, as when a laptop's lid is shut."""
        psutil.Process(self.pid).suspend()

    def thaw(self):
        psutil.Process(self.pid).resume()
