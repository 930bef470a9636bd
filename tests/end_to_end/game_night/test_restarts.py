"""A whole evening in which the bot is restarted before every single click."""

from cogs import host, info, lobby, preferences
from tests.end_to_end.game_night.evenings import agree, forget, host_uses, kick, locked, said
from tests.support.village.people import Person


async def test_every_control_works_after_a_restart(village, monkeypatch):
    pressed, click = set(), Person.click

    async def restart_and_click(person, message, custom_id, values=None):
        pressed.add(custom_id.split(":")[3])
        await village.restart(downtime=60)
        return await click(person, message, custom_id, values)

    ana = village.person(manage_guild=True)
    bo, cy, di = (village.person() for _ in range(3))
    await ana.slash("vk start")
    monkeypatch.setattr(Person, "click", restart_and_click)

    await ana.choose("Clown", on=village.card)
    assert "Clown" in village.card.text
    await bo.press("Join")
    await cy.slash("vk join")
    await di.slash("vk join")
    await di.press("Leave", village.card)
    await ana.choose("4 players", on=village.card)
    await ana.press("Add computer")
    await ana.press("Settings")
    await ana.choose("A computer", on=await ana.press("Players"))
    await ana.choose("A computer")
    await ana.choose("Quick pace", on=await ana.press("Back"))
    assert "3/19" in village.card.text
    await ana.press("Timers")
    assert "Night 10 minutes" in (await ana.submit("10m", "10m", "10m")).text
    await ana.press("Roles")
    await ana.tick(["Killer", "Villager", "Villager", "Villager"])
    village.arrange(*locked(4))
    await ana.press("Begin", village.card)
    assert "Give one order" in (await di.press("❓", village.card)).text
    assert "six bullets" in (await di.choose("Police")).text

    await ana.press("Host", village.card)
    for label in ("Pause", "Resume", "More time"):
        await ana.press(label)
    await village.next_card()
    await village.wait(village.seconds_left - 100)
    await host_uses(ana, "Last call")
    await kick(ana, "3 Cy")
    await host_uses(ana, "End the game")
    await agree(village, bo, cy)
    for deed in ("paused", "resumed", "added 3 minutes", "made the last call", "wants to kick 3 Cy"):
        assert said(village, f"1 Ana {deed}")
    assert "Night 1" in (await bo.press("Story", village.card)).text
    assert "Roles for 4" in (await bo.press("Play again", village.card)).text

    settings = await ana.slash("vk settings")
    assert "✓Slow pace" in str(await ana.click(settings, settings.menus[1]["custom_id"], ["slow"]))
    await ana.press("Hours")
    assert "(Europe/Paris)" in (await ana.submit("paris", "9", "18", "21")).text
    guest = village.person(locale="zh-CN")
    await guest.press("改用双语", await guest.press("Join", village.card))
    assert "forgotten you" in (await forget(ana)).text
    assert pressed == {action for cog in (lobby, host, info, preferences) for action in cog.CONTROLS}
