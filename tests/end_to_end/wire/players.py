"""People on the stand-in who press only what they are shown, and try again when nobody answers."""

import asyncio
from random import Random
from typing import NamedTuple

from bot.screens.custom_id import Action, decode
from tests.support.standin import Callback

GLANCE = 0.03  # Real seconds between looks at the channel.


class Confirmed(NamedTuple):
    """An order or a ballot that the bot said it has."""

    game: int
    serial: int
    user: int
    draft: tuple[str, ...]


def link_of(control):
    return decode(control.custom_id)[0]


def control(message, action):
    """The message's first button or menu for this action, or None."""
    controls = (*message.buttons, *message.menus) if message else ()
    return next((each for each in controls if each.custom_id and link_of(each).action is action), None)


def place_of(message):
    """The (game, phase serial) that a lobby, a card or an ending belongs to. None for other messages."""
    for action in (Action.PANEL, Action.JOIN, Action.STORY):
        if found := control(message, action):
            return link_of(found).game, link_of(found).serial
    return None


async def answer(click):
    """What a click showed in the end. None if the bot never said."""
    try:
        return await click.followed(within=click.person.world.interactions.deadline)
    except TimeoutError:
        return None


async def press(person, message, action):
    button = control(message, action)
    return await answer(await person.click(message, button.custom_id)) if button else None


class Party:
    """Friends in one channel. The first is the host."""

    def __init__(self, channel, size, *, seed=0, dawdle=0.0):
        self.channel = channel
        self.people = [channel.guild.person(f"Guest{chr(65 + number)}") for number in range(size)]
        self.confirmed = []
        self.dawdled = set()  # The places where nobody pressed Done, so that the phase ran its full time.
        self._random, self._dawdle = Random(seed), dawdle
        self._acted = {}  # By place: who has nothing left to do there.

    @property
    def host(self):
        return self.people[0]

    @property
    def card(self):
        """The newest lobby, card or ending."""
        return next((post for post in reversed(self.channel.posts) if place_of(post)), None)

    @property
    def is_over(self):
        return control(self.card, Action.STORY) is not None

    async def gather(self, pace="quick"):
        """Opens a lobby, and everyone joins it."""
        while not (control(self.card, Action.JOIN) or self._is_playing):
            if self.channel.world.commands.registered:
                await self.host.slash(self.channel, "vk start", pace=pace)
            await asyncio.sleep(GLANCE)
        lobby = self.card
        while control(lobby, Action.JOIN) and (late := [p for p in self.people if p.name not in lobby.text]):
            await press(late[0], lobby, Action.JOIN)
            await asyncio.sleep(0 if late[0].name in lobby.text else GLANCE)
        return lobby

    async def begin(self, pace="quick"):
        await self.gather(pace)
        while control(self.card, Action.BEGIN):
            await press(self.host, self.card, Action.BEGIN)
            await asyncio.sleep(GLANCE)
        return self.card

    async def play(self):
        """One whole game, or the rest of the one that is on."""
        await self.begin()
        while not self.is_over:
            await self.take_turns()
            await asyncio.sleep(GLANCE)

    async def take_turns(self):
        """Everyone who has not yet acted in the open phase tries to."""
        card = self.card
        place = place_of(card)
        if control(card, Action.JUMP):
            self.dawdled.discard(place)
            await press(self.host, await press(self.host, card, Action.JUMP), Action.JUMP)
            return
        if place not in self._acted:
            self._acted[place] = set()
            if self._random.random() < self._dawdle and not control(card, Action.BALLOT):
                self.dawdled.add(place)

        async def attempt(person):
            if await self.take_turn(person, card):
                self._acted[place].add(person)

        await asyncio.gather(*(attempt(p) for p in self.people if p not in self._acted[place]))

    @property
    def _is_playing(self):
        return control(self.card, Action.PANEL) is not None

    async def take_turn(self, person, card):
        """False if it has to be tried again."""
        place = place_of(card)
        panel = await press(person, card, Action.PANEL)
        if not self._is_panel(panel, place):
            return False
        if control(card, Action.BALLOT):
            return not control(panel, Action.BALLOT) or await self.vote(person, card, panel)
        has_ordered = any(each[:3] == (*place, person.id) for each in self.confirmed[-len(self.people) :])
        if not has_ordered and not await self.give_order(person, panel, place):
            return False
        if control(panel, Action.TRUTH):
            if not self._is_panel(await press(person, panel, Action.TRUTH), place):
                return False
            self.confirmed.append(Confirmed(*place, person.id, ("answer",)))
        if place in self.dawdled or not control(panel, Action.DONE):
            return True
        return self._is_panel(await press(person, panel, Action.DONE), place)

    def _is_panel(self, message, place):
        journal = control(message, Action.JOURNAL)
        return bool(journal) and link_of(journal)[1:3] == place and "⚠️" not in message.text

    async def give_order(self, person, panel, place):
        """Picks an order at random, and answers each question that follows."""
        menus = [menu for menu in panel.menus if link_of(menu).action is Action.DRAFT]
        if not menus or link_of(menus[0]).detail:
            return True  # It is day, or they are trapped or dead.
        while menus:
            menu, pick = menus[0], self._random.choice(menus[0].options).value
            # A click that is deferred before it has been read is answered by a new panel.
            panel = await answer(await person.click(panel, menu.custom_id, [pick]))
            if not self._is_panel(panel, place):
                return False
            menus = [each for each in panel.menus[1:] if not any(option.default for option in each.options)]
        self.confirmed.append(Confirmed(*place, person.id, (link_of(menu).detail, pick)))
        return True

    async def vote(self, person, card, panel):
        """On the public poll, for someone whom their own panel offers."""
        poll = control(card, Action.BALLOT)
        if poll is None:
            return True
        place, pick = place_of(card), self._random.choice(control(panel, Action.BALLOT).options).value
        click = await person.click(card, poll.custom_id, [pick])
        said = await answer(click)
        for _ in range(30):  # The first voter's answer redraws the poll, and their receipt follows it.
            if click.callback is not Callback.UPDATE or click.follow_ups:
                break
            await asyncio.sleep(GLANCE)
        said = click.follow_ups[-1] if click.follow_ups else said
        if not (said and said.ephemeral and "🗳️" in said.text and "⚠️" not in said.text):
            return False
        self.confirmed.append(Confirmed(*place, person.id, (pick,)))
        return True
