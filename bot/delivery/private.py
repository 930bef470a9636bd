"""Sends a table's private messages, each by the cheapest way that does its job.

A routine panel follows its player's last click, which is free, and goes by DM only when that cannot be. What
has to fetch somebody back goes by DM first, because an ephemeral message lights up no phone. A nudge for
which there is no request to spare, or whose DM fails for the moment, is replaced by one ping of the whole
table. Closed DMs never cause that ping: anyone can find out whose they are, and would learn who is not done.
My house always works.
"""

import asyncio
from contextlib import suppress
from enum import Enum, auto
from functools import partial

import discord

from bot.delivery import permissions
from bot.delivery.dependencies import Transport
from bot.delivery.dms import send_dm
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.follow_ups import FollowUps
from bot.delivery.refused_messages import send_what_is_taken
from bot.runtime.tasks import RetryingTask, RetryLaterError
from bot.screens import pushes
from bot.screens.screen import Private
from bot.screens.wording import Wording
from bot.tables.outbox import Push, PushKind
from bot.tables.rules import delivery_results, nudges
from bot.tables.table import Table
from engine.state import Phase

ROOM_RETRY = 15  # Seconds, for a panel that only a follow-up can bring while the channel has had its fill.


class Way(Enum):
    """How a private message can travel."""

    EPHEMERAL = auto()
    DM_FOLLOW_UP = auto()
    DM = auto()


class PrivateSender:
    """Sends one table's private messages. Those due together are one batch, which waits for no other."""

    def __init__(self, table: Table, transport: Transport) -> None:
        self._table = table
        self._transport = transport
        self._clock = transport.background.clock
        self._follow_ups = FollowUps(self._clock)
        self._play_by_dm: set[int] = set()  # Those who last used their panel there.
        self._taken: set[Push] = set()

    def keep_token(self, click: discord.Interaction, *, on_panel: bool) -> None:
        """Keeps an answered click, as a free way to reach its person."""
        self._follow_ups.keep(click)
        if on_panel:
            (self._play_by_dm.discard if click.guild_id else self._play_by_dm.add)(click.user.id)

    def forget(self, user: int) -> None:
        """Drops all that is kept of a person."""
        self._follow_ups.forget(user)
        self._play_by_dm.discard(user)

    def flush(self) -> None:
        """Starts on the pushes that have fallen due."""
        self._taken.intersection_update(self._table.state.outbox.pushes)
        if batch := [push for push in self._due() if push not in self._taken]:
            self._taken.update(batch)
            unsent = list(batch)

            async def send_batch() -> None:
                await self._send_batch(batch, unsent)

            RetryingTask(self._transport.background, send_batch).ask()

    def _due(self) -> list[Push]:
        """The pushes that may go out now, by seat, which says nothing of roles."""
        table, owed = self._table, self._table.state.outbox.pushes
        due = (push for push in owed if table.open_phase or push.kind is PushKind.CANNOT_POST)
        return sorted(due, key=lambda push: push.seat)

    async def _send_batch(self, batch: list[Push], unsent: list[Push]) -> None:
        """Sends what is `unsent`, and strikes off the rest. It raises if any is to be tried again."""
        unheard = [push for push in unsent if push.kind is PushKind.NUDGE]

        async def send(push: Push) -> None:
            await self._transport.background.give_way()
            if await self._push(push) and push in unheard:
                unheard.remove(push)
            unsent.remove(push)

        async def ping() -> None:
            if missed := unheard.copy():
                unheard.clear()
                await self._table.commit_if_open(nudges.ping_table, missed)

        too_slow = self._clock.later(self._clock.beat, lambda: self._transport.background.spawn(ping()))
        errors = await asyncio.gather(*map(send, unsent.copy()), return_exceptions=True)
        too_slow.cancel()
        await ping()
        sent = [push for push in batch if push not in unsent and push in self._table.state.outbox.pushes]
        if sent:
            await self._table.commit_if_open(delivery_results.pushed, sent)
        for error in filter(None, errors):
            raise error

    async def _push(self, push: Push) -> bool:
        """Tries each way in turn. False if no DM has come, though its person may well take DMs."""
        person = (
            self._table.state.roster[push.seat].person if push in self._table.state.outbox.pushes else None
        )
        if person is None:
            return True
        language = (await self._transport.profiles.get(person.id)).language or person.language
        wording = Wording([language], self._table.state)
        if (screen := self._word(push, wording)) is None:
            return True
        trouble: BaseException | None = None
        is_closed = False
        for way in self._ways(push, person.id):
            shown = pushes.with_dms_closed(screen, wording) if is_closed else screen
            try:
                if await self._send(way, person.id, shown, wording, push.nonce):
                    if way is not Way.EPHEMERAL and self._is_omen and person.id not in self._play_by_dm:
                        with suppress(*UNDELIVERED):  # It is too short to risk a DM that is muted.
                            await self._send(Way.EPHEMERAL, person.id, screen, wording, push.nonce)
                    return is_closed or way is not Way.EPHEMERAL
                if way is Way.EPHEMERAL and self._follow_ups.reaches(person.id, in_dm=False):
                    trouble = trouble or RetryLaterError(ROOM_RETRY)
            except UNDELIVERED as error:
                is_closed |= way is Way.DM and failure_of(error) is Failure.FORBIDDEN
                trouble = error if failure_of(error) is Failure.PASSING else trouble
        if trouble and push.kind is not PushKind.NUDGE:
            raise trouble
        return is_closed

    @property
    def _is_omen(self) -> bool:
        phase = self._table.open_phase
        return phase is not None and phase.village.phase is Phase.OMEN and not self._table.state.practice

    def _ways(self, push: Push, user: int) -> tuple[Way, ...]:
        """The ways to try for this push, in order."""
        state = self._table.state
        if push.kind is PushKind.NUDGE and self._transport.budget.is_tight and not state.settings.is_slow:
            return (Way.DM_FOLLOW_UP,)
        if (
            push.kind is not PushKind.PANEL
            or self._is_omen
            or (state.settings.is_slow and not state.practice)
        ):
            return Way.DM_FOLLOW_UP, Way.DM, Way.EPHEMERAL
        if user in self._play_by_dm:
            return Way.DM_FOLLOW_UP, Way.EPHEMERAL, Way.DM
        return Way.EPHEMERAL, Way.DM_FOLLOW_UP, Way.DM

    async def _send(self, way: Way, user: int, screen: Private, wording: Wording, nonce: str) -> bool:
        """Sends the screen by one way. False if that way is not open."""
        in_dm = way is not Way.EPHEMERAL
        if way is Way.DM:
            send = partial(send_dm, self._transport, user, nonce=nonce)
        elif self._follow_ups.book(user, in_dm=in_dm):
            send = partial(self._follow_ups.send, user, in_dm=in_dm)
        else:
            return False
        screen = pushes.with_way_back(screen, self._table.state, wording) if in_dm else screen
        await send_what_is_taken(send, self._transport.commands.apply(screen), wording.say("notice-refused"))
        return True

    def _word(self, push: Push, wording: Wording) -> Private | None:
        """The push's screen, or None if it has nothing to say any more."""
        state, phase = self._table.state, self._table.open_phase
        if push not in state.outbox.pushes:
            return None
        if push.kind is PushKind.CANNOT_POST:
            cause = permissions.explain(self._transport.client, state, state.outbox.obstacle, wording)
            return Private(cause) if state.hold.blocked else None
        if phase is None:
            return None
        return pushes.pushed_panel(state, phase.view(push.seat), push, wording, self._clock.now())
