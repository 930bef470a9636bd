from collections import Counter

import pytest

from data.catalog import ITEMS, ROLES, SETUPS
from data.kinds import Item, Role, Verb, Weather
from engine.cards import COMMON_SET, SPECIALS, WEAPONS, items_of
from engine.deal import Flaw, deal, flaw_in
from engine.events import Dealt, Drew, WornOut
from engine.night.dusk import fall
from engine.state import Card, HouseRules
from engine.view import view_of
from tests.engine.table import Table, seated, villagers

AUTHORS_TABLES = {
    5: "villager villager swordsman killer merchant",
    7: "villager villager police detective killer accomplice broker",
    9: "villager villager swordsman medium killer accomplice accomplice clown merchant",
    11: "villager villager police detective medium killer accomplice accomplice clown arsonist broker",
    19: "villager " * 6
    + "accomplice " * 4
    + "swordsman police detective medium killer clown arsonist merchant broker",
}


def test_the_authors_tables_never_change():
    for size, roles in AUTHORS_TABLES.items():
        assert sorted(SETUPS[size]) == sorted(roles.split())


@pytest.mark.parametrize("size", range(4, 20))
def test_everyone_is_dealt_a_role_and_two_cards(size):
    assert len(SETUPS[size]) == size
    assert flaw_in(SETUPS[size]) is None
    for seed in range(10):
        game = deal(SETUPS[size], seed, HouseRules())
        assert Counter(player.role for player in game.players) == Counter(SETUPS[size])
        assert all(game.deck.count(special) == 1 for special in SPECIALS)
        assert not {Item.SWORD, Item.PISTOL} & {*game.deck}
        for player in game.players:
            drawn = items_of(player)
            assert view_of(game, player.seat).journal[0].event == Dealt(player.role, tuple(drawn))
            if own := ROLES[player.role].starts_with:
                drawn.remove(own)
            assert len(drawn) == 2
            assert set(drawn) <= set(COMMON_SET)
            assert not player.is_black or WEAPONS & set(drawn)


def test_the_seed_decides_the_deal_and_any_seat_can_be_the_killer():
    games = [deal(SETUPS[5], seed, HouseRules()) for seed in range(60)]
    assert games[0] == deal(SETUPS[5], 0, HouseRules())
    assert {p.seat for game in games for p in game.players if p.role is Role.KILLER} == {1, 2, 3, 4, 5}


def test_a_wish_is_granted_and_the_rest_are_dealt_around_it():
    for seed in range(10):
        game = deal(SETUPS[7], seed, HouseRules(), {3: Role.KILLER, 7: Role.VILLAGER})
        assert (game[3].role, game[7].role) == (Role.KILLER, Role.VILLAGER)
        assert Counter(player.role for player in game.players) == Counter(SETUPS[7])


@pytest.mark.parametrize(
    ("roles", "flaw"),
    [
        ("killer villager merchant broker", None),
        ("killer villager villager", Flaw.TOO_FEW),
        ("killer killer villager villager", Flaw.TOO_MANY),
        ("killer" + " villager" * 7, Flaw.TOO_MANY),
        ("clown villager villager villager", Flaw.NO_KILLER),
        ("killer clown merchant broker", Flaw.NO_RED),
    ],
)
def test_a_host_picks_from_the_nineteen_cards(roles, flaw):
    assert flaw_in([Role(role) for role in roles.split()]) is flaw


@pytest.mark.parametrize("open_team", [False, True])
def test_who_knows_whom(open_team):
    black = (Role.KILLER, Role.ACCOMPLICE, Role.CLOWN)
    table = Table(*map(seated, black), seated(Role.BROKER), *villagers(1), open_team=open_team)
    assert table.view(1).teammates == {2: Role.ACCOMPLICE, 3: Role.CLOWN}
    assert table.view(2).teammates == {1: Role.KILLER} | ({3: Role.CLOWN} if open_team else {})
    assert table.view(4).teammates == table.view(5).teammates == {}


def test_every_eight_nights_have_one_rain_and_one_fog():
    game = deal(SETUPS[4], 1, HouseRules())
    for _ in range(3):
        skies = []
        for _ in range(8):
            skies.append(game.weather)
            fall(game)
        assert Counter(skies) == {Weather.SUNNY: 6, Weather.RAIN: 1, Weather.FOG: 1}


def test_an_empty_deck_takes_in_the_discards_as_good_as_new():
    table = Table(seated(Role.KILLER, Item.AXE), seated(Role.VILLAGER, Card(Item.DOG, 1)), *villagers(2))
    table.game.deck = (Item.LOCK, Item.LOCK)
    table.play(1, Verb.ATTACK, Item.AXE, house=2)
    table.until_dawn()
    assert table.view(4).me.hand == (Card(Item.DOG, 3),)
    assert table.game.deck == table.game.discards == ()


def test_with_no_discards_either_a_fresh_common_set_comes_in():
    table = Table(seated(Role.KILLER), *villagers(3), deck=())
    table.until_dawn()
    cards = Counter([*table.game.deck, *(item for seat in (1, 2, 3, 4) for item in table.hand(seat))])
    assert cards.total() == 29
    assert all(count == ITEMS[item].copies > 1 for item, count in cards.items())


def test_unarmed_black_draws_a_weapon_from_the_discards_if_the_deck_has_none():
    table = Table(seated(Role.KILLER), *villagers(3), deck=(Item.LOCK,) * 9)
    table.game.discards = (Item.AXE,)
    table.until_dawn()
    assert table.told(1, Drew) == [Drew(Item.AXE)]
    assert table.game.deck == (Item.LOCK,) * 6


def test_the_emptied_pistol_is_shuffled_into_the_deck_reloaded():
    table = Table(seated(Role.POLICE, Card(Item.PISTOL, 1)), seated(Role.KILLER), *villagers(3), deck=())
    table.play(1, Verb.ATTACK, Item.PISTOL, house=5)
    table.until_dawn()
    assert table.told(1, WornOut) == [WornOut(Item.PISTOL)]
    assert table.view(1).me.hand == (Card(Item.PISTOL, 6),)  # It was the deck's only card.
