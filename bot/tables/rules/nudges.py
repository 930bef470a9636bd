"""Fetches back those who have not acted, shortly before a night or a vote closes."""

from bot.tables.change import Change
from bot.tables.outbox import Push, PushKind, Topic
from bot.tables.timer import PhaseTimer

LEAST_NOTICE = 10  # Seconds, to get a phone out of a pocket.


def notice_given(timer: PhaseTimer) -> int:
    """How many seconds before the deadline the nudge comes."""
    return max(timer.length // 4, min(LEAST_NOTICE, timer.length // 2))


def nudge(change: Change) -> None:
    """Reminds, each in private, those who are not done."""
    change.timer.nudged = True
    for seat in change.roster.awake(change.village):
        if not change.roster[seat].done:
            change.push(seat, PushKind.NUDGE)


def ping_table(change: Change, nudges: list[Push]) -> None:
    """Stands in for nudges that no DM can bring in time. It pings all, so that who is done stays secret."""
    if any(push in change.outbox.pushes for push in nudges):
        change.notify(Topic.NUDGE, *change.roster.awake(change.village))
