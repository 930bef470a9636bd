"""A computer has its own view and nothing else."""

import ast
import gc
import importlib
import inspect
from enum import Enum
from pathlib import Path
from types import ModuleType

import pytest

import engine.computer
from data.catalog import SETUPS
from data.kinds import Item, Role, Weather
from engine.autoplay import Computers, Style
from engine.chronicle import VILLAGE, Chronicle, Entry
from engine.computer.private_knowledge import Notes
from engine.deal import deal
from engine.state import Game, HouseRules, Phase, Player
from tests.engine.computer.village import SEEDS, Village
from tests.engine.table import seated, villagers

SOURCES = sorted(Path(engine.computer.__file__).parent.glob("*.py"))


def reachable(root):
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | Enum):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return found.values()


def test_nothing_leads_from_a_view_or_a_mind_to_the_state():
    game = deal(SETUPS[11], 3, HouseRules())
    computers = Computers(game, {player.seat: Style.THINKING for player in game.players})
    while game.phase is not Phase.OVER:
        computers.act()
        for player in game.living[:3]:
            mind = computers.mind(player.seat)
            assert mind.black[player.seat] == pytest.approx(int(player.is_black))
            for thing in reachable(mind):
                assert not isinstance(thing, Game | Chronicle | ModuleType)
                assert not isinstance(thing, Notes) or thing.seat == player.seat
                assert not callable(thing)
                if isinstance(thing, Player):
                    assert thing.seat == player.seat
                    assert thing is not player
                if isinstance(thing, Entry):
                    assert thing.audience in (VILLAGE, player.seat)
        computers.play_phase()


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.name)
def test_no_computer_imports_the_state_or_anything_that_takes_it(source):
    for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            assert [alias.name for alias in node.names] == ["numpy"]
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                thing = getattr(importlib.import_module(node.module), alias.name)
                assert thing not in (Game, Chronicle)
                if isinstance(thing, ModuleType):
                    assert thing.__name__.startswith(("engine.computer.", "engine.events"))
                elif inspect.isfunction(thing):
                    assert Game not in inspect.get_annotations(thing).values()


def test_secrets_that_a_seat_does_not_know_do_not_change_its_order():
    def order(seed, killer, weather):
        players = [seated(Role.DETECTIVE, Item.KNIFE, Item.DOG), *villagers(4)]
        players[killer - 1] = seated(Role.KILLER, Item.AXE)
        village = Village(*players, seed=seed)
        village.game.weather = weather
        village.computers(killer)
        return village.orders(1)

    for seed in SEEDS:
        assert order(seed, 2, Weather.SUNNY) == order(seed, 5, Weather.FOG)
