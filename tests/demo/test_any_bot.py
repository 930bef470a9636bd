"""The page knows nothing of the game, so here it serves a small bot that uses the rest of Discord."""

from contextlib import asynccontextmanager

import discord
import pytest
from discord import app_commands, ui
from discord.ext import commands
from playwright.async_api import expect

from bot.demo.guild import Guild
from bot.demo.simulator import Simulator
from bot.text.i18n import text
from data.kinds import Language

# Scrolls the channel, if it is told where to, and gives where it then comes to rest.
SCROLL = """async (top) => {
  const rest = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const pane = document.getElementById("channel");
  await rest();
  pane.scrollTop = top ?? pane.scrollTop;
  await rest();
  return pane.scrollTop;
}"""


class Order(ui.Modal, title="Order"):
    tea = ui.Label(
        text="Tea", component=ui.Select(options=[discord.SelectOption(label=each) for each in "AB"])
    )
    note = ui.Label(text="Note", description="If any", component=ui.TextInput(required=False, default="hot"))

    async def on_submit(self, click):
        view = ui.View()
        view.add_item(ui.Button(label="Back", url=f"https://discord.com/channels/1/{click.channel_id}"))
        ordered = f"{self.tea.component.values} {self.note.component.value} </order:1>"
        await click.response.send_message("Sent", ephemeral=True)
        await click.user.send(ordered, view=view, silent=True)


class Where(ui.View):
    @ui.select(cls=ui.ChannelSelect, placeholder="Where")
    async def where(self, click, menu):
        await click.response.send_message(f"In {menu.values[0].mention}")
        await click.message.delete()


class Waiter(commands.Bot):
    async def setup_hook(self):
        self.tree.add_command(order)
        self.tree.add_command(seat)
        await self.tree.sync()


@app_commands.command()
async def order(click):
    await click.response.send_modal(Order())


@app_commands.command()
async def seat(click, who: discord.User):
    await click.response.send_message(f"For {who.mention}", view=Where())


@pytest.fixture
async def guild():
    simulator = Simulator(Waiter("!", intents=discord.Intents.default()))
    await simulator.start()
    yield Guild(simulator, Language.EN)
    await simulator.shutdown()
    simulator.raise_errors()


@pytest.fixture
async def page(browser, address):
    page = await browser.new_page()
    await page.goto(address)
    await answered(page)
    return page


async def answered(page):
    await expect(page.locator("body")).to_have_attribute("aria-busy", "false")


@asynccontextmanager
async def held_back(guild, page):
    """The answers to whatever is done inside arrive only after all of it."""
    await answered(page)
    async with guild.turn():
        yield
    await answered(page)


async def type_in(page, line):
    await page.fill("#line", line)
    await page.press("#line", "Enter")


async def test_forms_links_mentions_and_deletions(page):
    await page.fill("#line", "/seat @gue")
    await page.get_by_role("option", name="Guest").click()
    await expect(page.locator("#channel .markdown")).to_have_text("For @Guest")
    await page.get_by_role("button", name="Where").click()
    await page.get_by_role("option", name="village").click()
    await expect(page.locator("#channel .markdown")).to_have_text(["In #village"])

    await page.click("#slash")
    await page.get_by_role("option", name="/order").click()
    await page.get_by_label("Tea").select_option("B")
    await page.get_by_role("button", name="Submit").click()
    await page.get_by_role("button", name="Dismiss").click()
    await expect(page.locator("#channel article")).to_have_count(1)

    await expect(page).to_have_title("(1) Guest · Village Killer")
    await page.click("#to-dm")
    await expect(page.locator("#dm .markdown")).to_have_text("['B'] hot /order")
    await expect(page.get_by_role("img", name="Sent without a notification")).to_be_visible()
    await page.locator("#dm .mention").click()
    await expect(page.locator("#line")).to_have_value("/order ")
    await page.keyboard.press("Escape")
    await page.get_by_role("link", name="Back").click()
    await expect(page.locator("#channel")).to_be_visible()


async def test_a_late_answer_undoes_nothing_that_was_done_meanwhile(guild, page):
    async with held_back(guild, page):
        await page.fill("#line", "/")
        await page.keyboard.press("Escape")
    assert await page.is_hidden("#suggestions")

    await page.fill("#line", "/s")
    async with held_back(guild, page):
        await page.keyboard.insert_text("e")
        await page.keyboard.press("ArrowDown")
    [highlighted] = await page.get_by_role("option", selected=True).all_inner_texts()
    assert "/seat" in highlighted

    async with held_back(guild, page):
        await type_in(page, "/order")
        await type_in(page, "Never mind")
    assert await page.is_hidden("#form")

    await type_in(page, "/order")
    await page.get_by_label("Tea").select_option("B")
    async with held_back(guild, page):
        await page.get_by_role("button", name="Submit").dblclick()
    assert (await page.locator("#dm article").count(), await page.is_hidden("#error")) == (1, True)

    await type_in(page, "/order")
    await page.get_by_label("Tea").select_option("B")
    async with held_back(guild, page):
        await page.get_by_role("button", name="Submit").click()
        await page.keyboard.press("Escape")
        guild.people[0].form = None
    assert await page.text_content("#error") == text(Language.EN, "demo-gone")

    await type_in(page, "Tea " * 490)
    await page.set_viewport_size({"width": 390, "height": 400})
    await expect(page.locator("#channel article").last).to_contain_text("Tea Tea")
    async with held_back(guild, page):
        await page.evaluate(SCROLL, 10**6)
        await type_in(page, "/seat Guest")
        await page.evaluate(SCROLL, 0)
    assert await page.evaluate(SCROLL) == 0
