import asyncio
import time

import discord
import pytest
import yarl
from discord.ext import commands

from tests.support.standin import PATIENCE, StandIn


class Clock:
    ahead = 0

    def __call__(self):
        return time.time() + self.ahead


class TinyBot(commands.AutoShardedBot):
    """It does nothing by itself: each test plays the bot's part."""

    def __init__(self):
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(commands.when_mentioned, intents=intents, guild_ready_timeout=0.001)
        self.interactions = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """The library would wait five seconds here."""

    async def on_interaction(self, interaction):
        self.interactions.put_nowait(interaction)

    async def receive(self, act):
        """Begin a person's act. Returns the interaction as the bot gets it, and the person's wait."""
        waiting = asyncio.ensure_future(act)
        return await asyncio.wait_for(self.interactions.get(), PATIENCE), waiting

    def hears(self, event):
        return asyncio.ensure_future(self.wait_for(event, timeout=PATIENCE))

    def to(self, channel):
        return self.get_partial_messageable(channel.id)


def view_of(*items):
    view = discord.ui.View()
    for item in items:
        view.add_item(item)
    view.stop()
    return view


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


@pytest.fixture
async def standin():
    async with StandIn(clock=Clock(), rate_limits=False, deadline=PATIENCE) as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
def square(standin):
    return standin.guild().channel("square")


@pytest.fixture
def ana(square):
    return square.guild.person("Ana", nick="Annie", locale="zh-CN")


@pytest.fixture
def li(square):
    return square.guild.person("Li")


@pytest.fixture
async def unconnected(standin, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", standin.api)
    monkeypatch.setattr(discord.Asset, "BASE", standin.cdn)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway_url))
    async with TinyBot() as bot:
        yield bot


@pytest.fixture
async def bot(standin, square, unconnected):
    await unconnected.login(standin.token)
    running = asyncio.create_task(unconnected.connect())
    await asyncio.wait_for(unconnected.wait_until_ready(), PATIENCE)
    yield unconnected
    await unconnected.close()
    await running


@pytest.fixture
async def card(bot, square):
    await bot.to(square).send("Dusk", view=view_of(discord.ui.Button(label="🏠 My house", custom_id="house")))
    return square.last
