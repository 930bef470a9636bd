"""A real `Table` with no Discord: a hand-turned clock, a store in memory, and a list for a channel."""

from itertools import count

from bot.runtime.clock import Clock, Halt
from bot.tables.outbox import PostKind
from bot.tables.person import Person
from bot.tables.roster import Roster
from bot.tables.rules import delivery_results, lobby, playing
from bot.tables.rules.hosting import Caller
from bot.tables.settings import Settings
from bot.tables.state import TableState
from bot.tables.storage import Saved
from bot.tables.table import Table
from data.kinds import Language
from engine.choices import Draft
from tests.support import deals

START = 1_800_000_000.0
GUILD, CHANNEL = 7000, 8000


def person(user):
    return Person(user, f"Player{user}", Language.EN)


def caller(user, *, moderator=False):
    return Caller(person(user), moderator)


class MemoryStore:
    saved = None

    async def save(self, before, after):
        self.saved = after


class Tabletop:
    """User 1 hosts, and in an arranged game user n has seat n. What is owed is delivered at once."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.store, self.time = monkeypatch, MemoryStore(), START
        self.clock = Clock(beat=float("inf"), wall=lambda: self.time)
        self.clock.set(None)
        self.clock.resume(Halt.OFFLINE)
        self.posts, self.pushes = [], []  # All that has been delivered.
        self.delivering = True  # Switch it off to hold a post up.
        self._messages = count(1)

    @property
    def state(self):
        return self.table.state

    @property
    def village(self):
        return self.table.open_phase.village

    @property
    def phase(self):
        return self.village.phase

    @property
    def seconds_left(self):
        return self.state.timer.deadline - (self.state.timer.stopped_at or self.clock.now())

    @property
    def topics(self):
        """Of every notice so far."""
        return [post.notice.topic for post in self.posts if post.kind is PostKind.NOTICE]

    def view(self, seat):
        return self.table.open_phase.view(seat)

    async def lobby(self, humans, *, computers=0, **settings):
        state = TableState(1, GUILD, CHANNEL, Settings((Language.EN,), **settings), Roster("salt", host=1))
        self.table = Table(Saved(state, None), self.store, self.clock, lambda _: None, is_new=True)
        await self.do(lobby.open_lobby, [person(user) for user in range(1, humans + 1)])
        for _ in range(computers):
            await self.do(lobby.add_computer, 1)
        return self

    async def begin(self, *seats, humans=None, stacked=(), **settings):
        """An arranged game at dusk of night 1. The seats after the humans' are computers'."""
        humans = humans or len(seats)
        await self.lobby(humans, computers=len(seats) - humans, **settings)
        deals.arrange(self.monkeypatch, *seats, **dict(stacked))
        await self.do(lobby.begin, 1)
        return self

    async def do(self, rule, *args, **kwargs):
        result = await self.table.commit(rule, *args, **kwargs)
        await self.deliver()
        return result

    async def play(self, user, verb, *answers):
        """One move in the open phase, with its answers as a menu would send them."""
        return await self.do(
            playing.make_move, user, self.table.serial, Draft(verb, tuple(map(str, answers)))
        )

    async def done(self, *users):
        for user in users:
            await self.do(playing.press_done, user, self.table.serial)

    async def deliver(self):
        table = self.table
        if self.state.jumped_at:  # The alarm rings at once.
            await table.tick()
        while self.delivering and self.state.outbox.posts:
            self.posts.append(post := self.state.outbox.posts[0])
            await table.commit(delivery_results.posted, post, next(self._messages), table.serial)
        if table.open_phase and (pushes := list(self.state.outbox.pushes)):
            self.pushes += pushes
            await table.commit(delivery_results.pushed, pushes)

    async def wait(self, seconds):
        """Turns the clock, stopping at everything that falls due on the way."""
        end = self.clock.now() + seconds
        while (due := self.table.due_at) is not None and due <= end:
            self.time += max(due - self.clock.now(), 0)
            await self.table.tick()
            await self.deliver()
        self.time += end - self.clock.now()

    async def next_phase(self):
        serial = self.table.serial
        while self.table.serial == serial and self.table.due_at is not None:
            await self.wait(max(self.table.due_at - self.clock.now(), 0))

    async def until(self, phase):
        """Lets phases close with their defaults until one of this kind is open."""
        while self.phase is not phase:
            await self.next_phase()
