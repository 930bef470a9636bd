"""A table before the deal."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import PostKind, Topic
from bot.tables.person import Person
from bot.tables.roster import Seat
from bot.tables.rules import phases
from bot.tables.rules.setting_choices import Filled
from bot.tables.settings import Settings
from bot.tables.state import Closure, Stage, TableState
from bot.text.typed_times import HOUR
from data.catalog import ROLES, STYLES
from data.kinds import Language, Role
from engine.cards import shuffled
from engine.deal import FEWEST, MOST, deal, flaw_in
from engine.state import Game, HouseRules

FILLED_TO = 7
PLACES_KEPT = 6 * HOUR  # After a game, for those who were promised a place in the next.


def open_lobby(change: Change, people: Sequence[Person], size: int = 0) -> None:
    """Seats the host, those who were promised a place and computers up to `size`. Owes the lobby's post.

    The promise stands until a game begins, so that a lobby which closes does not use it up.
    """
    state = change.state
    state.roster.waiting = tuple(people[1:])
    unique = {person.id: person for person in people}.values()
    state.roster.seats = tuple(Seat(person, was_held=True) for person in unique)[:MOST]
    state.roster.seats += (Seat(),) * (size - len(state.roster.seats))
    state.activity.at = state.activity.host_at = change.now
    change.outbox.post(PostKind.MAIN)


def size_again(played: TableState) -> int:
    """The size to which Play again fills the table: that of the last game, if it had computers."""
    seats = played.roster.seats
    return 0 if all(seat.was_held for seat in seats) else len(seats)


def called_back(last: TableState | None, *, players_too: bool) -> list[int]:
    """Whom a new lobby pings from the channel's last game: those who waited, and perhaps its players."""
    if last is None:
        return []
    players = [seat.owner for seat in last.roster.seats if seat.owner and players_too]
    return [person.id for person in (*last.roster.waiting, *players)]


def in_lobby(change: Change) -> TableState:
    """Checks that the game has not begun, and counts the click as a sign of life."""
    state = change.state
    insist(state.stage is Stage.LOBBY, Denial.BEGUN if state.stage is Stage.PLAYING else Denial.GAME_OVER)
    state.activity.at = change.now
    return state


def as_host(change: Change, user: int) -> TableState:
    """Checks that the user hosts the lobby, or may take it over.

    Whoever has waited long in it for a silent host may go on without them. The one who came first can always
    take it back.
    """
    state = in_lobby(change)
    if user != state.roster.host:
        insist(seat := state.roster.seat_of(user), Denial.NOT_LOBBY_HOST)
        waited = change.now - max(state.activity.host_at, state.roster[seat].joined_at)
        insist(seat == 1 or waited >= state.settings.host_patience, Denial.NOT_LOBBY_HOST)
        state.roster.host = user
        change.notify(Topic.NEW_HOST, by=state.roster[seat].person)
    state.activity.host_at = change.now
    return state


def join(change: Change, person: Person) -> None:
    """Seats a person, in a computer's place if there is one."""
    state = in_lobby(change)
    insist(not state.roster.seat_of(person.id), Denial.ALREADY_IN)
    insist(not state.roster.is_barred(person.id), Denial.BARRED)
    humans = len(state.roster.people)
    insist(humans < MOST, Denial.FULL)
    state.roster.seats = (
        *state.roster.seats[:humans],
        Seat(person, was_held=True, joined_at=change.now, displaced=humans < len(state.roster.seats)),
        *state.roster.seats[humans + 1 :],
    )


def leave(change: Change, user: int) -> None:
    """Takes a person out of the lobby at their own wish, which also gives up a promised place."""
    state = in_lobby(change)
    insist(state.roster.seat_of(user), Denial.NOT_PLAYING)
    state.roster.stop_waiting(user)
    free_seat(change, user)


def free_seat(change: Change, user: int) -> None:
    """Frees a person's seat, for a computer if there were any. Hosting passes on. An empty lobby closes."""
    state = change.state
    seat = state.roster.seat_of(user)
    seats = state.roster.seats
    keeps_size = seats[-1].person is None or seats[seat - 1].displaced
    state.roster.seats = seats[: seat - 1] + seats[seat:] + (Seat(),) * keeps_size
    if user == state.roster.host:
        state.roster.host = next((person.id for person in state.roster.people), 0)
        state.activity.host_at, state.wish = change.now, None
    if not state.roster.people:
        phases.stop(change, Closure.AGREED)


def add_computer(change: Change, user: int) -> None:
    """Adds a computer's seat."""
    state = as_host(change, user)
    insist(len(state.roster.seats) < MOST, Denial.FULL)
    state.roster.seats += (Seat(),)
    insist_on_roles_for(len(state.roster.seats), state)


def resize(change: Change, user: int, size: int) -> None:
    """Adds or removes computers until the table has this size. Hand-picked roles for another size go."""
    state = as_host(change, user)
    people = len(state.roster.people)
    insist(FEWEST <= size <= MOST, Denial.UNKNOWN_CONTROL)
    insist(size >= people, Denial.TABLE_TOO_SMALL, players=people)
    state.roster.seats = state.roster.seats[:people] + (Seat(),) * (size - people)
    if len(state.settings.roles) != size:
        state.settings = replace(state.settings, roles=())


def insist_on_roles_for(players: int, state: TableState) -> None:
    """Denies a table that is larger than its list of roles."""
    roles = len(roles_for(state))
    insist(players <= roles, Denial.TOO_FEW_ROLES, roles=roles, players=players)


def remove(change: Change, target: int, by: Person) -> None:
    """Takes out a person for good, even one who has just slipped out, or with 0 a computer."""
    state = in_lobby(change)
    if target:
        if not state.roster.is_barred(target):
            state.roster.shown_out += (state.roster.hash_of(target),)
            change.notify(Topic.SHOWN_OUT, by=by)
        if state.roster.seat_of(target):
            free_seat(change, target)
    elif state.roster.seats[-1].person is None:
        state.roster.seats = state.roster.seats[:-1]


def configure(change: Change, user: int, revise: Callable[[Settings], Filled]) -> Filled:
    """Changes the settings for the host."""
    state = as_host(change, user)
    filled = revise(state.settings)
    insist(filled.settings.languages, Denial.UNKNOWN_CONTROL)
    state.settings = filled.settings
    return filled


def lacks_language(state: TableState, language: Language) -> bool:
    """Whether the table speaks one language only, and not this one."""
    return len(state.settings.languages) == 1 and language not in state.settings.languages


def add_language(change: Change, user: int, language: Language) -> None:
    """Makes the table bilingual for someone in it who reads another language. The host can undo it."""
    state = in_lobby(change)
    insist(state.roster.seat_of(user), Denial.NOT_PLAYING)
    if lacks_language(state, language):
        both = tuple(each for each in Language if each in (language, *state.settings.languages))
        state.settings = replace(state.settings, languages=both)


def wish(change: Change, user: int, role: Role | None) -> None:
    """Chooses the role of a lone player, or with None leaves it to chance."""
    state = as_host(change, user)
    insist(state.roster.is_solo, Denial.NOT_NOW)
    state.wish = role


def roles_for(state: TableState) -> list[Role]:
    """The roles that Begin would deal. A lone player's wish takes the place of a role like it."""
    size = len(state.roster.seats) if len(state.roster.seats) >= FEWEST else FILLED_TO
    style = state.settings.style
    roles = list(state.settings.roles or STYLES[style].roles(size))
    wished = state.wish
    if state.roster.is_solo and wished and wished not in roles:
        spare = (n for n in range(len(roles)) if not flaw_in([*roles[:n], wished, *roles[n + 1 :]], style))
        alike = max(spare, key=lambda n: (ROLES[roles[n]].side is ROLES[wished].side, roles.count(roles[n])))
        roles[alike] = wished
    return roles


def rules_for(state: TableState) -> HouseRules:
    """The house rules of the deal. A newcomer in practice is to see footprints, and to watch once dead."""
    rules = state.settings.rules
    return replace(rules, early_rain=True, ghosts_watch=True) if state.practice else rules


def lacks_a_zone(state: TableState) -> bool:
    """Whether Begin would start a daily game whose time zone nobody has named. Practice has no clock."""
    return state.settings.is_daily and not state.settings.hours.zone and len(state.roster.people) > 1


def begin(change: Change, user: int) -> None:
    """Fills the empty seats with computers, deals, and starts the first night."""
    state = as_host(change, user)
    roles = roles_for(state)
    insist_on_roles_for(len(state.roster.people), state)
    insist(not lacks_a_zone(state), Denial.NO_ZONE)
    state.practice = state.roster.is_solo
    state.roster.seats = (*state.roster.seats, *[Seat()] * len(roles))[: len(roles)]
    state.roster.seats, change.dealt = lay_out(state, roles)
    state.stage, state.roster.waiting = Stage.PLAYING, ()
    phases.start_phase(change)


def lay_out(state: TableState, roles: list[Role]) -> tuple[tuple[Seat, ...], Game]:
    """S2: the houses and the roles are dealt at random."""
    seats = shuffled(state.roster.seats, secrets.SystemRandom())
    lone = replace(state.roster, seats=seats).seat_of(state.roster.host)
    wishes = {lone: state.wish} if state.practice and state.wish else {}
    return seats, deal(roles, secrets.randbits(128), rules_for(state), wishes)
