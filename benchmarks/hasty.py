"""Run `vk` with a faster clock, and another allowance of requests.

    python benchmarks/hasty.py SPEED ALLOWANCE

Both are multiples of the usual. A faster clock is for counting, never for timing.
"""

import sys
from functools import partial

from bot.app import serve
from bot.cli.run_bot import run
from bot.runtime.clock import Clock
from bot.runtime.limits import Limits


class FastClock(Clock):
    """Runs so many times as fast as the wall's."""

    def __init__(self, speed):
        super().__init__()
        self.beat *= speed
        self._speed, self._origin = speed, super().wall()

    def wall(self):
        return self._origin + (super().wall() - self._origin) * self._speed

    def later(self, seconds, callback):
        return super().later(seconds / self._speed, callback)


if __name__ == "__main__":
    speed, allowance = map(int, sys.argv[1:])
    serve.Limits = partial(Limits, requests_a_second=Limits().requests_a_second * allowance)
    sys.exit(run(FastClock(speed)))
