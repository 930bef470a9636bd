"""The real bot on the simulator, with a record of all that it shows."""

import json
from contextlib import ExitStack

from bot.app.client import VillageHead
from bot.app.config import Config
from bot.demo.simulator import Simulator, wall_time
from bot.runtime.clock import Clock
from bot.runtime.limits import NO_LIMITS
from bot.store.database import Database
from tests.support.village.shown import Shown

BEAT = 3600  # A long wait then costs few heartbeats.


def copied(payload):
    """Several times quicker than `deepcopy`."""
    return json.loads(json.dumps(payload))


class Simulated:
    """Starts, restarts and stops the bot, and keeps every version of every message."""

    def __init__(self, database, limits=NO_LIMITS):
        self.database, self.limits = database, limits
        self.versions = []  # Every message as it was after each request, in order.
        self.latest = {}
        self._cleanup = ExitStack()

    async def new_bot(self):
        config = Config(vk_database=self.database)
        return VillageHead(
            config,
            await Database.open(self.database),
            Clock(BEAT, wall_time),
            self.limits,
            shard_count=1,
        )

    async def __aenter__(self):
        self.env = Simulator(await self.new_bot())
        self.locales = self.env.locales
        self.watch(self._note_request)
        await self.env.start()
        return self

    async def __aexit__(self, *error):
        with self._cleanup:
            await self._stop_bot()
            await self.env.shutdown()
        self.env.raise_errors()

    def watch(self, listener):
        """Until the test ends, tells the listener the method, path and result of each request."""
        self._cleanup.enter_context(self.env.watching_requests(listener))

    async def _stop_bot(self):
        await self.env.run_as_bot(self.env.bot.stop_work())

    async def restart(self, downtime=0):
        await self._stop_bot()
        self.env.jump_clock(downtime)
        await self.env.restart_bot(await self.new_bot())
        await self.env.settle()

    def open_thread(self, channel, name):
        return self.env.open_thread(channel, name, self.env.bot.user.id)

    def close_dms(self, user):
        self.env.inject_error(
            "POST", f"/channels/{self.dm_of(user)}/messages", status=403, code=50007, times=None
        )

    def dm_of(self, user):
        return user.dm_channel.id

    def send_click(self, user, message, data):
        """Without waiting, and whether or not the message still has such a control."""
        return self.env.send_click(user.id, copied(message.payload), data)

    def answer_to(self, record):
        """The modal, or the last message, that answered an interaction."""
        record = self.env.record_of(record)
        assert record.responded, "the bot did not answer"
        answers = [
            self.latest[id_] for id_ in (record.message_id, *record.followup_ids) if id_ in self.latest
        ]
        return record.modal, answers

    def _note_request(self, method, path, result):
        if method == "DELETE" and "/messages/" in path:
            self.latest.pop(int(path.rsplit("/", 1)[1]), None)
        elif method != "GET" and isinstance(result, dict):
            sent = result.get("resource", {}).get("message", result)
            if "content" in sent:
                self._record(self.env.message(int(sent["channel_id"]), int(sent["id"])))

    def _record(self, stored):
        payload = copied(self.env.payload_of(stored))
        owner = self.env.recipient(stored.channel_id)
        if stored.is_ephemeral:
            owner = int(payload["interaction_metadata"]["user"]["id"])
        pictures = [self.env.download(each) for each in stored.attachments]
        shown = Shown(payload, owner, self.env.now().timestamp(), list(stored.ping_user_ids), pictures)
        self.versions.append(shown)
        self.latest[shown.id] = shown

    def delete_message(self, message):
        self.env.delete_message(message.channel, message.id)
        del self.latest[message.id]
