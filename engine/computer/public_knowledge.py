"""What anyone who has followed the village's news can work out. It is the same for every seat."""

from collections import defaultdict
from dataclasses import dataclass, field

from data.catalog import ROLES
from data.kinds import Role, Side, Weather
from engine.chronicle import Entry
from engine.computer.night_facts import SAYS_OUT, Facts, read_footprints, subject
from engine.computer.suspicion import CERTAIN, Stances, weigh
from engine.day.events import AnsweredLate, RollCalled, Story
from engine.events import Ballot, Claimed, Counted, Dawn, RoleShown, Stated, Verdict
from engine.moves import Grounds, Saying, Statement
from engine.roles.broker import BrokerNamed
from engine.state import BLACK_ROLES

# Guilt
SLAIN = -0.7
WALKED, WALKED_TO_A_DEATH, LEFT_NO_FOOTPRINTS = 1.0, 1.7, -0.8
CAUGHT_LYING, PERHAPS_MADE_TO_LIE = 2.6, 1.8
ADMITS_A_WALK = 0.1
VOTED_FOR_BLACK, VOTED_FOR_THE_INNOCENT = -0.5, 0.25
SOLE_CLAIM, RIVAL_CLAIM, ABSURD_CLAIM = -1.1, 0.4, 1.8

# Stances
STANCES = {
    Saying.SUSPECT: 0.25,
    Saying.TRUST: -0.4,
    Saying.SAW: 0.8,
    Saying.WAS_OUT: 0.8,
    Saying.WAS_IN: -0.9,
    Saying.ARMED: 0.3,
}
REASONED, NAMES_THE_KILLER, CONTRADICTS, VOTED = 0.2, 0.5, 0.8, 0.12
EXPERT = 1.0
WITNESSED = frozenset((*SAYS_OUT, Saying.DISTURBED))
LOUDEST = 2.0  # Saying a thing again and again makes it no truer.


@dataclass(slots=True)
class Day:
    """One dawn, and the talk that followed it."""

    died: tuple[int, ...] = ()
    woke: frozenset[int] = frozenset()  # Alive both at dusk and at dawn.
    rain: Facts | None = None
    lines: list[Stated] = field(default_factory=list)
    about: defaultdict[int, list[Stated]] = field(default_factory=lambda: defaultdict(list))
    accused: dict[int, int] = field(default_factory=dict)  # A speaker, and whom they last pointed at.
    formal_claims: list[int] = field(default_factory=list)


class Record:
    def __init__(self, setup: tuple[Role, ...]) -> None:
        self.setup = setup
        self.blacks = sum(role in BLACK_ROLES for role in setup)
        self.guilt = [-CERTAIN] + [0.0] * len(setup)  # By seat, and there is no seat 0.
        self.grounds: dict[int, Grounds] = {}
        self.stances: Stances = {}
        self.roles: dict[int, Role] = {}  # As claimed or shown.
        self.days: dict[int, Day] = {}
        self.today = Day()
        self.living = set(range(1, len(setup) + 1))
        self.ballots: tuple[Ballot, ...] = ()  # The latest.
        self.quiet_dawns = 0
        self._repute: list[float] | None = None

    @property
    def repute(self) -> list[float]:
        """How black each seat looks to an onlooker."""
        self._repute = self._repute or weigh(self.guilt, self.stances, self.blacks)
        return self._repute

    def read(self, entry: Entry) -> None:
        match entry.event:
            case Stated() as line:
                self.hear(line)
            case RollCalled(stories=stories):
                for story in stories:
                    self.hear_story(story)
            case AnsweredLate(story=story):
                self.hear_story(story)
            case Dawn() as dawn:
                self.wake(entry.night, dawn)
            case Counted() as count:
                self.ballots = count.ballots
                for voter, target in count.ballots:
                    self.take_stance(voter, target, VOTED)
                if count.verdict is Verdict.EXILED:
                    self.living.difference_update(count.seats)
            case Claimed(seat=seat, role=role):
                self.today.formal_claims.append(seat)
                self.hear_claim(seat, role)
            case RoleShown(seat=seat, role=role):
                self.show(seat, role)
            case BrokerNamed(seat=seat):
                self.show(seat, Role.BROKER)

    def blame(self, seat: int, guilt: float, grounds: Grounds) -> None:
        self.guilt[seat] += guilt
        self.grounds[seat] = grounds

    def take_stance(self, speaker: int, about: int, stance: float) -> None:
        if speaker != about:
            total = self.stances.get((speaker, about), 0) + stance
            self.stances[speaker, about] = max(-LOUDEST, min(LOUDEST, total))

    def show(self, seat: int, role: Role) -> None:
        self.guilt[seat] = CERTAIN if role in BLACK_ROLES else -CERTAIN
        self.judge_voters(seat, VOTED_FOR_BLACK if role in BLACK_ROLES else VOTED_FOR_THE_INNOCENT)
        if self.setup.count(role) == 1:
            for impostor in self.claimants(role, but=seat):
                self.blame(impostor, CAUGHT_LYING, Grounds.CLAIM)
        self.roles[seat] = role

    def judge_voters(self, seat: int, guilt: float) -> None:
        for voter, target in self.ballots:
            if target == seat:
                self.guilt[voter] += guilt

    def wake(self, night: int, dawn: Dawn) -> None:
        self.living.difference_update(dawn.died)
        self.today = self.days[night] = Day(dawn.died, frozenset(self.living))
        self.quiet_dawns = 0 if dawn.died else self.quiet_dawns + 1
        for seat in dawn.died:
            self.guilt[seat] += SLAIN
            self.judge_voters(seat, VOTED_FOR_THE_INNOCENT)
        if dawn.weather is Weather.RAIN:
            self.today.rain = read_footprints(dawn, range(1, len(self.guilt)))
            self.follow_footprints(self.today.rain, dawn)
        self.living.update(dawn.returned)

    def follow_footprints(self, rain: Facts, dawn: Dawn) -> None:
        """Black must go out every night. Several walkers to one death share the blame."""
        for seat, doors in rain.stops.items():
            if deaths := [door for door in doors if door in dawn.died]:
                walkers = sum(end == deaths[0] for _, end in dawn.footprints)
                self.blame(seat, WALKED + WALKED_TO_A_DEATH / walkers, Grounds.FOOTPRINTS)
            elif doors:
                self.blame(seat, WALKED, Grounds.FOOTPRINTS)
            elif seat in self.living:
                self.guilt[seat] += LEFT_NO_FOOTPRINTS

    def hear_story(self, story: Story) -> None:
        """D5: an answer to the roll call weighs what its sentences would."""
        if story.seat in self.today.woke:
            alibi = [Statement(Saying.WENT, where=stop) for stop in story.stops] or [Statement(Saying.STAYED)]
            for statement in (*alibi, *(Statement(Saying.SAW, *seen) for seen in story.sightings)):
                self.hear(Stated(story.seat, statement))

    def hear(self, line: Stated) -> None:
        speaker, statement, today = line.seat, line.statement, self.today
        who = subject(speaker, statement)
        verdict = today.rain.judge(speaker, statement) if today.rain else None
        if speaker not in today.woke and statement.saying in WITNESSED:  # They lay dead all night.
            verdict = False
        if verdict is False:
            lying = PERHAPS_MADE_TO_LIE if Role.BROKER in self.setup else CAUGHT_LYING
            self.blame(speaker, lying, Grounds.LIED)
        elif statement.role:
            self.hear_claim(speaker, statement.role)
        elif verdict is None:  # What the rain has shown is counted already.
            self.take_word(speaker, who, statement)
        if verdict is not False and who != speaker and STANCES.get(statement.saying, 0) > 0:
            today.accused[speaker] = who
        today.lines.append(line)
        today.about[who].append(line)

    def take_word(self, speaker: int, who: int, statement: Statement) -> None:
        saying = statement.saying
        stance = STANCES.get(saying, 0)
        if statement.grounds and statement.grounds is not Grounds.HUNCH:
            stance += REASONED
        elif saying in SAYS_OUT:
            self.compare_stories(speaker, who, statement)
            fatal = statement.where in self.today.died
            if who == speaker and SAYS_OUT[saying]:
                self.guilt[who] += ADMITS_A_WALK + fatal * NAMES_THE_KILLER
            elif SAYS_OUT[saying]:
                stance += fatal * NAMES_THE_KILLER
                self.grounds.setdefault(who, Grounds.OUTING)
        elif saying is Saying.ARMED:
            stance += NAMES_THE_KILLER * (statement.trace in self.murder_weapons())
            self.grounds.setdefault(who, Grounds.WEAPON)
        if stance:
            self.take_stance(speaker, who, stance)
        if self.roles.get(speaker) is Role.DETECTIVE:
            self.heed_detective(speaker, statement)

    def heed_detective(self, speaker: int, statement: Statement) -> None:
        """The one Detective has looked for themselves, so their word on a player counts for more."""
        if statement.about and not self.claimants(Role.DETECTIVE, but=speaker):
            self.take_stance(speaker, statement.about, STANCES[statement.saying] * EXPERT)

    def compare_stories(self, speaker: int, who: int, statement: Statement) -> None:
        """Of two who disagree on whether someone was out, one is lying."""
        out = SAYS_OUT[statement.saying]
        for earlier in self.today.about[who]:
            if SAYS_OUT.get(earlier.statement.saying, out) == out:
                continue
            if earlier.seat == speaker:
                self.blame(speaker, CAUGHT_LYING, Grounds.LIED)
            else:
                self.take_stance(speaker, earlier.seat, CONTRADICTS)
                self.take_stance(earlier.seat, speaker, CONTRADICTS)
                self.grounds[who] = Grounds.LIED

    def murder_weapons(self) -> list[str]:
        """What is said to have struck in the houses of last night's dead."""
        lines = [line for house in self.today.died for line in self.today.about[house]]
        return [line.statement.trace for line in lines if line.statement.where and line.statement.trace]

    def claimants(self, role: Role, but: int) -> list[int]:
        return [seat for seat, claimed in self.roles.items() if claimed is role and seat != but]

    def hear_claim(self, seat: int, role: Role) -> None:
        earlier = self.roles.get(seat)
        if earlier is role:
            return
        self.roles[seat] = role
        cards, rivals = self.setup.count(role), self.claimants(role, but=seat)
        if not cards or ROLES[role].side is Side.BLACK or earlier not in (None, Role.VILLAGER):
            self.blame(seat, ABSURD_CLAIM, Grounds.CLAIM)
        elif len(rivals) >= cards:
            self.blame(seat, RIVAL_CLAIM, Grounds.CLAIM)
            for rival in rivals:
                self.blame(rival, RIVAL_CLAIM - SOLE_CLAIM * (cards == 1), Grounds.CLAIM)
        elif cards == 1:
            self.guilt[seat] += SOLE_CLAIM
            for line in self.today.lines:
                if line.seat == seat and role is Role.DETECTIVE:
                    self.heed_detective(seat, line.statement)
