import pytest

from tests.cli.operator import Operator
from tests.support.standin import StandIn


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
def operator(standin, tmp_path):
    return Operator(standin, tmp_path)
