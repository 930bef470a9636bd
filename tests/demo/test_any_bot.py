"""The page knows nothing of the game, so here it serves a small bot that uses the rest of Discord."""

import discord
import pytest
from discord import app_commands, ui
from discord.ext import commands
from playwright.async_api import expect

from bot.demo.guild import Guild
from bot.demo.simulator import Simulator
from data.kinds import Language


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


async def test_forms_links_mentions_and_deletions(browser, address):
    page = await browser.new_page()
    await page.goto(address)
    await expect(page.locator("body")).to_have_attribute("aria-busy", "false")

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
