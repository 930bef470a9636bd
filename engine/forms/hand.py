"""Which cards are free for which purpose (N1, N2, I4)."""

from collections.abc import Iterable

from data.catalog import ITEMS
from data.kinds import Item, Verb
from engine.cards import WEAPONS, items_of
from engine.moves import Move
from engine.skills import SKILLS
from engine.state import Player


def unspent(me: Player, extras: Iterable[Move]) -> list[Item]:
    """The hand, less what these extras will spend."""
    items = items_of(me)
    for extra in extras:
        if extra.item and SKILLS[extra.verb].holds_its_card:
            items.remove(extra.item)
        elif extra.verb is Verb.REVIVE:
            items.remove(Item.ELIXIR)
    return items


def free_for_order(me: Player, among: frozenset[Item]) -> list[Item]:
    """The kinds of card among these that a main order can still use."""
    return [item for item in dict.fromkeys(unspent(me, me.extras)) if item in among]


def spare(me: Player, extras: Iterable[Move] = (), order: Move | None = None) -> list[Item]:
    """What else may be paid or traded, cheapest first: never the sword or black's last weapon."""
    items = unspent(me, extras)
    keeps_weapon = me.is_black and sum(item in WEAPONS for item in items) == 1
    if order and order.item:
        items.remove(order.item)
    kinds = [
        item
        for item in dict.fromkeys(items)
        if item is not Item.SWORD and not (keeps_weapon and item in WEAPONS)
    ]
    return sorted(kinds, key=lambda item: ITEMS[item].worth)
