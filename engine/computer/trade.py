"""Offers and answers (D3)."""

from data.catalog import ITEMS
from data.kinds import Item, Verb
from engine.cards import DEFENCES, WEAPONS
from engine.computer import item_choice
from engine.computer.beliefs import Mind
from engine.computer.public_knowledge import has_skill
from engine.events import Task
from engine.forms.day import neighbours
from engine.forms.hand import spare
from engine.moves import Move
from engine.view import Offer

FRIEND, FOE = 0.2, 0.7
GENEROUS = 0.35


def distance(mind: Mind, seat: int) -> float:
    """The chance that this seat is against me."""
    return abs(mind.black[seat] - mind.me.is_black)


def offer(mind: Mind) -> list[Move]:
    """Passes a card to a friend who has more use for it, or anything to anyone for a task."""
    me = mind.me
    tasked = me.task is Task.TRADE
    if me.offer or Verb.OFFER in me.used or mind.view.offers or not (tasked or mind.sometimes(GENEROUS)):
        return []
    partner = mind.friend(neighbours(mind.view))
    if tasked:
        gifts = item_choice.surplus(me) or spare(me)
    elif distance(mind, partner) < FRIEND:
        gifts = [item for item in item_choice.surplus(me) if is_of_use(mind, partner, item)]
    else:
        return []
    return [Move(Verb.OFFER, gift, target=partner) for gift in gifts[:1]]


def is_of_use(mind: Mind, friend: int, item: Item) -> bool:
    """Whether this friend would want this card."""
    if mind.me.is_black:  # An Accomplice pays for boosts with any card.
        return has_skill(mind.view.teammates.get(friend), Verb.BOOST)
    return item in DEFENCES or (item is Item.MAGNIFIER and has_skill(mind.role_of(friend), Verb.EXAMINE))


def answer(mind: Mind) -> list[Move]:
    """Takes the best offer that is worth taking, and declines the rest."""
    me, offers = mind.me, mind.view.offers
    welcome = [] if Verb.ACCEPT in me.used else [offer for offer in offers if is_welcome(mind, offer)]
    taken = max(welcome, key=lambda offer: item_choice.worth(me, offer.item), default=None)
    moves = [Move(Verb.DECLINE, target=offer.seat) for offer in offers if offer != taken]
    if taken:
        moves.append(Move(Verb.ACCEPT, in_return(mind, taken), target=taken.seat))
    return moves


def is_welcome(mind: Mind, offer: Offer) -> bool:
    """Goes by how the giver looks. Black cannot be seen to refuse the innocent, and so does not."""
    suspicion = mind.looks[offer.seat]
    return suspicion < FOE or offer.seat in mind.view.teammates or mind.me.task is Task.TRADE


def in_return(mind: Mind, offer: Offer) -> Item | None:
    """The best spare card that is worth no more than the gift, and never a weapon for a likely foe."""
    if mind.stand_in:
        return None
    me, price = mind.me, ITEMS[offer.item].worth
    wary = distance(mind, offer.seat) > 0.5
    fair = [
        item
        for item in item_choice.surplus(me)
        if item is not offer.item and ITEMS[item].worth <= price and not (wary and item in WEAPONS)
    ]
    return max(fair, key=lambda item: ITEMS[item].worth, default=None)
