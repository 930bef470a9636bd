"""Subscribes to the tables, and sends out what each one owes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.delivery.buried_by_chat import ChatFollower
from bot.delivery.dependencies import Transport
from bot.delivery.live_panels import LivePanels
from bot.delivery.live_post import LiveEditor
from bot.delivery.outages import OutageGuard
from bot.delivery.pictures import TablePictures
from bot.delivery.private import PrivateSender
from bot.delivery.public import PublicSender
from bot.delivery.roll_call_edits import RollCallEditor
from bot.tables.table import Table


class TableDelivery:
    """One table's ways out (posts, edits and private messages), and what watches them."""

    def __init__(self, table: Table, transport: Transport) -> None:
        self._table = table
        self.live = LiveEditor(table, transport)
        self.outages = OutageGuard(table, transport, self.live)
        self.chat = ChatFollower(table, transport)
        self.pictures = TablePictures(table, transport.pictures, transport.background)
        self.public = PublicSender(table, transport, self.live, self.outages, self.pictures)
        self.private = PrivateSender(table, transport)
        self.live_panels = LivePanels(table, transport)
        self.roll_call = RollCallEditor(table, transport, self.live.posts, self.pictures)

    def clicked(self, click: discord.Interaction, *, answered: bool, on_panel: bool) -> None:
        """Learns from a click on the table whether players can act, and keeps its token."""
        is_player = self._table.state.roster.seat_of(click.user.id)
        if answered:
            self.outages.answered(click)
            self.public.clicked()
            if is_player:
                self.private.keep_token(click, on_panel=on_panel)
        elif is_player:
            self.outages.unanswered()

    def flush(self) -> None:
        """Starts sending whatever is owed."""
        if not self.public.held:
            self.public.flush()
            self.private.flush()
            self.live.flush()
            self.roll_call.flush()
            self.live_panels.flush()


class Dispatcher:
    """Keeps a delivery for each busy table, and flushes it after every commit."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._deliveries: dict[int, TableDelivery] = {}
        self._answering: dict[asyncio.Task[object] | None, set[Table]] = {}

    def of(self, table: Table) -> TableDelivery:
        """The table's delivery. Nothing is kept for one that has closed."""
        delivery = self._deliveries.get(table.state.id) or TableDelivery(table, self._transport)
        if not table.is_closed:
            self._deliveries[table.state.id] = delivery
        return delivery

    def flush(self, table: Table) -> None:
        """Sends what the table owes: now, or if the caller is answering a click, right after that."""
        if (later := self._answering.get(asyncio.current_task())) is None:
            self.of(table).flush()
        else:
            later.add(table)

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Puts off this task's flushes until the end, since a click's answer may redraw a post for free."""
        task = asyncio.current_task()
        self._answering[task] = set()
        try:
            yield
        finally:
            for table in self._answering.pop(task):
                self.flush(table)

    def on_commit(self, table: Table) -> None:
        """Flushes a table that has changed, and lets go of one that has closed."""
        if table.is_closed:
            self._deliveries.pop(table.state.id, None)
        else:
            self.flush(table)

    def on_wake(self, table: Table) -> None:
        """Takes up a table's delivery, in a task of its own so that a fault stays at that table."""

        async def catch_up() -> None:
            delivery = self.of(table)
            delivery.public.reconnected()
            delivery.pictures.prepare()
            delivery.flush()

        self._transport.background.spawn(catch_up())

    async def may_close(self, table: Table) -> bool:
        """Whether the table's players could reach the phase whose time is up. If not, it has been held."""
        return await self.of(table).outages.confirm()

    def on_forget(self, table: Table, user: int) -> None:
        """Drops the user's portrait and click tokens."""
        delivery = self.of(table)
        delivery.pictures.portraits.pop(user, None)
        delivery.private.forget(user)
        delivery.live_panels.forget(user)
