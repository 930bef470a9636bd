"""A player who chooses at random among the legal moves."""

from random import Random

from data.kinds import Verb
from engine.choices import assemble, fill
from engine.moves import Move
from engine.view import View


def random_move(view: View, verb: Verb, chance: Random) -> Move:
    return assemble(verb, fill(view, verb, lambda question: chance.choice(question.options)))
