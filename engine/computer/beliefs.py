"""What one seat believes: the public record, its own notes and its teammates, weighed together."""

from collections.abc import Callable, Iterable
from random import Random

from data.kinds import Role
from engine.computer.memory import record_of
from engine.computer.private_knowledge import Notes
from engine.computer.suspicion import CERTAIN, weigh
from engine.moves import Grounds
from engine.view import View

# The crew knows only the Killer, and reads the Killer's words and ballots as signs of who is one of them.
KILLERS_SIGN = 2.5
# What each accuser adds to the chance that the village turns on a seat today.
CLAMOUR = 0.12


class Mind:
    """Made afresh for each decision. A stand-in keeps a person's seat, and so their secrets and savings."""

    def __init__(self, view: View, chance: Random, *, stand_in: bool = False) -> None:
        self.view = view
        self.me = view.me
        self.others = view.others
        self.chance = chance
        self.stand_in = stand_in
        self.record = record_of(view.village)
        self.notes = Notes(view, self.record)
        self.black = self.believe()

    def believe(self) -> list[float]:
        """Each seat's chance of being black."""
        me, crew, record = self.me, self.view.teammates, self.record
        if me.is_black and len(crew) + 1 == record.blacks:
            return [float(seat == me.seat or seat in crew) for seat in range(len(record.guilt))]
        guilt = self.notes.guilt
        if crew:
            for (speaker, about), stance in record.stances.items():
                if speaker in crew:
                    guilt[about] -= stance * KILLERS_SIGN
        for seat in crew:
            guilt[seat] = CERTAIN
        guilt[me.seat] = CERTAIN if me.is_black else -CERTAIN
        black = weigh(guilt, record.stances, record.blacks)
        # W1: the game goes on, so a black player lives.
        if not me.is_black and 0 < (alive := sum([black[seat] for seat in self.others])) < 1:
            for seat in self.others:
                black[seat] /= alive
        return black

    def role_of(self, seat: int) -> Role | None:
        """As I know it, or else as it is claimed."""
        return self.notes.roles.get(seat) or self.record.roles.get(seat)

    def accusers(self, seat: int) -> int:
        return list(self.record.today.accused.values()).count(seat)

    def heat(self, seat: int) -> float:
        """How ready the village is to exile this seat."""
        clamour = self.accusers(seat) + (seat in self.view.village.wanted)
        return self.record.repute[seat] + CLAMOUR * clamour

    def grounds(self, seat: int) -> Grounds:
        """My best reason to suspect this seat. A stand-in gives none that could come from its role."""
        own = self.notes.grounds.get(seat)
        telling = own is Grounds.CLAIM or self.me.role is Role.DETECTIVE
        return own if own and not (self.stand_in and telling) else self.public_grounds(seat)

    def public_grounds(self, seat: int) -> Grounds:
        if grounds := self.record.grounds.get(seat):
            return grounds
        wronged = (target for voter, target in self.record.ballots if voter == seat)
        innocent = (target == self.me.seat or target in self.record.today.died for target in wronged)
        return Grounds.BALLOT if any(innocent) else Grounds.HUNCH

    def pick(self, seats: Iterable[int], worth: Callable[[int], float], whim: float = 0.05) -> int:
        """The seat of most worth, give or take a whim, or 0 if there is none."""
        random = self.chance.random
        return max([(worth(seat) + whim * random(), seat) for seat in seats], default=(0, 0))[1]

    def suspect(self, seats: Iterable[int]) -> int:
        return self.pick(seats, self.black.__getitem__)

    def friend(self, seats: Iterable[int]) -> int:
        """The likeliest to be on my side. To a neutral, that is whoever is not black."""
        sign = 1 if self.me.is_black else -1
        return self.pick(seats, lambda seat: sign * self.black[seat])

    def sometimes(self, share: float) -> bool:
        return self.chance.random() < share
