"""Measures the real bot against a stand-in for Discord, and prints a Markdown table.

To profile the bot, name a command that attaches to it. It runs beside each bot process that is started:

    BENCH_PROFILER="py-spy record --nonblocking -o {part}-{pid}.svg --pid {pid}" python -m benchmarks click
"""

import argparse
import asyncio
import gc
import os
import platform
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.figures import HEADING
from benchmarks.parts import archive, clicks, controls, dawn, load, rounds, size, terminal

PARTS = {
    "click": clicks.click,
    "saturated": clicks.saturated,
    "requests": rounds.requests,
    "dawn": dawn.dawn,
    "roll-call": dawn.roll_call,
    "archive": archive.archive,
    "simulate": terminal.simulate,
    "controls": controls.controls,
    "cold": terminal.cold,
    "tenfold": size.tenfold,
    "load": load.load,
}


def arguments():
    listing = "\n".join(f"  {name:10} {part.__doc__.splitlines()[0]}" for name, part in PARTS.items())
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=__doc__,
        epilog=f"parts:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all of them")
    parser.add_argument("--skip", action="append", default=[], choices=PARTS, metavar="PART")
    parser.add_argument("--quick", action="store_true", help="a small scale, for trying it out")
    given = parser.parse_args()
    if unknown := [name for name in given.parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}. Choose from {', '.join(PARTS)}")
    return given


async def measure(name, *, quick):
    with tempfile.TemporaryDirectory(prefix="vk-bench-") as folder:
        async with Bench(name, Path(folder), quick=quick) as bench:
            async for figure in PARTS[name](bench):
                print(figure.row(name), flush=True)


def main():
    given, seconds = arguments(), {}
    sys.stdout.reconfigure(encoding="utf-8")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    scale = "quick scale: the targets are set for the full one" if given.quick else "full scale"
    print(f"{machine}, Python {platform.python_version()}, {scale}.\n\n{HEADING}", flush=True)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program starts from compiled files.
    gc.disable()  # A pause of this process would be counted against the bot.
    for name in given.parts or PARTS:
        if name not in given.skip:
            began = time.perf_counter()
            asyncio.run(measure(name, quick=given.quick))
            gc.collect()
            seconds[name] = time.perf_counter() - began
    print("\nTook: " + ", ".join(f"{name} {taken:.0f} s" for name, taken in seconds.items()) + ".")


if __name__ == "__main__":
    main()
