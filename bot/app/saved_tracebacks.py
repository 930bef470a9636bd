"""Keeps the traceback of a game's fault with that game, since the log must not show it while they play."""

import asyncio
import logging
import traceback
from pathlib import PurePath

from bot.app.logs import ENGINE, describe
from bot.runtime.blame import game_of
from bot.runtime.tasks import Background
from bot.store.games import Games


class TracebackSaver(logging.Handler):
    """Saves every logged fault that is tied to a game, for `vk doctor`."""

    def __init__(self, background: Background, games: Games) -> None:
        super().__init__(logging.WARNING)
        self._background, self._games = background, games
        self._loop = asyncio.get_running_loop()

    def emit(self, record: logging.LogRecord) -> None:
        if (error := record.exc_info and record.exc_info[1]) and (game := game_of(error)):
            for fault in error.exceptions if isinstance(error, BaseExceptionGroup) else [error]:
                keeping = self._games.keep_fault(game, in_full(fault))
                # It may be logged in a thread.
                self._loop.call_soon_threadsafe(self._background.spawn, keeping)


def in_full(error: BaseException) -> str:
    """Every frame. The message is kept only if it is the engine's, which knows no player's name or words."""
    frames = traceback.extract_tb(error.__traceback__)
    is_engines = bool(frames) and PurePath(frames[-1].filename).is_relative_to(ENGINE)
    return "".join(frames.format()) + (f"{type(error).__name__}: {error}" if is_engines else describe(error))
