"""The state of a game. Every field holds an immutable value, so a shallow copy is a safe one."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from data.catalog import ROLES
from data.kinds import Item, Role, Side, Trait, Verb, Weather
from engine.chronicle import NOBODY, VILLAGE, Chronicle, Entry
from engine.copying import copy_of
from engine.events import Announced, Concealed, Task, Told, Walked
from engine.moves import Move, Statement, Trace

BLACK_ROLES = frozenset(role for role, facts in ROLES.items() if facts.side is Side.BLACK)


@cache
def roles_with(skill: Verb | Trait) -> frozenset[Role]:
    """Every role that has this skill."""
    return frozenset(role for role, facts in ROLES.items() if skill in facts.skills)


class Phase(StrEnum):
    NIGHT = auto()
    OMEN = auto()
    DAY = auto()
    VOTE = auto()
    RUNOFF = auto()
    OVER = auto()


DARK = (Phase.NIGHT, Phase.OMEN)
BALLOTS = (Phase.VOTE, Phase.RUNOFF)


class Card(NamedTuple):
    item: Item
    left: int | None  # None is endless.


class Lie(NamedTuple):
    """R6: a sentence that is owed today."""

    broker: int
    victim: int
    statement: Statement


class Mark(NamedTuple):
    """R3: a trace that last night left in a house."""

    house: int
    trace: Trace


class Guess(NamedTuple):
    """S6: whom a dead player took for black in one round."""

    night: int
    target: int


@dataclass(frozen=True, slots=True)
class HouseRules:
    """Departures from the author's rules. With none, the game is his."""

    open_team: bool = False
    reveal_roles: bool = False
    free_lies: bool = False
    early_rain: bool = False
    black_majority: bool = False
    last_words: bool = False
    ghosts_watch: bool = False


@dataclass(slots=True)
class Player:
    """One seat. Its view holds all of this, so nothing that is secret from the seat belongs here."""

    seat: int
    role: Role
    hand: tuple[Card, ...] = ()  # In the item table's order, the more worn copy first.
    alive: bool = True
    won: bool = False
    claim: Role | None = None
    role_shown: bool = False
    exposed: bool = False
    dies_on: int = 0  # I6: the night at whose end a wound kills.
    trapped: int = 0  # I11: nights still to miss.
    task: Task | None = None
    credits: int = 0
    # What skills keep count of. Each is explained where it is declared, in `roles/`.
    coins: int = 0
    commands: int = 3
    pierced: bool = False
    parried: bool = False
    ready_on: int = 1
    counts: tuple[tuple[str, int], ...] = ()  # Any `Count` that has no field of its own above.
    guesses: tuple[Guess, ...] = ()
    passed_on: bool = False
    # Tonight
    order: Move | None = None
    extras: tuple[Move, ...] = ()
    second_thought: Move | None = None  # R4: the order given in the omen.
    # Today
    used: tuple[Verb, ...] = ()
    answer: Move | None = None  # D5: sealed until the roll call is read.
    said: tuple[Statement, ...] = ()
    offer: Move | None = None
    silenced: bool = False
    ballot: int | None = None  # 0 abstains.

    @property
    def side(self) -> Side:
        return ROLES[self.role].side

    @property
    def is_black(self) -> bool:
        return self.role in BLACK_ROLES

    def has(self, skill: Verb | Trait) -> bool:
        return skill in ROLES[self.role].skills

    def card(self, item: Item) -> Card | None:
        """I1: the copy that is used or paid first."""
        for card in self.hand:
            if card.item is item:
                return card
        return None

    def extras_of(self, verb: Verb) -> list[Move]:
        return [extra for extra in self.extras if extra.verb is verb]


@dataclass(slots=True)
class Game:
    """The whole truth. Only the engine reads it; everybody else gets a view."""

    seed: int
    players: tuple[Player, ...]
    rules: HouseRules = field(default_factory=HouseRules)
    phase: Phase = Phase.NIGHT
    serial: int = 1  # Counts the phases.
    night: int = 0
    quiet_dawns: int = 0
    deck: tuple[Item, ...] = ()  # Top card first.
    discards: tuple[Item, ...] = ()
    skies: tuple[Weather, ...] = ()
    dice: tuple[int, ...] = ()
    weather: Weather = Weather.SUNNY
    # What last night left behind
    walks: tuple[Walked, ...] = ()
    marks: tuple[Mark, ...] = ()
    lies: tuple[Lie, ...] = ()
    wanted: tuple[int, ...] = ()
    candidates: tuple[int, ...] = ()
    # It only grows, so it is saved entry by entry and not with the rest.
    chronicle: Annotated[SkipJsonSchema[InstanceOf[Chronicle]], Field(exclude=True)] = field(
        default_factory=Chronicle
    )

    def __getitem__(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players if player.alive]

    def copy(self) -> "Game":
        """A game that can be changed without changing this one."""
        game = copy_of(self)
        game.players, game.chronicle = tuple(map(copy_of, self.players)), self.chronicle.copy()
        return game

    def chance(self, *purpose: object) -> Random:
        """A source of chance for one purpose, so that one seat's luck never shifts what another sees."""
        return Random(f"{self.seed} {self.night} {purpose}")

    def announce(self, event: Announced) -> None:
        """Records what the whole village learns."""
        self.chronicle.add(Entry(self.serial, self.night, VILLAGE, event))

    def tell(self, player: Player, event: Told) -> None:
        """Records what this player alone learns."""
        self.chronicle.add(Entry(self.serial, self.night, player.seat, event))

    def conceal(self, event: Concealed) -> None:
        """Records what nobody learns until the story is told."""
        self.chronicle.add(Entry(self.serial, self.night, NOBODY, event))
