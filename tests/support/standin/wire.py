"""Requests, replies and refusals as they cross the socket."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from aiohttp import web
from pydantic_core import to_json


class Error(Enum):
    """Discord's refusals, as (HTTP status, error code)."""

    BAD_TOKEN = 401, 0
    UNKNOWN_ROUTE = 404, 0
    UNKNOWN_CHANNEL = 404, 10003
    UNKNOWN_MEMBER = 404, 10007
    UNKNOWN_MESSAGE = 404, 10008
    UNKNOWN_WEBHOOK = 404, 10015
    UNKNOWN_INTERACTION = 404, 10062
    OPENING_DMS_TOO_FAST = 400, 40003
    FILE_TOO_LARGE = 413, 40005
    FORUM_TAKES_NO_MESSAGES = 400, 40058
    ALREADY_ACKNOWLEDGED = 400, 40060
    MISSING_ACCESS = 403, 50001
    NOT_YOUR_MESSAGE = 403, 50005
    EMPTY_MESSAGE = 400, 50006
    CANNOT_DM = 403, 50007
    MISSING_PERMISSIONS = 403, 50013
    INVALID_WEBHOOK_TOKEN = 401, 50027
    INVALID_RECIPIENT = 400, 50033
    INVALID_FORM_BODY = 400, 50035
    THREAD_ARCHIVED = 400, 50083
    INVALID_JSON = 400, 50109
    NO_MUTUAL_GUILDS = 403, 50278
    THREAD_LOCKED = 403, 160005
    BLOCKED_BY_AUTOMOD = 400, 200000
    UPLOADS_LIMITED = 403, 400001


# The other refusals can befall a correct bot, because people and networks do as they please.
MISTAKES = {
    Error.UNKNOWN_ROUTE,
    Error.FILE_TOO_LARGE,
    Error.FORUM_TAKES_NO_MESSAGES,
    Error.NOT_YOUR_MESSAGE,
    Error.EMPTY_MESSAGE,
    Error.INVALID_RECIPIENT,
    Error.INVALID_FORM_BODY,
    Error.INVALID_JSON,
}


class RefusalError(Exception):
    """`path` leads to the field that a 50035 is about. `mistake` overrules whether a correct bot earns it."""

    def __init__(self, error, detail="", *, mistake=None, path=()):
        self.status, self.code = error.value
        self.is_mistake = error in MISTAKES if mistake is None else mistake
        self.title, self.detail, self.path = error.name.replace("_", " ").capitalize(), detail, path
        super().__init__(self.title + (f": {detail}" if detail else ""))

    @property
    def errors(self):
        """The complaint, nested under each step of the path, as Discord gives it."""
        nested = {"_errors": [{"code": "INVALID", "message": self.detail}]}
        for step in reversed(self.path):
            nested = {str(step): nested}
        return nested


@dataclass(slots=True)
class Call:
    """A request being served. Faults' predicates and hooks are given this."""

    method: str
    path: str
    route: str  # the path with its ids left out: /channels/{id}/messages
    ids: tuple[str, ...]
    request: web.BaseRequest
    body: dict | list = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)  # by form field: files[0]
    channel: object = None
    interaction: object = None
    message: object = None  # the one sent or edited, once the call has taken effect
    headers: dict[str, str] = field(default_factory=dict)  # for the reply
    status: int = 0
    code: int = 0

    @property
    def text(self):
        """The whole body, to look for a word in."""
        return to_json(self.body).decode()

    @property
    def is_rate_limited(self):
        return not self.route.startswith(("/interactions", "/webhooks", "/cdn"))

    def reply(self, body, status=200):
        if body is None:
            self.status = 204
            return web.Response(status=204, headers=self.headers)
        self.status = status
        # discord.py does not parse JSON whose content type names a charset.
        self.headers["Content-Type"] = "application/json"
        return web.Response(body=to_json(body), status=status, headers=self.headers)

    def refuse(self, status, code, message, **more):
        self.code = code
        return self.reply({"code": code, "message": message} | more, status)

    def refuse_with(self, refusal):
        if refusal.path:
            return self.refuse(refusal.status, refusal.code, refusal.title, errors=refusal.errors)
        return self.refuse(refusal.status, refusal.code, str(refusal))

    def slow_down(self, retry_after, *, is_global=False, code=0):
        self.code = code
        self.headers |= {
            "Via": "1.1 google",
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": "global" if is_global else "user",
        }
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"
        body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
        return self.reply(body | {"code": code}, 429)

    def hang_up(self):
        self.status = 0
        if self.request.transport:
            self.request.transport.abort()
        return web.Response()


class Logged(NamedTuple):
    time: float  # by time.perf_counter, on arrival
    method: str
    route: str
    channel_id: int | None
    status: int  # 0 if the connection was dropped
    code: int
    rate_limited: bool  # it counts towards the 50 a second, whether or not it got a 429
    faulted: bool
