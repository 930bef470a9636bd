"""A thinking player's moves in each phase. What the view shows as done is never done again."""

from random import Random

from data.kinds import Verb
from engine.chronicle import events_of, since
from engine.computer import ballot, black_night, detective_questions, red_night, roll_call, talk, trade
from engine.computer.beliefs import Mind
from engine.day.stories import is_sealed
from engine.forms.day import STATEMENTS_A_DAY
from engine.moves import Move
from engine.roles.medium import Foresaw, Omen
from engine.state import BALLOTS, Phase
from engine.view import View

# After one of these the player has learned something, and is asked again.
QUESTIONS = (Verb.EXAMINE, Verb.COUNT)


def think(view: View, chance: Random, *, stand_in: bool = False) -> list[Move]:
    me, phase = view.me, view.village.phase
    if phase is Phase.DAY:
        return by_day(Mind(view, chance, stand_in=stand_in))
    if phase in BALLOTS:
        return [ballot.vote(Mind(view, chance, stand_in=stand_in))] if me.ballot is None else []
    if me.order or me.second_thought or me.trapped:
        return []
    if phase is Phase.NIGHT:
        plan = black_night.plan if me.is_black else red_night.plan
        return plan(Mind(view, chance, stand_in=stand_in))
    # A computer leaves a fallback with its vision, so the omen only finds it unready in a person's seat.
    if Foresaw(me.seat, Omen.YES) in events_of(since(view.journal, view.village.serial), Foresaw):
        return [red_night.refuge(Mind(view, chance, stand_in=stand_in), list(me.extras))]
    return []


def by_day(mind: Mind) -> list[Move]:
    me, lie = mind.me, mind.view.owes
    if is_sealed(mind.view.village):
        return ([] if me.answer else [roll_call.answer(mind)]) + trade.answer(mind)
    if me.has(Verb.EXAMINE) and not me.said and Verb.EXAMINE not in me.used:
        return [detective_questions.examine(mind)]
    moves = []
    if lie and len(me.said) < STATEMENTS_A_DAY and not (mind.stand_in and lie.role is me.role):
        moves.append(Move(Verb.STATE, statement=lie))
    elif not me.said:
        moves += talk.speak(mind)
    if not (me.said or mind.stand_in):
        moves += trade.offer(mind) + ballot.buy_off(mind) + black_night.peek(mind)
    return moves + trade.answer(mind) if mind.view.offers else moves
