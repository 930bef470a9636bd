"""Two games, played one after the other, that differ in one secret."""

import tempfile
from collections import defaultdict
from pathlib import Path

import pytest

from tests.end_to_end.secrecy import probes
from tests.end_to_end.secrecy.transcript import first_difference, transcript
from tests.support.seated import as_read
from tests.support.village.simulated import Simulated
from tests.support.village.village import Village

HOST, GHOST = 1, 7
# Black is unarmed unless a story arms it, so that nobody dies by chance.
CAST = {
    HOST: "villager knife shield",
    2: "killer",
    3: "accomplice",
    4: "medium dog lock",
    5: "broker shield lock",
    6: "villager shield dog",
    GHOST: "villager",
}


def blind(*seats):
    """Recasts these houses with a lock for their one defence, so that their windows show nothing (N11)."""
    return {seat: f"{CAST[seat].split()[0]} lock" for seat in seats}


class Twin(Village):
    """Ana hosts, Gus is dead, Hal looks on and Ida moderates. These four pry."""

    def __init__(self, sim, monkeypatch):
        super().__init__(sim, monkeypatch)
        self.deletions, self.modals, self.absent = [], defaultdict(list), set()
        answer_to = sim.answer_to

        def noting_deletions(method, path, _):
            if method == "DELETE":
                self.deletions.append((int(path.rsplit("/", 1)[1]), self.env.now().timestamp()))

        def noting_modals(record):
            modal, answers = answer_to(record)
            if modal:
                self.modals[self.env.record_of(record).user_id].append(modal)
            return modal, answers

        sim.watch(noting_deletions)
        monkeypatch.setattr(sim, "answer_to", noting_modals)

    async def deal(self, seats=(), *, states=(), **options):
        """`seats` recasts some houses. `states` sets what earlier rounds would have left on a player."""

        def tweak(game):
            for seat, fields in {GHOST: {"alive": False}, **dict(states)}.items():
                for name, value in fields.items():
                    setattr(game[seat], name, value)

        await self.begin(*(CAST | dict(seats)).values(), tweak=tweak, humans=len(CAST), **options)
        self.onlooker, self.moderator = self.person(), self.person(manage_messages=True)

    async def pass_phase(self):
        """The omen has no card of its own, but it has a countdown."""
        await self.wait(self.seconds_left + 0.6)

    async def pry(self):
        for seat in range(HOST + 1, GHOST):
            if seat not in self.absent:
                await self[seat].house()
        await probes.pry(self[HOST], self[GHOST], self.onlooker, self.moderator)

    async def pry_for(self, phases):
        """In this phase, after a restart, and in the next ones."""
        await self.restart()
        await self.pry()
        for _ in range(phases - 1):
            await self.pass_phase()
            await self.pry()

    def transcripts(self):
        return {
            number: transcript(person, self.deletions, self.modals[person.id])
            for number, person in enumerate(self.people, 1)
        }


async def play(story, *arguments):
    with pytest.MonkeyPatch.context() as monkeypatch, tempfile.TemporaryDirectory() as folder:
        async with Simulated(Path(folder, "village.db")) as sim:
            game = Twin(sim, monkeypatch)
            await story(game, *arguments)
            return game


class LeakError(AssertionError):
    pass


def compare(one, other, knowers):
    for number, seen in one.items():
        if number not in knowers and seen != other[number]:
            raise LeakError(f"person {number} can tell:\n{first_difference(seen, other[number])}")


def twins(*knowers, tell=None):
    """Makes a test of a story, which is played without its secret and then with it.

    Only the `knowers` may see any difference, and each must. In one of the games alone do they read `tell`.
    """

    def make_test(story):
        async def test():
            one, other = [(await play(story, secret)).transcripts() for secret in (False, True)]
            compare(one, other, knowers)
            assert all(one[seat] != other[seat] for seat in knowers)
            if tell:
                read = (" ".join(game[seat] for seat in knowers) for game in (one, other))
                assert sum(tell in as_read(text) for text in read) == 1

        return test

    return make_test
