"""What one person, or one fault, must not be able to do to a table."""

import logging

from bot.tables.rules import computers, phases
from bot.tables.rules.pacing import DAY
from tests.end_to_end.game_night.evenings import all_done, host_uses, locked
from tests.end_to_end.play.steps import finish_night


def fail(*_):
    raise RuntimeError


def forgive_faults(caplog):
    assert any(record.levelno >= logging.WARNING for record in caplog.records)
    caplog.clear()


async def test_a_computer_that_fails_does_not_stop_the_game(village, monkeypatch, caplog):
    await village.begin(*locked(5), humans=3)
    monkeypatch.setattr(computers, "act_all", fail)
    await village.until("Dawn 1")
    await village.until("Night 2")
    forgive_faults(caplog)


async def test_a_phase_that_can_never_close_frees_its_channel_after_a_day(village, monkeypatch, caplog):
    await village.begin(*locked(4))
    monkeypatch.setattr(phases, "close_phase", fail)
    monkeypatch.setattr("bot.runtime.tasks.LAST_RETRY", 3600)
    await village.wait(DAY - 3600)
    assert not village.is_over
    await village.wait(3 * 3600)
    assert village.is_over
    forgive_faults(caplog)


async def test_coming_and_going_is_announced_only_a_few_times_in_a_phase(village):
    await village.begin(*locked(4))
    before = len(village.posts)
    for _ in range(8):
        await village[2].slash("vk leave")
        await village[2].slash("vk me")
    assert len(village.posts) - before == 4


async def test_offering_and_withdrawing_does_not_flood_the_neighbour(village):
    await village.begin("villager shield lock", "villager lock", "killer", "villager lock")
    await finish_night(village)
    before = len(village[2].private)
    await village[1].house()
    for _ in range(8):
        await village[1].press("Trade")
        await village[1].choose("Shield", "2 Bo")
        await village[1].press("Confirm")
        await village[1].press("Withdraw offer")
    assert len(village[2].private) - before == 4


async def test_the_channel_is_not_told_that_the_computer_plays_for_the_dead(village):
    await village.begin("killer knife", "villager", "villager lock", "villager lock", "villager lock")
    await village[1].order("Knife", "2 Bo")
    await finish_night(village)
    before = village.posts
    await village[2].slash("vk leave")
    assert village.posts == before


async def test_a_day_that_was_extended_after_its_last_call_can_be_hurried_again(village):
    await village.begin(*locked(4))
    await finish_night(village)
    await village.wait(village.seconds_left - 15)
    for _ in range(3):
        await host_uses(village[1], "More time")
    for person in village.people[:3]:
        await person.press("Ready to vote", village.card)
    await village.wait(2)
    assert village.seconds_left <= 20
    assert "Last call" in village.posts[-1].text


async def test_a_host_who_is_the_medium_cannot_stretch_the_omen(village):
    await village.begin("medium lock", "killer", "villager lock", "villager lock")
    await all_done(*village.people)
    await village.wait(6)
    await host_uses(village[1], "Pause")
    await village.wait(20)
    assert "Dawn 1" in village.card.text


async def test_a_command_by_dm_does_not_guess_between_two_games(village):
    await village.begin(*locked(4))
    await village[2].slash("vk start", village.guild.create_text_channel("elsewhere"))
    assert "Night 1" in (await village[2].slash_in_dm("vk me")).text
    for command in ("vk end", "vk leave"):
        assert "several games" in (await village[2].slash_in_dm(command)).text
