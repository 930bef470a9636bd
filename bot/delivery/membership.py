"""Whether someone who plays from their DM is still in the game's server.

Without a privileged intent Discord does not say when a member is removed, and a DM's buttons go on working.
So the bot asks. A click in the server is proof too, and proof is kept for a while, to spare requests.
"""

import asyncio
from weakref import WeakKeyDictionary

from bot.delivery.dependencies import Transport
from bot.delivery.failures import UNDELIVERED, is_unknown_member
from bot.tables.table import Table

PROOF_LIFE = 600  # Seconds: longer than a round, so that a ballot on the post covers the next one.
PATIENCE = 1  # Seconds for Discord's answer, since a click is waiting.


class Membership:
    """When each table's people were last known to be in its server."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._proof: WeakKeyDictionary[Table, dict[int, float]] = WeakKeyDictionary()

    def note(self, table: Table, user: int) -> None:
        """Takes the user to be in the table's server now."""
        self._proof.setdefault(table, {})[user] = self._transport.background.clock.wall()

    async def has_left(self, table: Table, user: int, *, ask_anew: bool) -> bool:
        """True only on Discord's word: if it does not answer, the player is not made to pay for that."""
        client, now = self._transport.client, self._transport.background.clock.wall()
        guild, proof = client.get_guild(table.state.guild or 0), self._proof.get(table, {})
        if guild is None or (not ask_anew and now - proof.get(user, 0) < PROOF_LIFE):
            return False
        try:
            async with asyncio.timeout(PATIENCE):
                await self._transport.budget.first()
                # Cancelling a request that is waiting out a global 429 would hang all later ones.
                await asyncio.shield(guild.fetch_member(user))
        except UNDELIVERED as error:
            if is_unknown_member(error):
                proof.pop(user, None)
                return True
        self.note(table, user)
        return False
