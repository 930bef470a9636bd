"""What a skill is: the moments at which the game asks it to act.

A subclass of `Skill` in `roles/` declares one, by naming it and overriding the moments that it needs. No
step of the night asks for a role: it goes through `SKILLS`, or through the skills that one player has.
"""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from data.catalog import ROLES
from data.kinds import Item, Role, Trait, Verb
from engine.events import Outcome
from engine.forms.building_blocks import Form
from engine.moves import Move
from engine.night.state import Night, Plans
from engine.state import Game, Player
from engine.view import View

SKILLS: dict[Verb | Trait, "Skill"] = {}

Status = dict[str, int] | None


class Kind(Enum):
    """How a skill is used."""

    MAIN_ORDER = auto()
    EXTRA = auto()
    BY_DAY = auto()
    TRAIT = auto()


class Skill:
    """Does nothing at any moment. The moments stand in the order in which they come."""

    name: Verb | Trait
    kind = Kind.TRAIT
    is_everyones = False
    stays_home = False  # A main order that is carried out from home, before the turns.
    keeps_home = False  # An extra that leaves its giver no main order but to stay home.
    paid_at_close = False  # N4: the card that it names is paid as the night closes.
    used_by_its_turn = True  # I15: taking its turn is enough for the task "use a skill".
    holds_its_card = True  # N1: no other order can use the card that it names.

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            SKILLS[cls.name] = cls()

    @property
    def needs_a_turn(self) -> bool:
        """Whether its move comes to nothing if its giver dies before their turn."""
        return type(self).at_turn is not Skill.at_turn

    def status(self, view: View) -> Status:
        """The numbers for the skill's line on its holder's panel, or None for no line."""
        return None

    def at_dusk(self, game: Game, holder: Player) -> None:
        """For each living holder."""

    def is_an_attack(self, view: View) -> bool:
        """N2: whether it is ready tonight and counts as black's attack."""
        return False

    def form(self, view: View) -> Form:
        """The questions that make its move."""
        yield from ()

    def attack_form(self, view: View, weapon: Item, house: int) -> Form:
        """The questions that it adds to its holder's attack."""
        yield from ()

    def slot(self, extra: Move) -> object:
        """An extra takes the place of an earlier one in the same slot. With one slot there is one a night."""
        return None

    def stands(self, holder: Player, extra: Move) -> bool:
        """Whether an extra is kept after the holder's extras have changed."""
        return True

    def replace_orders(self, game: Game, plans: Plans, holder: Player) -> None:
        """N4, for each living holder. It must change nothing but the plans, which the omen also works out."""

    def threatens(self, game: Game, seat: int, order: Move) -> list[int | None]:
        """R4: the houses that this main order would attack."""
        return []

    def spend(self, game: Game, holder: Player) -> None:
        """N4: for each order that it tried to replace, obeyed or not."""

    def before_turns(self, night: Night) -> None:
        """Once a night, before defences are set."""

    def at_turn(self, night: Night, player: Player, move: Move) -> None:
        """N6: carries out the move. `night.at_dawn` takes whatever must wait for the end."""

    def on_attack(self, night: Night, holder: Player, order: Move) -> None:
        """As its holder sets about an attack."""

    def added_damage(self, night: Night, striker: Player) -> int:
        """For anybody's blow."""
        return 0

    def foil(self, night: Night, victim: Player, order: Move) -> Outcome | None:
        """For a blow on anybody, before defences absorb it: how it ends instead, if this skill stops it."""
        return None

    def by_day(self, game: Game, holder: Player, move: Move) -> None:
        """Carries out a move that is made by day."""


class SlowSkill(Skill):
    """A main order that counts as an attack and then needs nights off. A holder of two rests from both."""

    kind = Kind.MAIN_ORDER
    every: int  # Nights from one use to the next.

    def is_an_attack(self, view: View) -> bool:
        return is_rested(view.me, view.village.night)

    def status(self, view: View) -> Status:
        return None if self.is_an_attack(view) else {"ready": view.me.ready_on}

    def spend(self, game: Game, holder: Player) -> None:
        holder.ready_on = game.night + self.every


def is_rested(player: Player, night: int) -> bool:
    """Whether a player's slow skill is ready on this night."""
    return player.ready_on <= night


class Count(NamedTuple):
    """A number that a skill keeps for each player, from 0: `COINS.add(merchant, 1)`. It is saved by name."""

    name: str

    def of(self, player: Player) -> int:
        return getattr(player, self.name, dict(player.counts).get(self.name, 0))

    def add(self, player: Player, amount: int) -> None:
        total = self.of(player) + amount
        if hasattr(player, self.name):
            setattr(player, self.name, total)
        else:
            player.counts = tuple((dict(player.counts) | {self.name: total}).items())


@cache
def skills_of(role: Role) -> tuple[Skill, ...]:
    """A role's own skills, in a fixed order."""
    return tuple(SKILLS[name] for name in (*Verb, *Trait) if name in ROLES[role].skills)


def verbs_of(kind: Kind) -> tuple[Verb, ...]:
    """Every skill that is used this way, in the order of `Verb`."""
    return tuple(verb for verb in Verb if verb in SKILLS and SKILLS[verb].kind is kind)
