"""Where `vk` starts. With no arguments it runs the bot, and does not spend time on a parser."""

import gc
import io
import sys


def main() -> int:
    gc.set_threshold(10_000)  # At the default of 700, looking for cycles takes a tenth of the start.
    # Chinese must print on any console and into any pipe, whatever its code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.argv[1:]:
        from bot.cli.app import app

        return int(app())
    try:
        from bot.cli.run import run
        from bot.clock import Clock

        return run(Clock())
    except KeyboardInterrupt:  # Before the bot is up to take the signal itself.
        return 130
