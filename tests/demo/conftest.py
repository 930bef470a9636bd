import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.actions import Send, carry_out
from bot.demo.guild import Guild
from bot.demo.server import serving
from data.kinds import Language
from tests.support.standin import PATIENCE

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
async def guild(village):
    """The demo in Chinese, at its lobby. Its clock moves only when somebody skips ahead."""
    guild = Guild(village.env, Language.ZH)
    await carry_out(Send(text="/vk start"), guild, guild.people[0])
    return guild


@pytest.fixture
async def address(guild):
    async with serving(guild, 0) as address:
        yield address


@pytest.fixture
async def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        assert not os.environ.get("CI"), "CI needs Chromium"
        pytest.skip("No Chromium is on the PATH.")
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        await browser.close()
