"""An interaction's life: three seconds for one first response, then fifteen minutes of token."""

import asyncio
import time
from collections import OrderedDict
from enum import IntEnum

from . import limits
from .controls import Modal
from .feed import PATIENCE
from .gateway import Intent
from .messages import EPHEMERAL, LOADING
from .wire import Error, RefusalError

TOKEN_LIFE = 15 * 60


class Use(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL = 5


class Callback(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    SUGGESTIONS = 8
    MODAL = 9


class Interaction:
    """One thing that a person did, and what came of it."""

    callback = None  # the kind of first response, or None if there was none in time
    latency = None  # seconds from the act to that response, by perf_counter
    message = None  # what it showed: the new message, or the clicked one after an update or its deferral
    modal = None
    choices = None  # autocomplete's suggestions, as {name: value}
    original = None  # what the token calls @original
    follow_ups = ()
    disturbed = False  # a fault struck its response, so the bot cannot know whether that arrived
    _continued = None

    def __init__(self, person, use, channel, clicked):
        self.person, self.use, self.channel, self.clicked = person, use, channel, clicked
        self.id, self.created = person.world.snowflake(), person.world.clock()
        self.started = time.perf_counter()
        self._is_deferred = False

    def __repr__(self):
        return f"<{self.person}'s {self.use.name}: {self.callback!r} {self.message or self.modal or ''}>"

    @property
    def answered(self):
        return self.callback is not None

    @property
    def text(self):
        assert self.message, f"{self} showed no message"
        return self.message.text

    async def followed(self, *, within=PATIENCE):
        """The message shown in the end: after a deferral, this waits for the first edit or follow-up."""
        if self._is_deferred:
            self._continued = self._continued or asyncio.Event()
            await asyncio.wait_for(self._continued.wait(), within)
        return self.message

    def payload(self, data):
        world, channel, guild = self.person.world, self.channel, self.channel.guild
        payload = {
            "id": str(self.id),
            "application_id": str(world.bot_id),
            "type": self.use.value,
            "token": f"token{self.id}",
            "version": 1,
            "data": data,
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "context": 0 if guild else 1,
            "locale": self.person.locale,
            "app_permissions": str(channel.app_permissions.value),
            "attachment_size_limit": limits.FILE_BYTES,
            "authorizing_integration_owners": {"0": str(guild.id) if guild else "0"},
            "entitlements": [],
        }
        if guild:
            payload["guild_id"], payload["guild_locale"] = str(guild.id), guild.locale
            payload["guild"] = {"id": str(guild.id), "locale": guild.locale, "features": []}
            payload["member"] = guild.members[self.person].payload | {"user": self.person.user}
        else:
            payload["user"] = self.person.user
        if self.clicked:
            payload["message"] = self.clicked.payload()
        return payload

    def respond(self, callback, data, files):
        """Carry out the first response."""
        limits.require(self._allows(callback), f"{callback.name} cannot answer this {self.use.name}")
        match callback:
            case Callback.MESSAGE:
                self.original = self._post(data, files)
            case Callback.THINKING:
                self.original = self._draft(data, LOADING)
                self.channel.publish(self.original)
            case Callback.DEFERRED_UPDATE:
                self.original = self.clicked
            case Callback.UPDATE:
                limits.check_message(data, files)
                self.channel.edit(self.clicked, data, files)
                self.original = self.clicked
            case Callback.SUGGESTIONS:
                limits.check_choices(data["choices"])
                self.choices = {choice["name"]: choice["value"] for choice in data["choices"]}
                self._record(self.choices)
            case Callback.MODAL:
                limits.check_modal(data)
                self.modal = Modal(data, self)
                self._record(self.modal)
        self.callback, self.message = callback, self.original
        self._is_deferred = callback in (Callback.THINKING, Callback.DEFERRED_UPDATE)

    def _allows(self, callback):
        if self.use is Use.AUTOCOMPLETE or callback is Callback.SUGGESTIONS:
            return self.use is Use.AUTOCOMPLETE and callback is Callback.SUGGESTIONS
        if callback in (Callback.UPDATE, Callback.DEFERRED_UPDATE):
            return self.clicked is not None
        return not (callback is Callback.MODAL and self.use is Use.MODAL)

    def _record(self, shown):
        if not self.person.world.lean:
            self.person.shown.append(shown)

    def _draft(self, body, flags=0):
        flags |= body.get("flags") or 0
        cause = {"id": str(self.id), "type": self.use.value, "user": self.person.user}
        return self.channel.draft(owner=self.person if flags & EPHEMERAL else None, flags=flags, cause=cause)

    def _post(self, body, files):
        limits.check_message(body, files)
        if self.channel.deleted:
            raise RefusalError(Error.UNKNOWN_CHANNEL)
        message = self._draft(body)
        self.channel.check_content(message, body, files)
        message.write(body, files)
        self.channel.publish(message)
        return message

    def follow_up(self, body, files):
        if self.original and self.original.loading and not self.original.deleted:
            # It takes the place of "thinking", and so is as public as that was.
            if (body.get("flags") or 0) & EPHEMERAL and not self.original.ephemeral:
                self.person.world.violations.append("a private follow-up went public after a public defer")
            return self.edit(self.original, body, files)
        message = self._post(body, files)
        self.follow_ups = (*self.follow_ups, message)
        return self._continue_with(message)

    def edit(self, message, body, files):
        limits.check_message(body, files)
        self.channel.edit(message, body, files)
        return self._continue_with(message)

    def _continue_with(self, message):
        if self._is_deferred:
            self._is_deferred, self.message = False, message
            if self._continued:
                self._continued.set()
        return message

    def own_message(self, name):
        """A message that this token may touch, by its id or as @original."""
        for message in (self.original, *self.follow_ups):
            is_named = message and (
                message is self.original if name == "@original" else name == str(message.id)
            )
            if is_named and not message.deleted:
                return message
        raise RefusalError(Error.UNKNOWN_MESSAGE)


class Interactions:
    """Those whose tokens may still be alive, and the routes that the bot answers them by."""

    def __init__(self, world, deadline):
        self.world = world
        self.deadline = deadline  # real seconds
        self.by_token = OrderedDict()
        self._waiting = {}

    async def make(self, interaction, data):
        """Tell the bot, and wait for its first response or the deadline. With no bot there, it is lost."""
        guild, loop = interaction.channel.guild, asyncio.get_running_loop()
        if (guild and not guild.has_commands) or self.world.application["interactions_endpoint_url"]:
            return
        payload = interaction.payload(data)
        if not self.world.gateway.dispatch(
            "INTERACTION_CREATE", payload, Intent.NONE, guild.id if guild else 0
        ):
            return
        self.by_token[payload["token"]] = interaction
        while self._has_expired(next(iter(self.by_token.values()), None)):
            self.by_token.popitem(last=False)
        over = self._waiting[interaction] = loop.create_future()
        timer = loop.call_later(self.deadline, self._stop_waiting, interaction)
        await over
        timer.cancel()

    def abandon(self):
        """Nobody need wait out the deadline for a bot that is known to be dead."""
        for interaction in list(self._waiting):
            self._stop_waiting(interaction)

    def _stop_waiting(self, interaction):
        over = self._waiting.pop(interaction, None)
        if over and not over.done():
            over.set_result(None)

    def _has_expired(self, interaction):
        return interaction is not None and self.world.clock() - interaction.created > TOKEN_LIFE

    def _is_late(self, interaction):
        return time.perf_counter() - interaction.started > self.deadline

    def callback(self, call):
        interaction, arrived = call.interaction, time.perf_counter()
        if interaction and interaction.answered:
            raise RefusalError(Error.ALREADY_ACKNOWLEDGED, mistake=not interaction.disturbed)
        if not interaction or str(interaction.id) != call.ids[0] or self._is_late(interaction):
            raise RefusalError(Error.UNKNOWN_INTERACTION)
        callback = Callback(call.body["type"])
        interaction.respond(callback, call.body.get("data") or {}, call.files)
        interaction.latency = arrived - interaction.started
        self._stop_waiting(interaction)
        call.message = message = interaction.original
        if call.request.query.get("with_response") not in ("1", "true", "True"):
            return None
        about, resource = {"id": call.ids[0], "type": interaction.use.value}, {"type": callback.value}
        if message:
            about["response_message_id"] = str(message.id)
            about["response_message_loading"] = message.loading
            about["response_message_ephemeral"] = message.ephemeral
        if callback in (Callback.MESSAGE, Callback.UPDATE):
            resource["message"] = message.payload()
        return {"interaction": about, "resource": resource}

    def _holder(self, call):
        """The interaction behind a token that is good for use."""
        interaction = call.interaction
        if not interaction or self._has_expired(interaction):
            raise RefusalError(Error.INVALID_WEBHOOK_TOKEN)
        if call.ids[0] != str(self.world.bot_id):
            raise RefusalError(Error.UNKNOWN_WEBHOOK, "that is not the application's id", mistake=True)
        if not interaction.answered:
            excused = interaction.disturbed or self._is_late(interaction)
            raise RefusalError(Error.UNKNOWN_WEBHOOK, "no first response yet", mistake=not excused)
        return interaction

    def follow_up(self, call):
        call.message = self._holder(call).follow_up(call.body, call.files)
        return call.message.payload()

    def get_message(self, call):
        return self._holder(call).own_message(call.ids[2]).payload()

    def edit_message(self, call):
        interaction = self._holder(call)
        call.message = interaction.edit(interaction.own_message(call.ids[2]), call.body, call.files)
        return call.message.payload()

    def delete_message(self, call):
        self._holder(call).own_message(call.ids[2]).delete()
