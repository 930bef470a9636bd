"""Guilds, channels and threads: who may do what in them, and who hears of it."""

from collections import deque
from enum import IntEnum

from pydantic_core import to_json

from .controls import Component
from .feed import Feed
from .gateway import Intent
from .messages import EPHEMERAL, SILENT, Message, stamp
from .people import Member, Person
from .permissions import EVERYONE, IN_A_DM, NOTHING, Permission
from .wire import Error, RefusalError

KEPT_WHEN_LEAN = 40  # in each channel: this many of the bot's messages, and as many of people's


class Kind(IntEnum):
    TEXT = 0
    DM = 1
    VOICE = 2
    THREAD = 11
    PRIVATE_THREAD = 12
    FORUM = 15


class Guild:
    def __init__(self, world, name, locale):
        self.world, self.id, self.name, self.locale = world, world.snowflake(), name, locale
        self.members = {}  # by person
        self.channels = {}  # by id, threads too
        self.has_bot, self.has_commands = False, True
        self.uploads_limited = False  # Discord does this to servers that it suspects.
        self.blocked_words = set()  # by AutoMod, in whatever all can see

    def channel(self, name="square", *, kind=Kind.TEXT, slow_mode=0):
        return Channel(self.world, self, name, kind, slow_mode).opened()

    def person(self, name, *, nick=None, permissions=NOTHING, **traits):
        """A new person, who is a member here. See `Person` for the traits."""
        person = Person(self.world, name, **traits)
        person.dm = Dm(person).opened()
        self.admit(person, nick=nick, permissions=permissions)
        return person

    def admit(self, person, *, nick=None, permissions=NOTHING, timed_out=False):
        """Let someone in, or change their standing. The permissions add to everyone's."""
        self.members[person] = Member(nick, permissions, timed_out)
        person.guilds.add(self)

    def expel(self, person):
        del self.members[person]
        person.guilds.remove(self)

    def add_bot(self):
        self.has_bot = self.has_commands = True
        self.tell_bot("GUILD_CREATE", self.payload())

    def remove_bot(self):
        self.tell_bot("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = self.has_commands = False

    def tell_bot(self, event, data):
        if self.has_bot:
            self.world.gateway.dispatch(event, data, Intent.GUILDS, self.id)

    def payload(self):
        threads = [channel for channel in self.channels.values() if isinstance(channel, Thread)]
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE.value)}
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "member_count": len(self.members) + 1,
            "roles": [everyone],
            "members": [Member(None, NOTHING, timed_out=False).payload | {"user": self.world.bot_user}],
            "channels": [c.payload() for c in self.channels.values() if c not in threads],
            "threads": [thread.payload() for thread in threads if thread.has_bot and not thread.archived],
        }


class Channel(Feed):
    select_type = Component.CHANNEL_SELECT
    _event = "CHANNEL"
    _to_send = Permission.SEND_MESSAGES
    archived = locked = False

    def __init__(self, world, guild, name, kind, slow_mode=0):
        super().__init__()
        self.world, self.guild, self.id = world, guild, world.snowflake()
        self.name, self.kind, self.slow_mode = name, kind, slow_mode
        self.by_id = {}  # all but ephemerals, oldest first
        self.deleted = False
        self._denied = NOTHING
        self._kept = {True: deque(), False: deque()}

    def __repr__(self):
        return f"#{self.name}"

    @property
    def messages(self):
        return list(self.by_id.values())

    @property
    def posts(self):
        """The bot's messages that everyone here can see."""
        return [message for message in self.by_id.values() if message.author is None]

    def thread(self, name="thread", *, private=False):
        """The bot is not in a private thread, and is told nothing of it, until it is added."""
        return Thread(self, name, private).opened()

    def opened(self):
        self.world.channels[self.id] = self
        if self.guild:
            self.guild.channels[self.id] = self
            self._tell_bot("CREATE")
        return self

    def delete(self):
        self.deleted = True
        del self.world.channels[self.id], self.guild.channels[self.id]
        self._tell_bot("DELETE")
        # A channel's threads go with it, and get no event of their own.
        for thread in [c for c in self.guild.channels.values() if getattr(c, "parent", None) is self]:
            thread.deleted = True
            del self.world.channels[thread.id], self.guild.channels[thread.id]

    def deny(self, permissions):
        """Take permissions from the bot, here and in this channel's threads."""
        self._denied |= permissions
        self._tell_bot("UPDATE")

    def allow(self, permissions):
        self._denied &= ~permissions
        self._tell_bot("UPDATE")

    def _tell_bot(self, change):
        self.guild.tell_bot(f"{self._event}_{change}", self.payload())

    @property
    def bot_permissions(self):
        if not self.guild.has_bot or Permission.VIEW_CHANNEL in self._denied:
            return NOTHING
        return EVERYONE & ~self._denied

    @property
    def app_permissions(self):
        """What an interaction reports. Where only the commands are installed, it is what all may do."""
        return self.bot_permissions if not self.guild or self.guild.has_bot else EVERYONE

    @property
    def bot_can_view(self):
        voice = Permission.CONNECT if self.kind is Kind.VOICE else NOTHING
        return (Permission.VIEW_CHANNEL | voice) in self.bot_permissions

    def bot_may(self, permission):
        return permission in self.bot_permissions

    def check_send(self, body, files):
        if self.kind is Kind.FORUM:
            raise RefusalError(Error.FORUM_TAKES_NO_MESSAGES)
        if not self.bot_may(self._to_send):
            raise RefusalError(Error.MISSING_PERMISSIONS)
        self.check_extras(body, files)

    def check_extras(self, body, files):
        if body.get("embeds") and not self.bot_may(Permission.EMBED_LINKS):
            raise RefusalError(Error.MISSING_PERMISSIONS)
        if files and not self.bot_may(Permission.ATTACH_FILES):
            raise RefusalError(Error.MISSING_PERMISSIONS)

    def check_content(self, message, body, files):
        """What a server refuses by any route, answers to clicks included."""
        if not self.guild:
            return
        if files and self.guild.uploads_limited:
            raise RefusalError(Error.UPLOADS_LIMITED)
        if self.guild.blocked_words and not message.owner:
            text = to_json(body).decode()
            if any(word in text for word in self.guild.blocked_words):
                raise RefusalError(Error.BLOCKED_BY_AUTOMOD)

    def notified_by(self, message):
        """Whose phone a new message lights up."""
        return message.pinged

    def audience(self, message):
        return (message.owner,) if message.owner else self.guild.members

    def draft(self, **parts):
        message = Message(self.world.snowflake(), self, self.world.clock(), **parts)
        if message.owner:
            message.flags |= EPHEMERAL
        return message

    def publish(self, message):
        if not message.owner:
            self.by_id[message.id] = message
            if self.world.lean:
                kept = self._kept[message.author is None]
                kept.append(message.id)
                if len(kept) > KEPT_WHEN_LEAN:
                    self.by_id.pop(kept.popleft(), None)
        if not (message.owner or message.author or message.flags & SILENT or self.world.lean):
            for person in self.notified_by(message):
                person.notifications.append(message.snapshot())
        self._show(message, edited=False)

    def edit(self, message, body, files):
        if message.deleted or self.deleted:
            raise RefusalError(Error.UNKNOWN_MESSAGE)
        if self.archived:
            raise RefusalError(Error.THREAD_ARCHIVED)
        # To a person, the answer that replaces "thinking" is the message's arrival.
        arrives = message.loading
        self.check_content(message, body, files)
        message.write(body, files)
        message.edited = self.world.clock()
        self._show(message, edited=not arrives, event="MESSAGE_UPDATE")

    def remove(self, message):
        message.deleted = True
        if self.by_id.pop(message.id, None) and self.bot_can_view:
            self._dispatch("MESSAGE_DELETE", {"id": str(message.id), "channel_id": str(self.id)})

    def _show(self, message, *, edited, event="MESSAGE_CREATE"):
        world = self.world
        if not world.lean:
            version = message.snapshot()
            for person in self.audience(message):
                person.shown.append(version)
        if message.owner:
            # An ephemeral does not travel through its guild, so it counts as a DM.
            if world.gateway.wants(Intent.DIRECT_MESSAGES):
                world.gateway.dispatch(event, message.payload(), Intent.DIRECT_MESSAGES)
        elif self.bot_can_view:
            self._dispatch(event, self._event_about(message))
        if not message.loading:
            self._deliver(message, edited)

    def _deliver(self, message, edited):
        if message.owner:
            message.owner.receive(message, edited=edited)
        else:
            self.announce(message, edited=edited)

    def _event_about(self, message):
        data = dict(message.payload(readable=self.bot_can_read(message)))
        if message.nonce and not message.edited:
            data["nonce"] = message.nonce
        if self.guild and message.author in self.guild.members:
            data["member"] = self.guild.members[message.author].payload
        return data

    def _dispatch(self, event, data):
        data["guild_id"] = str(self.guild.id)
        self.world.gateway.dispatch(event, data, Intent.GUILD_MESSAGES, self.guild.id)

    def bot_can_read(self, message):
        if message.author is None or not self.guild or f"<@{self.world.bot_id}>" in message.content:
            return True
        return self.world.gateway.wants(Intent.MESSAGE_CONTENT)

    def payload(self):
        overwrite = {"id": str(self.world.bot_id), "type": 1, "allow": "0", "deny": str(self._denied.value)}
        return {
            "id": str(self.id),
            "type": self.kind.value,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "last_message_id": str(next(reversed(self.by_id))) if self.by_id else None,
            "rate_limit_per_user": self.slow_mode,
            "permission_overwrites": [overwrite] if self._denied else [],
        } | ({"bitrate": 64000, "user_limit": 0} if self.kind is Kind.VOICE else {})


class Thread(Channel):
    _event = "THREAD"
    _to_send = Permission.SEND_MESSAGES_IN_THREADS

    def __init__(self, parent, name, private):
        super().__init__(parent.world, parent.guild, name, Kind.PRIVATE_THREAD if private else Kind.THREAD)
        self.parent, self.has_bot = parent, not private

    @property
    def bot_can_view(self):
        return self.has_bot and super().bot_can_view

    def add_bot(self):
        """As a mention of it would."""
        self.has_bot = True
        self._tell_bot("CREATE")
        bot = {"id": str(self.id), "user_id": str(self.world.bot_id), "join_timestamp": stamp(0), "flags": 0}
        self._tell_of_members(added_members=[bot])

    def _tell_of_members(self, **change):
        thread = {"id": str(self.id), "guild_id": str(self.guild.id), "member_count": 1}
        self.guild.tell_bot("THREAD_MEMBERS_UPDATE", thread | change)

    def remove_bot(self):
        self._tell_of_members(removed_member_ids=[str(self.world.bot_id)])
        self.has_bot = False

    def _tell_bot(self, change):
        if self.has_bot:
            super()._tell_bot(change)

    @property
    def bot_permissions(self):
        return self.parent.bot_permissions

    def deny(self, permissions):
        self.parent.deny(permissions)

    def allow(self, permissions):
        self.parent.allow(permissions)

    def archive(self, *, locked=False):
        self.archived, self.locked = True, locked
        self._tell_bot("UPDATE")

    def lock(self):
        """It stays in the list of open threads, but nobody can write or press anything in it."""
        self.locked = True
        self._tell_bot("UPDATE")

    def reopen(self):
        self.archived = self.locked = False
        self._tell_bot("UPDATE")

    def check_send(self, body, files):
        super().check_send(body, files)
        if self.locked:
            raise RefusalError(Error.THREAD_LOCKED)

    def publish(self, message):
        if self.archived and not self.locked and not message.owner:
            self.reopen()
        super().publish(message)

    def payload(self):
        state = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440}
        return super().payload() | {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.world.bot_id),
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": state | {"archive_timestamp": stamp(self.world.clock())},
        }


class Dm(Channel):
    bot_permissions = IN_A_DM
    bot_can_view = True

    def __init__(self, person):
        super().__init__(person.world, None, f"dm-{person.name}", Kind.DM)
        self.person = person
        self.is_known_to_bot = False

    def bot_may(self, permission):
        return permission is not Permission.MANAGE_MESSAGES

    def check_send(self, body, files):
        if self.person.dms_closed == 50278 or not any(guild.has_bot for guild in self.person.guilds):
            raise RefusalError(Error.NO_MUTUAL_GUILDS)
        if self.person.dms_closed:
            raise RefusalError(Error.CANNOT_DM)

    def audience(self, message):
        return (self.person,)

    def notified_by(self, message):
        return (self.person,)

    def replace(self):
        """From now on this id answers 50001, and opening a DM with the person gives another."""
        self.bot_can_view = False
        self.person.dm = Dm(self.person).opened()

    def _deliver(self, message, edited):
        if message.author is None:
            self.person.receive(message, edited=edited)
        if not message.owner:
            self.announce(message, edited=edited)

    def _dispatch(self, event, data):
        self.world.gateway.dispatch(event, data, Intent.DIRECT_MESSAGES)

    def payload(self):
        return {"id": str(self.id), "type": Kind.DM.value, "recipients": [self.person.user]}
