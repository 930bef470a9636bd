"""Every worked example in this folder holds."""

from pathlib import Path

import pytest

from bot.scenarios.playthrough import failures_of
from bot.scenarios.reading import read


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.toml")), ids=lambda path: path.stem)
def test_the_rules_hold(path):
    scenarios = read(path)
    assert scenarios
    assert [f"{scenario.name}: {line}" for scenario in scenarios for line in failures_of(scenario)] == []
