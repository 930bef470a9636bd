"""The page's own parts, in a browser: commands, forms, the Apps menu, the keyboard, and a demo that stops."""

from playwright.async_api import expect
from yarl import URL

from bot.demo.server import serving
from bot.screens.custom_id import Action
from tests.demo.player import PHONE, Player, finish_phase, values_of


async def test_by_keyboard_alone(browser, village, guild, address):
    me = await Player.open(browser, PHONE, village, guild.people[0], address)
    page, keys = me.page, me.page.keyboard

    wish = await me.reach(*me.find(Action.WISH)[0])
    for _ in range(30):
        if await wish.evaluate("menu => menu === document.activeElement"):
            break
        await keys.press("Tab")
    for key in ("Enter", "ArrowDown", "Enter"):
        await keys.press(key)
    await me.look()
    assert (await me.table()).state.wish == me.find(Action.WISH)[0][1]["options"][1]["value"]
    await expect(wish).to_be_focused()

    clicks = len(village.sim.versions)
    for key in ("Enter", "Enter"):  # The option that is ticked already.
        await keys.press(key)
    await me.look()
    assert len(village.sim.versions) > clicks

    await page.fill("#line", "/vk ru")
    await expect(page.locator("#suggestions .option")).to_have_count(1)
    await keys.press("Tab")
    await keys.insert_text("小丑")
    await expect(page.locator("#suggestions .option").first).to_contain_text("小丑")
    for key in ("ArrowDown", "Enter"):
        await keys.press(key)
    await expect(page.locator("#channel .embed h3").last).to_contain_text(me.word("name-clown"))

    await me.type("/vk nonsense")
    await expect(page.locator("#error")).to_contain_text("/vk nonsense")
    await expect(page.locator("#line")).to_have_value("/vk nonsense")
    assert await me.fits()


async def test_a_lie_is_written_in_a_form_and_handed_in_through_the_apps_menu(
    browser, village, guild, address
):
    village.arrange("broker shield lock", "villager", "killer", *["villager"] * 4)
    broker = await Player.open(browser, PHONE, village, guild.people[0], address)
    bo = await broker.add_player(guild, "Bo", "en")
    await bo.press(Action.JOIN)
    await broker.press(Action.SETTINGS)
    [rules] = (each for each in broker.find(Action.SET) if "free_lies" in values_of(each[1]))
    await (await broker.reach(*rules)).click()
    await broker.page.click('#picker [value="free_lies"]')  # One of several that can be ticked.
    await broker.page.get_by_role("button", name=broker.word("page-select")).click()
    await broker.look()
    await broker.press(Action.BEGIN)  # The lobby is above the settings, and shrinks as the night is posted.
    await expect(
        broker.page.locator(f"#message-{broker.find(Action.HOST)[0][0].id} .author")
    ).to_be_in_viewport()
    await broker.order("implant", "2", "free", on=await broker.panel())
    await broker.page.fill("#form input", "井里没有水")
    await broker.page.keyboard.press("Enter")
    await expect(broker.page.locator("#form")).to_be_hidden()
    await finish_phase([broker, bo])
    await bo.page.click("#to-channel")

    await bo.type("井里没有水")
    assert (await bo.view()).owes
    await bo.page.locator("#channel .more").last.click()
    await bo.page.get_by_role("option", name=bo.word("command-hand-in")).click()
    await bo.look()
    await expect(bo.page.locator("#channel article").last).to_contain_text(bo.word("panel-lie-heard"))


async def test_a_stopped_demo_says_so_and_the_page_recovers(browser, village, guild):
    async with serving(guild, 0) as address:
        me = await Player.open(browser, PHONE, village, guild.people[0], address)
    await expect(me.page.locator("#offline")).to_contain_text(f"vk demo --port {URL(address).port}")
    await me.press(Action.BEGIN)
    await expect(me.page.locator("#error")).to_have_text(me.word("page-lost"))

    async with serving(guild, URL(address).port):
        await expect(me.page.locator("#offline")).to_be_hidden()
        await me.press(Action.BEGIN)
        assert me.find(Action.DONE)
        await me.page.goto(f"{address}?player=of-an-earlier-demo")
        await expect(me.page.locator("#offline")).to_contain_text(me.word("page-unknown"))
