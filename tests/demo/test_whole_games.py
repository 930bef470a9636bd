"""Whole games in a browser, played by choosing real orders."""

import json

from playwright.async_api import expect

from bot.screens.custom_id import Action
from data.kinds import Verb
from engine.state import Phase
from tests.demo.player import LAPTOP, PHONE, Player, finish_phase, phase_of


async def test_alone_on_a_phone_in_chinese(browser, village, guild, address):
    village.arrange("swordsman sword", "villager", "villager", "villager", "killer", "villager", "villager")
    me = await Player.open(browser, PHONE, village, guild.people[0], address)
    await me.press(Action.BEGIN)
    table, panel = await me.table(), await me.panel()

    await me.order("attack.sword", "4", on=panel)
    await me.order("visit", "4", on=panel)  # The same pick as before, in a menu that looks the same.
    order = (await me.view()).me.order
    assert (order.verb, order.house) == (Verb.VISIT, 4)
    await finish_phase([me])
    assert 4 in table.open_phase.village.living

    picture = me.page.locator(".embed img").last
    await expect(picture).to_have_js_property("complete", True)
    assert await picture.evaluate("picture => picture.naturalWidth") > 300
    assert "7" in await picture.get_attribute("alt")

    await me.page.reload()
    await me.look()
    await expect(me.page.locator("#channel .private").last).to_be_in_viewport()

    while phase_of(table) is not Phase.OVER:
        panel = await me.panel()
        if phase_of(table) is Phase.NIGHT and (await me.view()).me.alive:
            await me.order("attack.sword", "5", on=panel)
        await finish_phase([me])
    await expect(me.page.locator('[data-control*=":play_again:"]').last).to_be_visible()
    assert me.orders_checked >= 2
    assert await me.fits()
    assert all(url.startswith(address) for url in me.requested)


async def test_three_people_in_three_tabs(browser, village, guild, address):
    village.arrange("killer machete", "villager lock", *["villager"] * 5)
    host = await Player.open(browser, LAPTOP, village, guild.people[0], address)
    bo = await host.add_player(guild, "<b>Bo</b>", "en")
    await bo.press(Action.JOIN)
    cy = await host.add_player(guild, "小西", "zh")
    await cy.press(Action.JOIN)
    players = [host, bo, cy]
    await host.look()
    await host.press(Action.BEGIN)
    table = await host.table()

    await host.order("attack.machete", "2", on=await host.panel())
    await host.order("attack.machete", "4", on=await host.panel())
    await bo.order("home.lock", on=await bo.panel())
    await cy.order("visit", "2", on=await cy.panel())
    countdown = bo.page.locator('.pane:visible time[data-style="R"]').last
    await expect(countdown).not_to_have_text(await countdown.inner_text())
    for _ in range(5):  # Nobody is done, so each is nudged by DM.
        await host.skip(30)
    await finish_phase(players)
    assert {1, 2, 3} <= set(table.open_phase.village.living)

    said = "<img src=x> **not bold** <@1>"
    await bo.page.click("#to-channel")
    await bo.type(said)
    chat = cy.page.locator("#channel article", has_text="not bold")
    await expect(chat.locator(".markdown")).to_have_text(said)
    await expect(chat.locator(".author")).to_have_text("<b>Bo</b>")

    while phase_of(table) is not Phase.OVER:
        if phase_of(table) is Phase.NIGHT and (await cy.view()).me.alive:
            await cy.order("visit", "2", on=await cy.panel())
        await finish_phase(players, ballot="vote.1")

    private = {shown.id: shown for shown in village.sim.versions if shown.owner}
    for player in players:
        await expect(player.page.locator('[data-control*=":play_again:"]').last).to_be_attached()
        sent = {int(each["id"]) for frame in player.received for each in json.loads(frame)["changed"]}
        assert sent & set(private) == {
            id_ for id_, shown in private.items() if shown.owner == player.person.id
        }
        assert player.orders_checked
    assert any(shown.channel == cy.person.dm for shown in private.values())
    assert {bo.word("page-private")} == {
        note.split(" · ")[0] for note in await bo.page.locator(".private").all_text_contents()
    }
