"""R1: the Swordsman's parry."""

from data.kinds import Item, Trait
from engine.events import Outcome
from engine.moves import Move
from engine.night.state import Night
from engine.skills import Skill
from engine.state import Player


class Parry(Skill):
    """Cuts down the first bullet that is fired at its holder, wherever they are."""

    name = Trait.PARRY

    def foil(self, night: Night, victim: Player, order: Move) -> Outcome | None:
        if order.item is not Item.PISTOL or not victim.has(self.name) or victim.parried:
            return None
        victim.parried = True
        return Outcome.PARRIED
