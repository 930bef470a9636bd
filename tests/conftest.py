import logging

import pytest
from hypothesis import HealthCheck, settings

from tests.support import deals

settings.register_profile(
    "steady", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")


@pytest.fixture(autouse=True)
def loaded_dice(monkeypatch):
    """No test passes or fails by the luck of a deal."""
    deals.load_dice(monkeypatch)


@pytest.fixture
async def village(monkeypatch, tmp_path, caplog):
    """The real bot on simcord. A test fails if the bot logs a fault that the test has not cleared."""
    from tests.support.village.simulated import Simulated
    from tests.support.village.village import Village

    async with Simulated(tmp_path / "village.db") as sim:
        yield Village(sim, monkeypatch)
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.WARNING]
    assert not [
        record.getMessage() for record in faults if record.name.startswith(("bot", "cogs", "asyncio"))
    ]


@pytest.fixture
def top(monkeypatch):
    """A table with no Discord."""
    from tests.support.tabletop import Tabletop

    return Tabletop(monkeypatch)
