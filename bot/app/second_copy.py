"""Notices another program that runs with this token, and settles which of the two goes on.

Discord gives every click to both, takes the first answer and refuses the other. So a copy knows of its rival
when it is beaten to a click, or when it sees itself post for a game that it has never heard of. A copy with
no table gives way at once. One with tables gives way only if it keeps being beaten.
"""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.delivery.render import custom_ids_of
from bot.screens.custom_id import decode
from bot.store.games import Games
from bot.tables.denial import DeniedError

log = logging.getLogger(__name__)

ADVICE = (
    "Another copy of the bot is running with this token and another database, so every click reaches both. "
    "Stop one of them, or give it an application of its own."
)
DEFEATS_BORNE = 10


class SecondCopy:
    """Sets `gave_way` when this copy is to stop."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._defeats = 0
        self.gave_way = asyncio.Event()

    async def beaten(self) -> None:
        """Something else has answered a click before us, or has posted in our name."""
        self._defeats += 1
        if self._defeats >= DEFEATS_BORNE or not await self._games.unfinished():
            self.gave_way.set()
        else:
            log.error(ADVICE)

    async def check_post(self, post: discord.Message) -> None:
        """Looks at a new message under the bot's own name. An answer to a click has had its own race."""
        game = 0 if post.interaction_metadata else game_of(post)
        if game and not await self._games.has(game):
            await self.beaten()


def game_of(post: discord.Message) -> int:
    """The game that a post's controls name, or 0. A rehearsal's name none."""
    for custom_id in custom_ids_of(post):
        with suppress(DeniedError):
            return decode(custom_id)[0].game
    return 0
