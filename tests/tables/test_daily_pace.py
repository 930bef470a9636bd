"""A daily game keeps its hours. Berlin's clocks go forward on 28 March 2027, and back on 31 October."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.runtime.clock import Clock, Halt
from bot.store.codec import dump, parse
from bot.tables.daily_hours import Hours
from bot.tables.denial import Denial, DeniedError
from bot.tables.rules import hosting, lobby, playing
from bot.tables.rules.setting_choices import with_hours
from bot.tables.settings import Settings
from bot.tables.state import TableState
from bot.tables.storage import Saved
from bot.tables.table import Table
from data.kinds import Pace, Verb
from engine.state import Phase
from tests.support.tabletop import caller

BERLIN = ZoneInfo("Europe/Berlin")
HOURS = Hours(zone=BERLIN.key)
MINUTE, HOUR = 60, 3600
CAST = ["killer lock", *["villager lock"] * 5]


async def begin(top, when="03-22 20:00", cast=CAST, hours=HOURS):
    top.time = datetime.fromisoformat(f"2027-{when}").replace(tzinfo=BERLIN).timestamp()
    await top.begin(*cast, pace=Pace.DAILY, hours=hours)


def closes(top):
    return datetime.fromtimestamp(top.state.timer.closes_at, BERLIN).strftime("%a %H:%M:%S")


async def restart(top, downtime):
    """A new clock takes up the last game time, and a new table the saved state."""
    game_time, top.time = top.clock.now(), top.time + downtime
    top.clock = Clock(beat=float("inf"), wall=lambda: top.time)
    top.clock.set(game_time)
    top.clock.resume(Halt.OFFLINE)
    state, game = top.store.saved
    top.table = Table(Saved(parse(TableState, dump(state)), game), top.store, top.clock, lambda _: None)
    await top.table.tick()
    await top.deliver()


async def tie(top):
    await top.play(3, Verb.VOTE, 2)
    await top.play(2, Verb.VOTE, 3)


async def test_a_week_of_restarts_and_a_change_to_summer_time_moves_no_hour(top):
    await begin(top, "03-23 20:00", ["killer", *["villager " + "shield " * 8] * 11])
    closed = []
    while top.village.night <= 7:
        await top.wait(HOUR)
        await restart(top, 20 * MINUTE)
        for user in top.village.living:
            await top.do(playing.take_part, user, top.table.serial)
        if top.phase is Phase.VOTE:
            await top.play(1, Verb.VOTE, top.village.living[-1])
        shown = closes(top)
        await top.next_phase()
        closed.append(datetime.fromtimestamp(top.time, BERLIN).strftime("%a %H:%M:%S"))
        assert closed[-1] == shown
    days = ["Wed", "Thu", "Fri", "Sat", "Sun", "Mon", "Tue"]
    assert closed == [f"{day} {hour}:00:00" for day in days for hour in ("09", "18", "21")]


@pytest.mark.parametrize(
    ("when", "dawn", "first", "hours"),
    [
        ("03-27 21:00", 9, "Sun 09:00:00", 11),
        ("10-30 21:00", 9, "Sun 09:00:00", 13),
        ("03-27 21:00", 2.5, "Sun 03:30:00", 5.5),
        ("10-30 21:00", 2.5, "Sun 02:30:00", 5.5),
    ],
)
async def test_the_night_on_which_the_clocks_change(top, when, dawn, first, hours):
    await begin(top, when, hours=Hours(dawn=int(dawn * HOUR), zone=BERLIN.key))
    assert (closes(top), top.seconds_left) == (first, hours * HOUR)
    await top.next_phase()
    assert closes(top) == "Sun 18:00:00"


@pytest.mark.parametrize(("when", "dawn"), [("22 10:00", "Tue"), ("22 23:59", "Tue"), ("23 00:01", "Wed")])
async def test_the_first_night_has_at_least_three_quarters_of_a_night(top, when, dawn):
    await begin(top, f"03-{when}")
    assert closes(top) == f"{dawn} 09:00:00"


async def test_the_omen_comes_before_dawn_and_its_downtime_costs_no_day(top):
    await begin(top, cast=[*CAST, "medium lock"])
    assert closes(top) == "Tue 08:30:00"
    await top.next_phase()
    assert (top.phase, closes(top)) == (Phase.OMEN, "Tue 09:00:00")
    await restart(top, 20 * MINUTE)
    assert top.seconds_left == 30 * MINUTE
    await top.next_phase()
    assert closes(top) == "Tue 18:00:00"


async def test_a_run_off_takes_two_hours_which_do_not_count_against_the_night(top):
    await begin(top, hours=Hours(dawn=3 * HOUR, zone=BERLIN.key))
    await top.until(Phase.VOTE)
    await tie(top)
    await top.next_phase()
    assert (top.phase, closes(top)) == (Phase.RUNOFF, "Tue 23:00:00")
    await top.next_phase()
    assert closes(top) == "Wed 03:00:00"


async def test_nobody_can_hurry_a_phase_or_add_to_it(top):
    await begin(top)
    await top.done(*range(1, 7))
    assert closes(top) == "Tue 09:00:00"
    await top.next_phase()
    for rule in (hosting.add_time, hosting.call_last):
        for who in (caller(1), caller(99, moderator=True)):
            with pytest.raises(DeniedError, match=Denial.FIXED_HOURS):
                await top.do(rule, who)
    with pytest.raises(DeniedError, match=Denial.FIXED_HOURS):
        await top.do(playing.ask_for_time, 2, top.table.serial)
    await top.next_phase()
    for user in top.village.living:
        await top.play(user, Verb.ABSTAIN)
    assert closes(top) == "Tue 21:00:00"


@pytest.mark.parametrize(
    ("outages", "day"),
    [([45], "Tue"), ([46], "Wed"), ([30, 16], "Wed"), ([3 * 24 * 60], "Fri"), ([25 * 60], "Thu")],
)
async def test_downtime_of_over_a_quarter_carries_the_vote_to_another_day(top, outages, day):
    await begin(top)
    await top.until(Phase.VOTE)
    for minutes in outages:
        await top.wait(5 * MINUTE)
        await restart(top, minutes * MINUTE)
    assert closes(top) == f"{day} 21:00:00"


async def test_an_hour_that_strikes_in_downtime_leaves_a_few_minutes_and_spoils_no_later_phase(top):
    await begin(top)
    await top.until(Phase.VOTE)
    await top.wait(top.seconds_left - 10 * MINUTE)
    await restart(top, 11 * HOUR)
    assert (top.phase, closes(top)) == (Phase.VOTE, "Wed 07:55:00")
    await top.next_phase()
    assert closes(top) == "Thu 09:00:00"


@pytest.mark.parametrize(("minutes", "day"), [(45, "Tue"), (46, "Wed")])
async def test_a_pause_counts_as_downtime(top, minutes, day):
    await begin(top)
    await top.until(Phase.VOTE)
    await top.do(hosting.pause, caller(1))
    await restart(top, 10 * MINUTE)
    await top.wait((minutes - 10) * MINUTE)
    await top.do(hosting.resume, caller(1))
    assert closes(top) == f"{day} 21:00:00"


@pytest.mark.parametrize(("minutes", "day"), [(45, "Tue"), (46, "Wed")])
async def test_a_post_that_is_held_up_counts_as_downtime(top, minutes, day):
    await begin(top)
    await top.until(Phase.DAY)
    top.delivering = False
    await top.wait(top.seconds_left + minutes * MINUTE)
    top.delivering = True
    await top.deliver()
    assert (top.phase, closes(top)) == (Phase.VOTE, f"{day} 21:00:00")


async def test_only_practice_begins_without_a_zone(top):
    await top.lobby(4, pace=Pace.DAILY)
    with pytest.raises(DeniedError, match=Denial.NO_ZONE):
        await top.do(lobby.begin, 1)
    await top.lobby(1, pace=Pace.DAILY)
    await top.do(lobby.begin, 1)
    assert top.state.timer.deadline is None


@pytest.mark.parametrize(
    "times", [("9", "6", "9"), ("9", "21", "18"), ("9", "9:30", "21"), ("0", "18", "21")]
)
def test_hours_that_cannot_be_played_are_refused_and_the_zone_is_kept(times):
    typed = dict(zip(("dawn", "vote", "count"), times, strict=True), zone="berlin")
    settings, mistakes = with_hours(Settings(), typed)
    assert (settings.hours, [mistake.denial for mistake in mistakes]) == (HOURS, [Denial.BAD_HOURS])
