"""Each card, used through its controls by people whose DMs are closed."""

import pytest

from tests.end_to_end.play.steps import PLAIN, do, finish_night, next_night, read, setting


@pytest.mark.parametrize(
    ("weapon", "afterwards"),
    [
        ("Sword", "Sword ∞"),
        ("Pistol", "Pistol ●●●●●○"),
        ("Axe", "Axe ●●○"),
        ("Machete", "Machete ●○"),
        ("Knife", "Knife is used up"),
    ],
)
async def test_a_weapon_kills_and_wears(begin, weapon, afterwards):
    village = await begin(f"swordsman {weapon.lower()}", "killer", *PLAIN)
    assert "You attack 3 Cy with your" in (await village[1].order(weapon, "3 Cy")).text
    assert "Did not wake** · 3 Cy" in (await finish_night(village)).text
    report = await read(village[1])
    assert f"{weapon} killed someone" in report
    assert afterwards in report
    assert "You are dead" in await read(village[3])


async def test_a_bolt_from_next_door_leaves_no_footprints_and_kills_a_night_later(begin):
    village = await begin("villager crossbow", "villager", "killer", *PLAIN, weather=["rain"])
    await village[1].order("Crossbow", "2 Bo")
    assert "no footprints" in (await finish_night(village)).text
    assert "took aim at 2 Bo's house. Your bolt wounded someone" in await read(village[1])
    assert "will die at the end of night 2" in await read(village[2])
    await next_night(village)
    await village[3].order("Knife", "6 Flo")
    assert "Did not wake** · 2 Bo" in (await finish_night(village)).text


@pytest.mark.parametrize(
    ("defence", "killer_learns", "owner_learns"),
    [
        ("Shield", "A defence stopped your", "Shield took a blow"),
        ("Dog", "A defence stopped your", "Your dog barked"),
        ("Lock", "was locked, so you went home", "Your lock turned someone away"),
        ("Mirror", "trapped you for the next 2 nights", "Your mirror trapped someone"),
    ],
)
async def test_a_defence_saves_its_owner(begin, defence, killer_learns, owner_learns):
    village = await begin("killer axe", "villager shield dog lock mirror", *PLAIN, dice=[2])
    await village[1].order("Axe", "2 Bo")
    assert f"{defence}." in (await village[2].order(defence)).text
    assert "Everyone woke" in (await finish_night(village)).text
    assert killer_learns in await read(village[1])
    assert owner_learns in await read(village[2])


async def test_the_trapped_have_no_orders_but_press_done_like_anyone(begin):
    village = await begin("killer axe", "villager mirror", *PLAIN, dice=[2])
    await village[1].order("Axe", "2 Bo")
    await finish_night(village)
    assert "0/5 ready" in (await next_night(village)).text
    panel = await village[1].house()
    assert "Nights left in the mirror: 2" in panel.text
    assert not panel.menus
    assert "You are done" in (await village[1].press("Done")).text
    assert "Dawn 2" in (await finish_night(village)).text


async def test_the_magnifier_counts_one_players_votes_once(begin):
    village = await begin("villager magnifier", "killer", *PLAIN)
    await village.until("Who must leave")
    await village[3].vote("2 Bo")
    await village[4].vote("2 Bo")
    panel = await do(village[1], "Count votes", "2 Bo")
    assert "Votes so far for 2 Bo: 2" in panel.text
    assert "Count votes" not in panel.buttons


async def test_the_cross_clouds_a_vision(begin):
    village = await begin("medium knife", "villager cross", "killer", *PLAIN)
    await do(village[1], "Vision", "2 Bo")
    await finish_night(village)
    assert "Your vision of 2 Bo is clouded by a cross" in await read(village[1])


async def test_the_elixir_brings_back_a_player_who_is_told_what_happened(begin):
    village = await begin("killer knife", "villager elixir", *PLAIN)
    await village[1].order("Knife", "3 Cy")
    assert "Revive" not in (await village[2].house()).buttons
    await finish_night(village)
    await next_night(village)
    await village[1].order("Knife", "4 Di")
    assert "You revive 3 Cy" in (await do(village[2], "Revive", "3 Cy")).text
    assert "Back from the dead** · 3 Cy" in (await finish_night(village)).text
    panel = await village[3].house()
    assert "An elixir has brought you back" in panel.text
    assert "Ready to vote" in panel.buttons


async def test_a_task_earns_a_credit_that_buys_a_peek(begin):
    village = await begin("villager task_list", "killer", *PLAIN, deck=["knife"] * 5 + ["mirror"])
    assert "Task, for a credit: go out" in await read(village[1])
    await village[1].order("Visit", "3 Cy")
    await finish_night(village)
    assert "Credits: 1" in await read(village[1])
    panel = await do(village[1], "Peek (1 credit)")
    assert "On top of the deck: 🪞 Mirror" in panel.text
    assert "Credits" not in panel.text


async def test_three_credits_cancel_an_exile(begin):
    village = await begin("villager", "killer", *PLAIN, tweak=setting(1, credits=3))
    await village.until("Who must leave")
    await village[2].vote("1 Ana")
    assert "1 Ana pays three credits, and stays" in (await village.next_card()).text
    assert "Tonight" in await read(village[1])


async def test_five_credits_skip_the_vote_and_nobody_learns_who_paid(begin):
    village = await begin("villager", "killer", *PLAIN, tweak=setting(1, credits=5))
    await finish_night(village)
    assert "You paid for there to be no vote" in (await do(village[1], "Skip the vote (5 credits)")).text
    night = (await village.next_card()).text
    assert "Night 2" in night
    assert "Someone has paid" in night
    assert "Ana" not in night.partition("**Alive**")[0]
