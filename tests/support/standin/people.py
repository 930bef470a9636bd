"""People, and all that they can do with a bot."""

from collections import deque

from .cdn import Avatar
from .controls import CannotDoError, Component, find, listed
from .feed import Feed
from .interactions import Interaction, Use
from .permissions import EVERYONE, EVERYTHING, Permission

PRIVATE_WHEN_LEAN = 4


class Member:
    """A person's standing in one guild."""

    def __init__(self, nick, permissions, timed_out):
        self.timed_out = timed_out
        self.permissions = EVERYTHING if Permission.ADMINISTRATOR in permissions else EVERYONE | permissions
        self.payload = {
            "nick": nick,
            "roles": [],
            "flags": 0,
            "joined_at": "2020-01-01T00:00:00+00:00",
            "permissions": str(self.permissions.value),
        }


class Person(Feed):
    """As a feed, a person carries what the bot shows them alone: DMs and ephemerals.

    `avatar` is an `Avatar` or a picture's bytes. `dms_closed` is True (error 50007) or 50278.
    `notifications` are the messages that lit up their phone: DMs and mentions, never ephemerals or edits.
    """

    select_type = Component.USER_SELECT

    def __init__(self, world, name, *, locale="en-US", avatar=Avatar.PICTURE, dms_closed=False):
        super().__init__()
        self.world, self.id, self.name = world, world.snowflake(), name
        self.locale, self.avatar, self.dms_closed = locale, avatar, dms_closed
        self.guilds = set()
        self.dm = None
        self.shown = []  # every version of every message, and every modal and list of suggestions
        self.notifications = []
        self._private = deque(maxlen=PRIVATE_WHEN_LEAN if world.lean else None)
        world.people[self.id] = self

    def __repr__(self):
        return self.name

    @property
    def user(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None if self.avatar is Avatar.NONE else f"{self.id:032x}",
        }

    @property
    def messages(self):
        return [message for message in self._private if not message.deleted]

    @property
    def dms(self):
        return self.dm.posts

    def sees(self, channel):
        """The channel as it now looks to this person, their own ephemerals included."""
        own = [message for message in self.messages if message.ephemeral and message.channel is channel]
        return sorted(channel.messages + own, key=lambda message: message.id)

    def receive(self, message, *, edited):
        if not edited:
            self._private.append(message)
        self.announce(message, edited=edited)

    def reload(self):
        """Restart their Discord client, which forgets every ephemeral. The bot is not told."""
        kept = [message for message in self._private if not message.ephemeral]
        self._private = deque(kept, self._private.maxlen)

    async def say(self, channel, text):
        self._enter(channel)
        message = channel.draft(author=self, content=text)
        channel.publish(message)
        return message

    async def slash(self, channel, command, /, **options):
        data = self.world.commands.slash(self, channel, command, options)
        return await self._use(Use.COMMAND, channel, data)

    async def autocomplete(self, channel, command, /, **options):
        """The last option given is the one being typed. The suggestions are the result's `choices`."""
        data = self.world.commands.slash(self, channel, command, options, typing=list(options)[-1])
        return await self._use(Use.AUTOCOMPLETE, channel, data)

    async def message_command(self, message, name):
        """Apps → `name`, on a message."""
        data = self.world.commands.on_message(self, message, name)
        return await self._use(Use.COMMAND, message.channel, data)

    async def press(self, message, wanted):
        """Press a button, by label or custom_id. A snapshot will do: it is a screen not yet redrawn."""
        button = find(message.buttons, wanted)
        if button.disabled or button.url:
            raise CannotDoError(f"{button} tells the bot nothing")
        return await self.click(message, button.custom_id)

    async def choose(self, message, picks, *, menu=None):
        """Choose one or a list: options by label or value, channels, people.

        It is the first menu that offers them, unless `menu` gives a placeholder or custom_id.
        """
        picks, menus = listed(picks), message.menus
        if menu is not None:
            chosen = find(menus, menu)
        elif not (chosen := next((each for each in menus if each.offers(picks)), None)):
            raise CannotDoError(f"no menu offers {picks}: {menus}")
        data = {"custom_id": chosen.custom_id, "component_type": chosen.type, "values": chosen.values(picks)}
        if data["values"] and data["values"] == [option.value for option in chosen.options if option.default]:
            raise CannotDoError(f"{picks} is what the menu shows already, so picking it sends nothing")
        if chosen.type != Component.STRING_SELECT:
            data["resolved"] = self.world.commands.resolve(self, message.channel, picks)
        return await self._use(Use.COMPONENT, message.channel, data, message.live)

    async def click(self, message, custom_id, values=None):
        """Send any custom_id, and any menu values, whether or not the message offers them."""
        data = {"custom_id": custom_id, "component_type": Component.BUTTON}
        if values is not None:
            data |= {"component_type": Component.STRING_SELECT, "values": values}
        return await self._use(Use.COMPONENT, message.channel, data, message.live)

    async def submit(self, modal, answers=None, *, forged=False):
        """Answers are a dict by label or custom_id, or else the first field's alone.

        Other fields keep what they came with. `forged` skips the checks that a client makes.
        """
        fields, opener = modal.fields, modal.opened_by
        if opener.person is not self:
            raise CannotDoError(f"that modal is on {opener.person}'s screen")
        if not isinstance(answers, dict):
            answers = {fields[0].custom_id: answers}
        given = {find(fields, name).custom_id: answer for name, answer in answers.items()}
        parts = [field.filled(given.get(field.custom_id), forged=forged) for field in fields]
        data = {"custom_id": modal.custom_id, "components": parts}
        picks = [pick for answer in given.values() for pick in listed(answer) if isinstance(pick, Feed)]
        if picks:
            data["resolved"] = self.world.commands.resolve(self, opener.channel, picks)
        return await self._use(Use.MODAL, opener.channel, data, opener.clicked)

    def _enter(self, channel):
        if channel.deleted:
            raise CannotDoError(f"{channel} is gone")
        if channel is self.dm:
            return
        if channel.guild not in self.guilds:
            raise CannotDoError(f"{self} cannot see {channel}")
        if channel.guild.members[self].timed_out:
            raise CannotDoError(f"{self} is timed out")
        if channel.locked and Permission.MANAGE_THREADS not in channel.guild.members[self].permissions:
            raise CannotDoError(f"{channel} is locked")

    async def _use(self, use, channel, data, clicked=None):
        self._enter(channel)
        if clicked and clicked.owner not in (None, self):
            raise CannotDoError(f"only {clicked.owner} can see {clicked}")
        if channel.archived and not clicked:
            raise CannotDoError(f"{channel} is archived")
        interaction = Interaction(self, use, channel, clicked)
        await self.world.interactions.make(interaction, data)
        return interaction
