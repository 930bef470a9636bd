"""How a draft stands to what its player has already saved."""

from data.kinds import Verb
from engine.choices import MAIN_ORDERS, Draft, choices, steps_of
from engine.moves import Move
from engine.night.orders import slot
from engine.skills import SKILLS
from engine.view import View


def draft_of(view: View, move: Move) -> Draft:
    """The answers that make up a saved move."""
    return Draft(move.verb, tuple(str(step.answer) for step in steps_of(view, move)))


def saved_moves(view: View, verb: Verb) -> list[Move]:
    """Tonight's main order or extras of this verb."""
    order = view.me.second_thought or view.me.order
    moves = [order] if verb in MAIN_ORDERS else view.me.extras
    return [move for move in moves if move and move.verb is verb]


def with_kept_answers(view: View, draft: Draft) -> Draft:
    """A complete draft, with the optional answers of the move that it replaces, so far as they still fit.

    A new target then keeps the card that was to be paid, and a new house the piercing blow.
    """
    move = choices(view, draft).move
    replaced = [old for old in saved_moves(view, draft.verb) if move and slot(old) == slot(move)]
    kept = {step.question.ask: step.answer for old in replaced for step in steps_of(view, old)}
    while kept and (question := choices(view, draft).question):
        answer = kept.get(question.ask)
        draft = draft.then(answer if answer in question.options else question.options[0])
    return draft


def is_half_made(view: View, draft: Draft | None) -> bool:
    """Whether a draft still lacks an answer, so that nothing of it is saved."""
    return draft is not None and choices(view, draft).move is None


def lost_extras(before: View, after: View, verb: Verb) -> list[Move]:
    """The extras that went because a move of another verb left them no room."""
    return [extra for extra in before.me.extras if extra.verb is not verb and extra not in after.me.extras]


def has_room_for_another(view: View, verb: Verb) -> bool:
    """Whether a new extra of this verb could stand beside those that are saved, such as a second guard."""
    taken = {SKILLS[verb].slot(extra) for extra in saved_moves(view, verb)}
    first = choices(view, Draft(verb)).question
    return None not in taken and first is not None and not taken.issuperset(first.options)
