"""simcord, with its gaps covered. Only this module touches its internals, which is why it is pinned."""

import asyncio
import json
from collections import defaultdict

import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.http import router

from bot.app.client import VillageHead
from bot.app.config import Config
from bot.runtime.clock import Clock
from bot.runtime.limits import NO_LIMITS
from bot.store.database import Database
from tests.support.village.shown import Shown

COMPONENT, MODAL_SUBMIT = 3, 5
BEAT = 3600  # A long wait then costs few heartbeats.


def copied(payload):
    """Several times quicker than `deepcopy`."""
    return json.loads(json.dumps(payload))


class Simulated:
    """Adds locales, stale and simultaneous clicks, and a record of every version of every message."""

    def __init__(self, monkeypatch, database, limits=NO_LIMITS):
        self.database, self.limits = database, limits
        self.locales = defaultdict(lambda: "en-US")
        self.versions = []  # Every message as it was after each request, in order.
        self.latest = {}
        self._dm_owners = {}
        # Timers fire only when a test moves the clock, and settling does not sleep between looks.
        monkeypatch.setattr(simcord.Env, "_schedule_timer", lambda *_: None)
        monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)
        monkeypatch.setattr(router, "dispatch", self._recording(router.dispatch))

    async def new_bot(self):
        config = Config(vk_database=self.database)
        return VillageHead(
            config, await Database.open(self.database), Clock(BEAT), self.limits, shard_count=1
        )

    async def __aenter__(self):
        self.env = simcord.Env(await self.new_bot(), settle_timeout=60)
        await self.env.start()
        self.backend = self.env.backend
        emit = self.backend.emit

        def with_locale(event, payload, *args, **kwargs):
            if event == "INTERACTION_CREATE":
                payload["locale"] = self.locales[int(payload.get("member", payload)["user"]["id"])]
            return emit(event, payload, *args, **kwargs)

        self.backend.emit = with_locale
        return self

    async def __aexit__(self, *error):
        await self._stop_bot()
        await self.env.shutdown()
        self.env.raise_errors()

    async def _stop_bot(self):
        with self.env._bot_scope():
            await asyncio.create_task(self.env.bot.put_away())

    async def restart(self, downtime=0):
        await self._stop_bot()
        self.backend.advance_clock(downtime)
        await self.env.restart_bot(await self.new_bot())
        await self.env.settle()

    def open_thread(self, channel, name):
        self.backend.create_thread(channel.id, name, self.env.bot.user.id)
        return channel.threads[-1]

    def close_dms(self, user):
        self.env.inject_error(
            "POST", f"/channels/{self.dm_of(user)}/messages", status=403, code=50007, times=None
        )

    def dm_of(self, user):
        self._dm_owners[user.dm_channel.id] = user.id
        return user.dm_channel.id

    def send_click(self, user, message, data):
        """Without waiting, and whether or not the message still has such a control."""
        guild = self.backend.get_channel(message.channel).guild_id
        kind = MODAL_SUBMIT if "components" in data else COMPONENT
        record, payload = interactions.base_payload(
            self.backend, type=kind, channel_id=message.channel, guild_id=guild, user_id=user.id, data=data
        )
        record.source_message_id = message.id
        self.backend.emit("INTERACTION_CREATE", payload | {"message": copied(message.payload)})
        return record

    def answer_to(self, record):
        """The modal, or the last message, that answered an interaction."""
        record = getattr(record, "_interaction", record)
        assert record.responded, "the bot did not answer"
        answers = [
            self.latest[id_] for id_ in (record.message_id, *record.followup_ids) if id_ in self.latest
        ]
        return record.modal, answers

    def _recording(self, dispatch):
        def recorded(backend, method, path, **kwargs):
            result = dispatch(backend, method, path, **kwargs)
            if method == "DELETE" and "/messages/" in path:
                self.latest.pop(int(path.rsplit("/", 1)[1]), None)
            elif method != "GET" and isinstance(result, dict):
                sent = result.get("resource", {}).get("message", result)
                if "content" in sent:
                    self._record(backend, backend.get_message(int(sent["channel_id"]), int(sent["id"])))
            return result

        return recorded

    def _record(self, backend, stored):
        payload = copied(serializers.message_payload(backend, stored))
        owner = self._dm_owners.get(stored.channel_id)
        if stored.is_ephemeral:
            owner = int(payload["interaction_metadata"]["user"]["id"])
        pictures = [backend.cdn.get(each["url"]) for each in stored.attachments]
        shown = Shown(payload, owner, self.env.now().timestamp(), list(stored.ping_user_ids), pictures)
        self.versions.append(shown)
        self.latest[shown.id] = shown

    def delete_message(self, message):
        self.backend.delete_message(message.channel, message.id)
        del self.latest[message.id]
