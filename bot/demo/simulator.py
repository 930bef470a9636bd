"""simcord, the in-memory Discord under the demo and the tests, with its gaps covered.

Only this module goes beyond simcord's public interface, which is why its version is pinned.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Interaction, Message, Overwrite
from simcord.enums import OverwriteType
from simcord.http import router

__all__ = ["Json", "Message", "Simulator"]

Json = dict[str, Any]


def wall_time() -> float:
    """The simulator's time, for the bot's clock. simcord shifts discord.py's, and leaves the system's."""
    return discord.utils.utcnow().timestamp()


class Simulator(simcord.Env):
    """Time moves only by `advance_time`, and each user has a locale."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=60)
        self.locales: defaultdict[int, str] = defaultdict(lambda: "en-US")
        emit = self.backend.emit

        def with_locale(event: str, payload: Mapping[str, Any]) -> None:
            if event == "INTERACTION_CREATE":
                user = int(payload.get("member", payload)["user"]["id"])
                payload = {**payload, "locale": self.locales[user]}
            emit(event, payload)

        self.backend.emit = with_locale  # type: ignore[method-assign]

    def _schedule_timer(self, *_: object) -> None:
        """No timer fires in real time. Otherwise each click would wait for those that are nearly due."""

    async def _settle_internal(self, **options: Any) -> None:
        options["idle"] = 0.001  # As shipped, it sleeps 50 ms between looks.
        await super()._settle_internal(**options)

    async def run_as_bot(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs a coroutine with the bot's own clock and transport."""
        with self._bot_scope():
            await asyncio.create_task(work)

    def name_bot(self, name: str) -> None:
        self.backend.bot_user.name = name

    def jump_clock(self, seconds: float) -> None:
        """Moves the clock and fires no timer, for time that passes while no bot runs."""
        self.backend.advance_clock(seconds)

    def messages(self, channel: int, user: int) -> list[Message]:
        """A channel's messages, oldest first, less other people's ephemeral ones."""
        return [each for each in self.backend.messages[channel].values() if each.visible_to(user)]

    def handle_of(self, message: Message) -> simcord.ResponseMessage:
        """The message in the form that simcord's users act on."""
        return simcord.ResponseMessage(self, message)

    def record_of(self, sent: simcord.InteractionResult | Interaction) -> Interaction:
        """What is known of an interaction, however it was sent."""
        return sent._interaction if isinstance(sent, simcord.InteractionResult) else sent

    def download(self, attachment: Json) -> bytes | None:
        return self.backend.cdn.get(attachment["url"])

    def commands(self, channel: int, user: int, kind: discord.AppCommandType) -> list[Json]:
        """The commands that Discord would offer this user there, as the bot registered them."""
        return self.backend.visible_commands(user_id=user, channel_id=channel, type=kind.value)

    # The rest is for tests, which also do what no user of the demo can.

    @contextmanager
    def watching_requests(self, listener: Callable[[str, str, Any], None]) -> Iterator[None]:
        """Tells the listener the method, path and result of each request that succeeds."""
        dispatch = router.dispatch

        def watched(backend: Any, method: str, path: str, **options: Any) -> Any:
            result = dispatch(backend, method, path, **options)
            listener(method, path, result)
            return result

        with patch.object(router, "dispatch", watched):
            yield

    @contextmanager
    def as_if_invited(self) -> Iterator[None]:
        """Discord leaves `unavailable` out of a server that the bot has just joined. simcord never does."""
        whole = serializers.guild_create_payload

        def invited(*args: Any) -> Json:
            return {key: value for key, value in whole(*args).items() if key != "unavailable"}

        with patch.object(serializers, "guild_create_payload", invited):
            yield

    def message(self, channel: int, message: int) -> Message:
        return self.backend.get_message(channel, message)

    def recipient(self, channel: int) -> int | None:
        """The user whose DM this channel is, if it is one."""
        return next((user for user, dm in self.backend.dm_channels.items() if dm == channel), None)

    def payload_of(self, message: Message) -> Json:
        return dict(serializers.message_payload(self.backend, message))

    def delete_message(self, channel: int, message: int) -> None:
        self.backend.delete_message(channel, message)

    def open_thread(self, channel: simcord.ChannelHandle, name: str, owner: int) -> simcord.ChannelHandle:
        self.backend.create_thread(channel.id, name, owner)
        return channel.threads[-1]

    def withhold(self, channel: int, permissions: discord.Permissions) -> None:
        """Takes these permissions from the bot in one channel, and gives back any that were taken before."""
        bot = self.backend.bot_user.id
        self.backend.set_overwrite(channel, Overwrite(bot, OverwriteType.MEMBER, deny=permissions.value))

    def remove_guild(self, guild: int) -> None:
        self.backend.remove_guild(guild)

    def clear_injected_errors(self) -> None:
        self.backend.faults.clear()

    def send_click(self, user: int, message: Json, data: Json) -> Interaction:
        """Sends a click or a filled form without waiting, whether or not the message has such a control."""
        channel = self.backend.get_channel(int(message["channel_id"]))
        kind = discord.InteractionType["modal_submit" if "components" in data else "component"]
        record, payload = interactions.base_payload(
            self.backend,
            type=kind.value,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=user,
            data=data,
        )
        record.source_message_id = int(message["id"])
        self.backend.emit("INTERACTION_CREATE", payload | {"message": message})
        return record
