"""Trades, claims, statements and ballots."""

import pytest

from tests.end_to_end.play.steps import PLAIN, do, finish_night, next_night, read


@pytest.fixture
async def day(begin):
    village = await begin("villager axe mirror", "detective dog", "killer", "villager", "villager")
    await finish_night(village)
    return village


async def test_an_offer_reaches_the_neighbour_who_gives_a_card_back(day):
    posts = len(day.posts)
    assert "You offer your 🪓 Axe to 2 Bo" in (await do(day[1], "Trade", "Axe", "2 Bo")).text
    assert "1 Ana offers you 🪓 Axe" in day[2].screen.text
    assert "you gave 🐕 Dog and got 🪓 Axe" in (await do(day[2], "Accept", "Give: Dog")).text
    assert "you gave 🪓 Axe and got 🐕 Dog" in day[1].screen.text
    assert "Trade" not in day[1].screen.buttons
    assert len(day.posts) == posts


async def test_an_offer_is_declined(day):
    await do(day[1], "Trade", "Axe", "2 Bo")
    assert "You decline the offer from 1 Ana" in (await do(day[2], "Decline")).text
    assert "2 Bo declined your offer" in day[1].screen.text
    assert "Axe ●●●" in day[1].screen.text


async def test_an_offer_is_withdrawn_or_lapses_when_the_vote_opens(day):
    await do(day[1], "Trade", "Axe", "2 Bo")
    await day[1].press("Withdraw offer")
    assert "offers you" not in await read(day[2])
    await do(day[1], "Trade", "Mirror", "2 Bo")
    offered = await day[2].press("More…")
    await day.next_card()
    assert "earlier phase" in (await day[2].press("Accept", offered)).text
    assert "Mirror ●" in await read(day[1])


async def test_an_offer_cannot_be_swapped_for_a_worse_one_under_an_open_page(day):
    await do(day[1], "Trade", "Axe", "2 Bo")
    await day[2].press("Accept")
    page = await day[2].choose("Give: Dog")
    await day[1].press("Withdraw offer")
    await do(day[1], "Trade", "Knife", "2 Bo")
    panel = await day[2].press("Confirm", page)
    assert "⚠️" in panel.text
    assert "1 Ana offers you 🔪 Knife" in panel.text
    assert "Dog ●●●" in panel.text


async def test_a_computer_answers_an_offer_at_once_and_the_channel_hears_nothing(begin):
    village = await begin("killer", "villager dog", *PLAIN, humans=2)
    await finish_night(village)
    posts = len(village.posts)
    panel = await do(village[2], "Trade", "Dog", "3 🤖")
    assert "You traded with 3 🤖Reed" in panel.text or "3 🤖Reed declined" in panel.text
    assert len(village.posts) == posts


async def test_a_claim_is_posted_follows_its_maker_and_if_true_exposes_them(day):
    await day[2].house()
    assert "If it is true, the killers will know" in (await day[2].press("Claim a role")).text
    assert "You claim to be 🕵️ Detective" in (await do(day[2], "Claim a role", "Detective")).text
    assert day.posts[-1].text == "💬 **2 Bo** claims to be 🕵️ Detective"
    await do(day[1], "Claim a role", "Police")
    ballot = await day.next_card()
    assert ballot.menus[0]["options"][1]["description"] == "claims to be 🕵️ Detective"
    await next_night(day)
    killer = await read(day[3])
    assert "2 Bo is exposed" in killer
    assert "1 Ana is exposed" not in killer
    assert "You attack 2 Bo" in killer


async def test_a_double_click_on_confirm_has_one_effect(day):
    await day[1].house()
    await day[1].press("Claim a role")
    page = await day[1].choose("Police")
    for _ in range(2):
        day[1].start_click(page, page.buttons["Confirm"]["custom_id"])
    await day.settle()
    assert sum("claims to be" in post.text for post in day.posts) == 1
    assert "Ready to vote" in day[1].screen.buttons


async def test_people_can_make_three_statements_where_computers_listen(begin):
    village = await begin("killer", "villager", *PLAIN, humans=2)
    assert "🗣️" not in (await finish_night(village)).text
    assert (await village.until_roll_call()).text.count("🗣️") == 3
    await do(village[2], "Speak", "I suspect", "1 Ana", "the footprints")
    assert any(post.text == "🗣️ **2 Bo**: I suspect 1 Ana, going by the footprints." for post in village.posts)
    await do(village[2], "Speak", "I stayed home")
    assert "Speak" not in (await do(village[2], "Speak", "I trust", "3 🤖")).buttons


async def test_a_table_of_people_may_speak_through_the_head_too(day):
    await day.until_roll_call()
    await day[1].house()
    assert "Speak" in (await day[1].press("Tell the truth")).buttons


async def test_a_ballot_is_confirmed_in_private_and_can_be_changed(day):
    await day.next_card()
    receipt = await day[1].vote("2 Bo")
    assert receipt.ephemeral
    assert "You vote to exile 2 Bo" in receipt.text
    assert "You abstain" in (await day[1].vote("Abstain")).text
    assert "You vote to exile 4 Di" in (await day[1].order("4 Di")).text
    assert "cannot vote for yourself" in (await day[1].vote("1 Ana")).text
    night = await day.next_card()
    assert night.text.startswith("🌙 Night 2 · ⏱️ 90 seconds · closes")
    assert "Day 1: the count\n**4 Di is exiled.**\nTheir role stays secret" in night.text
    assert "\n4 Di ▰ **1**\n↳ 1 Ana\n" in night.text


async def test_a_tie_goes_to_a_run_off_between_the_tied(day):
    await day.next_card()
    await day[1].vote("3 Cy")
    await day[3].vote("1 Ana")
    runoff = await day.next_card()
    assert "Day 1 run-off" in runoff.text
    assert [option["label"] for option in runoff.menus[0]["options"]] == ["1 Ana", "3 Cy", "Abstain"]
    await day[2].vote("3 Cy")
    ending = await day.next_card()
    assert "3 Cy is exiled" in ending.text
    assert day.is_over


async def test_an_open_panel_ticks_a_ballot_that_is_then_cast_on_the_card(day):
    await day.next_card()
    await day[1].house()
    panel = await day[1].choose("2 Bo")
    await day[1].vote("3 Cy")
    await day.wait(3)
    assert "✓3 Cy" in str(day.sim.latest[panel.id])
    assert "You vote to exile 3 Cy" in day.sim.latest[panel.id].text
