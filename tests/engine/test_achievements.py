"""Each achievement, earned and just missed. A story is played by the engine, and then the game is stopped."""

import pytest

from data.kinds import Item, Role, Verb
from engine.game import cut_short
from engine.moves import Manner, Saying, Statement
from engine.state import Phase
from engine.story.hindsight import hindsight_of
from engine.story.honours import Achievement, achievements
from tests.engine.table import Table, seated, villagers


def killer(*items):
    return seated(Role.KILLER, *items)


def night(table, *orders):
    for seat, verb, item, house in orders:
        table.play(seat, verb, item, house=house)
    table.close()
    if table.game.phase is Phase.OMEN:
        table.close()
    return table


def vote_out(table, target, voter):
    table.until(Phase.VOTE)
    table.play(voter, Verb.VOTE, target=target)
    table.close()
    return table


def bullet_cutter(well):
    table = Table(seated(Role.SWORDSMAN), killer(Item.PISTOL, Item.KNIFE), *villagers(3))
    return night(table, (2, Verb.ATTACK, Item.PISTOL if well else Item.KNIFE, 1))


def miracle_worker(well):
    table = Table(
        seated(Role.VILLAGER, Item.ELIXIR), killer(), seated(Role.VILLAGER, alive=False), *villagers(2)
    )
    table.play(1, Verb.REVIVE, target=3)
    return vote_out(night(table), 2 if well else 4, voter=1)


def sharpshooter(well):
    table = Table(seated(Role.POLICE, Item.PISTOL), killer(), *villagers(3))
    return night(table, (1, Verb.ATTACK, Item.PISTOL, 2 if well else 3))


def double_chop(well):
    table = Table(seated(Role.CLOWN, Item.AXE), killer(), seated(Role.VILLAGER, Item.SHIELD), *villagers(3))
    table.play(1, Verb.ATTACK, Item.AXE, house=4, second=5 if well else 3)
    return night(table)


def inferno(well):
    table = Table(seated(Role.ARSONIST), killer(), *villagers(2), seated(Role.MERCHANT))
    if well:
        table.play(5, Verb.HIRE, target=3)
    return night(table, (1, Verb.BURN, None, 5))


def puppeteer(well):
    puppet = seated(Role.VILLAGER, Item.KNIFE, *[] if well else [Item.CROSS])
    table = Table(seated(Role.CLOWN), killer(), puppet, *villagers(2))
    table.play(1, Verb.PUPPET, target=3, house=4)
    return night(table, (3, Verb.ATTACK, Item.KNIFE, 5))


def foresight(well):
    table = Table(seated(Role.MEDIUM, Item.KNIFE, *[Item.SHIELD] * well), killer(Item.KNIFE), *villagers(3))
    table.play(1, Verb.VISION, Item.KNIFE, target=1)
    return night(table, (2, Verb.ATTACK, Item.KNIFE, 1))


def silver_tongue(well):
    table = Table(seated(Role.BROKER, Item.KNIFE), killer(), *villagers(3))
    table.play(1, Verb.IMPLANT, Item.KNIFE, house=3, statement=Statement(Saying.STAYED))
    night(table)
    if well:
        table.play(3, Verb.RECITE, manner=Manner.ALOUD)
    table.close()
    return table


def looking_glass(well):
    table = Table(seated(Role.VILLAGER, Item.MIRROR), killer(Item.KNIFE), *villagers(3))
    return night(table, (2, Verb.ATTACK, Item.KNIFE, 1 if well else 4), (3, Verb.VISIT, None, 1))


def bought_off(well):
    table = Table(seated(Role.VILLAGER, credits=3 if well else 2), killer(), *villagers(3))
    return vote_out(table, 1, voter=2)


def last_lantern(well):
    others = [seated(Role.VILLAGER, alive=alive) for alive in (False, not well)]
    return night(Table(seated(Role.VILLAGER, Item.KNIFE), killer(), *others), (1, Verb.ATTACK, Item.KNIFE, 2))


def wise_ghost(well):
    table = Table(seated(Role.VILLAGER, alive=False), killer(), *villagers(3))
    table.play(1, Verb.GUESS, target=2 if well else 3)
    return table


@pytest.mark.parametrize("well", [True, False], ids=["earned", "missed"])
@pytest.mark.parametrize("achievement", Achievement)
def test_seat_one_tries_for(achievement, well):
    game = globals()[achievement](well).game
    if game.phase is not Phase.OVER:
        cut_short(game)
    earners = [seat for seat, earned in achievements(hindsight_of(game)) if earned is achievement]
    assert earners == ([1] if well else [])
