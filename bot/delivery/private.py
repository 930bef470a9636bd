"""Pushes panels to players: where each last used theirs while that click's token lives, else by DM.

A push that fails is never mentioned in the channel. My house always works.
"""

import asyncio
from typing import NamedTuple

import discord

from bot.delivery import permissions, render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.transport import TOKEN_LIFE, Transport, report
from bot.runtime.tasks import RetryingTask
from bot.screens.panel import panel
from bot.screens.screen import Private
from bot.screens.wording import Wording
from bot.tables.outbox import Push, PushKind
from bot.tables.rules import delivery_results
from bot.tables.table import Table


class FollowUp(NamedTuple):
    """A way to reach a person for free: follow-ups to one of their clicks."""

    webhook: discord.Webhook
    in_dm: bool
    expires_at: float


async def send_dm(transport: Transport, user: int, screen: Private, nonce: str) -> None:
    """Sends a DM. Its channel is opened once and remembered, since opening many gets a bot blocked."""
    channel = (await transport.profiles.get(user)).dm_channel
    if channel is None:
        await transport.budget.when_free()
        channel = (await transport.client.create_dm(discord.Object(user))).id
        await transport.profiles.set_dm_channel(user, channel)
    dm = transport.client.get_partial_messageable(channel)
    await transport.budget.when_free()
    try:
        await dm.send(**render.new_message(screen), nonce=nonce)
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.BAD_PAYLOAD:
            raise
        await transport.budget.when_free()
        await dm.send(**render.new_message(render.plain(screen, "…")), nonce=nonce)


class PrivateSender:
    """Sends one table's private messages."""

    def __init__(self, table: Table, transport: Transport) -> None:
        self._table = table
        self._transport = transport
        self._clock = transport.background.clock
        self._favourite: dict[int, FollowUp] = {}  # Where each person last used their panel.
        self._spare: dict[int, FollowUp] = {}  # Their last other click.
        self._sent: list[Push] = []
        self._tried: list[Push] = []
        self._pushing = RetryingTask(self._transport.background, self._push_all)

    def keep_token(self, click: discord.Interaction, *, on_panel: bool) -> None:
        """Keeps an answered click, as a free way to reach its person."""
        user, token = (
            click.user.id,
            FollowUp(click.followup, not click.guild_id, self._clock.wall() + TOKEN_LIFE),
        )
        favourite = self._favourite.get(user)
        if on_panel or self._table.state.practice or (favourite and favourite.in_dm == token.in_dm):
            self._favourite[user] = token
            self._spare.pop(user, None)
        else:
            self._spare[user] = token

    def forget(self, user: int) -> None:
        """Drops a person's tokens."""
        self._favourite.pop(user, None)
        self._spare.pop(user, None)

    def flush(self) -> None:
        """Starts on any new push, without waiting out the delay that another's failure has earned."""
        if any(push not in self._tried for push in self._due()):
            self._pushing.hurry()

    def _due(self) -> list[Push]:
        """The pushes that may go out now, by seat, which says nothing of roles."""
        table = self._table
        due = (
            push
            for push in table.state.outbox.pushes
            if table.open_phase or push.kind is PushKind.CANNOT_POST
        )
        return sorted(due, key=lambda push: push.seat)

    async def _push_all(self) -> None:
        self._tried = self._due()
        fresh = [push for push in self._tried if push not in self._sent]
        outcomes = await asyncio.gather(*map(self._push, fresh), return_exceptions=True)
        self._sent += [push for push, error in zip(fresh, outcomes, strict=True) if error is None]
        if any(push in self._sent for push in self._table.state.outbox.pushes):
            await report(self._table, delivery_results.pushed, self._sent)
        self._sent = []
        for error in outcomes:
            if error:
                raise error

    async def _push(self, push: Push) -> None:
        person = self._table.state.roster[push.seat].person
        if person is None:
            return
        language = (await self._transport.profiles.get(person.id)).language or person.language
        screen = self._word(push, Wording([language], self._table.state))
        if screen is None or await self._follow_up(self._favourite, person.id, screen):
            return
        if self._transport.budget.is_tight and await self._follow_up(self._spare, person.id, screen):
            return
        try:
            await send_dm(self._transport, person.id, screen, push.nonce)
        except UNDELIVERED as error:
            failure = failure_of(error)
            if failure is Failure.CHANNEL_GONE:
                await self._transport.profiles.set_dm_channel(person.id, None)
            if not await self._follow_up(self._spare, person.id, screen) and failure is Failure.PASSING:
                raise

    def _word(self, push: Push, wording: Wording) -> Private | None:
        state = self._table.state
        if push not in state.outbox.pushes:
            return None
        if push.kind is PushKind.CANNOT_POST:
            needs = permissions.missing_now(self._transport.client, state.guild, state.channel)
            names = [wording.label(f"denied-{name}") for name in needs]
            key = "notice-cannot-post" if needs else "notice-locked-out"
            return Private(wording.say(key, channel=f"<#{state.channel}>", permissions=names))
        if (phase := self._table.open_phase) is None:
            return None
        note = wording.say("panel-errand", errand=push.kind) if push.kind is not PushKind.PANEL else ""
        return panel(state, phase.view(push.seat), wording.languages[0], note=note)

    async def _follow_up(self, tokens: dict[int, FollowUp], user: int, screen: Private) -> bool:
        token = tokens.get(user)
        if token is None or self._clock.wall() >= token.expires_at:
            return False
        try:
            await token.webhook.send(**render.new_message(screen), ephemeral=not token.in_dm)
        except UNDELIVERED:
            return False
        return True
