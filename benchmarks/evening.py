"""A party that plays by itself, game after game, at the pace of people."""

import asyncio
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import NamedTuple

from benchmarks.lateness import Timetable
from benchmarks.players import control, controls_on, offering
from bot.screens.custom_id import Action
from bot.tables.rules.roll_call import TO_ANSWER
from bot.tables.settings import Settings
from data.catalog import SETUPS
from data.kinds import Role, Verb
from engine.state import Phase

EARLIEST, LATEST = 0.05, 0.85  # The stretch of a phase in which people begin to act.
TO_JOIN, TO_THINK, BETWEEN_LINES = 2, 1.5, 5  # Seconds.
MOST_QUESTIONS = 6
PATIENCE, PANEL_PATIENCE = 600, 5  # Seconds.


class Habits(NamedTuple):
    chat: bool = True
    peaceful: bool = False  # They stay home and abstain. Black can, only if it is unarmed.
    in_channel: float = 0.5  # The share who begin with My house, and not with the panel that they were sent.
    speed: int = 1  # Of the bot's clock.
    computers: int = 0
    latest: float = LATEST


@dataclass
class Diary:
    """What many tables saw."""

    latencies: list = field(default_factory=list)  # An unanswered click counts as the whole wait.
    lateness: dict = field(default_factory=lambda: defaultdict(list))  # By the kind of post.
    unserved: Counter = field(default_factory=Counter)
    panels: int = 0  # The times that someone came to act, at night or by day.
    untold: int = 0  # Those of them at which a living player waited in vain for their panel.
    finished: int = 0

    def note_lateness(self, late):
        for kind, seconds in late.items():
            if seconds is not None:
                self.lateness[kind].append(seconds)


class Evening:
    """One party's games. They act on each phase's post, and write what they see in the diary."""

    def __init__(self, party, habits, diary, chance, tasks):
        self.party, self.habits, self.diary, self.chance, self.tasks = party, habits, diary, chance, tasks
        self.phase = self.card = None
        self.serial = 0
        self.dusks = []  # When each night's card came, by perf_counter.
        self.living = set(party.players)
        self.timetable = Timetable(has_omen=Role.MEDIUM in SETUPS[len(party.players) + habits.computers])
        self._yet_to_answer = set()
        self._is_first_phase = True
        self._acting = []
        party.channel.subscribe(self._see_in_channel, edits=True)
        for player in party.players:
            player.on_answer = diary.latencies.append
            player.person.subscribe(self.timetable.read, edits=True)
            player.person.subscribe(partial(self._see_if_revived, player))

    @property
    def is_live(self):
        return self.phase not in (None, Phase.OVER)

    async def begin(self, ending=None):
        """From a command, or from the last game's Play again, which brings the computers back."""
        host, channel = self.party.host, self.party.channel
        posted = channel.next_message(offering(Action.JOIN), within=PATIENCE)
        await (host.press(ending, Action.PLAY_AGAIN) if ending else host.slash(channel, "vk start"))
        lobby = await posted
        for guest in self.party.guests:
            await self._pause(self.chance.uniform(0, TO_JOIN))
            await guest.press(lobby, Action.JOIN)
        for _ in range(0 if ending else self.habits.computers):
            await host.press(lobby, Action.ADD_COMPUTER)
        self.serial, self.living = 0, set(self.party.players)
        self.timetable.expect("phase", time.time())
        await host.press(lobby, Action.BEGIN)

    def start(self, work, after=0):
        """Whatever goes wrong is written down, so that it does not cost a long run its other figures."""

        async def later():
            await self._pause(after)
            try:
                await work()
            except Exception as error:
                self.diary.unserved[f"{type(error).__name__}: {error}".splitlines()[-1][:80]] += 1

        return self.tasks.create_task(later())

    def _see_in_channel(self, message):
        if message.author:
            return
        house, topic = control(message, Action.PANEL), control(message, Action.HELP)
        if message.edited:
            pass
        elif house and topic and house.link.serial > self.serial:
            self._open(Phase(topic.link.detail), message, house.link.serial)
        elif self.is_live and control(message, Action.PLAY_AGAIN):
            self._open(Phase.OVER, message, self.serial)
        elif self.phase is Phase.DAY and (message.embeds or not topic):  # A bar has buttons and no box.
            kind = "roll call" if message.embeds else "last call"
            self.diary.note_lateness({kind: self.timetable.arrived(kind)})
            self._yet_to_answer.clear()
        self.timetable.read(message)

    def _see_if_revived(self, player, message):
        if self.phase is Phase.DAY and player not in self.living and control(message, Action.TRUTH):
            self.living.add(player)
            self._yet_to_answer.add(player)
            self._acting.append(self.start(partial(self._read_news, player), self._moment_in(TO_ANSWER)))

    def _open(self, phase, card, serial):
        self.diary.note_lateness(self.timetable.open(phase, card, serial))
        for task in self._acting:
            task.cancel()
        self._is_first_phase = not self.is_live
        self.phase, self.card, self.serial = phase, card, serial
        self._yet_to_answer = set(self.living)
        if phase is Phase.OVER:
            self.diary.finished += 1
            self.start(lambda: self.begin(card), after=TO_JOIN)
            return
        if phase is Phase.NIGHT:
            self.dusks.append(time.perf_counter())
        if phase is Phase.VOTE:  # Someone who has not yet looked at their panel sees here that they are dead.
            ballot = control(card, Action.BALLOT)
            names = {option["label"].partition(" ")[2] for option in ballot.options} if ballot else ()
            self.living = {player for player in self.party.players if player.person.name in names}
        act = {Phase.NIGHT: self._give_order, Phase.DAY: self._read_news}.get(phase, self._vote)
        within = TO_ANSWER if phase is Phase.DAY else self._length(phase)
        self._acting = [
            self.start(lambda player=player: act(player), self._moment_in(within))
            for player in self.party.players
            if player in self.living
        ]
        if phase is Phase.DAY and self.habits.chat:
            self._acting.append(self.start(self._chat, self.chance.uniform(0, BETWEEN_LINES)))

    def _moment_in(self, seconds):
        return self.chance.uniform(EARLIEST, self.habits.latest) * seconds

    def _length(self, phase):
        doubled = phase is Phase.NIGHT and self.serial == 1
        return Settings().seconds(phase, len(self.living)) * (1 + doubled)

    async def _pause(self, seconds):
        await asyncio.sleep(seconds / self.habits.speed)

    async def _panel(self, player):
        """The one that was pushed, or else My house. None for someone who turns out to be dead."""

        def is_current(message):
            return (journal := control(message, Action.JOURNAL)) and journal.link.serial == self.serial

        self.diary.panels += 1
        try:
            panel = await player.person.wait_for(is_current, within=PANEL_PATIENCE)
        except TimeoutError:
            panel = None
        was_sent = panel is not None
        if not panel or (self._is_first_phase and self.chance.random() < self.habits.in_channel):
            panel = await player.open_panel(self.card)
        if control(panel, Action.DONE):
            self.diary.untold += not was_sent
            return panel
        self.living.discard(player)
        return None

    async def _give_order(self, player):
        if not (panel := await self._panel(player)):
            return
        for step in range(MOST_QUESTIONS):
            menus = [each for each in controls_on(panel) if each.options]
            if not menus or (step and any(option.get("default") for option in menus[-1].options)):
                break
            values = [option["value"] for option in menus[-1].options]
            at_home = [value for value in values if self.habits.peaceful and value.startswith(Verb.HOME)]
            await player.use(panel, menus[-1], self.chance.choice(at_home or values))
            await self._pause(TO_THINK)
        await player.press(panel, Action.DONE)

    async def _read_news(self, player):
        """Nobody presses Ready, so the day runs its whole length."""
        if panel := await self._panel(player):
            await player.answer_roll_call(panel)
        if self._yet_to_answer == {player} and panel:
            self.timetable.expect("roll call", time.time())
        self._yet_to_answer.discard(player)
        if not panel:
            return
        await self._pause(self._moment_in(self._length(Phase.DAY) - TO_ANSWER))
        if lie := control(panel, Action.CONFIRM, Verb.RECITE):
            await player.use(panel, lie)
        else:
            await player.press(panel, Action.JOURNAL)
            await self._pause(TO_THINK)
            await player.press(panel, Action.PANEL)

    async def _vote(self, player):
        ballot = control(self.card, Action.BALLOT)
        others = [option["value"] for option in ballot.options if player.person.name not in option["label"]]
        await player.use(
            self.card, ballot, Verb.ABSTAIN if self.habits.peaceful else self.chance.choice(others)
        )

    async def _chat(self):
        for line in count():
            speaker = self.party.players[line % len(self.party.players)]
            await speaker.person.say(self.party.channel, "I heard the dog bark at house 4, and nobody came.")
            await self._pause(BETWEEN_LINES)


class Tasks:
    """Everything that people are about to do. It is called off on leaving."""

    def __init__(self):
        self._running, self._is_open = set(), True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._is_open = False
        for task in self._running:
            task.cancel()

    def create_task(self, work):
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        if not self._is_open:
            task.cancel()
        return task
