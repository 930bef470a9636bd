import pytest

from tests.support.village.crowd import control_for


@pytest.fixture
def begin(village):
    """An arranged game in which nobody's DMs are open, so that all goes through My house."""

    async def begin(*seats, **options):
        await village.begin(*seats, **{"closed_dms": range(1, 20)} | options)
        assert control_for(village.card, "panel")
        return village

    return begin
