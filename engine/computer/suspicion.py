"""The arithmetic of suspicion.

Guilt is the log of the odds that a seat is black, so clues add up. A stance is what one seat has said or
voted about another: positive accuses, negative vouches.
"""

from math import exp

CERTAIN = 30.0
Stances = dict[tuple[int, int], float]

# Black's word counts a little against what it says.
SLANDER = 0.4
# How much a seat's own name suffers from accusing the innocent, or from vouching for the guilty.
COMPANY = 1.4


def chances(guilt: list[float], blacks: int) -> list[float]:
    """Each seat's chance of being black, scaled so that they add up to the black cards in the set-up."""
    odds = list(map(exp, guilt))
    scale = blacks / (len(odds) - blacks)
    for _ in range(3):
        total = sum([1 - 1 / (1 + scale * each) for each in odds])
        scale *= (blacks / total) ** 1.5
    return [1 - 1 / (1 + scale * each) for each in odds]


def weigh(guilt: list[float], stances: Stances, blacks: int) -> list[float]:
    """Believes each speaker as far as the hard clues clear them, and judges them by whom they turn on."""
    first = chances(guilt, blacks)
    if not stances:
        return first
    guilt = guilt.copy()
    usual = sorted(first)[len(first) // 2 + 1]
    for (speaker, about), stance in stances.items():
        guilt[about] += stance * (1 - (1 + SLANDER) * first[speaker])
        guilt[speaker] += stance * COMPANY * (usual - first[about])
    return chances(guilt, blacks)
