"""Run `vk`, and print how long each garbage collection stops it.

    python benchmarks/watched.py SECONDS

After so many seconds a full collection is forced, so that a run cannot pass by ending before one is due.
"""

import gc
import os
import re
import sys
import threading
import time

from bot.cli.run_bot import run
from bot.runtime.clock import Clock

FULL = 2  # The oldest generation.
WORTH_NOTING = 0.002  # Seconds.


def pauses_in(output, *, full):
    """The seconds that each full collection took, or each young one that was worth noting."""
    found = re.findall(r"^Collected generation (\d) in ([\d.]+) s$", output, re.MULTILINE)
    return [float(seconds) for generation, seconds in found if (int(generation) == FULL) == full]


class Stopwatch:
    began = 0

    def __call__(self, moment, facts):
        if moment == "start":
            self.began = time.perf_counter()
        elif (seconds := time.perf_counter() - self.began) > WORTH_NOTING or facts["generation"] == FULL:
            os.write(1, f"Collected generation {facts['generation']} in {seconds:.4f} s\n".encode())


if __name__ == "__main__":
    gc.callbacks.append(Stopwatch())
    forcing = threading.Timer(float(sys.argv[1]), gc.collect)
    forcing.daemon = True
    forcing.start()
    sys.exit(run(Clock()))
