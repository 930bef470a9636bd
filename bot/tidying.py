"""Gives back the memory that finished games and old requests leave behind."""

import ctypes
import gc
import sys

from discord.http import HTTPClient, Ratelimit

from bot.app.client import VillageHead

EVERY = 5  # Seconds.
# glibc keeps what is freed inside its heap until it is asked for it.
TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def keep_tidy(bot: VillageHead) -> None:
    """A table's parts refer to each other, so only the collector frees it, and by itself that seldom looks.

    A collection takes time for each table that is still in play, so it waits until more than that have left.
    """
    bot.clock.later(EVERY, lambda: keep_tidy(bot))
    drop_idle_buckets(bot.http)
    if bot.tables.departed > len(bot.tables):
        bot.tables.departed = 0
        gc.collect()
        if TRIM:
            TRIM(0)


def drop_idle_buckets(http: HTTPClient) -> None:
    """discord.py keeps each channel's rate limit for five minutes, and walks all of them to add one.

    A new bucket lets one request through and learns the limit from its answer. A key that ends in a colon
    names no channel: there are few of those, and all tables share them.
    """
    http._buckets = {key: each for key, each in http._buckets.items() if key.endswith(":") or is_in_use(each)}


def is_in_use(bucket: Ratelimit) -> bool:
    return bool(bucket.outgoing or bucket._pending_requests or (bucket.expires and not bucket.is_expired()))
