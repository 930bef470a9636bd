"""Attacks and blows (N7, I3 to I9, R1, R8)."""

from data.kinds import Item, Verb
from engine.events import Absorbed, Blow, Outcome, StayedHome, Struck, Survived, Task
from engine.moves import Move, Trace
from engine.night.movement import shoots_from_home, walk
from engine.night.state import House, Night
from engine.skills import SKILLS, skills_of
from engine.state import Mark, Player
from engine.view import teammates


def attack(night: Night, striker: Player, order: Move) -> None:
    """Carries out an attack: from home, or on foot at each of its stops."""
    night.did(striker, Task.ATTACK)
    for skill in skills_of(striker.role):
        skill.on_attack(night, striker, order)
    if shoots_from_home(night.game, striker.seat, order):
        night.report(striker, StayedHome())
        strike(night, striker, night.houses[order.house], order)
        return
    for stop in (order.house, order.second):  # I7
        if stop and not striker.trapped and (house := walk(night, striker, stop, unstoppable=order.pierce)):
            strike(night, striker, house, order)


def victim_in(night: Night, house: House, striker: Player) -> Player | None:
    """N7: the householder, else the first to arrive who is not a known teammate."""
    crew = teammates(night.game, striker)
    strangers = (player for player in house.inside if player is not striker and player.seat not in crew)
    return house.householder or next(strangers, None)


def strike(night: Night, striker: Player, house: House, order: Move) -> None:
    """Strikes one blow in a house, and tells both ends of it."""
    weapon = order.item
    assert weapon
    victim = victim_in(night, house, striker)
    damage = 1 + sum(skill.added_damage(night, striker) for skill in SKILLS.values())
    outcome = land(night, house, victim, order, damage) if victim else Outcome.NOBODY
    night.report(striker, Struck(house.number, weapon, outcome))
    night.game.conceal(Blow(striker.seat, house.number, weapon, victim.seat if victim else 0, outcome))
    if victim:  # I3: an attack that meets nobody costs nothing.
        night.marks.append(Mark(house.number, Trace(weapon)))
        night.wear(striker, weapon)
        night.report(victim, Survived(outcome))


def land(night: Night, house: House, victim: Player, order: Move, damage: int) -> Outcome:
    """Decides what a blow does to its victim. I5, R7: nothing absorbs a bullet or a piercing blow."""
    for skill in SKILLS.values():
        if outcome := skill.foil(night, victim, order):
            return outcome
    if order.item is not Item.PISTOL and not order.pierce and absorb(night, house, victim, damage):
        return Outcome.ABSORBED
    if order.item is Item.CROSSBOW:  # I6: a second bolt does not postpone the death.
        victim.dies_on = victim.dies_on or night.game.night + 1
        return Outcome.WOUNDED
    night.kill(victim, Verb.ATTACK, order.item)
    return Outcome.KILLED


def absorb(night: Night, house: House, victim: Player, damage: int) -> bool:
    """N7, R5: shields and then dogs cover the householder and the guards. True if they took all of it."""
    if house.number not in (victim.seat, night.plans.posts.get(victim.seat)):
        return False
    for defence in sorted(house.defences, key=lambda defence: defence.item is not Item.SHIELD):
        while damage and defence.strength:
            damage -= 1
            defence.strength -= 1
            night.report(defence.owner, Absorbed(defence.item))
            night.wear(defence.owner, defence.item)
    return not damage
