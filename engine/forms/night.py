"""The forms of the main orders and the extras."""

from collections.abc import Callable

from data.catalog import ROLES
from data.kinds import Item, Role, Verb
from engine.cards import DEFENCES, WEAPONS, best, items_of
from engine.forms.day import details, statement
from engine.forms.hand import free_for_order, spare
from engine.forms.question import Ask, Form, Question, require
from engine.state import Player
from engine.view import View


def houses_but(view: View, *barred: int) -> list[int]:
    """N1: any house, a dead player's too. D2: the exposed are offered first."""
    houses = [seat for seat in view.village.seats if seat not in barred]
    return sorted(houses, key=lambda seat: seat not in view.exposed) if view.exposed else houses


def other_house(view: View) -> Question:
    return Question(Ask.HOUSE, houses_but(view, view.me.seat))


def has_slow_skill(me: Player) -> bool:
    """The puppet and the fire count as an attack, and need nights off."""
    return not ROLES[me.role].skills.isdisjoint((Verb.PUPPET, Verb.BURN))


def skill_is_ready(view: View) -> bool:
    return view.me.ready_on <= view.village.night


def must_attack(view: View) -> bool:
    """N2: black is excused only with no weapon and no skill ready."""
    me = view.me
    if not me.is_black:
        return False
    return bool(best(items_of(me), WEAPONS)) or (has_slow_skill(me) and skill_is_ready(view))


def home(view: View) -> Form:
    require(not must_attack(view))
    yield Question(Ask.DEFENCE, [*free_for_order(view.me, DEFENCES), None])


def visit(view: View) -> Form:
    require(not must_attack(view) and not view.me.extras_of(Verb.HIRE))
    yield other_house(view)


def attack(view: View) -> Form:
    me = view.me
    require(not me.extras_of(Verb.HIRE))
    weapon = yield Question(Ask.WEAPON, free_for_order(me, WEAPONS))
    house = yield other_house(view)
    axe = me.card(Item.AXE) if weapon is Item.AXE else None
    if me.role is Role.CLOWN and axe and axe.left != 1:  # I7
        yield Question(Ask.SECOND, [0, *houses_but(view, me.seat, house)], optional=True)
    if me.role is Role.KILLER and not me.pierced:  # R7
        yield Question(Ask.PIERCE, (False, True), optional=True)


def investigate(view: View) -> Form:
    yield other_house(view)
    yield from details(view)


def implant(view: View) -> Form:
    require(payments := spare(view.me, view.me.extras))
    yield other_house(view)
    yield from statement(view, free_words=view.village.rules.free_lies)
    yield Question(Ask.PAYMENT, payments, optional=True)


def puppet(view: View) -> Form:
    require(skill_is_ready(view))
    target = yield Question(Ask.TARGET, view.others)
    yield Question(Ask.HOUSE, houses_but(view, target))


def burn(view: View) -> Form:
    require(skill_is_ready(view))
    yield other_house(view)


def warrant(view: View) -> Form:
    """R2: the dead can be named, since they may be back by dawn."""
    dead = [seat for seat in view.village.seats if seat not in view.village.living]
    yield Question(Ask.TARGET, view.others + dead)


def vision(view: View) -> Form:
    me = view.me
    require(payments := spare(me, [extra for extra in me.extras if extra.verb is not Verb.VISION], me.order))
    yield Question(Ask.TARGET, view.village.living)
    yield Question(Ask.PAYMENT, payments, optional=True)


def fallback(view: View) -> Form:
    """The order that takes the Medium's own one's place if the omen says yes."""
    require(view.me.extras_of(Verb.VISION))
    armed = (Verb.ATTACK,) if free_for_order(view.me, WEAPONS) else ()
    verb = yield Question(Ask.THEN, (Verb.HOME, Verb.VISIT, *armed))
    yield from FORMS[verb](view)


def within_allowance(view: View, verb: Verb, allowance: int, seats: list[int]) -> Question:
    """Whoever is already named may be named again, so that a repeat is harmless."""
    named = [extra.target for extra in view.me.extras_of(verb)]
    return Question(Ask.TARGET, seats if len(named) < allowance else named)


def hire(view: View) -> Form:
    me = view.me
    require(view.village.night % 2 == 1 and (me.order is None or me.order.verb is Verb.HOME))
    yield within_allowance(view, Verb.HIRE, me.coins, view.others)


def command(view: View) -> Form:
    crew = [seat for seat in view.others if seat in view.teammates]
    target = yield within_allowance(view, Verb.COMMAND, view.me.commands, crew)
    yield Question(Ask.HOUSE, houses_but(view, target))
    if view.teammates[target] is Role.ARSONIST:
        yield Question(Ask.BURN, (False, True), optional=True)


def boost(view: View) -> Form:
    me = view.me
    require(any(view.teammates.get(seat) is Role.KILLER for seat in view.others))
    paid = [extra.item for extra in me.extras_of(Verb.BOOST)]
    yield Question(Ask.PAYMENT, list(dict.fromkeys(paid + spare(me, me.extras, me.order))), optional=True)


def revive(view: View) -> Form:
    me = view.me
    require(
        me.extras_of(Verb.REVIVE) or (me.card(Item.ELIXIR) and Item.ELIXIR in spare(me, me.extras, me.order))
    )
    beyond_reach = (*view.village.living, *view.village.passed_on)  # S8
    yield Question(Ask.TARGET, [seat for seat in view.village.seats if seat not in beyond_reach])


def cancel(view: View) -> Form:
    yield Question(Ask.THEN, list(dict.fromkeys(extra.verb for extra in view.me.extras)))


FORMS: dict[Verb, Callable[[View], Form]] = {
    Verb.HOME: home,
    Verb.ATTACK: attack,
    Verb.INVESTIGATE: investigate,
    Verb.IMPLANT: implant,
    Verb.PUPPET: puppet,
    Verb.BURN: burn,
    Verb.VISIT: visit,
    Verb.WARRANT: warrant,
    Verb.VISION: vision,
    Verb.FALLBACK: fallback,
    Verb.HIRE: hire,
    Verb.COMMAND: command,
    Verb.BOOST: boost,
    Verb.REVIVE: revive,
    Verb.CANCEL: cancel,
}
