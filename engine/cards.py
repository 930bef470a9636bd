"""Hands, the deck and the discard pile (I1, I2)."""

from collections.abc import Container, Iterable
from random import Random
from typing import TypeVar

from data.catalog import ITEMS, ROLES
from data.kinds import Item, Use
from engine.state import Card, Game, Player

T = TypeVar("T")

RANK = {item: rank for rank, item in enumerate(Item)}
WEAPONS = frozenset(item for item in Item if ITEMS[item].use is Use.WEAPON)
DEFENCES = frozenset(item for item in Item if ITEMS[item].use is Use.DEFENCE)
SPECIALS = tuple(item for item in Item if ITEMS[item].use is Use.SPECIAL)
# S4: a card that exists once and that a role starts with is in the game only with that role.
HEIRLOOMS = frozenset(
    item for facts in ROLES.values() if (item := facts.starts_with) and ITEMS[item].copies == 1
)
COMMON_SET = tuple(
    item for item in Item if item not in {*SPECIALS, *HEIRLOOMS} for _ in range(ITEMS[item].copies)
)


def shuffled(things: Iterable[T], chance: Random) -> tuple[T, ...]:
    pile = list(things)
    chance.shuffle(pile)
    return tuple(pile)


def fresh(item: Item) -> Card:
    """A card at full durability."""
    return Card(item, ITEMS[item].durability)


def best(items: Iterable[Item], among: Container[Item]) -> Item | None:
    """The first of a hand's weapons or defences, which is the best by the item table."""
    return next((item for item in items if item in among), None)


def items_of(player: Player) -> list[Item]:
    return [card.item for card in player.hand]


def give(player: Player, *cards: Card) -> None:
    """Adds cards to a hand, which stays in the item table's order."""
    player.hand = tuple(sorted((*player.hand, *cards), key=lambda card: (RANK[card.item], card.left)))


def take(player: Player, item: Item) -> Card:
    """I1: the more worn copy leaves first."""
    place = items_of(player).index(item)
    card = player.hand[place]
    player.hand = player.hand[:place] + player.hand[place + 1 :]
    return card


def give_up_hand(player: Player) -> list[Card]:
    """I4: all but the sword, which never leaves its owner."""
    return [take(player, item) for item in items_of(player) if item is not Item.SWORD]


def discard(game: Game, *cards: Card) -> None:
    game.discards += tuple(card.item for card in cards)


def wear(game: Game, player: Player, item: Item) -> bool:
    """Takes a point off a card, and says whether that wore it out."""
    card = take(player, item)
    if card.left != 1:
        give(player, Card(item, card.left and card.left - 1))
        return False
    if item is Item.PISTOL:  # I5
        place = game.chance("pistol").randint(0, len(game.deck))
        game.deck = (*game.deck[:place], item, *game.deck[place:])
    else:
        discard(game, card)
    return True


def restock(game: Game, among: Container[Item] = RANK) -> None:
    """I2: makes sure that the deck can serve such a draw."""
    if best(game.deck, among) is None:
        game.deck = shuffled(game.deck + game.discards, game.chance("discards", len(game.discards)))
        game.discards = ()
    if best(game.deck, among) is None:
        game.deck = shuffled(game.deck + COMMON_SET, game.chance("fresh set"))


def draw(game: Game, player: Player) -> Item:
    """S4, N9: the top card, or the topmost weapon for a black player who has none."""
    among = WEAPONS if player.is_black and not best(items_of(player), WEAPONS) else RANK
    restock(game, among)
    place = next(place for place, item in enumerate(game.deck) if item in among)
    item = game.deck[place]
    game.deck = game.deck[:place] + game.deck[place + 1 :]
    give(player, fresh(item))
    return item
