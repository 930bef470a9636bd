"""Why a table waits when it and its players cannot reach each other."""

from collections.abc import Sequence

from bot.screens.screen import mentions
from bot.screens.wording import Wording
from bot.tables.outbox import Obstacle
from bot.tables.state import TableState


def explanation(
    state: TableState, obstacle: Obstacle, wording: Wording, lacking: Sequence[str], bot: int
) -> str:
    """The cause and its cure. Permissions that are known to be `lacking` are the surest cause."""
    names = [wording.label(f"denied-{name}") for name in lacking]
    cause = wording.label(
        "obstacle-lacking" if names else f"obstacle-{obstacle}",
        permissions=names,
        me=mentions([bot]),
    )
    return wording.say("obstacle-paused", channel=f"<#{state.channel}>", cause=cause)
