"""The answer to one click or command. A private screen can leave here only as an ephemeral or a DM."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Protocol

import discord

from bot.delivery import render
from bot.delivery.failures import UNDELIVERED, Failure, failure_of
from bot.delivery.refused_messages import send_what_is_taken
from bot.screens.screen import Private, Prompt, Public
from bot.tables.denial import Denial, insist

log = logging.getLogger(__name__)

ATTEMPTS = 3
LIBRARYS_RETRY = 1.0  # Seconds before discord.py repeats a request that may have got through.


class Reader(Protocol):
    """Whoever clicked, as far as the answer depends on them."""

    def finish(self, screen: Private) -> Private:
        """The screen with what every answer to them carries."""

    def apology(self) -> str:
        """What they are told in place of a part that Discord refuses."""


class Reply:
    """Answers one interaction. It never raises if that fails: what the click did is saved all the same."""

    def __init__(self, interaction: discord.Interaction, reader: Reader) -> None:
        self._reader = reader
        self._interaction = interaction
        # `interaction.response` ties the two in a cycle, and a click that is kept would then never be freed
        # before a full garbage collection.
        self._response = discord.InteractionResponse(interaction)
        self._lock = asyncio.Lock()
        self._thinking = self._has_tried = False
        self._answered = False  # A first response got through, though discord.py never heard back.
        self.in_place = False  # Whether the clicked message is the clicker's own, and may be redrawn.
        self.arrived = False
        self.has_shown = False  # A private screen.
        self.was_beaten = False  # Another program answered first, so this one says no more.

    def trust(self, *, is_private: bool) -> None:
        """Decides whether the clicked message may be redrawn.

        An id can be forged, so it must look private too.
        """
        message = self._interaction.message
        self.in_place = (
            is_private and message is not None and (message.flags.ephemeral or not self._interaction.guild_id)
        )

    @property
    def _is_open(self) -> bool:
        """Whether the first response is still to be given."""
        return not (self._answered or self._response.is_done())

    async def show(self, screen: Private, picture: bytes | None = None, *, apart: bool = False) -> None:
        """Shows a screen in the place of the clicked private one, unless it is to stand apart from that."""
        interaction = self._interaction

        def send(screen: Private) -> Awaitable[object]:
            replaces = self.in_place and not apart
            if self._is_open and replaces:
                return self._response.edit_message(**render.whole_edit(screen, picture))
            if self._is_open:
                return self._response.send_message(**render.new_message(screen, picture), ephemeral=True)
            if replaces or self._thinking:
                self._thinking = False
                return interaction.edit_original_response(**render.whole_edit(screen, picture))
            return interaction.followup.send(**render.new_message(screen, picture), ephemeral=True)

        self.has_shown = True
        finished = self._reader.finish(screen)
        await self._try(lambda: send_what_is_taken(send, finished, self._reader.apology()))

    async def defer(self) -> None:
        """Buys time for a slow answer.

        It is private from the start, since a deferral's visibility is final.
        """

        async def send() -> None:
            if self._is_open:
                await self._response.defer(ephemeral=True, thinking=not self.in_place)
                self._thinking = not self.in_place

        await self._try(send)

    async def publish(self, screen: Public) -> int | None:
        """Answers with a new public message, and gives its id. None if it has to be posted some other way."""
        sent: list[int | None] = []

        async def send() -> None:
            if self._is_open:
                sent.append((await self._response.send_message(**render.new_message(screen))).message_id)

        await self._try(send)
        return sent[0] if sent else None

    async def redraw(self, screen: Public | None, *, whole: bool = False) -> bool:
        """Answers by redrawing the clicked public post, or with None by leaving it. True if that was done."""
        response, done = self._response, []

        async def send() -> None:
            if self._is_open:
                edit = render.whole_edit if whole else render.live_edit
                done.append(await (response.edit_message(**edit(screen)) if screen else response.defer()))

        await self._try(send)
        return bool(done)

    async def seal(self) -> None:
        """Answers by taking the controls off the clicked private screen, and leaving its words."""
        click = self._interaction
        await self._try(
            lambda: (self._response.edit_message if self._is_open else click.edit_original_response)(
                view=None
            )
        )

    async def ask(self, prompt: Prompt) -> None:
        """Answers by opening a form. Only a first response can, so after a deferral it is denied."""

        async def send() -> None:
            insist(not self._response.is_done(), Denial.TOO_SLOW)
            await self._response.send_modal(render.modal(prompt))

        await self._try(send)

    async def _try(self, send: Callable[[], Awaitable[object]]) -> None:
        """Sends, and again after a dropped connection, which discord.py does not retry."""
        async with self._lock:
            if self.was_beaten:
                return
            for _ in range(ATTEMPTS):
                first_until = 0 if self._has_tried else time.monotonic() + LIBRARYS_RETRY
                try:
                    await send()
                except (*UNDELIVERED, discord.InteractionResponded) as error:
                    failure = failure_of(error)
                    log.info("A reply did not arrive", exc_info=True)
                    self._has_tried = True
                    if failure is Failure.ANSWERED:
                        self._answered, self.was_beaten = True, time.monotonic() < first_until
                    if self.was_beaten or failure not in (Failure.ANSWERED, Failure.PASSING):
                        break
                else:
                    self.arrived = True
                    return
