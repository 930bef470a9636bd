"""Keeps panels up to date with an open team's orders, a ballot cast on the post, and the roll call's reading.

A panel is edited through the token of the click that drew it, which costs no rate-limited request, and
changes that come close together share one edit. At night only its box is redrawn, so a menu that is open
stays open. What prompts an edit is part of the reader's own view, so nobody else's screen stirs.
"""

from contextlib import suppress
from typing import NamedTuple

import discord

from bot.delivery import render
from bot.delivery.click_tokens import Token
from bot.delivery.dependencies import Transport
from bot.delivery.failures import UNDELIVERED
from bot.runtime.tasks import RetryingTask
from bot.screens.panel import panel
from bot.tables.table import Table
from data.kinds import Language, Verb
from engine.choices import Draft, is_open
from engine.day.stories import is_sealed
from engine.state import BALLOTS, Phase
from engine.view import View

GATHER = 2  # Seconds.


class Drawn(NamedTuple):
    """A panel that is on somebody's screen as the answer to their click."""

    token: Token[discord.Interaction]
    language: Language
    view: View
    draft: Draft | None


class LivePanels:
    """The panel that each of one table's players is looking at, where it can go stale."""

    def __init__(self, table: Table, transport: Transport) -> None:
        self._table = table
        self._transport = transport
        self._clock = transport.background.clock
        self._drawn: dict[int, Drawn] = {}
        self._is_due = False
        self._redrawing = RetryingTask(transport.background, self._redraw_stale)

    def keep(self, click: discord.Interaction, language: Language, view: View, draft: Draft | None) -> None:
        """Follows the panel that has answered this click, if it shows anything that can go stale.

        One that awaits the reading is worded to stay true, so a busy bot leaves it.
        """
        awaits_reading = not self._transport.budget.is_tight and is_open(view, Verb.SAY_NOTHING)
        if view.team_orders or view.village.phase in BALLOTS or awaits_reading:
            self._drawn[click.user.id] = Drawn(Token(click, self._clock), language, view, draft)

    def forget(self, user: int) -> None:
        """Stops following a person's panel, which may show something else by now."""
        self._drawn.pop(user, None)

    def flush(self) -> None:
        """Has the panels redrawn shortly, if any is out of date."""
        if not self._is_due and any(map(self._newer_view, list(self._drawn))):
            self._is_due = True
            self._redrawing.after(GATHER)

    def _newer_view(self, user: int) -> View | None:
        """The person's view, if the team's orders, the ballot or the seal in it differ from their panel's."""
        table, drawn = self._table, self._drawn.get(user)
        phase, seat = table.open_phase, table.state.roster.plays(user)
        if not (drawn and phase and seat):
            return None
        if phase.serial != drawn.view.village.serial or not drawn.token.is_alive:
            self.forget(user)
            return None
        if phase.village.phase is Phase.DAY:
            return None if is_sealed(phase.village) == is_sealed(drawn.view.village) else phase.view(seat)
        view = phase.view(seat)
        is_same = (view.team_orders, view.me.ballot) == (drawn.view.team_orders, drawn.view.me.ballot)
        return None if is_same else view

    async def _redraw_stale(self) -> None:
        self._is_due = False
        for user in list(self._drawn):
            if view := self._newer_view(user):
                drawn = self._drawn[user] = self._drawn[user]._replace(view=view)
                screen = self._transport.commands.apply(
                    panel(self._table.state, view, drawn.language, drawn.draft)
                )
                edit = render.whole_edit(screen)
                with suppress(*UNDELIVERED):  # It was dismissed, perhaps. The next click draws it afresh.
                    await drawn.token.holder.edit_original_response(
                        **({"embeds": edit["embeds"]} if view.team_orders else edit)
                    )
