import pytest

from data.kinds import Item, Role, Verb
from engine.events import Declined, Traded
from engine.state import Card, Phase
from engine.view import Offer
from tests.engine.table import Table, refused, seated


@pytest.fixture
def table():
    """By day. Seat 3 is dead. The Killer has drawn a knife, and the others a shield."""
    table = Table(
        seated(Role.KILLER),
        seated(Role.VILLAGER, Item.AXE, Card(Item.AXE, 1)),
        seated(Role.VILLAGER, alive=False),
        seated(Role.SWORDSMAN, Item.SWORD, Item.LOCK),
        seated(Role.VILLAGER),
    )
    table.until_dawn()
    return table


def test_the_neighbours_are_the_nearest_living_on_either_side(table):
    assert table.options(2, Verb.OFFER, Item.AXE) == [1, 4]
    assert table.options(5, Verb.OFFER, Item.SHIELD) == [1, 4]


def test_a_card_for_a_card_and_the_more_worn_copy_goes(table):
    table.play(2, Verb.OFFER, Item.AXE, target=4)
    assert table.view(4).offers == (Offer(2, Item.AXE),)
    table.play(4, Verb.ACCEPT, Item.LOCK, target=2)
    assert Card(Item.AXE, 1) in table.view(4).me.hand
    assert table.hand(2) == [Item.AXE, Item.SHIELD, Item.LOCK]
    assert table.told(2, Traded) == [Traded(4, gave=Item.AXE, got=Item.LOCK)]
    assert table.told(4, Traded) == [Traded(2, gave=Item.LOCK, got=Item.AXE)]


def test_a_gift_uses_both_players_trade_until_tomorrow(table):
    table.play(2, Verb.OFFER, Item.AXE, target=4)
    table.play(5, Verb.OFFER, Item.SHIELD, target=4)
    table.play(4, Verb.ACCEPT, target=2)
    assert not any(table.can(seat, verb) for seat in (2, 4) for verb in (Verb.OFFER, Verb.ACCEPT))
    assert table.can(4, Verb.DECLINE)
    table.until(Phase.NIGHT)
    table.play(1, Verb.ATTACK, Item.KNIFE, house=3)
    table.until_dawn()
    assert table.can(2, Verb.OFFER)
    assert table.view(4).offers == ()


def test_a_declined_offer_uses_only_the_offerers_offer(table):
    table.play(2, Verb.OFFER, Item.AXE, target=4)
    table.play(4, Verb.DECLINE, target=2)
    assert table.told(2, Declined) == [Declined(4)]
    assert not table.can(2, Verb.OFFER)
    table.play(4, Verb.OFFER, Item.LOCK, target=2)
    table.play(2, Verb.ACCEPT, target=4)
    assert Item.LOCK in table.hand(2)


def test_a_withdrawn_offer_cannot_be_accepted_and_can_be_made_again(table):
    table.play(2, Verb.OFFER, Item.AXE, target=4)
    table.play(2, Verb.WITHDRAW)
    with refused():
        table.play(4, Verb.ACCEPT, target=2)
    assert table.can(2, Verb.OFFER)


def test_one_card_cannot_go_to_both_neighbours(table):
    table.play(4, Verb.OFFER, Item.LOCK, target=5)
    table.play(2, Verb.OFFER, Item.AXE, target=4)
    table.play(4, Verb.ACCEPT, Item.LOCK, target=2)
    with refused():
        table.play(5, Verb.ACCEPT, target=4)


def test_neither_the_sword_nor_blacks_last_weapon_is_traded(table):
    assert Item.SWORD not in table.options(4, Verb.OFFER)
    assert not table.can(1, Verb.OFFER)
    table.play(2, Verb.OFFER, Item.AXE, target=1)
    with refused():
        table.play(1, Verb.ACCEPT, Item.KNIFE, target=2)
