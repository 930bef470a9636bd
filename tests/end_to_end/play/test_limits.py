"""The fullest screens fit Discord's limits as they are, with nothing cut off to make them."""

import re

import pytest

from bot.screens.screen import units
from data.catalog import SETUPS
from data.kinds import Item
from tests.end_to_end.play.steps import do
from tests.support.village.crowd import Crowd, action_of, control_for

# Each sign of markup takes two places once it is escaped, and each emoji two in Discord's count.
NAMES = [("*_~|`>" if seat % 2 else "🦊[]") * 11 for seat in range(19)]
NAMES = [name[:32] for name in NAMES]
EVERY_CARD = " ".join(
    f"{item} {item}:1" if item in ("axe", "machete", "dog", "lock") else item for item in Item
)
ROLES = sorted(SETUPS[19], key=list(SETUPS[19]).count)  # One of each first.


def assert_whole(village):
    """Discord's stand-in refuses what is too long. This finds what was clipped or replaced to get past it."""
    for message in village.sim.versions:
        content, embeds = message.payload["content"], message.payload["embeds"]
        assert content != "…"
        assert units(content) < 2000, message
        assert all(units(embed.get("description", "")) < 4096 for embed in embeds), message
        assert units(message.text) - units(content) <= 6000, message
        assert all(units(label) <= 80 for label in message.buttons), message
        for menu in message.menus:
            assert units(menu["placeholder"]) <= 150, message
            for option in menu.get("options", ()):
                assert max(units(option["label"]), units(option.get("description") or "")) < 100, option


async def open_table(village, locale):
    await village.lobby(19, names=NAMES, locale=locale)
    host = village[1]
    settings = await host.click(village.card, control_for(village.card, "settings")["custom_id"])
    for menu in settings.menus:
        # A black majority would end the long games early.
        values = [option["value"] for option in menu["options"] if option["value"] != "black_majority"]
        if "both" in values or "open_team" in values:
            await host.click(settings, menu["custom_id"], ["both"] if "both" in values else values)


async def press_everything(crowd, person):
    """Fills in each page of the panel, taking the last of every choice."""
    for button in (await person.house()).buttons.values():
        panel = await person.house()
        if action_of(button) not in ("draft", "whisper", "journal", "help") or button not in panel.controls:
            continue
        page = await person.click(panel, button["custom_id"])
        if person.modal:
            assert units(person.modal["title"]) <= 45
            assert all(units(field["label"]) <= 45 for field in person.modal["components"])
            await person.submit("*" * 100)
            for _ in range(2):
                await person.click(panel, button["custom_id"])
                await person.submit("*" * 100)
        while page and control_for(page, "panel") and page.menus and not is_answered(page.menus[-1]):
            menu = page.menus[-1]
            page = await person.click(page, menu["custom_id"], [menu["options"][-1]["value"]])
        if page and (confirm := page.buttons.get("Confirm") or page.buttons.get("确认")):
            await crowd.use(person, page, confirm)


def is_answered(menu):
    return any(option.get("default") for option in menu["options"])


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
async def test_every_roles_fullest_panel(village, locale):
    def enrich(game):
        for player in game.players:
            player.credits, player.coins, player.dies_on = 2, 5, 9
            player.exposed = not player.is_black
        game[19].alive = False

    await open_table(village, locale)
    village.arrange(*(f"{role} {EVERY_CARD}" for role in ROLES), tweak=enrich, weather=["rain"])
    crowd = Crowd(village)
    await crowd.begin()
    one_of_each = [village[ROLES.index(role) + 1] for role in dict.fromkeys(ROLES)]
    for _ in ("night", "day"):
        for person in one_of_each:
            await press_everything(crowd, person)
            await person.house()
        await village.next_card()
    assert max(len(message.text) for message in village.sim.versions if message.owner) > 2000
    assert_whole(village)


async def test_the_fullest_posts_in_both_languages(village):
    """Rain, 19 claims, a 19-way tie, and then a game that 18 stand-ins talk their way through."""
    await open_table(village, "en-US")
    village.arrange(*(f"{role} knife" if role == "police" else role for role in ROLES), weather=["rain"] * 9)
    crowd = Crowd(village)
    await crowd.begin()
    ring = [(person, seat % 19 + 1) for seat, person in enumerate(village.people, 1)]
    for person, neighbour in ring:
        if (await person.house()).offers("Visit"):
            await person.choose("Visit", f"{neighbour} ")
    assert (await village.next_card()).text.count("👣") >= 17
    for person in village.people:
        await do(person, "Claim a role", "Information Broker")
    ballot = await village.next_card()
    for person, neighbour in ring:
        await person.click(ballot, ballot.menus[0]["custom_id"], [f"vote.{neighbour}"])
    assert (await village.next_card()).text.count("▰") == 19
    for person in village.people[1:]:
        await person.slash("vk leave")
    await village.until("Night 2")
    assert (await village.until_roll_call()).text.count("🗣️") >= 10
    crowd.people = village.people[:1]
    ending = await crowd.play_to_the_end()
    assert len(re.findall("(?m)^[🔴😈⚪] .* · ", ending.text)) == 19
    assert_whole(village)


async def test_an_ending_at_a_dawn_of_twenty_walks_and_eighteen_graves(village):
    def wound_all_but_the_killer(game):
        for player in game.players:
            player.dies_on = int(player.role != "killer")

    await open_table(village, "en-US")
    seats = [*["villager"] * 17, "killer", "clown axe"]
    village.arrange(*seats, weather=["rain"], tweak=wound_all_but_the_killer)
    await Crowd(village).begin()
    await village[19].order("Axe", "3 ", "4 ")
    for seat in range(1, 19):
        await village[seat].order("Visit", "9 " if seat == 8 else "8 ")
    ending = await village.next_card()
    assert (ending.text.count("👣"), ending.text.count("🎴")) == (20, 18)
    assert village.is_over
    assert_whole(village)
