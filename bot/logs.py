"""Logging that an operator who is playing can safely read."""

import logging
import sqlite3
import traceback
from pathlib import PurePath
from typing import Any

import discord


class DiscreetFormatter(logging.Formatter):
    """An exception's message may quote a role, an order or a token, so only its type and place are given."""

    def formatException(self, ei: Any) -> str:  # noqa: N802
        _, error, trace = ei
        places = (
            f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno}"
            for frame in traceback.extract_tb(trace)[-4:]
        )
        return f"  {describe(error)} at {' > '.join(places)}"


def describe(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    if isinstance(error, sqlite3.Error):
        return f"SQLite: {error}"
    return (
        f"{type(error).__name__} ({describe(error.__cause__)})" if error.__cause__ else type(error).__name__
    )


def set_up(level: str) -> None:
    """The level applies to our own lines alone: at DEBUG, the libraries print whole payloads and rows."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelNamesMapping()[level]), handlers=[handler])
    for ours in ("bot", "cogs"):
        logging.getLogger(ours).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no voice.
