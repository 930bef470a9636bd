"""A table before the deal."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import Shape, Topic
from bot.tables.person import Person
from bot.tables.rules import phases
from bot.tables.settings import Settings
from bot.tables.state import Closure, Record, Seat, Stage
from data.catalog import ROLES, SETUPS
from data.kinds import Role
from engine.cards import shuffled
from engine.deal import FEWEST, MOST, deal, flaw_in
from engine.state import Game

FILLED_TO = 7


def open_lobby(change: Change, people: Sequence[Person]) -> None:
    record = change.record
    unique = {person.id: person for person in people}.values()
    record.seats = tuple(Seat(person, was_held=True) for person in unique)[:MOST]
    record.touched_at = record.host_seen_at = change.now
    change.post(Shape.CARD)


def in_lobby(change: Change) -> Record:
    record = change.record
    insist(record.stage is Stage.LOBBY, Denial.BEGUN if record.stage is Stage.PLAYING else Denial.GAME_OVER)
    record.touched_at = change.now
    return record


def as_host(change: Change, user: int) -> Record:
    """A host who has been silent for long loses the lobby to whoever in it wants to go on."""
    record = in_lobby(change)
    if user != record.host:
        seat, silence = record.seat_of(user), change.now - record.host_seen_at
        insist(seat and silence >= record.settings.host_patience, Denial.NOT_LOBBY_HOST)
        record.host = user
        change.notify(Topic.NEW_HOST, by=record[seat].person)
    record.host_seen_at = change.now
    return record


def hear_host(change: Change) -> None:
    change.record.host_seen_at = change.record.touched_at = change.now


def join(change: Change, person: Person) -> None:
    """A human displaces a computer."""
    record = in_lobby(change)
    insist(not record.seat_of(person.id), Denial.ALREADY_IN)
    insist(not record.bars(person.id), Denial.BARRED)
    humans = len(record.people)
    insist(humans < MOST, Denial.FULL)
    record.seats = (*record.seats[:humans], Seat(person, was_held=True), *record.seats[humans + 1 :])


def leave(change: Change, user: int) -> None:
    record = in_lobby(change)
    insist(seat := record.seat_of(user), Denial.NOT_PLAYING)
    record.seats = record.seats[: seat - 1] + record.seats[seat:]
    if user == record.host:
        record.host = next((person.id for person in record.people), 0)
        record.host_seen_at, record.wish = change.now, None
    if not record.people:
        phases.stop(change, Closure.AGREED)


def add_computer(change: Change, user: int) -> None:
    record = as_host(change, user)
    insist(len(record.seats) < MOST, Denial.FULL)
    record.seats += (Seat(),)
    insist_on_roles_for(len(record.seats), record)


def insist_on_roles_for(players: int, record: Record) -> None:
    roles = len(roles_for(record))
    insist(players <= roles, Denial.TOO_FEW_ROLES, roles=roles, players=players)


def remove(change: Change, target: int, by: Person) -> None:
    """Takes out a person for good, or with 0 a computer."""
    record = in_lobby(change)
    if target:
        record.shown_out += (record.hash_of(target),)
        change.notify(Topic.SHOWN_OUT, by=by)
        leave(change, target)
    elif record.seats[-1].person is None:
        record.seats = record.seats[:-1]


def configure(change: Change, user: int, revise: Callable[[Settings], Settings]) -> None:
    record = as_host(change, user)
    settings = revise(record.settings)
    flaw = flaw_in(settings.roles) if settings.roles else None
    insist(not flaw, Denial.FLAWED_ROLES, flaw=flaw)
    insist(settings.languages, Denial.UNKNOWN_CONTROL)
    record.settings = settings


def wish(change: Change, user: int, role: Role | None) -> None:
    record = as_host(change, user)
    insist(len(record.people) == 1, Denial.NOT_NOW)
    record.wish = role


def roles_for(record: Record) -> list[Role]:
    """The roles that Begin would deal. A lone player's wish takes the place of a role like it."""
    size = len(record.seats) if len(record.seats) >= FEWEST else FILLED_TO
    roles = list(record.settings.roles or SETUPS[size])
    wished = record.wish
    if len(record.people) == 1 and wished and wished not in roles:
        spare = (n for n in range(len(roles)) if not flaw_in([*roles[:n], wished, *roles[n + 1 :]]))
        alike = max(spare, key=lambda n: (ROLES[roles[n]].side is ROLES[wished].side, roles.count(roles[n])))
        roles[alike] = wished
    return roles


def begin(change: Change, user: int) -> None:
    record = as_host(change, user)
    roles = roles_for(record)
    insist_on_roles_for(len(record.people), record)
    record.practice = len(record.people) == 1
    record.seats = (*record.seats, *[Seat()] * len(roles))[: len(roles)]
    record.seats, change.dealt = lay_out(record, roles)
    record.stage = Stage.PLAYING
    phases.open_phase(change)


def lay_out(record: Record, roles: list[Role]) -> tuple[tuple[Seat, ...], Game]:
    """S2: the houses and the roles are dealt at random."""
    seats = shuffled(record.seats, secrets.SystemRandom())
    lone = replace(record, seats=seats).seat_of(record.host)
    wishes = {lone: record.wish} if record.practice and record.wish else {}
    return seats, deal(roles, secrets.randbits(128), record.settings.rules, wishes)
