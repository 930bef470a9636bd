"""A game at the daily pace, whose phases close by the calendar.

One rule covers downtime, a pause, a late post and the first night: a phase closes the first time that its
hour strikes with the players having had three quarters of it. Other paces give lost time back by putting the
deadline off. Here that time is taken from the phase's spare quarter, and once that is used up, the phase runs
to the same hour on the next day.

The omen is left out. Its length never changes (R4), and the night closes that much before dawn.
"""

from bot.tables.change import Change
from bot.tables.daily_hours import OMEN, RUNOFF
from bot.tables.timer import FixedHour
from engine.chronicle import events_of
from engine.events import Counted
from engine.roles.medium import has_omen
from engine.state import Phase

AFTER_DOWNTIME = 300  # The most that a phase stays open when its hour has struck while nobody could play.


def fixed_hour(change: Change) -> FixedHour | None:
    """The times of day between which the new phase should run, if it goes by the calendar."""
    settings, game = change.state.settings, change.game
    if not settings.is_daily or change.state.practice or game.phase is Phase.OMEN:
        return None
    if change.roster.no_human_lives(village := change.village):
        return None
    opens, closes = settings.hours.span(game.phase)
    if game.phase is not Phase.NIGHT:
        return FixedHour(opens, closes)
    counts = events_of([entry for entry in village.news if entry.night == game.night - 1], Counted)
    return FixedHour(opens + RUNOFF * (len(counts) > 1), closes - OMEN * has_omen(game))


def set_deadline(change: Change) -> None:
    """Has a phase that was just posted close at its hour, if it has one."""
    hours, timer = change.state.settings.hours, change.timer
    if timer.fixed is None:
        return
    at = hours.next(timer.fixed.closes, after=change.now + change.lost)
    length = at - hours.last(timer.fixed.opens, before=at)
    timer.fixed, timer.deadline = timer.fixed._replace(at=at, spare=length / 4), change.now + length
    keep_hour(change)
    timer.length = round(timer.deadline - change.now)


def keep_hour(change: Change) -> None:
    """Puts the deadline back on the hour, after time was lost or given back."""
    timer = change.timer
    if timer.fixed is None or timer.deadline is None or timer.stopped_at is not None:
        return
    wall, owed = change.now + change.lost, max(timer.deadline - change.now, 0)
    at, needed = timer.fixed.at, owed - timer.fixed.spare
    while max(at - wall, 0) < needed:
        at = change.state.settings.hours.next(timer.fixed.closes, after=at)
        timer.nudged = timer.hurried = False
    left = at - wall if at > wall else min(owed, AFTER_DOWNTIME)
    timer.fixed = timer.fixed._replace(at=at, spare=left - needed)
    timer.deadline, timer.lost = change.now + left, change.lost
