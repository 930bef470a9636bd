"""A server with a channel, its people, and ways to arrange a game and let time pass."""

import re

import discord

from tests.support import deals
from tests.support.village.people import Person

NAMES = [
    "Ana",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ida",
    "Jo",
    "Kit",
    "Li",
    "Mei",
    "Ned",
    "Oz",
    "Pia",
    "Qi",
    "Ray",
    "Sam",
    "Tom",
]


class Village:
    def __init__(self, sim, monkeypatch, guild=None, channel=None):
        self.sim, self.env, self.monkeypatch = sim, sim.env, monkeypatch
        self.guild = guild or self.env.create_guild()
        self.channel = channel or self.guild.create_text_channel("square")
        self.people = []

    def __getitem__(self, seat):
        """In an arranged game, people sit in the order in which they came."""
        return self.people[seat - 1]

    def person(self, name=None, *, locale="en-US", closed_dms=False, **permissions):
        roles = (
            [self.guild.create_role("staff", permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        user = self.env.create_user(name or NAMES[len(self.people)])
        person = Person(self, self.guild.add_member(user, roles=roles))
        self.sim.locales[user.id] = locale
        if closed_dms:
            self.sim.close_dms(user)
        self.people.append(person)
        return person

    @property
    def posts(self):
        """What the bot has posted in the channel for all to see, as it now stands."""
        return list(filter(self._is_post, self.sim.latest.values()))

    def _is_post(self, message):
        return (
            not message.ephemeral
            and message.channel == self.channel.id
            and (not message.owner or message.is_card)
        )

    @property
    def card(self):
        """The lobby, the open phase or the ending."""
        posts = filter(self._is_post, reversed(self.sim.latest.values()))
        return next(post for post in posts if len(post.controls) > 1 or post.payload["embeds"])

    @property
    def is_over(self):
        return "🏁" in self.card.text

    @property
    def seconds_left(self):
        """Until the deadline, by the card's first line. Before the roll call it is the second time there."""
        return (
            int(re.findall(r"<t:(\d+):[RTf]>", self.card.text.split("🎙️")[0])[-1]) - self.env.now().timestamp()
        )

    async def settle(self):
        await self.env.settle(idle=0.001)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, downtime=0):
        await self.sim.restart(downtime)

    async def next_card(self):
        """Lets time run until the channel gets its next card. A roll call is still the day's."""
        old = self.card
        for _ in range(5):
            if not self.card.stands_for(old):
                return self.card
            await self.wait(max(self.seconds_left, 0) + 0.6)
        raise AssertionError(f"no card came after:\n{self.card}")

    async def until_roll_call(self):
        """Lets time run until the roll call is read."""
        await self.until("📣")
        if not self.card.is_roll_call:
            due = int(re.search(r"<t:(\d+):", self.card.text)[1])
            await self.wait(due - self.env.now().timestamp() + 0.6)
        assert self.card.is_roll_call
        return self.card

    async def until(self, text):
        """Lets phases close with their defaults until the card says this."""
        while text not in self.card.text:
            assert not self.is_over, f"the game ended before {text!r}:\n{self.card}"
            await self.next_card()
        return self.card

    async def lobby(self, humans, *, computers=0, closed_dms=(), locale="en-US", names=(), **options):
        names = iter(names)
        for seat in range(len(self.people) + 1, humans + 1):
            self.person(next(names, None), locale=locale, closed_dms=seat in closed_dms)
        await self[1].slash("vk start", **options)
        for guest in self.people[1:humans]:
            await guest.press(self.card.button_for("join"), self.card)
        for _ in range(computers):
            await self[1].press(self.card.button_for("add_computer"), self.card)
        return self.card

    def deal_with(self, seed):
        deals.deal_with(self.monkeypatch, seed)

    def arrange(self, *seats, **stacked):
        deals.arrange(self.monkeypatch, *seats, **stacked)

    async def begin(
        self,
        *seats,
        humans=None,
        rules=(),
        talk=None,
        weather=(),
        deck=(),
        dice=(),
        seed=1,
        tweak=None,
        **options,
    ):
        """An arranged game, at dusk of night 1. The seats after the humans' are computers'."""
        humans = humans or len(seats)
        await self.lobby(humans, computers=len(seats) - humans, **options)
        if rules:
            await self[1].tick(rules, await self[1].press(self.card.button_for("settings"), self.card))
        if talk:
            await self[1].press(self.card.button_for("settings"), self.card)
            await self[1].press("Talk")
            await self[1].choose(talk)
        self.arrange(*seats, weather=weather, deck=deck, dice=dice, seed=seed, tweak=tweak)
        await self[1].press(self.card.button_for("begin"), self.card)
        return self
