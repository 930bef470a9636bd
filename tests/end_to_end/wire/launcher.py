"""The real program on a faster clock, which it shares with the stand-in.

time = SharedTime.create(folder / "time", speed=30)
async with StandIn(clock=time) as standin, BotProcess(standin, time.argv, folder) as bot:
    ...
"""

import mmap
import struct
import sys
import time
from pathlib import Path

from bot.runtime.clock import Clock

LAYOUT = struct.Struct("3d")  # When it began, its speed, and the seconds jumped.
REAL_BEAT = 0.5  # Seconds. With a shorter one, a busy machine would look like a sleeping one.


class SharedTime:
    """Call it for the wall time. It lives in a mapped file, so a jump reaches a running process at once."""

    def __init__(self, path):
        self.argv = [sys.executable, __file__, path]
        with Path(path).open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), LAYOUT.size)
        self._origin, self.speed, _ = LAYOUT.unpack(self._memory)

    @classmethod
    def create(cls, path, *, speed):
        path.write_bytes(LAYOUT.pack(time.time(), speed, 0))
        return cls(path)

    def __call__(self):
        return self._origin + (time.time() - self._origin) * self.speed + LAYOUT.unpack(self._memory)[2]

    def jump(self, seconds):
        """No timer notices, as when a laptop sleeps."""
        jumped = LAYOUT.unpack(self._memory)[2] + seconds
        self._memory[:] = LAYOUT.pack(self._origin, self.speed, jumped)


class FastClock(Clock):
    """Every wait is shorter, also the one before a slow reply is deferred."""

    def __init__(self, shared):
        super().__init__(max(Clock().beat, REAL_BEAT * shared.speed), wall=shared)
        self._shared = shared

    def later(self, seconds, callback):
        return super().later(seconds / self._shared.speed, callback)


if __name__ == "__main__":
    from bot.cli.run_bot import run

    sys.exit(run(FastClock(SharedTime(sys.argv[1]))))
