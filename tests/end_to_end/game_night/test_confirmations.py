"""What ends a game, or cannot be undone, asks first."""

import pytest

from tests.end_to_end.game_night.evenings import kick, locked, said


@pytest.mark.parametrize("command", ["vk end", "vk leave"])
async def test_a_practice_game_ends_only_after_a_yes(village, command):
    await village.begin(*locked(4), humans=1)
    ana = village[1]
    assert "This ends the game now" in (await ana.slash(command)).text
    assert not (await ana.press("Cancel")).buttons
    assert not village.is_over
    await ana.slash(command)
    await village.restart()
    assert "take your seat back" not in (await ana.go_ahead()).text
    assert village.is_over


async def test_only_the_last_to_leave_a_game_is_asked(village):
    await village.begin(*locked(4), humans=2)
    assert "take your seat back" in (await village[1].slash("vk leave")).text
    assert "computers play it out" in (await village[2].slash("vk leave")).text
    assert not village.is_over
    await village[2].go_ahead()
    assert village.is_over


async def test_a_yes_to_one_question_does_not_answer_a_graver_one(village):
    await village.lobby(2, computers=2)
    moderator = village.person(manage_messages=True)
    assert "Close the lobby" in (await moderator.slash("vk end")).buttons
    await village[1].press("Begin", village.card)
    assert "This ends the game now" in (await moderator.go_ahead()).text
    assert not village.is_over


async def test_a_slip_in_the_kick_menu_accuses_nobody(village):
    await village.begin(*locked(4))
    ana = village[1]
    assert "Ask the table to kick 2" in (await ana.choose("Bo", on=await ana.slash("vk host"))).text
    await ana.press("Cancel")
    assert not said(village, "kick")


@pytest.mark.parametrize(("target", "asked"), [(None, "This ends the game now"), ("Ed", "Kick 5")])
async def test_the_aye_that_would_carry_a_call_is_asked_about(village, target, asked):
    await village.begin(*locked(5))
    await (kick(village[1], target) if target else village[1].end_game())
    call = village.posts[-1]
    for person in village.people[1 : 2 if target else 3]:
        assert "counted" in (await person.press("Agree", call)).text
    assert asked in (await village[4].press("Agree", call)).text
    await village[4].press("Cancel")
    assert village.posts[-1].id == call.id
    await village[4].press("Agree", call)
    await village[4].go_ahead()
    assert village.posts[-1].id != call.id
    assert village.is_over is not bool(target)


async def test_a_kick_that_would_end_the_game_says_so(village):
    await village.begin(*locked(4), humans=2)
    await village[1].slash("vk leave")
    moderator = village.person(manage_messages=True)
    assert (
        "This ends the game now" in (await moderator.choose("Bo", on=await moderator.slash("vk host"))).text
    )
