"""Which card suits which purpose."""

from collections.abc import Sequence

from data.catalog import ITEMS
from data.kinds import Item, Side, Trait, Verb
from engine.cards import DEFENCES, WEAPONS
from engine.computer.beliefs import Mind
from engine.computer.public_knowledge import has_skill
from engine.forms.hand import spare, unspent
from engine.moves import Move
from engine.night.movement import are_next_door
from engine.state import Player

DOORS, COVER = (Item.MIRROR, Item.LOCK), (Item.DOG, Item.SHIELD)
# The knife comes first because it wears out, and leaves nothing in the hand to match its trace.
FAVOURITES = (Item.PISTOL, Item.SWORD, Item.KNIFE, Item.MACHETE, Item.AXE, Item.CROSSBOW)
HAND_WEAPONS = (*FAVOURITES, *sorted(WEAPONS.difference(FAVOURITES)))
TRIFLE = 2  # The worth of a card that can be paid without regret.


def shelter(me: Player, extras: Sequence[Move], *, watching: bool = False) -> Item | None:
    """The best defence that these extras leave. I9: a dog on its last point only barks."""
    items = unspent(me, extras)
    best_first = (*COVER, *DOORS) if watching else (*DOORS, *COVER)
    sound = (item for item in best_first if protects(me, item))
    return next((item for item in (*sound, Item.DOG) if item in items), None)


def protects(me: Player, defence: Item | None) -> bool:
    """Whether I hold this defence, and it can do more than bark."""
    card = me.card(defence) if defence else None
    return card is not None and card != (Item.DOG, 1)


def next_door(mind: Mind, house: int) -> bool:
    return are_next_door(mind.me.seat, house, len(mind.view.village.setup))


def weapons_of(me: Player) -> list[Item]:
    """Those that no extra has spent, the favourite first."""
    items = unspent(me, me.extras)
    return [item for item in HAND_WEAPONS if item in items]


def weapon_for(mind: Mind, house: int) -> Item | None:
    """I6: a bolt from next door leaves no footprints and meets no lock. R1: no bullet for the Swordsman."""
    weapons = weapons_of(mind.me)
    if len(weapons) > 1:
        if Item.CROSSBOW in weapons and Item.PISTOL not in weapons and next_door(mind, house):
            return Item.CROSSBOW
        if weapons[0] is Item.PISTOL and has_skill(mind.role_of(house), Trait.PARRY):
            return weapons[1]
    return weapons[0] if weapons else None


def worth(me: Player, item: Item) -> int:
    """To this player. Black never stays in, so a defence is only something to pay with."""
    if item in DEFENCES and me.is_black:
        return 0
    if item in WEAPONS and me.is_black:
        return ITEMS[item].worth + TRIFLE
    if item is Item.MAGNIFIER and me.has(Verb.EXAMINE):
        return ITEMS[Item.PISTOL].worth
    return ITEMS[item].worth


def surplus(me: Player, extras: Sequence[Move] = (), order: Move | None = None) -> list[Item]:
    """What can go without being missed, cheapest first: trifles, and defences beyond the second."""
    well_kept = sum([card.item in DEFENCES for card in me.hand]) > 2
    kept = shelter(me, extras) if well_kept else None
    cards = [
        item
        for item in spare(me, extras, order)
        if worth(me, item) <= TRIFLE or (well_kept and item in DEFENCES and item is not kept)
    ]
    return sorted(cards, key=lambda item: worth(me, item))


def revive(mind: Mind) -> list[Move]:
    """I14: brings back the dead player likeliest to be on my side. A neutral gains by a small village."""
    me, village = mind.me, mind.view.village
    if not me.card(Item.ELIXIR) or me.side is Side.NEUTRAL:
        return []
    friend = mind.friend(seat for seat in village.seats if seat not in (*village.living, *village.passed_on))
    if friend and abs(mind.black[friend] - me.is_black) < 0.25:
        return [Move(Verb.REVIVE, target=friend)]
    return []
