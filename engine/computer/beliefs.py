"""What one seat believes, and what it lets the village think that it believes."""

from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

from data.kinds import Role
from engine.computer.private_knowledge import Notes, PrivateKnowledge
from engine.computer.public_knowledge import PublicKnowledge
from engine.computer.team_odds import CERTAIN, weights_of
from engine.computer.temperament import temperament_of
from engine.night.seen_next_door import overlooked_houses
from engine.state import DARK
from engine.view import View

# What each accuser adds to the chance that the village turns on a seat today.
CLAMOUR = 0.1


class Mind:
    """Made for one decision, and works out only what that needs. The same `luck` gives the same whims.

    A stand-in keeps a person's seat, and so their secrets and savings.
    """

    def __init__(
        self, view: View, public: PublicKnowledge, private: PrivateKnowledge, luck: int, *, stand_in: bool
    ) -> None:
        public.read_on(view.village)
        self.view, self.me, self.others = view, view.me, view.others
        self.public, self.today = public, public.today
        self.luck, self.stand_in = luck, stand_in
        self.temperament = temperament_of(view.me.seat)
        self._private = private

    @cached_property
    def chance(self) -> Random:
        return Random(self.luck)

    @cached_property
    def private(self) -> PrivateKnowledge:
        """This seat's own notes, read up to now."""
        self._private.read_on(self.view, self.public)
        return self._private

    @property
    def notes(self) -> Notes:
        """Of the night that the village is in, or has just woken from."""
        return self.private.latest

    @cached_property
    def black(self) -> list[float]:
        """Each seat's chance of being black."""
        sides, size = self.private.sides(), len(self.public.setup)
        if sum(sides.values()) == self.public.blacks:
            return [float(sides.get(seat, False)) for seat in range(size + 1)]
        weights = self.public.odds.without_words_of(self.me.seat, is_black=self.me.is_black)
        for clue in self.private.clues:
            weights[clue.seat] += weights_of(clue.kind)[0]
        for seat, is_black in sides.items():
            weights[seat] = CERTAIN if is_black else -CERTAIN
        return self.public.odds.chances(weights)

    @cached_property
    def looks(self) -> list[float]:
        """The chances that I talk from. Black's, and a stand-in's, are those of an innocent onlooker."""
        if not (self.me.is_black or self.stand_in):
            return self.black
        weights = [0] * (len(self.public.setup) + 1)
        weights[self.me.seat] = -CERTAIN
        return self.public.odds.chances(weights)

    @cached_property
    def black_share(self) -> float:
        """How much of the living village I expect to be black."""
        living = self.view.village.living
        return sum([self.black[seat] for seat in living]) / len(living)

    def role_of(self, seat: int) -> Role | None:
        """As I know it, or else as it is claimed."""
        return self.private.roles.get(seat) or self.public.roles.get(seat)

    def is_dying(self, seat: int) -> bool:
        """I6: whether I have given this seat a wound that kills at the end of the coming night."""
        nights = self.private.nights[-2:-1] if self.view.village.phase in DARK else self.private.nights[-1:]
        return any(notes.wounded == seat for notes in nights)

    def windows(self, watchers: Iterable[int]) -> list[float]:
        """N11: for each house, how many of these overlook its door and are not black."""
        windows = [0.0] * len(self.black)
        for seat in watchers:
            for house in overlooked_houses(seat, len(self.public.setup)):
                windows[house] += 1 - self.black[seat]
        return windows

    def accusers(self, seat: int) -> int:
        """How many last pointed at this seat today."""
        return list(self.today.accused.values()).count(seat)

    def heat(self, seat: int) -> float:
        """How ready the village is to exile this seat."""
        clamour = self.accusers(seat) + (seat in self.view.village.wanted)
        return self.public.repute[seat] + CLAMOUR * clamour

    def pick(self, seats: Iterable[int], worth: Callable[[int], float], whim: float = 0.03) -> int:
        """The seat of most worth, give or take a whim, or 0 if there is none."""
        random = self.chance.random
        return max([(worth(seat) + whim * random(), seat) for seat in seats], default=(0, 0))[1]

    def suspect(self, seats: Iterable[int]) -> int:
        """The likeliest of these to be black."""
        return self.pick(seats, self.black.__getitem__)

    def friend(self, seats: Iterable[int]) -> int:
        """The likeliest to be on my side. To a neutral, that is whoever is not black."""
        sign = 1 if self.me.is_black else -1
        return self.pick(seats, lambda seat: sign * self.black[seat])

    def sometimes(self, share: float) -> bool:
        """True this share of the time."""
        return self.chance.random() < share
