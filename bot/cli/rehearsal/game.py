"""Plays a game in memory, as large as a game can be, and gives every screen that it shows on the way."""

from collections.abc import AsyncIterator, Iterator
from itertools import count
from typing import NamedTuple

from bot.runtime.clock import Clock, Halt
from bot.screens import host_panel, notices, owed_post, panel, phase_post, rules_pages, settings
from bot.screens import lobby as lobby_screens
from bot.screens.ghosts import story_so_far
from bot.screens.journal import HOUSE, NIGHT, Place, journal
from bot.screens.pushes import with_way_back
from bot.screens.screen import Screen
from bot.screens.statistics import statistics
from bot.screens.story import story
from bot.screens.wording import Wording, facts_of
from bot.tables.career import Career, Score
from bot.tables.change import Change
from bot.tables.person import Person
from bot.tables.roster import Roster
from bot.tables.rules import computers, delivery_results, hosting, lobby, phases, presence
from bot.tables.rules.setting_choices import Setting
from bot.tables.settings import ServerSettings, Settings, Talk
from bot.tables.state import TableState
from bot.tables.storage import Saved
from bot.tables.table import Table
from data.kinds import Language, Role, Verb
from engine.choices import Draft, is_open, open_verbs
from engine.deal import MOST, deal
from engine.game import play as play_move
from engine.moves import Move
from engine.state import HouseRules
from engine.story.honours import Achievement
from engine.view import view_of

NOBODY = 2**63 - 1  # As long as an id can be, and Discord has given it to nothing.
LONGEST_NAME = "*村_民~🌾" * 5 + "|>"  # 32 characters, of the sorts that grow most when they are sent.
PEOPLE = [Person(NOBODY - n, LONGEST_NAME, Language.EN) for n in range(MOST)]
HOST = hosting.Caller(PEOPLE[0], True)
NIGHTS, SEED = 2, 1


class Sample(NamedTuple):
    """A screen, with the name by which the report calls it."""

    name: str
    screen: Screen


class TableInMemory:
    """A real table whose store keeps nothing, and whose clock jumps to whatever is due."""

    def __init__(self) -> None:
        self._time = 1_800_000_000.0
        self._messages = count(1)
        self._clock = Clock(beat=float("inf"), wall=lambda: self._time)
        self._clock.set(None)
        self._clock.resume(Halt.OFFLINE)
        rules = HouseRules(**dict.fromkeys(facts_of(HouseRules()), True))
        chosen = Settings(tuple(Language), rules=rules, talk=Talk.TURNS)
        state = TableState(NOBODY, NOBODY, NOBODY, chosen, Roster("", HOST.person.id))
        self.table = Table(Saved(state, None), self, self._clock, lambda _: None, is_new=True)

    async def save(self, before: Saved | None, after: Saved) -> None:
        """Keeps nothing."""

    async def posts(self) -> list[Sample]:
        """Words what the table owes the channel, and ticks it off."""
        table, worded = self.table, []
        while table.state.outbox.posts:
            post, facts = table.state.outbox.posts[0], table.announcement()
            topic = post.notice.topic if post.notice else facts.village.phase if facts.village else "lobby"
            worded.append(Sample(f"the {post.kind} post for {topic}", owed_post.in_full(post, facts)))
            await table.commit(delivery_results.posted, post, next(self._messages), table.serial)
        return worded

    async def tick(self) -> None:
        """Jumps to whatever is due next, and has it done."""
        self._time = max(self._time, self.table.due_at or 0)
        await self.table.tick()


async def play() -> AsyncIterator[Sample]:
    """A lobby, two rounds and the ending, with both languages, turns and every house rule switched on."""
    memory = TableInMemory()
    table = memory.table
    await table.commit(lobby.open_lobby, PEOPLE[:1])
    yield Sample("the practice lobby", lobby_screens.lobby(table.state))
    await table.commit(lobby.open_lobby, PEOPLE)
    for sample in (*await memory.posts(), *before_the_game(table.state)):
        yield sample
    await table.commit(begin)
    await memory.posts()
    for rule in (hosting.pause, hosting.resume):
        await table.commit(rule, HOST)
        for sample in (*await memory.posts(), *beside_the_game(table)):
            yield sample
    played = 0
    while (phase := table.open_phase) and phase.village.night <= NIGHTS:
        if played != phase.serial:
            played = phase.serial
            fresh = list(panels(table))
            await table.commit(take_turns)
            for sample in (*fresh, *panels(table), *beside_the_game(table)):
                yield sample
        yield Sample("the bar", phase_post.live_part(table.state, phase.village))
        await memory.tick()
        for sample in await memory.posts():
            yield sample
    if table.open_phase:
        await table.commit(phases.jump_to_ending)
        await memory.tick()
    for sample in (*await memory.posts(), *stories(table)):
        yield sample


def begin(change: Change) -> None:
    """Begins with the same deal every time, so that a refusal can be met again."""
    lobby.begin(change, HOST.person.id)
    change.dealt = deal(change.village.setup, SEED, change.state.settings.rules)
    phases.start_phase(change)


def take_turns(change: Change) -> None:
    """Everybody is present, and does as a computer would. Of the dead, every other one passes on."""
    for person in PEOPLE:
        presence.arrive(change, person.id)
    for seat in change.village.seats[::2]:
        if is_open(view_of(change.game, seat), Verb.PASS_ON):
            play_move(change.game, seat, Move(Verb.PASS_ON))
    computers.act(change.game, computers.styles(change.state, everyone=True))


def before_the_game(state: TableState) -> Iterator[Sample]:
    """The screens that need no game."""
    best = Score(9999, 9999)
    career = Career(dict.fromkeys(Role, best), set(Achievement), [(LONGEST_NAME, best)] * 10)
    yield Sample("the greeting", notices.hello())
    for language in Language:
        wording = Wording([language], state)
        screens = [
            ("the lobby's settings", settings.front_page(state, wording)),
            ("the role picker", settings.page(state, Setting.ROLES, wording)),
            ("the server's settings", settings.front_page(ServerSettings(), wording)),
            ("the server's channels", settings.page(ServerSettings(), Setting.CHANNELS, wording)),
            ("the statistics", statistics(LONGEST_NAME, career, wording)),
            *(("the rules", rules_pages.rules(topic, wording)) for topic in rules_pages.TOPICS),
        ]
        yield from (Sample(f"{name} ({language})", screen) for name, screen in screens)


def beside_the_game(table: Table) -> Iterator[Sample]:
    """What everybody, the host and an onlooker see of the open phase."""
    assert table.open_phase
    state, village = table.state, table.open_phase.village
    yield Sample(f"the main post for {village.phase}", phase_post.main_post(state, village))
    for language in Language:
        wording = Wording([language], state)
        yield Sample(f"the host's panel ({language})", host_panel.host_panel(state, village, HOST, wording))
        yield Sample(f"the onlooker's page ({language})", phase_post.state_of_play(state, village, wording))


def panels(table: Table) -> Iterator[Sample]:
    """Each seat's panel as a DM, its pages and its Journal, with the languages taking turns."""
    state, phase = table.state, table.open_phase
    assert phase
    for seat in phase.village.seats:
        view, language = phase.view(seat), list(Language)[(seat + phase.serial) % len(Language)]
        kind = view.village.phase if view.me.alive else "ghost"
        dm = with_way_back(panel.panel(state, view, language), state, Wording([language], state))
        yield Sample(f"the {kind} panel ({language})", dm)
        yield Sample(f"the Journal by night ({language})", journal(state, view, language, Place(NIGHT)))
        if seat <= len(Language):  # It is much the same for all, and slow to draw.
            yield Sample(f"the Journal by player ({language})", journal(state, view, language, Place(HOUSE)))
        if view.beyond:
            yield Sample(f"a ghost's story ({language})", story_so_far(state, view, language, None))
        for verb in set(open_verbs(view)).intersection(panel.PAGES):
            yield Sample(f"a skill's page ({language})", panel.panel(state, view, language, Draft(verb)))


def stories(table: Table) -> Iterator[Sample]:
    """The story's summary and its first nights."""
    state, _, truth = table.announcement()
    assert truth
    for language in Language:
        for page in range(NIGHTS + 1):
            yield Sample(f"the story ({language})", story(state, truth, language, page))
