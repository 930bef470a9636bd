"""What the forms of the night's orders share. Each order's own form is with its skill, in `roles/`."""

from data.kinds import Verb
from engine.cards import WEAPONS, best, items_of
from engine.forms.building_blocks import Ask, Form, Question, require
from engine.skills import SKILLS, is_rested, skills_of
from engine.state import Player
from engine.view import View


def houses_but(view: View, *barred: int) -> list[int]:
    """N1: any house, a dead player's too. D2: the exposed are offered first."""
    houses = [seat for seat in view.village.seats if seat not in barred]
    return sorted(houses, key=lambda seat: seat not in view.exposed) if view.exposed else houses


def other_house(view: View) -> Question:
    return Question(Ask.HOUSE, houses_but(view, view.me.seat))


def within_allowance(view: View, verb: Verb, allowance: int, seats: list[int]) -> Question:
    """Asks for one more target while the allowance lasts. Whoever is already named may be named again."""
    named = [extra.target for extra in view.me.extras_of(verb)]
    return Question(Ask.TARGET, seats if len(named) < allowance else named)


def skill_is_ready(view: View) -> bool:
    """Whether a puppet or a fire would be ready tonight."""
    return is_rested(view.me, view.village.night)


def must_attack(view: View) -> bool:
    """N2: black is excused only with no weapon and no skill ready."""
    me = view.me
    if not me.is_black:
        return False
    return bool(best(items_of(me), WEAPONS)) or any(skill.is_an_attack(view) for skill in skills_of(me.role))


def is_kept_home(me: Player) -> bool:
    """R5: whether an extra bars every main order but staying home. None can hold black, whom N2 sends out."""
    return not me.is_black and any(SKILLS[extra.verb].keeps_home for extra in me.extras)


def order_form(verb: Verb, view: View) -> Form:
    """The form of a main order."""
    require(verb is Verb.HOME or not is_kept_home(view.me))
    yield from SKILLS[verb].form(view)


def cancel(view: View) -> Form:
    """Takes back every extra of one kind."""
    yield Question(Ask.THEN, list(dict.fromkeys(extra.verb for extra in view.me.extras)))
