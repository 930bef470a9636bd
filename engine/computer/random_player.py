"""A player who chooses at random among the legal moves: the yardstick for those who think."""

from random import Random

from data.kinds import Verb
from engine.choices import EXTRAS, MAIN_ORDERS, assemble, fill, is_open, open_verbs
from engine.day.stories import is_sealed
from engine.moves import Move
from engine.state import BALLOTS, Phase
from engine.view import View

# Each of these is a yes or a no. The other optional moves only undo one.
OPTIONAL = (
    *EXTRAS,
    *(Verb.EXAMINE, Verb.RECITE, Verb.CLAIM, Verb.OFFER, Verb.PEEK, Verb.SKIP_VOTE, Verb.COUNT),
)


def random_move(view: View, verb: Verb, chance: Random) -> Move:
    return assemble(verb, fill(view, verb, lambda question: chance.choice(question.options)))


def whims(view: View, chance: Random) -> list[Verb]:
    """The optional moves that a coin says to make."""
    return [verb for verb in open_verbs(view) if verb in OPTIONAL and chance.random() < 0.5]


def duty(view: View, chance: Random) -> Move | None:
    """The order, line, ballot or answer that the open phase still asks of this seat."""
    me, village = view.me, view.village
    if view.offers:
        verbs = [Verb.ACCEPT, Verb.DECLINE]
    elif village.phase is Phase.DAY:
        verbs = [Verb.REPLY] if me.said else [Verb.STATE]
        if is_sealed(village):
            verbs = [] if me.answer else [Verb.ANSWER]
    elif village.phase in BALLOTS:  # Abstaining is one choice among the candidates.
        rivals = sum(seat != me.seat for seat in village.candidates)
        verbs = [Verb.ABSTAIN] + [Verb.VOTE] * rivals if me.ballot is None else []
    else:
        verbs = list(MAIN_ORDERS) if village.phase is Phase.NIGHT and not me.order else []
    legal = {verb for verb in set(verbs) if is_open(view, verb)}
    verbs = [verb for verb in verbs if verb in legal]
    return random_move(view, chance.choice(verbs), chance) if verbs else None
