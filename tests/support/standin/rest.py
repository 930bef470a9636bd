"""The routes that take the bot's token: channels, their messages, and DMs."""

from collections import OrderedDict
from itertools import islice, takewhile

from . import limits
from .messages import EPHEMERAL
from .permissions import Permission
from .wire import Error, RefusalError


class Rest:
    def __init__(self, world):
        self.world = world
        self._by_nonce = OrderedDict()  # across all channels, oldest first

    def open_dm(self, call):
        person = self.world.people.get(int(call.body["recipient_id"]))
        if not person:
            raise RefusalError(Error.INVALID_RECIPIENT)
        if not person.dm.is_known_to_bot and self.world.rates.spend("dm_openings")[0] < 0:
            raise RefusalError(Error.OPENING_DMS_TOO_FAST)
        person.dm.is_known_to_bot = True
        call.channel = person.dm
        return person.dm.payload()

    def get_channel(self, call):
        return _channel(call).payload()

    def get_member(self, call):
        [guild] = (each for each in self.world.guilds if each.id == int(call.ids[0]))
        person = self.world.people.get(int(call.ids[1]))
        if person not in guild.members:
            raise RefusalError(Error.UNKNOWN_MEMBER)
        return guild.members[person].payload | {"user": person.user}

    def send(self, call):
        channel, body = _channel(call), call.body
        limits.check_message(body, call.files)
        channel.check_send(body, call.files)
        nonce = body.get("nonce")
        message = self._twin(nonce) if body.get("enforce_nonce") else None
        if message is None:
            if (body.get("flags") or 0) & EPHEMERAL:
                self.world.violations.append("an ordinary send cannot be ephemeral, and went public")
            message = channel.draft(nonce=nonce, flags=(body.get("flags") or 0) & ~EPHEMERAL)
            channel.check_content(message, body, call.files)
            message.write(body, call.files)
            if nonce is not None:
                self._by_nonce[nonce] = message
            channel.publish(message)
        elif message.deleted:
            raise RefusalError(Error.UNKNOWN_MESSAGE)
        elif message.channel is not channel:
            self.world.violations.append(f"a message for {channel} had the nonce of one in {message.channel}")
        call.message = message
        return message.payload() | {"nonce": nonce}

    def _twin(self, nonce):
        oldest_alive = self.world.clock() - self.world.nonce_life
        while self._by_nonce and next(iter(self._by_nonce.values())).created <= oldest_alive:
            self._by_nonce.popitem(last=False)
        return self._by_nonce.get(nonce)

    def history(self, call):
        channel, query = _channel(call), call.request.query
        limit = int(query.get("limit", 50))
        limits.require(1 <= limit <= 100, "limit is not 1 to 100")
        limits.require("around" not in query, "around is not understood here")
        if not channel.bot_may(Permission.READ_MESSAGE_HISTORY):
            return []  # Discord does not complain: the channel just looks empty.
        newest_first = reversed(channel.by_id.values())
        if "after" in query:
            found = list(takewhile(lambda message: message.id > int(query["after"]), newest_first))[-limit:]
        else:
            before = int(query.get("before", 1 << 64))
            found = islice((message for message in newest_first if message.id < before), limit)
        return [message.payload(readable=channel.bot_can_read(message)) for message in found]

    def get_message(self, call):
        if not _channel(call).bot_may(Permission.READ_MESSAGE_HISTORY):
            raise RefusalError(Error.MISSING_ACCESS)
        message = _message(call)
        return message.payload(readable=message.channel.bot_can_read(message))

    def edit(self, call):
        call.message = message = _message(call)
        if message.author:
            raise RefusalError(Error.NOT_YOUR_MESSAGE)
        limits.check_message(call.body, call.files)
        message.channel.check_extras(call.body, call.files)
        message.channel.edit(message, call.body, call.files)
        return message.payload()

    def delete(self, call):
        message = _message(call)
        if message.author and not message.channel.bot_may(Permission.MANAGE_MESSAGES):
            raise RefusalError(Error.MISSING_PERMISSIONS)
        message.delete()


def _channel(call):
    if not call.channel:
        raise RefusalError(Error.UNKNOWN_CHANNEL)
    if not call.channel.bot_can_view:
        raise RefusalError(Error.MISSING_ACCESS)
    return call.channel


def _message(call):
    message = _channel(call).by_id.get(int(call.ids[1]))
    if not message:
        raise RefusalError(Error.UNKNOWN_MESSAGE)
    return message
