"""Logging that an operator who is playing can safely read.

Our own lines never name a seat, a role or an order. All other text is distrusted: an exception's message,
a library's arguments, a Python warning and even a file's name can each quote a secret or a token.
"""

import logging
import sqlite3
import sys
import threading
import traceback
from itertools import takewhile
from pathlib import PurePath
from typing import Any

import discord

import engine
from bot.runtime.blame import game_of

log = logging.getLogger(__name__)

OURS = ("bot", "cogs")
ENGINE = PurePath(engine.__file__).parent
PLACES_SHOWN = 4


class DiscreetFormatter(logging.Formatter):
    """Writes a record without an exception's message or a library's values."""

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {wording(record)}"
        error = record.exc_info and record.exc_info[1]
        if not error:
            return line
        more = f". vk doctor tells more once game {game} is over" if (game := game_of(error)) else ""
        return f"{line}\n  {describe(error)}{whereabouts(error)}{more}"


def wording(record: logging.LogRecord) -> str:
    """A record's message, as far as its source can be trusted."""
    source = record.name.partition(".")[0]
    if source in OURS:
        return record.getMessage()
    if source != "discord":
        # asyncio and `warnings` write exceptions and values into the message itself.
        return f"{record.name} reported a fault"
    # Only figures are filled in: an address holds a token, or says whose DM was sent during the omen.
    # A stalled heartbeat's later lines are a stack.
    figures = tuple(each if isinstance(each, int | float) else "…" for each in record.args or ())
    template = str(record.msg).partition("\n")[0]
    return template % figures if figures else template


def describe(error: BaseException) -> str:
    """What kind of fault it was, without its message."""
    kind = type(error).__name__
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    if isinstance(error, sqlite3.Error) and hasattr(error, "sqlite_errorname"):
        return f"SQLite: {error}"  # SQLite's own messages hold no values. Python's may quote a row.
    return f"{kind} ({describe(error.__cause__)})" if error.__cause__ else kind


def whereabouts(error: BaseException) -> str:
    """Where a fault arose, short of the engine: a line of engine/roles says what somebody ordered."""
    trail = [(PurePath(at.filename), at.lineno) for at in traceback.extract_tb(error.__traceback__)]
    outside = list(takewhile(lambda place: not place[0].is_relative_to(ENGINE), trail))
    places = [f"{path.parent.name}/{path.name}:{line}" for path, line in outside[-PLACES_SHOWN:]]
    places += ["the engine"] * (len(outside) < len(trail))
    return f" at {' > '.join(places)}" if places else ""


def report_uncaught(error: BaseException | None) -> None:
    log.critical("Nothing caught this fault", exc_info=error)


def report_stray(stray: Any) -> None:
    """Logs a fault of a thread or a finalizer."""
    report_uncaught(stray.exc_value)


def set_up(level: str) -> None:
    """Sends all logging through the discreet formatter.

    The level applies to our own lines alone: at DEBUG, the libraries print whole payloads and rows.
    """
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter())
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelNamesMapping()[level]), handlers=[handler])
    for ours in OURS:
        logging.getLogger(ours).setLevel(level)
    # Python would print these four kinds by itself, in full.
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _trace: report_uncaught(error)
    threading.excepthook = sys.unraisablehook = report_stray
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no voice.
