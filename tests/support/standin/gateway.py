"""The gateway: sessions, intents, identifies and resumes."""

import asyncio
import contextlib
from collections import deque

from aiohttp import WSMsgType, web
from pydantic_core import from_json, to_json

HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 7, 9, 10, 11
BAD_TOKEN, DISALLOWED_INTENTS = 4004, 4014
DAILY_IDENTIFIES = 1000
REPLAYABLE_EVENTS = 2000


class Intent:
    NONE = 0
    GUILDS = 1 << 0
    MEMBERS = 1 << 1
    PRESENCES = 1 << 8
    GUILD_MESSAGES = 1 << 9
    DIRECT_MESSAGES = 1 << 12
    MESSAGE_CONTENT = 1 << 15


# The application flags, either of which grants a privileged intent.
GRANTED_BY = {Intent.PRESENCES: 0b11 << 12, Intent.MEMBERS: 0b11 << 14, Intent.MESSAGE_CONTENT: 0b11 << 18}


class Link:
    """One websocket. Frames are queued, so that plain functions can send them, and in order."""

    def __init__(self, socket, transport, network):
        self.socket, self.transport, self.network = socket, transport, network
        self.frames = asyncio.Queue()

    def send(self, op, data=None):
        self.frames.put_nowait(to_json({"op": op, "d": data, "s": None, "t": None}))

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                frame = await self.frames.get()
                await self.network.gateway.wait()
                await self.socket.send_frame(frame, WSMsgType.TEXT)


class Session:
    """It outlives its link, gathering the events that a resume will replay."""

    def __init__(self, session_id, link, intents, shard):
        self.id, self.link, self.intents, self.shard = session_id, link, intents, shard
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE_EVENTS)

    def covers(self, guild_id):
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    def send(self, event, data):
        self.sequence += 1
        frame = to_json({"op": 0, "s": self.sequence, "t": event, "d": data})
        self.sent.append(frame)
        if self.link:
            self.link.frames.put_nowait(frame)


class Gateway:
    def __init__(self, world):
        self.world = world
        self.shards = 1
        self.heartbeat_seconds = 41.25
        self.identifies = self.resumes = 0
        self.identifies_left = DAILY_IDENTIFIES  # one more than this resets the token
        self.identifies_reset_after = 24 * 3600
        self.reachable = True  # while False, new connections get a 503
        self.sessions = {}
        self._links = set()
        self._changed = asyncio.Event()

    @property
    def connected(self):
        return len({session.shard for session in self.sessions.values() if session.link}) >= self.shards

    async def until(self, condition):
        """Wait for `condition()`, which is tried at each identify, resume and disconnection."""
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    def wants(self, intent):
        return any(session.intents & intent for session in self.sessions.values())

    def dispatch(self, event, data, intent, guild_id=0):
        """Whether any session took it."""
        taken = False
        for session in self.sessions.values():
            if session.intents & intent == intent and session.covers(guild_id):
                session.send(event, data)
                taken = True
        return taken

    def ask_to_reconnect(self):
        for link in self._cut_links():
            link.send(RECONNECT)

    def invalidate_sessions(self):
        for link in self._cut_links():
            link.send(INVALID_SESSION, False)
        self.sessions.clear()

    def drop(self):
        """Cut the sockets without a word. The sessions can be resumed."""
        for link in self._cut_links():
            link.transport.abort()

    def _cut_links(self):
        for session in self.sessions.values():
            session.link = None
        return list(self._links)

    def forget_unlinked(self):
        self.sessions = {key: session for key, session in self.sessions.items() if session.link}

    def describe(self, call):
        limit = {"total": DAILY_IDENTIFIES, "remaining": self.identifies_left, "max_concurrency": 1}
        limit["reset_after"] = int(self.identifies_reset_after * 1000)
        return {"url": self.world.gateway_url, "shards": self.shards, "session_start_limit": limit}

    async def serve(self, request):
        await self.world.network.gateway.wait()
        if not self.reachable:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        link = Link(socket, request.transport, self.world.network)
        self._links.add(link)
        writer = asyncio.create_task(link.write())
        link.send(HELLO, {"heartbeat_interval": int(self.heartbeat_seconds * 1000)})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                if close_code := self._hear(link, from_json(frame.data)):
                    await socket.close(code=close_code)
                self._changed.set()
            self._unlink(link, for_good=frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001))
        finally:
            writer.cancel()
            self._links.remove(link)
            self._changed.set()
        return socket

    def _unlink(self, link, *, for_good):
        for session in list(self.sessions.values()):
            if session.link is link:
                session.link = None
                if for_good:
                    del self.sessions[session.id]

    def _hear(self, link, frame):
        """Returns a close code if the frame earns one."""
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            return link.send(HEARTBEAT_ACK)
        if op not in (IDENTIFY, RESUME):
            return None
        if data["token"] != self.world.token:
            return BAD_TOKEN
        return self._identify(link, data) if op == IDENTIFY else self._resume(link, data)

    def _identify(self, link, data):
        world, intents = self.world, data["intents"]
        self.identifies += 1
        if self.identifies_left <= 0:
            world.token += "-reset"
            world.violations.append("the day's identifies ran out, so the token was reset")
            return BAD_TOKEN
        self.identifies_left -= 1
        if any(
            intents & each and not world.application["flags"] & flags for each, flags in GRANTED_BY.items()
        ):
            return DISALLOWED_INTENTS
        session = Session(f"session{self.identifies}", link, intents, tuple(data.get("shard", (0, 1))))
        self.sessions = {
            key: old for key, old in self.sessions.items() if old.link or old.shard != session.shard
        }
        self.sessions[session.id] = session
        guilds = [guild for guild in world.guilds if guild.has_bot and session.covers(guild.id)]
        ready = {
            "v": 10,
            "user": world.bot_user,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": world.gateway_url,
            "shard": session.shard,
            "application": {"id": str(world.bot_id), "flags": world.application["flags"]},
        }
        session.send("READY", ready)
        for guild in guilds if intents & Intent.GUILDS else ():
            session.send("GUILD_CREATE", guild.payload() | {"unavailable": False})
        return None

    def _resume(self, link, data):
        session = self.sessions.get(data["session_id"])
        missed = session.sequence - (data["seq"] or 0) if session else -1
        if missed < 0 or missed > len(session.sent):
            return link.send(INVALID_SESSION, False)
        self.resumes += 1
        session.link = link
        for frame in list(session.sent)[len(session.sent) - missed :]:
            link.frames.put_nowait(frame)
        return session.send("RESUMED", {})
