"""Pushes panels to players: where each last used theirs while that click's token lives, else by DM.

A push that fails is never mentioned in the channel. My house always works.
"""

import asyncio
from typing import TYPE_CHECKING, NamedTuple

import discord

from bot.delivery import permissions, render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.runtime.tasks import RetryingTask
from bot.screens.panel import panel
from bot.screens.screen import Private
from bot.screens.wording import Wording
from bot.tables.outbox import Errand, Push
from bot.tables.rules import delivery_results
from bot.tables.state import Stage

if TYPE_CHECKING:
    from bot.app.client import VillageHead
    from bot.tables.table import Table

TOKEN_LIFE = 14 * 60  # A minute short of Discord's.


class Line(NamedTuple):
    """A way to reach a person for free: follow-ups to one of their clicks."""

    webhook: discord.Webhook
    in_dm: bool
    ends_at: float


async def send_dm(bot: "VillageHead", user: int, screen: Private, nonce: str) -> None:
    """A DM channel is opened once and remembered, because opening many at once gets a bot blocked."""
    channel = (await bot.profiles.get(user)).dm_channel
    if channel is None:
        await bot.budget.when_free()
        channel = (await bot.create_dm(discord.Object(user))).id
        await bot.profiles.set_dm_channel(user, channel)
    dm = bot.get_partial_messageable(channel)
    await bot.budget.when_free()
    try:
        await dm.send(**render.new_message(screen), nonce=nonce)
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.BAD_PAYLOAD:
            raise
        await bot.budget.when_free()
        await dm.send(**render.new_message(render.plain(screen, "…")), nonce=nonce)


class Messenger:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._bot = table.bot
        self._favourite: dict[int, Line] = {}  # Where each person last used their panel.
        self._spare: dict[int, Line] = {}  # Their last other click.
        self._sent: list[Push] = []
        self._tried: list[Push] = []
        self._pushing = RetryingTask(self._bot.background, self._push_all)

    def heard(self, click: discord.Interaction, *, on_panel: bool) -> None:
        """Called once a click has been answered, since a follow-up needs that."""
        user, line = (
            click.user.id,
            Line(click.followup, not click.guild_id, self._bot.clock.wall() + TOKEN_LIFE),
        )
        favourite = self._favourite.get(user)
        if on_panel or self._table.record.practice or (favourite and favourite.in_dm == line.in_dm):
            self._favourite[user] = line
            self._spare.pop(user, None)
        else:
            self._spare[user] = line

    def forget(self, user: int) -> None:
        self._favourite.pop(user, None)
        self._spare.pop(user, None)

    def set_out(self) -> None:
        """A new push does not wait out the delay that somebody else's failed one has earned."""
        if any(push not in self._tried for push in self._due()):
            self._pushing.hurry()

    def _due(self) -> list[Push]:
        """Nothing shows before its post. The order is by seat, which says nothing of roles."""
        record = self._table.record
        due = (
            push for push in record.pushes if record.hourglass.announced or push.errand is Errand.CANNOT_POST
        )
        return sorted(due, key=lambda push: push.seat)

    async def _push_all(self) -> None:
        self._tried = self._due()
        fresh = [push for push in self._tried if push not in self._sent]
        outcomes = await asyncio.gather(*map(self._push, fresh), return_exceptions=True)
        self._sent += [push for push, error in zip(fresh, outcomes, strict=True) if error is None]
        if any(push in self._sent for push in self._table.record.pushes):
            await self._table.change(delivery_results.pushed, self._sent)
        self._sent = []
        for error in outcomes:
            if error:
                raise error

    async def _push(self, push: Push) -> None:
        person = self._table.record[push.seat].person
        if person is None:
            return
        language = (await self._bot.profiles.get(person.id)).language or person.language
        screen = self._word(push, Wording([language], self._table.record))
        if screen is None or await self._follow_up(self._favourite, person.id, screen):
            return
        if self._bot.budget.is_tight and await self._follow_up(self._spare, person.id, screen):
            return
        try:
            await send_dm(self._bot, person.id, screen, push.nonce)
        except UNDELIVERED as error:
            failure = failure_of(error)
            if failure is Failure.CHANNEL_GONE:
                await self._bot.profiles.set_dm_channel(person.id, None)
            if not await self._follow_up(self._spare, person.id, screen) and failure is Failure.PASSING:
                raise

    def _word(self, push: Push, wording: Wording) -> Private | None:
        record = self._table.record
        if push not in record.pushes:
            return None
        if push.errand is Errand.CANNOT_POST:
            needs = permissions.missing_now(self._bot, record.guild, record.channel)
            names = [wording.label(f"denied-{name}") for name in needs]
            key = "notice-cannot-post" if needs else "notice-locked-out"
            return Private(wording.say(key, channel=f"<#{record.channel}>", permissions=names))
        if record.stage is not Stage.PLAYING:
            return None
        note = wording.say("panel-errand", errand=push.errand) if push.errand is not Errand.PANEL else ""
        return panel(record, self._table.view(push.seat), wording.languages[0], note=note)

    async def _follow_up(self, lines: dict[int, Line], user: int, screen: Private) -> bool:
        line = lines.get(user)
        if line is None or self._bot.clock.wall() >= line.ends_at:
            return False
        try:
            await line.webhook.send(**render.new_message(screen), ephemeral=not line.in_dm)
        except UNDELIVERED:
            return False
        return True
