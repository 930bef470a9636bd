"""The roles of a game, by side."""

from collections import Counter
from collections.abc import Sequence

from bot.screens.screen import lines
from bot.screens.wording import Wording
from data.catalog import ROLES
from data.kinds import Role, Side

SIDE_MARKS = {Side.RED: "🔴", Side.BLACK: "😈", Side.NEUTRAL: "⚪"}


def role_list(roles: Sequence[Role], wording: Wording) -> str:
    """A line for each side, with its roles and how many of each."""
    counts = Counter(roles)

    def of(side: Side) -> str:
        dealt = (role for role in Role if role in counts and ROLES[role].side is side)
        return " · ".join(
            wording.called(role) + (f" ×{counts[role]}" if counts[role] > 1 else "") for role in dealt
        )

    return lines(*(f"{SIDE_MARKS[side]} {listed}" for side in Side if (listed := of(side))))
