"""The stand-in itself: the world's state, and the socket through which the bot reaches it."""

import asyncio
import re
import time
import traceback

from aiohttp import web
from pydantic_core import from_json

from .cdn import serve_avatar
from .commands import Commands
from .faults import Faults
from .gateway import Gateway
from .interactions import Interactions
from .network import Network
from .places import Guild
from .rates import Rates
from .rest import Rest
from .wire import Call, Error, Logged, RefusalError

DISCORD_EPOCH_MS = 1_420_070_400_000
API = "/api/v10"
LARGEST_REQUEST = 25 * 2**20
# As long as a real one and shaped alike: the bot's id in base64, then two more parts.
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAwMQ.StndIn.this-token-opens-only-the-loopback-door"


class StandIn:
    """Use it with `async with`.

    `clock` rules tokens, nonces and snowflakes; the rate limits and the `deadline` for answering a click
    go by real time. A test that is not about that deadline lengthens it, or a busy machine could fail it.
    `lean`, for benchmarks, keeps no `shown`, no attachment's bytes and only recent messages.
    """

    bot_id = 1_000_000_000_000_000_001

    def __init__(self, *, clock=time.time, rate_limits=True, lean=False, nonce_life=180, deadline=3.0):
        self.clock, self.lean, self.nonce_life, self.token = clock, lean, nonce_life, TOKEN
        self.violations = []  # what a correct bot never causes, in words
        self.requests = []  # of Logged, in the order they were answered
        self.guilds, self.channels, self.people = [], {}, {}
        self.bot_user = {
            "id": str(self.bot_id),
            "username": "Village Head",
            "discriminator": "0001",
            "avatar": None,
            "bot": True,
        }
        self.application = {
            "id": str(self.bot_id),
            "name": "Village Head",
            "description": "",
            "icon": None,
            "verify_key": "",
            "owner": {"id": "2", "username": "operator", "discriminator": "0", "avatar": None},
            "bot_public": True,
            "bot_require_code_grant": False,
            "interactions_endpoint_url": None,  # once set, no interaction reaches the gateway
            "flags": 0,
        }
        self.gateway, self.commands = Gateway(self), Commands(self)
        self.interactions = Interactions(self, deadline)
        self.rates, self.faults = Rates(enforced=rate_limits), Faults()
        self.network, self.closing = Network(), asyncio.Event()
        self._last_id = 0
        self._handlers = self._routes()
        self._patterns = [(route, _pattern(route)) for route in dict.fromkeys(r for _, r in self._handlers)]

    def _routes(self):
        rest, interactions = Rest(self), self.interactions
        return {
            ("POST", "/interactions/{id}/{token}/callback"): interactions.callback,
            ("POST", "/webhooks/{id}/{token}"): interactions.follow_up,
            ("GET", "/webhooks/{id}/{token}/messages/{message}"): interactions.get_message,
            ("PATCH", "/webhooks/{id}/{token}/messages/{message}"): interactions.edit_message,
            ("DELETE", "/webhooks/{id}/{token}/messages/{message}"): interactions.delete_message,
            ("POST", "/channels/{id}/messages"): rest.send,
            ("GET", "/channels/{id}/messages"): rest.history,
            ("GET", "/channels/{id}/messages/{id}"): rest.get_message,
            ("PATCH", "/channels/{id}/messages/{id}"): rest.edit,
            ("DELETE", "/channels/{id}/messages/{id}"): rest.delete,
            ("GET", "/channels/{id}"): rest.get_channel,
            ("GET", "/guilds/{id}/members/{id}"): rest.get_member,
            ("POST", "/users/@me/channels"): rest.open_dm,
            ("GET", "/users/@me"): lambda call: self.bot_user,
            ("GET", "/oauth2/applications/@me"): self._describe_application,
            ("GET", "/applications/@me"): self._describe_application,
            ("GET", "/applications/{id}/commands"): self.commands.get,
            ("PUT", "/applications/{id}/commands"): self.commands.put,
            ("GET", "/gateway/bot"): self.gateway.describe,
            ("GET", "/cdn/avatars/{id}/{file}"): serve_avatar,
            ("GET", "/cdn/embed/avatars/{file}"): serve_avatar,
        }

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api, self.cdn = f"http://{address}{API}", f"http://{address}/cdn"
        self.gateway_url = f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *_):
        self.closing.set()
        self.faults.clear()
        self.network.mend()
        self.gateway.drop()
        await self._runner.cleanup()

    @property
    def environment(self):
        return {"VK_DISCORD_API": self.api, "VK_DISCORD_CDN": self.cdn, "DISCORD_TOKEN": self.token}

    def guild(self, name="Village", *, locale="en-US", with_bot=True):
        """A new guild, which the bot joins. Without the bot, only its commands are installed there."""
        guild = Guild(self, name, locale)
        self.guilds.append(guild)
        if with_bot:
            guild.add_bot()
        return guild

    def snowflake(self):
        self._last_id = max(self._last_id + 1, (int(self.clock() * 1000) - DISCORD_EPOCH_MS) << 22)
        return self._last_id

    def _describe_application(self, call):
        return self.application | {"approximate_guild_count": sum(guild.has_bot for guild in self.guilds)}

    async def _serve(self, request):
        if request.path.rstrip("/") == "/gateway":
            return await self.gateway.serve(request)
        arrived, call, fault = time.perf_counter(), self._recognise(request), None
        try:
            await _read_body(call)
            if not self.network.rest.is_set():
                await self.network.rest.wait()
                reply = call.hang_up()
            elif fault := self.faults.claiming(call):
                if call.route.endswith("/callback") and call.interaction:
                    call.interaction.disturbed = True
                reply = await fault.strike(call, self._proceed)
            else:
                reply = await self._proceed(call)
        except RefusalError as refusal:
            reply = self._refuse(call, refusal)
        except ConnectionError:  # The bot died in the middle of its request.
            reply = call.hang_up()
        except Exception:  # A malformed body, or a test's own hook: either way the test must hear of it.
            self.violations.append(f"{call.method} {call.route} broke the stand-in: {traceback.format_exc()}")
            reply = call.refuse(400, 50035, "Invalid form body")
        self._log(arrived, call, fault)
        return reply

    def _recognise(self, request):
        path = request.path.removeprefix(API)
        for route, pattern in self._patterns:
            if match := pattern.fullmatch(request.path):
                call = Call(request.method, path, route, match.groups(), request)
                if route.startswith("/channels"):
                    call.channel = self.channels.get(int(call.ids[0]))
                elif "{token}" in route and (interaction := self.interactions.by_token.get(call.ids[1])):
                    call.interaction, call.channel = interaction, interaction.channel
                return call
        return Call(request.method, path, path, (), request)

    async def _proceed(self, call):
        handler = self._handlers.get((call.method, call.route))
        if handler is serve_avatar:
            return await serve_avatar(self, call)
        try:
            if not handler:
                raise RefusalError(Error.UNKNOWN_ROUTE)
            if call.is_rate_limited and call.request.headers.get("Authorization") != f"Bot {self.token}":
                raise RefusalError(Error.BAD_TOKEN)
            if (too_fast := self.rates.turn_away(call)) is not None:
                return too_fast
            return call.reply(handler(call))
        except RefusalError as refusal:
            return self._refuse(call, refusal)

    def _refuse(self, call, refusal):
        if refusal.is_mistake:
            self.violations.append(f"{call.method} {call.route}: {refusal.code} {refusal}")
        return call.refuse_with(refusal)

    def _log(self, arrived, call, fault):
        where, outcome = call.channel and call.channel.id, (call.status, call.code)
        self.requests.append(
            Logged(arrived, call.method, call.route, where, *outcome, call.is_rate_limited, bool(fault))
        )
        if call.status in (401, 403, 429) and self.rates.spend("bad_requests")[0] == -1:
            self.violations.append("so many requests were refused that Discord would ban this address")
        if fault:
            fault.has_struck()


def _pattern(route):
    whole = route if route.startswith("/cdn") else API + route
    return re.compile(re.sub(r"\{\w+\}", "([^/]+)", whole.replace("{id}", r"(\d+)")))


async def _read_body(call):
    request, text = call.request, b""
    if not request.body_exists:
        return
    if request.content_type == "multipart/form-data":
        async for part in await request.clone(client_max_size=2**30).multipart():
            call.files[part.name] = bytes(await part.read())
        text = call.files.pop("payload_json", b"")
    else:
        text = await request.read()
    if len(text) + sum(map(len, call.files.values())) > LARGEST_REQUEST:
        raise RefusalError(Error.FILE_TOO_LARGE)
    try:
        call.body = from_json(text)
    except ValueError as error:
        raise RefusalError(Error.INVALID_JSON, str(error)) from None
