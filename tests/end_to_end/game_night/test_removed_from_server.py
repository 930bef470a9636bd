"""Discord lets someone who was removed from a server go on pressing the buttons in their DM."""

from tests.end_to_end.game_night.evenings import locked, said, to_the_vote


def asked_about_members(village):
    paths = []
    village.sim.watch(lambda _, path, __: "/members/" in path and paths.append(path))
    return paths


async def test_they_can_neither_pause_nor_come_back(village):
    await village.begin(*locked(4))
    ana, panel = village[1], await village[1].slash_in_dm("vk me")
    controls = await ana.slash_in_dm("vk host")
    village.guild.remove_member(ana.member)
    assert "no longer in" in (await ana.press("Pause", controls)).text
    assert "no longer in" in (await ana.press("Done", panel)).text
    assert not said(village, "paused")
    assert said(village, "computer now plays for 1 Ana")
    assert said(village, "2 Bo is now the host")


async def test_they_cannot_vote(village):
    await village.begin(*locked(4))
    await to_the_vote(village)
    ballot = await village[2].slash_in_dm("vk me")
    village.guild.remove_member(village[2].member)
    assert "no longer in" in (await village[2].choose("1 Ana", on=ballot)).text


async def test_they_cannot_move_to_end_the_game(village):
    await village.begin(*locked(4))
    village.guild.remove_member(village[2].member)
    assert "no longer in" in (await village[2].slash_in_dm("vk end")).text


async def test_a_night_played_by_dm_costs_no_request_until_the_proof_is_old(village):
    await village.begin(*locked(4), pace="slow")
    asked, panel = asked_about_members(village), village[2].screen
    await village[2].press("Journal", panel)
    await village[2].slash_in_dm("vk me")
    assert asked == []
    await village.wait(601)
    for _ in range(2):
        await village[2].press("Done", panel)
    assert len(asked) == 1


async def test_a_member_plays_on_when_discord_will_not_say(village):
    await village.begin(*locked(4))
    village.env.inject_error(
        "GET", f"/guilds/{village.guild.id}/members/{village[2].id}", status=403, times=None
    )
    await to_the_vote(village)
    ballot = await village[2].slash_in_dm("vk me")
    assert "1 Ana" in (await village[2].choose("1 Ana", on=ballot)).text
    assert not said(village, "computer now plays")
