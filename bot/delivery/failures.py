"""What it means when Discord does not take a request."""

from enum import Enum, auto

import aiohttp
import discord

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)  # A timeout is an OSError.


class Failure(Enum):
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
    40060: Failure.ANSWERED,
    40003: Failure.PASSING,  # DMs are being opened too fast.
}
STATUSES = {400: Failure.BAD_PAYLOAD, 413: Failure.BAD_PAYLOAD, 403: Failure.FORBIDDEN}


def failure_of(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    return CODES.get(error.code) or STATUSES.get(error.status, Failure.PASSING)
