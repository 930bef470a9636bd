"""Who is at the table, and who has gone missing."""

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import PushKind, Topic
from bot.tables.roster import MISSES
from bot.tables.state import Stage, TableState
from engine.chronicle import events_of, since
from engine.events import Dawn
from engine.state import Phase

HEARD_EVERY = 10  # Seconds between two saves of a mere sign of life.
MISSABLE = (Phase.NIGHT, Phase.VOTE)


def has_arrived(state: TableState, user: int) -> int:
    """The user's seat if they are counted as here already, so that looking needs no save. Else 0."""
    seat = state.roster.seat_of(user)
    is_here = seat and state.roster[seat].touched and not state.roster[seat].away
    return seat if is_here and state.stage is Stage.PLAYING else 0


def arrive(change: Change, user: int) -> int:
    """Records that a player is here, taking their seat back from the computer. Gives the seat."""
    state, game = change.state, change.game
    seat = state.roster.seat_of(user)
    insist(seat, Denial.NOT_PLAYING)
    insist(not state.roster[seat].kicked, Denial.BARRED)
    if state.roster[seat].away and game[seat].alive and change.may_cause_notice(seat):
        change.notify(Topic.TOOK_BACK, seat)
    seen = game.serial if state.timer.posted else state.roster[seat].seen
    state.roster.update(seat, away=False, missed=0, touched=True, seen=seen)
    state.activity.at, state.activity.night = change.now, game.night
    pass_on_hosting(change)
    return seat


def is_worth_hearing(state: TableState, user: int, now: float) -> bool:
    """Whether a click or a chat message is news to a table that waits for signs of life, not for a timer."""
    is_waiting = state.stage is not Stage.OVER and state.timer.closes_at is None
    hosts_lobby = state.stage is Stage.LOBBY and user == state.roster.host
    heard_at = state.activity.host_at if hosts_lobby else state.activity.at
    return is_waiting and bool(state.roster.plays(user)) and now - heard_at > HEARD_EVERY


def hear(change: Change, user: int) -> None:
    """Records a sign of life from someone at the table, whatever they did."""
    activity = change.state.activity
    activity.at = change.now
    if user == change.roster.host:
        activity.host_at = change.now


def keep_from_idling(change: Change) -> None:
    """Starts the wait for a click afresh, for a table that its players cannot reach."""
    change.state.activity.at = change.now


def count_misses(change: Change) -> list[int]:
    """Counts a closing night or vote against those who never clicked.

    Gives the living who missed too many.
    """
    state, game = change.state, change.game
    if state.practice or game.phase not in MISSABLE:
        return []
    done, needed = state.roster.headcount(change.village)
    state.activity.ran_out = done < needed
    for number, seat in enumerate(state.roster.seats, 1):
        if seat.is_human and not seat.touched:
            state.roster.update(number, missed=seat.missed + 1)
    return [seat for seat in state.roster.awake(change.village) if state.roster[seat].missed >= MISSES]


def calls_everyone(state: TableState, phase: Phase) -> bool:
    """Whether this phase's post pings the living: in a slow game, or where it might cost somebody a seat.

    That reaches a phone whose DMs are closed, and costs no request. It goes by the count that was public and
    pings all, so it shows neither who was missing nor whose DMs are closed.
    """
    if state.settings.is_slow:
        return phase is not Phase.OMEN
    return state.activity.ran_out and phase in MISSABLE


def send_stand_ins(change: Change, absent: list[int]) -> list[int]:
    """Has the computer stand in for the absent who still live, and gives their seats.

    The revived start clean.
    """
    state, village = change.state, change.village
    for dawn in events_of(since(village.news, village.serial), Dawn):
        for seat in dawn.returned:
            state.roster.update(seat, missed=0)
    replaced = [seat for seat in absent if seat in village.living]
    for seat in replaced:
        state.roster.update(seat, away=True)
    return replaced


def tell_of_stand_ins(change: Change, absent: list[int]) -> None:
    """Tells the village and the absent themselves that the computer plays for them."""
    if absent:
        change.notify(Topic.STAND_IN, *absent)
    for seat in absent:
        change.push(seat, PushKind.STAND_IN)
    pass_on_hosting(change)


def pass_on_hosting(change: Change) -> None:
    """An absent host's powers go to the first person by seat who is here."""
    state = change.state
    here = state.roster.present
    if here and all(person.id != state.roster.host for person in here):
        state.roster.host = here[0].id
        change.notify(Topic.NEW_HOST, by=here[0])
