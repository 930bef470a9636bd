"""Who sits where at a table, who hosts it, and who waits for its next game."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from bot.tables.person import Person
from engine.state import Phase
from engine.view import Village

MISSES = 2  # A night and a vote without a click, after which a person counts as gone.


@dataclass(frozen=True, slots=True)
class Seat:
    """One house's place at the table. With no person, it is a computer's."""

    person: Person | None = None
    was_held: bool = False  # A person has seen this seat's secrets, so nobody else may have it.
    joined_at: float = 0  # The game time at which its person came into the lobby.
    displaced: bool = False  # Its person took a computer's place in the lobby.
    away: bool = False
    kicked: bool = False
    missed: int = 0  # Nights and votes in a row without a click.
    seen: int = 0  # The last phase in which its person clicked.
    touched: bool = False  # In this phase.
    done: bool = False  # In this phase: Done, Ready to vote, or a ballot.
    notices_caused: int = 0  # In this phase: comings, goings and offers that others were told of.

    @property
    def owner(self) -> Person | None:
        """The person whose seat this still is, here or away."""
        return None if self.kicked else self.person

    @property
    def is_human(self) -> bool:
        """Whether a person, and not the computer, is playing it now."""
        return self.person is not None and not self.away

    def afresh(self) -> "Seat":
        """The seat as a new phase finds it."""
        is_fresh = not (self.touched or self.done or self.notices_caused)
        return self if is_fresh else replace(self, touched=False, done=False, notices_caused=0)


@dataclass(slots=True)
class Roster:
    """The people of a table. Indexed by seat number, from 1."""

    salt: str
    host: int  # A user id; 0 once nobody is left.
    seats: tuple[Seat, ...] = ()
    waiting: tuple[Person, ...] = ()  # Promised a place in the next game that begins.
    shown_out: tuple[str, ...] = ()  # Salted hashes of those who were removed from the lobby,
    forgotten: tuple[str, ...] = ()  # and of those who held a seat until they asked to be forgotten.

    def __getitem__(self, seat: int) -> Seat:
        return self.seats[seat - 1]

    def update(self, seat: int, **changes: Any) -> None:
        """Changes these fields of one seat."""
        self.seats = (*self.seats[: seat - 1], replace(self[seat], **changes), *self.seats[seat:])

    def stop_waiting(self, user: int) -> None:
        """Gives up the user's place in the next game, if they have one."""
        self.waiting = tuple(person for person in self.waiting if person.id != user)

    def seat_of(self, user: int) -> int:
        """The user's seat, or 0 if they hold none."""
        for number, seat in enumerate(self.seats, 1):
            if seat.person and seat.person.id == user:
                return number
        return 0

    def plays(self, user: int) -> int:
        """The user's seat, or 0 if they hold none or were kicked from it."""
        seat = self.seat_of(user)
        return seat if seat and self[seat].owner else 0

    @property
    def people(self) -> list[Person]:
        """Everyone who holds a seat, in seat order."""
        return [seat.person for seat in self.seats if seat.person]

    @property
    def is_solo(self) -> bool:
        """Whether one person has the table to themselves, so that a game would be practice."""
        return len(self.people) == 1

    @property
    def present(self) -> list[Person]:
        """Those who have neither left nor gone quiet, living or dead, in seat order."""
        return [seat.person for seat in self.seats if seat.person and not seat.away and seat.missed < MISSES]

    def awake(self, village: Village) -> list[int]:
        """The living humans at the table. Only they are counted and waited for."""
        return [seat for seat in village.living if self.seats[seat - 1].is_human]

    def owners(self, seats: Iterable[int]) -> list[int]:
        """The users whose seats these are."""
        return [owner.id for seat in seats if (owner := self[seat].owner)]

    def headcount(self, village: Village, *, of_all: bool = False) -> tuple[int, int]:
        """How many are done, and how many it takes to move on: by day two thirds, unless it is `of_all`."""
        awake = self.awake(village)
        needed = -(-2 * len(awake) // 3) if village.phase is Phase.DAY and not of_all else len(awake)
        return min(sum(self[seat].done for seat in awake), needed), needed

    def no_human_lives(self, village: Village) -> bool:
        """Whether every living seat is a computer's for good."""
        return not any(self[seat].owner for seat in village.living)

    def has_held_a_seat(self, user: int) -> bool:
        """Whether the user has seen a seat's secrets, even if they have been forgotten since."""
        return bool(self.seat_of(user)) or self.hash_of(user) in self.forgotten

    def is_barred(self, user: int) -> bool:
        """Whether the user may not take a seat."""
        return self.hash_of(user) in (*self.shown_out, *self.forgotten)

    def hash_of(self, user: int) -> str:
        """Stands for a user at this table alone, so that they can be barred without being kept."""
        return hashlib.sha256(f"{self.salt} {user}".encode()).hexdigest()
