"""Each role's skill, used through its controls by people whose DMs are closed."""

from tests.end_to_end.play.steps import PLAIN, do, finish_night, next_night, read, ticked


async def test_the_swordsman_cuts_a_bullet(begin):
    village = await begin("police pistol", "swordsman sword", "killer", *PLAIN)
    await village[1].order("Pistol", "2 Bo")
    assert "Everyone woke" in (await finish_night(village)).text
    assert "A sword cut your bullet in two" in await read(village[1])
    assert "you cut the bullet in two" in await read(village[2])


async def test_a_warrant_is_announced_and_breaks_a_tie(begin):
    village = await begin("police", "killer", *PLAIN)
    assert "A warrant for 3 Cy" in (await do(village[1], "Warrant", "3 Cy")).text
    assert "Wanted: +1 vote against** · 3 Cy" in (await finish_night(village)).text
    await village.next_card()
    await village[1].vote("3 Cy")
    await village[3].vote("1 Ana")
    result = (await village.next_card()).text
    assert "3 Cy is exiled" in result
    assert "3 Cy ▰▰ **2**\n↳ 1 Ana · 📜" in result


async def test_back_keeps_an_extra_and_remove_drops_it(begin):
    village = await begin("police", "killer", *PLAIN)
    await do(village[1], "Warrant", "3 Cy")
    await village[1].press("Warrant")
    assert "A warrant for 3 Cy" in (await village[1].press("Back")).text
    await village[1].press("Warrant")
    assert "A warrant for" not in (await village[1].press("Remove")).text
    assert "Wanted" not in (await finish_night(village)).text


async def test_the_detective_investigates_by_night_and_by_day(begin):
    village = await begin("killer knife", "detective magnifier", "villager dog", *PLAIN)
    await village[1].order("Knife", "4 Di")
    await village[2].order("Investigate", "4 Di", "traces", "how many came")
    await finish_night(village)
    report = await read(village[2])
    assert "Traces in 4 Di's house: 🔪 Knife" in report
    assert "Callers at 4 Di's door: 2" in report
    panel = await do(village[2], "Investigate", "1 Ana", "went out", "cards")
    assert "1 Ana went out" in panel.text
    assert "1 Ana holds 🔪 Knife" in panel.text
    assert "Investigate" not in panel.buttons


async def test_the_cheapest_card_is_preselected_as_payment_and_can_be_changed(begin):
    village = await begin("medium knife dog", "killer", *PLAIN)
    assert ticked(await do(village[1], "Vision", "2 Bo")) == ["2 Bo", "Pay: Knife"]
    panel = await village[1].choose("Pay: Dog")
    assert "A vision of 2 Bo, paid with your 🐕 Dog" in panel.text
    assert "You stay home, with no defence" in panel.text


async def test_a_medium_hears_the_omen_and_flees(begin):
    village = await begin("medium knife", "killer knife", *PLAIN)
    await do(village[1], "Vision", "1 Ana")
    await village[2].order("Knife", "1 Ana")
    await village.wait(village.seconds_left + 1)
    assert "holds its breath" in village.card.text
    assert "Yes: an attack is headed for the house where 1 Ana" in village[1].screen.text
    assert not (await village[2].house()).menus
    assert "You visit 3 Cy" in (await village[1].choose("Visit", "3 Cy")).text
    assert "Everyone woke" in (await village.next_card()).text


async def test_an_if_yes_order_is_carried_out_with_no_press_in_the_omen(begin):
    village = await begin("medium knife", "killer knife", *PLAIN)
    await do(village[1], "Vision", "1 Ana")
    panel = await do(village[1], "If yes…", "Visit", "3 Cy")
    assert "If the vision says yes: You visit 3 Cy" in panel.text
    await village[2].order("Knife", "1 Ana")
    await village.wait(village.seconds_left + 1)
    assert "**Tonight:** You visit 3 Cy" in village[1].screen.text
    assert "Everyone woke" in (await village.next_card()).text


async def test_a_hired_guard_shields_the_merchant(begin):
    village = await begin("merchant", "villager shield", "killer knife", *PLAIN)
    panel = await do(village[1], "Hire a guard", "2 Bo")
    assert "You hire 2 Bo" in panel.text
    assert not panel.offers("Visit")
    await village[3].order("Knife", "1 Ana")
    assert "Everyone woke" in (await finish_night(village)).text
    assert "You stood guard in 1 Ana's house" in await read(village[2])
    assert "Coins: 0" in await read(village[1])


async def test_the_killer_pierces_a_lock_once(begin):
    village = await begin("killer axe", "villager lock", *PLAIN)
    assert "piercing every defence" in (await village[1].order("Axe", "2 Bo", "Pierce (once")).text
    assert "Did not wake** · 2 Bo" in (await finish_night(village)).text
    await next_night(village)
    panel = await village[1].order("Axe", "3 Cy")
    assert "Piercing blow: spent" in panel.text
    assert not panel.offers("Pierce")


async def test_the_killer_commands_the_arsonist_to_burn(begin):
    village = await begin("killer", "arsonist knife", "villager lock", *PLAIN)
    panel = await do(village[1], "Command", "2 Bo", "3 Cy", "Burn it")
    assert "You command 2 Bo to burn the house of 3 Cy" in panel.text
    await village[2].order("Knife", "4 Di")
    assert "Did not wake** · 3 Cy\n" in (await finish_night(village)).text
    assert "Commands left: 2" in await read(village[1])
    assert "someone else chose for you" in await read(village[2])


async def test_a_fire_kills_the_visitor_too_and_then_must_rest(begin):
    village = await begin("villager", "arsonist knife", "killer", *PLAIN)
    await village[1].order("Visit", "4 Di")
    await village[2].order("Burn", "4 Di")
    assert "Did not wake** · 1 Ana · 4 Di" in (await finish_night(village)).text
    assert "ready again on night 6" in await read(village[2])


async def test_a_boost_breaks_a_shield(begin):
    village = await begin("killer knife", "accomplice shield", "villager shield", *PLAIN)
    await village[1].order("Knife", "3 Cy")
    assert "You pay your 🛡️ Shield to boost" in (await do(village[2], "Boost")).text
    assert "Did not wake** · 3 Cy" in (await finish_night(village)).text


async def test_the_clown_makes_a_puppet(begin):
    village = await begin("clown knife", "killer", "villager knife", *PLAIN)
    await village[1].order("puppet", "3 Cy", "4 Di")
    assert "Did not wake** · 4 Di" in (await finish_night(village)).text
    assert "someone else chose for you" in await read(village[3])


async def test_the_clown_takes_the_axe_to_a_second_house(begin):
    village = await begin("clown axe", "killer", "villager", *PLAIN, weather=["rain"])
    assert "You attack 3 Cy and then 4 Di" in (await village[1].order("Axe", "3 Cy", "4 Di")).text
    dawn = await finish_night(village)
    assert "Did not wake** · 3 Cy · 4 Di" in dawn.text
    assert "👣 1 Ana → 3 Cy\n👣 3 Cy → 4 Di" in dawn.text
    assert dawn.pictures


async def test_fog_leads_a_visitor_one_house_further(begin):
    village = await begin("villager", "killer", *PLAIN, weather=["fog"])
    await village[1].order("Visit", "3 Cy")
    assert "Fog" in (await finish_night(village)).text
    assert "missed 3 Cy's house.\n> You got into 4 Di's house" in await read(village[1])
