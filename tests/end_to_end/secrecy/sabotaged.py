"""Runs the real `vk` with an engine that fails once, spilling the game in each way that Python reports."""

import asyncio
import gc
import logging
import os
import sys
import threading
import warnings
from pathlib import Path

import pytest

from bot.app import logs
from bot.cli.main import main
from engine.roles import medium

read_omens = medium.read_omens


def spill(game):
    raise ValueError(repr(game))


async def spill_unheard(game):
    spill(game)


class Litter:
    def __init__(self, game):
        self.game = game

    def __del__(self):
        spill(self.game)


def fail_once(game):
    medium.read_omens = read_omens
    Path("seed").write_text(str(game.seed), encoding="utf-8")
    loop = asyncio.get_running_loop()
    loop.create_task(spill_unheard(game))  # noqa: RUF006 (nobody is to retrieve its exception)
    loop.call_soon(spill, game)
    loop.call_soon(gc.collect)
    threading.Thread(target=spill, args=(game,)).start()
    warnings.warn(repr(game), stacklevel=1)
    Litter(game)
    spill(game)


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[3]))
    from tests.support import deals

    deals.load_dice(pytest.MonkeyPatch())
    medium.read_omens = fail_once
    if sys.argv.pop() == "careless":
        logs.set_up = lambda _: logging.basicConfig(level=os.environ["VK_LOG_LEVEL"])
    sys.exit(main())
