"""N10, N11 and I11: what a night leaves each seat knowing, and that it reaches nobody else."""

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine.chronicle import events_of
from engine.events import Blinded, Died, Drew, Fate, Saw, Walked
from engine.night.movement import roll
from engine.story.own_night import OwnNight, own_night
from engine.view import view_of
from tests.engine.random_play import SIZES, records
from tests.engine.table import Table, seated, villagers


def killer_and(*others):
    return Table(seated(Role.KILLER, Item.KNIFE), *others, *villagers(8 - len(others)))


def test_a_sighting_reaches_the_two_neighbours_and_nobody_else():
    def night_on_which_calls(walker):
        table = killer_and()
        table.play(1, Verb.ATTACK, Item.KNIFE, house=9)
        table.play(walker, Verb.VISIT, house=5)
        table.until_dawn()
        return table

    one, other = night_on_which_calls(2), night_on_which_calls(7)
    differs = [seat for seat in range(1, 10) if one.view(seat) != other.view(seat)]
    assert differs == [2, 4, 6, 7]
    assert one.told(4, Saw) == [Saw(3, ()), Saw(5, (2,))]


def test_whoever_is_blind_is_told_why_and_the_same_whoever_came():
    def night(house):
        table = killer_and(seated(Role.VILLAGER), seated(Role.VILLAGER, Item.LOCK))
        table.play(1, Verb.ATTACK, Item.KNIFE, house=9)
        table.play(7, Verb.VISIT, house=house)
        table.until_dawn()
        return table

    assert night(4).view(3) == night(6).view(3)
    assert night(4).told(3, Blinded) == [Blinded(fog=False)]
    foggy = killer_and()
    foggy.game.weather = Weather.FOG
    foggy.play(1, Verb.ATTACK, Item.KNIFE, house=7)
    foggy.until_dawn()
    assert foggy.told(3, Blinded) == [Blinded(fog=True)]


@pytest.mark.parametrize("size", SIZES)
def test_a_seats_own_night_is_the_truth(size):
    for played in records(size):
        game = played.end
        for night in range(1, game.night + 1):
            walks = events_of([e for e in game.chronicle.entries if e.night == night], Walked)
            for seat in range(1, size + 1):
                if own := own_night(view_of(game, seat), night):
                    assert own.doors == tuple(walk.house for walk in walks if walk.seat == seat)
                    assert list(own.saw) == sorted((w.seat, w.house) for w in walks if w.house in own.watched)


def test_the_dead_have_no_night_of_their_own():
    table = killer_and()
    table.play(1, Verb.ATTACK, Item.KNIFE, house=4)
    table.until_dawn()
    assert own_night(table.view(4), 1) is None
    assert own_night(table.view(1), 1) == OwnNight((4,), (), ())
    assert own_night(table.view(3), 1) == OwnNight((), (2, 4), ((1, 4),))


def test_the_dead_learn_the_weapon_and_the_place_and_not_the_hand():
    def slain_by(striker):
        table = Table(seated(Role.KILLER), *(seated(Role.VILLAGER, Item.AXE) for _ in range(6)))
        table.play(striker, Verb.ATTACK, Item.AXE, house=7)
        table.play(7, Verb.VISIT, house=5)
        table.until_dawn()
        return table

    assert slain_by(2).view(7) == slain_by(3).view(7)
    assert slain_by(2).told(7, Died) == [Died(Verb.ATTACK, Item.AXE, 7, Fate.FORESTALLED)]
    assert slain_by(2).told(7, Saw | Drew) == []


def test_a_guest_dies_in_the_hosts_house_with_their_order_carried_out():
    table = Table(*villagers(4), seated(Role.ARSONIST), seated(Role.KILLER))
    table.play(1, Verb.VISIT, house=3)
    table.play(5, Verb.BURN, house=3)
    table.until_dawn()
    assert table.told(1, Died) == table.told(3, Died) == [Died(Verb.BURN, None, 3, Fate.CARRIED_OUT)]


def test_a_merchant_is_told_of_the_guard():
    table = killer_and(seated(Role.MERCHANT, Item.SHIELD))
    table.play(2, Verb.HIRE, target=1)
    table.until_dawn()
    assert table.told(2, Died) == [Died(Verb.HIRE, None, 2, Fate.FORESTALLED)]


def test_a_hired_clown_is_told_that_the_puppet_struck_all_the_same():
    table = Table(
        seated(Role.KILLER, Item.KNIFE), seated(Role.CLOWN, dies_on=1), seated(Role.MERCHANT), *villagers(3)
    )
    table.play(1, Verb.ATTACK, Item.KNIFE, house=6)
    table.play(2, Verb.PUPPET, target=4, house=5)
    table.play(3, Verb.HIRE, target=2)
    table.until_dawn()
    assert table.told(2, Died) == [Died(None, None, 3, Fate.CARRIED_OUT)]


def test_a_wound_kills_wherever_its_bearer_is():
    table = Table(
        seated(Role.VILLAGER, dies_on=1),
        seated(Role.VILLAGER, dies_on=1, trapped=1),
        seated(Role.VILLAGER, dies_on=1),
        seated(Role.VILLAGER, Item.MIRROR),
        seated(Role.CLOWN),
        seated(Role.VILLAGER),
    )
    table.play(1, Verb.VISIT, house=4)
    table.play(5, Verb.PUPPET, target=3, house=6)
    table.until_dawn()
    assert [table.told(seat, Died) for seat in (1, 2, 3)] == [
        [Died(None, None, 0, Fate.CARRIED_OUT)],
        [Died(None, None, 2, Fate.TRAPPED)],
        [Died(None, None, 6, Fate.REPLACED)],
    ]


def test_a_mirror_traps_for_one_to_three_nights():
    games = [Table(*villagers(4), seed=seed).game for seed in range(60)]
    assert {roll(game, game[1]) for game in games} == {1, 2, 3}
