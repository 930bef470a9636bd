"""The night of a black player: choose prey, spare the crew, and spend skills where they tell."""

from data.catalog import ROLES
from data.kinds import Item, Role, Trait, Verb
from engine.computer import item_choice
from engine.computer.beliefs import Mind
from engine.computer.public_knowledge import has_skill
from engine.events import Task
from engine.forms.night import skill_is_ready
from engine.moves import Move

# What adds to the worth of a kill, which is 1, or takes from it.
SPECIALIST = 0.3
TRUSTED = 0.3  # One whom the village suspects is left for the village to exile.
BARRED = 0.9  # There is probably a lock or a mirror at the door.
STILL_IN = 0.4  # N6: a later seat has not left home by my turn.
SURE_KILL = 1.2  # The same, for a fire or a piercing blow.
ROAMER = 0.3  # A later seat that went out last night probably had no defence.
FROM_HOME = 1.0  # I6: a bolt from next door meets no lock, and leaves a true alibi.
MINE = 0.7  # No teammate whom I know lives nearer.
WITNESS = 0.25  # For each window on the door that is not barred.
TAKEN = 5  # A teammate is known to be going there, or my bolt has done the work.
FRIENDLY_FIRE = 2
WHIM = 0.3

BOOSTS = 2
LAST_FEW = 2
SUSPECTED = 0.6
BIG_CREW = 5  # So many strangers are sure to hit each other, and every command is needed at once.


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


def follow(mind: Mind, lead: Move) -> list[Move]:
    """Joins a teammate's attack. A fire or a puppet would spoil it, and so keeps clear."""
    me, house = mind.me, lead.house
    if not me.order or house not in mind.others or house in mind.view.teammates:
        return []
    if lead.verb is Verb.ATTACK and me.order.verb is Verb.ATTACK:
        weapon = item_choice.weapon_for(mind, house)
        return [Move(Verb.ATTACK, weapon, house=house)] if me.order.house != house else []
    rest = [seat for seat in rank_prey(mind) if seat != house]
    return [main_order(mind, rest)] if house in (me.order.house, me.order.target) and rest else []


def is_barred(mind: Mind, house: int) -> bool:
    """Whether it stopped me last night, or its householder last told of a night at home with no window."""
    if any(house in notes.barred for notes in mind.private.nights[-2:-1]):
        return True
    return mind.public.was_blind.get(house, False)


def spoken_for(mind: Mind) -> set[int]:
    """S5: the houses that an open team is already going to, and those that a puppet will have left."""
    orders = [orders[0] for orders in mind.view.team_orders.values() if orders]
    return {seat for order in orders for seat in (order.house, order.target)}


def is_mine(mind: Mind, house: int) -> bool:
    """A crew that cannot agree on targets shares them out: each takes the houses that are nearest to them."""
    me, size = mind.me.seat, len(mind.public.setup)
    crew = [me, *(seat for seat in mind.others if seat in mind.view.teammates)]
    return me == min(crew, key=lambda seat: (min((seat - house) % size, (house - seat) % size), seat))


def rank_prey(mind: Mind) -> list[int]:
    """Best first."""
    me, view, public, black = mind.me, mind.view, mind.public, mind.black
    forces = (me.has(Verb.BURN) and skill_is_ready(view)) or (can_pierce(mind) and is_short_of_time(mind))
    unstoppable = forces or can_pierce(mind)
    taken = spoken_for(mind)
    windows = mind.windows(seat for seat in mind.others if not is_barred(mind, seat))

    def worth(seat: int) -> float:
        by_bolt = me.card(Item.CROSSBOW) is not None and item_choice.next_door(mind, seat) and not forces
        was_out = seat in public.today.alibis and public.today.alibis[seat].out
        gain = 1 + SPECIALIST * is_dangerous(mind.role_of(seat))
        gain += MINE * (not public.rules.open_team and is_mine(mind, seat))
        gain += FROM_HOME * by_bolt
        if seat > me.seat:
            gain += SURE_KILL if forces else STILL_IN + ROAMER * was_out
        gain -= TRUSTED * public.repute[seat] + TAKEN * (seat in taken or mind.is_dying(seat))
        gain -= BARRED * (is_barred(mind, seat) and not (unstoppable or by_bolt))
        # N6: an unknown teammate in an earlier seat has left home by my turn, and a later one has not.
        loss = FRIENDLY_FIRE * (seat > me.seat) * black[seat] + WITNESS * windows[seat]
        # N7: of two who pick one house, the second may hit the first, so the crew scatters its blows.
        return gain * (1 - black[seat]) - loss + WHIM * mind.chance.random()

    prey = [seat for seat in mind.others if seat not in view.teammates]
    return sorted(prey, key=lambda seat: (seat in view.exposed and unstoppable, worth(seat)), reverse=True)


def is_dangerous(role: Role | None) -> bool:
    """Whether a role has any skill."""
    return role is not None and bool(ROLES[role].skills)


def main_order(mind: Mind, prey: list[int]) -> Move:
    """A fire or a puppet if one is ready, and otherwise a blow at the best prey."""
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
        is_barred(mind, house)
        or house in mind.view.exposed
        or len(prey) <= LAST_FEW
        or is_short_of_time(mind)
    )
    if pierce and weapon is Item.CROSSBOW:  # I6: a bolt only wounds.
        weapon = item_choice.weapons_of(me)[0]
        pierce = weapon is not Item.CROSSBOW or len(prey) <= LAST_FEW
    return Move(Verb.ATTACK, weapon, house=house, pierce=pierce)


def can_pierce(mind: Mind) -> bool:
    """Whether I have a piercing blow to spend. A stand-in saves its person's."""
    return mind.me.has(Trait.PIERCE) and not mind.me.pierced and not mind.stand_in


def is_short_of_time(mind: Mind) -> bool:
    """Whether what is saved may never be used: I am dying or suspected, or numbers alone can end the game."""
    me = mind.me
    return bool(me.dies_on) or mind.public.repute[me.seat] > SUSPECTED or mind.public.rules.black_majority


def puppet(mind: Mind, prey: list[int]) -> Move:
    """R9: the puppet leaves their defence behind, and the footprints are theirs. The armed serve best."""

    def is_armed(seat: int) -> bool:
        return (role := mind.role_of(seat)) is not None and ROLES[role].starts_with is not None

    taken = spoken_for(mind)
    doll = mind.pick(
        prey[1:] or prey, lambda seat: is_armed(seat) - mind.black[seat] - TAKEN * (seat in taken)
    )
    return Move(Verb.PUPPET, target=doll, house=prey[0] if prey[0] != doll else mind.me.seat)


def commands(mind: Mind, prey: list[int]) -> list[Move]:
    """R7: steers whoever could hit the most teammates by mistake, and the fire above all."""
    me, night = mind.me, mind.view.village.night
    crew = {seat: role for seat, role in mind.view.teammates.items() if seat in mind.others}
    if not (me.commands and crew and prey) or mind.view.village.rules.open_team:
        return []

    def need(seat: int) -> float:
        if has_skill(crew[seat], Verb.PUPPET) and night % 3 == 1:  # N4: a commanded Clown makes no puppet.
            return 0
        fire = has_skill(crew[seat], Verb.BURN) and night % 5 == 1
        return sum(other > seat for other in crew) * (1 + fire) + fire * (len(crew) > 1)

    urgent = len(crew) >= BIG_CREW or is_short_of_time(mind) or len(prey) <= LAST_FEW or me.task is Task.SKILL
    servants = [seat for seat in sorted(crew, key=need, reverse=True) if need(seat) or urgent]
    houses = prey[1:] + prey[:1]  # One to a house.
    return [
        Move(Verb.COMMAND, target=seat, house=house, burn=has_skill(crew[seat], Verb.BURN))
        for seat, house in zip(servants[: me.commands if urgent else 1], houses, strict=False)
    ]


def boost(mind: Mind, order: Move) -> list[Move]:
    """R8: one more point gets the Killer's blow through a shield."""
    crew = mind.view.teammates
    if any(has_skill(crew.get(seat), Trait.LEAD) for seat in mind.others):
        return [Move(Verb.BOOST, card) for card in item_choice.surplus(mind.me, (), order)[:BOOSTS]]
    return []
