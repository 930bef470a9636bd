"""Walks and doors (N6, N8, I9 to I11)."""

from data.kinds import Item, Weather
from engine.events import Astray, Door, Entered, LockedOut, Strayed, Trapped, TurnedBack, Walked
from engine.moves import Move
from engine.night.state import Defence, House, Night
from engine.state import Game, Player

DIE = (1, 1, 2, 2, 3, 3)  # I11


def are_next_door(house: int, other: int, size: int) -> bool:
    """S2: the houses form a ring."""
    return (house - other) % size in (1, size - 1)


def destination(game: Game, seat: int, house: int) -> int | None:
    """N8: in fog a walk ends one house further on, and one that would end at home is not made."""
    if game.weather is Weather.FOG:
        house = house % len(game.players) + 1
    return None if house == seat else house


def shoots_from_home(game: Game, seat: int, order: Move) -> bool:
    """I6: whether this is a crossbow aimed next door, which needs no walk."""
    return order.item is Item.CROSSBOW and are_next_door(seat, order.house, len(game.players))


def walk(night: Night, walker: Player, meant: int, *, unstoppable: bool = False) -> House | None:
    """Sends a player out, and gives the house that they got into."""
    number = destination(night.game, walker.seat, meant)
    if number != meant:
        night.report(walker, Strayed(meant))
        night.game.conceal(Astray(walker.seat, meant, turned_back=number is None))
    if number is None:
        night.report(walker, TurnedBack())
        return None
    house, start = night.houses[number], night.whereabouts[walker.seat]
    door = reach_door(night, walker, house, unstoppable=unstoppable)
    night.record(Walked(walker.seat, start, number, door))
    if door is not Door.OPEN:
        return None
    night.report(walker, Entered(number, householder_in=house.householder is not None))
    night.move(walker, house)
    return house


def reach_door(night: Night, walker: Player, house: House, *, unstoppable: bool) -> Door:
    """N6: the dog barks first, then the mirror traps, then the lock turns away."""
    for defence in house.defences:
        if defence.item is Item.DOG:
            night.rouse(defence)
    if unstoppable:
        return Door.OPEN
    if mirror := house.defence(Item.MIRROR):
        return trap(night, walker, house, mirror)
    if lock := house.defence(Item.LOCK):
        return turn_away(night, walker, house, lock)
    return Door.OPEN


def trap(night: Night, walker: Player, house: House, mirror: Defence) -> Door:
    """I11: puts the walker out of reach tonight, and then at home for as many nights as the die says."""
    night.rouse(mirror)
    walker.trapped = roll(night.game, walker)
    night.move(walker, None)
    night.report(walker, Trapped(house.number, walker.trapped))
    return Door.MIRROR


def turn_away(night: Night, walker: Player, house: House, lock: Defence) -> Door:
    """I10: sends the walker home."""
    night.rouse(lock)
    night.send_home(walker)
    night.report(walker, LockedOut(house.number))
    return Door.LOCKED


def roll(game: Game, player: Player) -> int:
    """Rolls the mirror's die. Rolls that were laid down beforehand come first."""
    rolls = game.dice or (game.chance("die", player.seat).choice(DIE),)
    game.dice = rolls[1:]
    return rolls[0]
