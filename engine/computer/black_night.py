"""The night of a black player: choose prey, spare the crew, and spend skills where they tell."""

from data.kinds import Item, Role, Trait, Verb
from engine.computer import item_choice
from engine.computer.beliefs import Mind
from engine.events import Task
from engine.forms.day import PARDON_PRICE, SKIP_PRICE
from engine.forms.night import skill_is_ready
from engine.moves import Move
from engine.state import roles_with

DANGER = {Role.DETECTIVE: 0.45, Role.POLICE: 0.45, Role.SWORDSMAN: 0.3, Role.MEDIUM: 0.2}
STILL_BARRED = 0.55  # A lock or a dog that stopped me last night probably has a point left.
LAST_FEW = 2


def plan(mind: Mind) -> list[Move]:
    """The main order comes first."""
    me = mind.me
    prey = rank_prey(mind)
    order = main_order(mind, prey)
    if me.extras or mind.stand_in:
        return [order]
    moves = [order]
    if me.has(Verb.COMMAND):
        moves += commands(mind, prey)
    elif me.has(Verb.BOOST):
        moves += boost(mind, order)
    return moves + item_choice.revive(mind)


def is_barred(mind: Mind, house: int) -> bool:
    return mind.notes.barred.get(house) == mind.view.village.night - 1


def rank_prey(mind: Mind) -> list[int]:
    """Best first. A seat that the village already suspects is left for the village to exile."""
    me, record, random = mind.me, mind.record, mind.chance.random
    unstoppable = (me.has(Verb.BURN) and skill_is_ready(mind.view)) or can_pierce(mind)

    # N7: of two who pick one house, the second may hit the first. Only the Killer knows whom to pass over.
    whim = 0.3 if me.has(Trait.LEAD) else 1.0

    # N9: the top card goes to the first living seat, so tonight is the last before they can bar their door.
    village = mind.view.village
    last_chance = (
        village.living[0] if mind.notes.top_card in [(village.night - 1, d) for d in item_choice.DOORS] else 0
    )

    def worth(seat: int) -> float:
        role = mind.role_of(seat)
        gain = (
            1
            + (DANGER.get(role, 0) if role else 0)
            + 0.3 * (seat in mind.view.exposed or seat == last_chance)
        )
        gain += 0.1 * record.stances.get((seat, me.seat), 0) - 0.5 * record.repute[seat]
        if is_barred(mind, seat) and not unstoppable:
            gain -= STILL_BARRED
        # N6: an unknown teammate in an earlier seat has left home by my turn, and a later one has not.
        loss = 1.2 if seat > me.seat else 0.2
        return gain * (1 - mind.black[seat]) - loss * mind.black[seat] + whim * random()

    return sorted([seat for seat in mind.others if seat not in mind.view.teammates], key=worth, reverse=True)


def peek(mind: Mind) -> list[Move]:
    """I15: only with a credit that can no longer add up to a pardon."""
    me = mind.me
    idle = me.credits % PARDON_PRICE and me.credits < SKIP_PRICE and not me.card(Item.TASK_LIST)
    return [Move(Verb.PEEK)] if me.is_black and idle and Verb.PEEK not in me.used else []


def main_order(mind: Mind, prey: list[int]) -> Move:
    me = mind.me
    house = prey[0] if prey else mind.others[0]
    weapon = item_choice.weapon_for(mind, house)
    if skill_is_ready(mind.view):
        if me.has(Verb.BURN):
            return Move(Verb.BURN, house=house)
        if me.has(Verb.PUPPET) and (len(prey) > 1 or not weapon):
            return puppet(mind, prey or mind.others)
    if not weapon:
        return Move(Verb.HOME, item_choice.shelter(me, me.extras))
    axe = me.card(Item.AXE)
    if me.has(Trait.CHOP) and axe and axe.left != 1 and len(prey) > 1 and mind.black[prey[1]] < 0.4:
        return Move(Verb.ATTACK, Item.AXE, house=house, second=prey[1])
    pierce = can_pierce(mind) and (
        is_barred(mind, house) or house in mind.view.exposed or len(prey) <= LAST_FEW or in_danger(mind)
    )
    if pierce and weapon is Item.CROSSBOW and len(prey) > LAST_FEW:
        pierce = False
    return Move(Verb.ATTACK, weapon, house=house, pierce=pierce)


def can_pierce(mind: Mind) -> bool:
    return mind.me.has(Trait.PIERCE) and not mind.me.pierced and not mind.stand_in


def in_danger(mind: Mind) -> bool:
    """What is saved for later may never be used."""
    return bool(mind.me.dies_on) or mind.record.repute[mind.me.seat] > 0.6


def puppet(mind: Mind, prey: list[int]) -> Move:
    """R9: the puppet leaves their defence behind, and the footprints are theirs. The armed serve best."""
    armed = (Role.POLICE, Role.SWORDSMAN)
    doll = mind.pick(prey[1:] or prey, lambda seat: (mind.role_of(seat) in armed) - mind.black[seat], 0.3)
    return Move(Verb.PUPPET, target=doll, house=prey[0] if prey[0] != doll else mind.me.seat)


def commands(mind: Mind, prey: list[int]) -> list[Move]:
    """R7: steers whoever could hit the most teammates by mistake, and the fire above all."""
    me, night = mind.me, mind.view.village.night
    crew = {seat: role for seat, role in mind.view.teammates.items() if seat in mind.others}
    if not (me.commands and crew and prey):
        return []

    def need(seat: int) -> float:
        if crew[seat] is Role.CLOWN and night % 3 == 1:  # N4: a commanded Clown makes no puppet.
            return 0
        fire = crew[seat] is Role.ARSONIST and night % 5 == 1
        return sum(other > seat for other in crew) * (1 + fire) + fire * (len(crew) > 1)

    urgent = in_danger(mind) or len(prey) <= LAST_FEW or me.task is Task.SKILL
    servants = [seat for seat in sorted(crew, key=need, reverse=True) if need(seat) or urgent]
    houses = prey[1:] + prey[:1]  # One to a house.
    return [
        Move(Verb.COMMAND, target=seat, house=house, burn=crew[seat] is Role.ARSONIST)
        for seat, house in zip(servants[: me.commands if urgent else 1], houses, strict=False)
    ]


def boost(mind: Mind, order: Move) -> list[Move]:
    """R8: one more point gets the Killer's blow through a shield."""
    crew = mind.view.teammates
    if any(crew.get(seat) in roles_with(Trait.LEAD) for seat in mind.others):
        return [Move(Verb.BOOST, card) for card in item_choice.surplus(mind.me, (), order)[:1]]
    return []
