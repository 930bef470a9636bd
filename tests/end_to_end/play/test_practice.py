"""One person alone with the computers."""

import pytest

from bot.tables.rules import lobby
from data.kinds import Role
from tests.end_to_end.play.steps import PLAIN, do
from tests.support.village.crowd import Crowd
from tests.support.village.village import Village


async def test_practice_in_a_channel_has_no_clock_no_waits_and_a_tip_at_each_step(village):
    await village.begin("villager lock", "killer", "medium", *PLAIN, humans=1)
    ana, start = village[1], village.env.now()
    assert ana.screen.ephemeral
    assert "💡 Pick below" in ana.screen.text
    assert "💡 Saved" in (await ana.choose("Lock")).text
    await ana.press("Done")
    assert "Dawn 1" in village.card.text
    assert "💡 Press **Tell the truth**" in ana.screen.text
    await ana.press("Ready to vote")
    assert "💡 Pick a name" in village.card.text
    await ana.vote("Abstain")
    assert "Day 1: the count" in village.card.text
    assert (village.env.now() - start).total_seconds() < 1
    assert not any("<t:" in message.text for message in village.sim.versions)


async def test_a_practice_night_waits_as_long_as_it_takes(village):
    await village.begin("villager", "killer", *PLAIN, humans=1)
    await village.wait(1800)
    assert "Night 1" in village.card.text


async def test_the_omen_pauses_for_a_human_medium(village):
    await village.begin("medium knife lock", "killer", *PLAIN, humans=1)
    await do(village[1], "Vision", "1 Ana")
    await village[1].press("Back")
    await village[1].press("Done")
    assert [panel for panel in village[1].private if "house where 1 Ana starts" in panel.text] == [
        village[1].screen
    ]
    assert "💡 You may still change your plan" in village[1].screen.text
    await village.wait(2)
    await village[1].press("Done")
    assert "Dawn 1" in village.card.text


@pytest.mark.parametrize("role", Role)
async def test_any_role_can_be_wished_for(village, role):
    await village.lobby(1)
    await village[1].choose(role.title(), on=village.card)
    await village[1].press("Begin")
    assert f"{role.title()}** · " in village[1].screen.text
    assert "💡" in village[1].screen.text


async def test_a_whole_practice_game_in_the_bots_dm(village):
    ana = village.person(locale="zh-CN")
    await ana.slash_in_dm("vk start")
    at_home = Village(village.sim, village.monkeypatch, village.guild, ana.member.user.dm_channel)
    at_home.deal_with(seed=3)
    crowd = Crowd(at_home, people=[ana])
    await crowd.begin()
    assert "🏆" in (await crowd.play_to_the_end()).text
    assert village.posts == []
    assert not any("<t:" in message.text for message in village.sim.versions)


async def test_a_finished_panel_stays_to_be_read(village):
    await village.begin("villager shield", "killer", "villager", "villager", humans=1)
    panel = village[1].screen
    sealed = await village[1].press("Done", panel)
    assert (sealed.id, sealed.text, sealed.controls) == (panel.id, panel.text, [])
    assert "Day 1" in village[1].screen.text


async def test_the_ballot_does_not_offer_the_only_voter(village):
    await village.begin("villager shield", "killer", "villager", "villager", humans=1)
    await village[1].press("Done")
    await village[1].press("Ready to vote")
    assert village.card.offers("Abstain")
    assert not village.card.offers("1 Ana")


async def test_the_tips_teach_the_window_the_roll_call_and_a_call_on_an_earlier_house(village):
    def nobody_is_exiled(game):
        for player in game.players:
            player.credits = 3

    def deal_the_human_house_two(state, roles):
        seats, game = arranged(state, roles)
        return (seats[1], seats[0], *seats[2:]), game

    await village.lobby(1, computers=4)
    village.arrange(
        "villager", "villager", "killer", *PLAIN[:2], deck=["shield"] * 40, tweak=nobody_is_exiled
    )
    arranged = lobby.lay_out
    village.monkeypatch.setattr(lobby, "lay_out", deal_the_human_house_two)
    await village[1].press("Begin", village.card)
    assert "From home you see who comes to 3 🤖" in (await village[1].house()).text
    await village[1].press("Done")
    assert "💡 Press **Tell the truth**" in (await village[1].house()).text
    assert "Ready to vote**." in (await village[1].press("Tell the truth")).text
    await village[1].press("Ready to vote")
    while village.card.offers("Abstain"):
        await village[1].vote("Abstain")
    assert "Try a visit to 1 🤖" in (await village[1].house()).text
