"""What it means when Discord does not take a request."""

import re
from enum import Enum, auto

import aiohttp
import discord

from bot.tables.outbox import Obstacle

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)  # A timeout is an OSError.


FIELD = re.compile(r"^In ([\w.]+):", re.MULTILINE)  # As discord.py lists the errors of a 50035.
UPLOAD_CODES = (400001, 40005)  # The server's uploads are limited, or the file is too large.


class Failure(Enum):
    """The kinds of failure, by what is to be done about them."""

    PASSING = auto()
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    FORBIDDEN = auto()
    BAD_PAYLOAD = auto()
    TOO_LATE = auto()
    ANSWERED = auto()


CODES = {
    10003: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    50083: Failure.MESSAGE_GONE,  # An archived thread takes no edits, but a new post opens it.
    **dict.fromkeys((50001, 50013, 160005, 50007, 50278), Failure.FORBIDDEN),
    **dict.fromkeys((10015, 10062, 50027, 30046), Failure.TOO_LATE),
    **dict.fromkeys((200000, 240000), Failure.BAD_PAYLOAD),  # AutoMod, and a harmful link.
    **dict.fromkeys(UPLOAD_CODES, Failure.BAD_PAYLOAD),
    40060: Failure.ANSWERED,
    40003: Failure.PASSING,  # DMs are being opened too fast.
}
STATUSES = {400: Failure.BAD_PAYLOAD, 413: Failure.BAD_PAYLOAD, 403: Failure.FORBIDDEN}


def failure_of(error: BaseException) -> Failure:
    """The kind of this failure. Whatever is not known to be final may pass."""
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    return CODES.get(error.code) or STATUSES.get(error.status, Failure.PASSING)


def code_of(error: BaseException) -> int:
    """Discord's error code, or 0."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def fields_of(error: BaseException) -> list[str]:
    """The paths of the fields that Discord objected to, such as `components.0.components.2.emoji`."""
    return FIELD.findall(error.text) if isinstance(error, discord.HTTPException) else []


def is_about_upload(error: BaseException) -> bool:
    """Whether the message might have been taken without its picture."""
    named = (word in field for field in fields_of(error) for word in ("attachments", "files", "image"))
    return code_of(error) in UPLOAD_CODES or getattr(error, "status", 0) == 413 or any(named)


def is_unknown_member(error: BaseException) -> bool:
    """Whether Discord says that the person is not in the server."""
    return code_of(error) == 10007


def is_stale_channel(error: BaseException) -> bool:
    """Whether it is a DM channel's id that no longer works, and not the person who refuses DMs."""
    return code_of(error) in (10003, 50001)


def obstacle_of(error: BaseException) -> Obstacle:
    """What a forbidden post says about its channel."""
    return {50001: Obstacle.NO_ACCESS, 160005: Obstacle.LOCKED}.get(code_of(error), Obstacle.FORBIDDEN)
