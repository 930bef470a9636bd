"""`vk simulate`."""

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest
from typer.testing import CliRunner

from bot.cli import simulate
from bot.cli.main import app
from data.catalog import STYLES
from data.kinds import GameStyle


def vk(*arguments):
    result = CliRunner().invoke(app, ["simulate", *map(str, arguments)])
    assert result.exit_code == 0, result.output
    assert not result.stderr
    return result.stdout


def test_json_gives_the_shares_of_one_size():
    figures = json.loads(vk("--players", 6, "--games", 30, "--json"))
    assert figures["red"] + figures["black"] + figures["draw"] == pytest.approx(1)
    assert figures["neutral"] == 0
    assert 1 < figures["nights"] < 10


def test_every_size_gets_a_line():
    assert [json.loads(line)["players"] for line in vk("--games", 1, "--json").splitlines()] == [
        *range(4, 20)
    ]


def test_the_table_shows_the_same_figures():
    arguments = "--players", 5, "--games", 10, "--random", "black"
    figures, table = json.loads(vk(*arguments, "--json")), vk(*arguments)
    row = next(line.split() for line in table.splitlines() if "3/1/1" in line)
    assert row[2:6] == [f"{figures[name]:.1%}" for name in ("red", "black", "neutral", "draw")]
    assert "black plays at random" in table


def test_the_seed_alone_decides_the_result(monkeypatch):
    arguments = "--players", 4, "--games", 60, "--json", "--seed"
    alone = vk(*arguments, 7)
    assert alone != vk(*arguments, 8)
    # Workers start afresh, as they do on Windows and macOS, each with its own order of sets.
    spawned = partial(ProcessPoolExecutor, 2, multiprocessing.get_context("spawn"))
    monkeypatch.setattr(simulate, "ProcessPoolExecutor", spawned)
    monkeypatch.setattr(simulate, "WORTH_A_POOL", 0)
    assert vk(*arguments, 7) == alone


def test_a_style_is_played_with_its_own_table_and_house_rules():
    figures = json.loads(vk("--style", "party", "--players", 9, "--games", 1, "--json"))
    assert figures["roles"] == STYLES[GameStyle.PARTY].setups[9] != STYLES[GameStyle.ORIGINAL].setups[9]
    batch = simulate.Batch(STYLES[GameStyle.PARTY].roles(9), 0, range(3))
    assert simulate.play_batch(batch) != simulate.play_batch(batch._replace(style=GameStyle.PARTY))


def test_the_figures_of_reasoning_tell_thinking_from_chance():
    thinking, at_random = (
        json.loads(vk("--players", 7, "--games", 20, "--json", *more)) for more in ((), ("--random", "both"))
    )
    assert thinking["bits"] > 0.15 > at_random["bits"]
    assert thinking["first_exile_black"] > thinking["first_exile_chance"] + 0.15
    assert thinking["first_exile_chance"] == pytest.approx(2 / 7, abs=0.08)
    assert 0.3 < thinking["sighting_days"] < 0.9
