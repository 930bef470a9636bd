"""A computer's manner. It goes with the house and its name, and so says nothing of the role dealt there."""

from enum import StrEnum, auto


class Temperament(StrEnum):
    BLUNT = auto()  # Names a suspect on any grounds, and hits back.
    WARY = auto()  # Would sooner vouch than guess, and keeps its role to itself.
    CURIOUS = auto()  # Puts questions.


TEMPERAMENTS = tuple(Temperament)


def temperament_of(seat: int) -> Temperament:
    return TEMPERAMENTS[seat % len(TEMPERAMENTS)]
