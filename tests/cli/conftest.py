import discord
import pytest

from tests.cli.operator import Operator
from tests.support.standin import PATIENCE, StandIn


@pytest.fixture
async def standin(monkeypatch):
    for holder in (discord.http.Route, discord.Asset):  # What a test points them at is undone after it.
        monkeypatch.setattr(holder, "BASE", holder.BASE)
    async with StandIn(deadline=PATIENCE) as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
def operator(standin, tmp_path):
    return Operator(standin, tmp_path)
