"""What one person, or one fault, must not be able to do to a table."""

import logging

from bot.tables.rules import computers, phases
from bot.tables.rules.pacing import DAY
from tests.end_to_end.game_night.evenings import locked
from tests.end_to_end.play.steps import finish_night


def fail(*_):
    raise RuntimeError


def forgive_faults(caplog):
    assert any(record.levelno >= logging.WARNING for record in caplog.records)
    caplog.clear()


async def test_a_computer_that_fails_does_not_stop_the_game(village, monkeypatch, caplog):
    await village.begin(*locked(5), humans=3)
    monkeypatch.setattr(computers.Computers, "act", fail)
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


async def test_a_command_by_dm_does_not_guess_between_two_games(village):
    await village.begin(*locked(4))
    await village[2].slash("vk start", village.guild.create_text_channel("elsewhere"))
    assert "Night 1" in (await village[2].slash_in_dm("vk me")).text
    for command in ("vk end", "vk leave"):
        assert "several games" in (await village[2].slash_in_dm(command)).text
