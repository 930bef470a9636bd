"""People who press what they are shown. They know a control by what it does, so any language will do."""

import asyncio
import re
import time
from functools import lru_cache
from importlib.resources import files
from itertools import cycle
from typing import NamedTuple

import discord

from bot.runtime.limits import Limits
from bot.screens.custom_id import Action, CustomId, decode
from data.kinds import Language, Verb
from tests.support.standin import Avatar, Callback

TABLES_TO_A_SERVER = 4  # So 10,000 tables fill one shard.
BETWEEN_CLICKS = 1 / (Limits().clicks_a_second - 2)
NAMES = "Ana 小明 Tom Mei Olu Priya 阿华 Sven Noor Kai Ines 老王 Yuki Omar Zoe Ivan 丽丽 Raj Bea"


def refusals():
    """Matches the first words of any of the bot's refusals."""
    openings = [
        re.escape(words.strip())
        for language in Language
        for key, words in re.findall(
            r"^denied-(\w+) = ([^{\n]{6,})",
            (files("data") / "locales" / language / "denied.ftl").read_text("utf-8"),
            re.MULTILINE,
        )
        if key not in discord.Permissions.VALID_FLAGS
    ]
    return re.compile(f"(?:^|⚠️ )(?:{'|'.join(openings)})")


REFUSAL = refusals()


class UnservedError(AssertionError):
    """A click was refused, or not answered in time."""


class Control(NamedTuple):
    link: CustomId
    custom_id: str
    label: str  # A button's.
    options: list[dict]  # A menu's.


@lru_cache(100_000)
def link_of(custom_id):
    return decode(custom_id)[0]


def controls_on(message):
    return [
        Control(link_of(raw["custom_id"]), raw["custom_id"], raw.get("label", ""), raw.get("options", []))
        for row in message.components
        for raw in row["components"]
        if "custom_id" in raw
    ]


def control(message, action, detail=""):
    """The first that does this, or None."""
    fitting = (
        c for c in controls_on(message) if c.link.action is action and c.link.detail.startswith(detail)
    )
    return next(fitting, None)


def offering(action):
    return lambda message: control(message, action) is not None


def channels_of(world, count):
    guilds = [world.guild() for _ in range(0, count, TABLES_TO_A_SERVER)]
    return [guilds[number // TABLES_TO_A_SERVER].channel() for number in range(count)]


def blank_card(channel):
    """Stands for a message that was posted before this run began."""
    card = channel.draft(content="…")
    channel.publish(card)
    return card


class Player:
    def __init__(self, person):
        self.person = person
        self.panel = None
        self.latency = None  # Of the last thing they did, until its answer was on their screen.
        self.on_answer = lambda seconds: None
        self._free_at = 0

    async def do(self, act, *args, **options):
        """One of a `Person`'s acts, at a pace that the bot allows. Its answer must be no refusal."""
        if (wait := self._free_at - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        self._free_at = time.perf_counter() + BETWEEN_CLICKS
        answer = await act(*args, **options)
        in_private = answer.message is not None and (answer.message.ephemeral or not answer.channel.guild)
        is_put_off = in_private and answer.callback in (Callback.THINKING, Callback.DEFERRED_UPDATE)
        try:
            if not answer.answered:
                raise UnservedError("no answer")
            if is_put_off:
                await answer.followed()
        finally:
            is_prompt = answer.answered and not is_put_off
            self.latency = answer.latency if is_prompt else time.perf_counter() - answer.started
            self.on_answer(self.latency)
        if in_private and REFUSAL.search(answer.message.content):
            raise UnservedError(answer.message.content)
        return answer

    async def slash(self, channel, command, **options):
        return await self.do(self.person.slash, channel, command, **options)

    async def use(self, message, used, *values):
        return await self.do(self.person.click, message, used.custom_id, list(values) or None)

    async def press(self, message, action, *values, detail=""):
        found = control(message, action, detail)
        assert found, f"{message} does not offer {action} {detail}"
        return await self.use(message, found, *values)

    async def go_home(self, card, link):
        """My house, on a card that the bot may not have redrawn yet."""
        self.panel = (await self.do(self.person.click, card, link.encode(private=False))).message

    async def open_panel(self, card):
        panel = (await self.press(card, Action.PANEL)).message
        if not control(panel, Action.JOURNAL):
            raise UnservedError(panel.content)
        return panel

    async def answer_roll_call(self, panel):
        """With the truth, if the panel still asks."""
        if control(panel, Action.TRUTH):
            await self.press(panel, Action.TRUTH)

    async def plan_visit(self):
        await self.press(self.panel, Action.DRAFT, Verb.VISIT.value)

    async def change_order(self):
        """Visits another house: one save, and a panel with two menus drawn again."""
        houses, before = control(self.panel, Action.DRAFT, Verb.VISIT), self.panel.embeds
        other = next(option["value"] for option in houses.options if not option.get("default"))
        await self.use(self.panel, houses, other)
        assert self.panel.embeds != before, "the panel does not show a changed order"
        return self.latency


class Party:
    """The people of one table. One in three reads Chinese."""

    def __init__(self, channel, size, *, avatar=Avatar.PICTURE):
        self.channel = channel
        self.players = [
            Player(channel.guild.person(name, locale=locale, avatar=avatar))
            for name, locale in zip(NAMES.split()[:size], cycle(("en-US", "zh-CN", "en-US")), strict=False)
        ]
        self.host, *self.guests = self.players
        self.card = self.house = None  # Of a game that was saved for them: its card, and My house on it.

    async def go_home(self):
        for player in self.players:
            await player.go_home(self.card, self.house)

    async def give_orders(self):
        await self.go_home()
        for player in self.players:
            await player.plan_visit()
            await player.change_order()


def parties_of(world, count, size, **traits):
    return [Party(channel, size, **traits) for channel in channels_of(world, count)]
