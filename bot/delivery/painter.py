"""The process that draws, hired when there is work and sent home when there is none.

Drawing there never holds up a click, its memory goes back to the system when it leaves, and an avatar that
crashes a decoder costs a portrait and not the bot. A process pool would leave a worker behind after a kill.
"""

import asyncio
import os
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from threading import Timer

from bot.picture.scene import Job
from bot.runtime.tasks import Background, RetryingTask

COMMAND = (sys.executable, "-P", "-W", "ignore", "-m", "bot.picture")  # Pillow warns of odd avatars.
PATIENCE = 10.0  # Seconds for one job, a start on a slow machine included.
STAYS = 300  # Seconds after its last job: from dusk to dawn, at any pace but the slow ones.


def hire() -> Popen[bytes]:
    """It imports from where the bot does, is not given the token, and is out of reach of Ctrl-C."""
    inherited = {name: value for name, value in os.environ.items() if name.upper() != "DISCORD_TOKEN"}
    environment = inherited | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return Popen(COMMAND, stdin=PIPE, stdout=PIPE, env=environment, start_new_session=True)


class Painter:
    """One thread talks to the process, so a job that is called off is either dropped or seen through."""

    def __init__(self, background: Background) -> None:
        self._process: Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, "painter")
        self._leaving = RetryingTask(background, self._leave)

    async def do(self, job: Job, *subjects: object) -> bytes | None:
        """Raises if the process dies or hangs at it. The next job gets a new one."""
        self._leaving.after(STAYS)
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, job, *subjects)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.kill()  # The thread may be waiting for its answer.
        self._thread.shutdown()
        self._dismiss()

    async def _leave(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._dismiss)

    def _exchange(self, job: Job, *subjects: object) -> bytes | None:
        if self._process is None or self._process.poll() is not None:
            self._dismiss()
            self._process = hire()
        jobs, pictures = self._process.stdin, self._process.stdout
        assert jobs
        assert pictures
        watchdog = Timer(PATIENCE, self._process.kill)
        watchdog.start()
        try:
            pickle.dump((job, *subjects), jobs)
            jobs.flush()
            picture: bytes | None = pickle.load(pictures)
        except Exception:
            self._dismiss()
            raise
        finally:
            watchdog.cancel()
        return picture

    def _dismiss(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # Closes its pipes, which may be broken, and waits for it.
                process.kill()
