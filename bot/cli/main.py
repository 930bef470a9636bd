"""Where `vk` starts. With no arguments it runs the bot, and does not spend time on a parser."""

import gc
import io
import sys


def main() -> int:
    # Chinese must print on any console and into any pipe, whatever its code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(10_000)  # A click makes hundreds of objects, and the default looks for cycles every 700.
    if sys.argv[1:]:
        from bot.cli.app import app

        return int(app())
    try:
        return run_bot()
    except KeyboardInterrupt:  # Before the bot is up to take the signal itself.
        return 130


def run_bot() -> int:
    """What is imported stays for good, so the collector is kept off it, now and later."""
    gc.disable()
    from bot.cli.run_bot import run
    from bot.runtime.clock import Clock

    gc.freeze()
    gc.enable()
    return run(Clock())
