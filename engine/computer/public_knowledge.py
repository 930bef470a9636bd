"""The clues that anyone can take from the village's news. They are the same for every seat.

This file only names clues. What each is worth is fitted from games (`benchmarks/computers/fit.py`).
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from data.catalog import ROLES
from data.kinds import Role, Side, Trait, Verb, Weather
from engine.computer.night_facts import Facts, Report, alibi_in, read_footprints, report_in
from engine.computer.team_odds import Odds
from engine.day.events import AnsweredLate, Asked, LastWords, RollCalled, Story
from engine.day.stories import MOST_SIGHTINGS
from engine.events import Ballot, Claimed, Counted, Dawn, RoleShown, Stated, Verdict
from engine.moves import Grounds, Saying
from engine.night.seen_next_door import overlooked_houses
from engine.roles.broker import BrokerNamed
from engine.state import BLACK_ROLES, HouseRules
from engine.view import Village

OPINIONS = (Saying.SUSPECT, Saying.TRUST, Saying.ARMED)


def has_skill(role: Role | None, skill: Verb | Trait) -> bool:
    """Whether a role has this skill. An unknown role has none."""
    return role is not None and skill in ROLES[role].skills


def crew_of(setup: Sequence[Role], rules: HouseRules) -> str:
    """S5: what black is at this table. It plays by whom it knows, and by how many ballots it has."""
    blacks = sum(role in BLACK_ROLES for role in setup)
    if rules.open_team:
        return "open crew"
    return "close crew" if blacks <= 2 else "strong crew" if blacks * 5 > len(setup) * 2 else "loose crew"


@dataclass(slots=True)
class Day:
    """One dawn, and the talk that followed it."""

    died: tuple[int, ...] = ()
    woke: frozenset[int] = frozenset()  # Alive both at dusk and at dawn.
    fog: bool = False
    rain: Facts | None = None
    is_read: bool = False  # The roll call.
    stories: dict[int, Story] = field(default_factory=dict)
    alibis: dict[int, Report] = field(default_factory=dict)  # The first that each seat gave.
    reports: list[Report] = field(default_factory=list)
    about: defaultdict[int, list[Report]] = field(default_factory=lambda: defaultdict(list))
    saw_nobody_at: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    lines: list[Stated] = field(default_factory=list)
    accused: dict[int, int] = field(default_factory=dict)  # A speaker, and whom they last pointed at.
    claimed: list[int] = field(default_factory=list)
    asked: list[Asked] = field(default_factory=list)
    ballots: tuple[Ballot, ...] = ()


class PublicKnowledge:
    """Reads on from where it stopped, and holds the same as if it had read all the news at once."""

    def __init__(self, village: Village) -> None:
        self.setup, self.rules = village.setup, village.rules
        self.blacks = sum(ROLES[role].side is Side.BLACK for role in self.setup)
        self.odds = Odds(len(self.setup), self.blacks)
        self.crew = crew_of(self.setup, self.rules)
        self.living = set(village.seats)
        self.roles: dict[int, Role] = {}  # As claimed or shown.
        self.marks: dict[int, Grounds] = {}  # What stands against a seat from any day.
        self.walkers: set[int] = set()  # Who has owned up to a walk on a dry night.
        self.was_blind: dict[int, bool] = {}  # N11: by their latest story that could tell.
        self.days: defaultdict[int, Day] = defaultdict(Day)
        self.today = self.days[0]
        self.quiet_dawns = 0
        self.has_broker = any(has_skill(role, Verb.IMPLANT) for role in self.setup)
        self.has_clown = any(has_skill(role, Trait.CHOP) for role in self.setup)
        self.detective = next((role for role in self.setup if has_skill(role, Verb.EXAMINE)), None)
        self.opinions: Counter[tuple[int, Saying, int]] = Counter()
        self.entries_read = 0
        self._repute: list[float] = []

    @property
    def repute(self) -> list[float]:
        """Each seat's chance of being black, to an onlooker."""
        self._repute = self._repute or self.odds.chances([0] * (len(self.setup) + 1))
        return self._repute

    def read_on(self, village: Village) -> None:
        """Takes in the news that is new."""
        for _, night, _, event in village.news[self.entries_read :]:
            self.entries_read += 1
            self._repute = []
            match event:
                case Stated():
                    self.hear(event)
                case LastWords(seat, statement):
                    self.hear(Stated(seat, statement))
                case Dawn():
                    self.wake(night, event)
                case RollCalled(stories, silent):
                    self.hear_roll_call(stories, silent)
                case AnsweredLate(story):
                    self.hear_stories([story], late=True)
                case Counted():
                    self.count(event)
                case Claimed(seat, role):
                    self.hear_claim(seat, role)
                case Asked():
                    self.today.asked.append(event)
                case RoleShown(seat, role):
                    self.show(seat, role)
                case BrokerNamed(seat):
                    self.name_broker(seat)

    def settle(self) -> None:
        """W1: tells the odds how many of the living can be black, given that the game goes on."""
        alive = len(self.living)
        self.odds.settle(self.living, alive // 2 if self.rules.black_majority else alive - 1)

    def show(self, seat: int, role: Role) -> None:
        """S6: a role is shown, which disproves anybody else's claim to its only card."""
        self.odds.know(seat, is_black=ROLES[role].side is Side.BLACK)
        if self.setup.count(role) == 1:
            for impostor in self.claimants(role, but=seat):
                self.odds.add(("claim disproved",), impostor)
                self.marks[impostor] = Grounds.CLAIM
        self.roles[seat] = role
        self.settle()

    def name_broker(self, seat: int) -> None:
        """R6: the head has named someone with that skill, whose side is known if only one side has it."""
        sides = {role in BLACK_ROLES for role in self.setup if has_skill(role, Verb.IMPLANT)}
        if len(sides) == 1:
            self.odds.know(seat, is_black=sides.pop())

    def wake(self, night: int, dawn: Dawn) -> None:
        """Begins a day with the dawn's deaths and footprints."""
        size, add = len(self.setup), self.odds.add
        self.living.difference_update(dawn.died)
        self.today = self.days[night] = Day(dawn.died, frozenset(self.living), dawn.weather is Weather.FOG)
        self.quiet_dawns = 0 if dawn.died else self.quiet_dawns + 1
        for seat in dawn.died:
            add(("slain", self.crew, seat * 2 > size and "late seat", night == 1 and "first night"), seat)
        if dawn.weather is Weather.RAIN:
            self.today.rain = read_footprints(dawn, range(1, size + 1))
            self.follow_footprints(self.today.rain, dawn)
        self.living.update(dawn.returned)
        self.settle()

    def follow_footprints(self, rain: Facts, dawn: Dawn) -> None:
        """I7: a track from a house that somebody came to may be that caller's second walk."""
        callers = Counter(end for _, end in dawn.footprints)
        for seat, doors in rain.stops.items():
            if not doors and seat in self.living:
                self.odds.add(("no footprints",), seat)
            for door in doors:
                circumstances = (
                    callers[seat] > 0 and "had a caller",
                    len(doors) > 1 and "two tracks",
                    door > seat and "later house",
                    self.crew,
                )
                if door in dawn.died:
                    self.odds.add(("fatal track", callers[door] > 1 and "shared", *circumstances), seat, door)
                else:
                    self.odds.add(("track", *circumstances), seat, door)
                self.marks[seat] = Grounds.FOOTPRINTS

    def count(self, count: Counted) -> None:
        """Weighs the day's first ballots, and notes an exile."""
        if not self.today.ballots:  # A run-off leaves too little choice to tell much.
            self.today.ballots = count.ballots
            votes = dict(count.tally)
            for voter, target in count.ballots:
                self.odds.add(
                    ("ballot", self.crew, votes[target] == 1 and "alone"), voter, target, spoken=True
                )
            for one, other in combinations(count.ballots, 2):
                if one.target == other.target and votes[one.target] <= self.blacks + 1:
                    self.odds.add(("voted alike", self.crew), one.voter, other.voter)
        if count.verdict is Verdict.EXILED:
            self.living.difference_update(count.seats)
            self.settle()

    def hear_roll_call(self, stories: tuple[Story, ...], silent: tuple[int, ...]) -> None:
        self.today.is_read = True
        self.hear_stories(list(stories), late=False)
        for seat in silent:
            self.odds.add(("silent",), seat)
        self.settle()

    def hear_stories(self, stories: list[Story], *, late: bool) -> None:
        """Alibis come first, so that each sighting is held against its walker's own word."""
        for story in stories:
            self.today.stories[story.seat] = story
            if story.stops or not self.today.fog:
                self.was_blind[story.seat] = story == Story(story.seat)
            self.hear_report(alibi_in(story)._replace(late=late))
        for story in stories:
            for walker, house in story.sightings:
                self.hear_report(Report(story.seat, walker, out=True, where=house, late=late))
        for story in stories:
            if story.saw_nobody or story.sightings:
                self.weigh_window(story, late=late)

    def weigh_window(self, story: Story, *, late: bool) -> None:
        """N11: a story with room for another sighting also tells who did not come."""
        today, witness = self.today, story.seat
        doors = overlooked_houses(witness, len(self.setup))
        if story.saw_nobody:
            for door in doors:
                today.saw_nobody_at[door].append(witness)
        if today.rain:
            if story.saw_nobody and any(
                door in doors for stops in today.rain.stops.values() for door in stops
            ):
                self.catch(witness, "denies the rain", late=late)
            return
        seen_at = [house for _, house in story.sightings]
        blind_to_a_death = any(door in today.died and door not in seen_at for door in doors)
        name = "saw nobody" if story.saw_nobody else "saw somebody"
        self.odds.add((name, blind_to_a_death and "missed a death", late and "late"), witness)
        for speaker, who, _, where, _ in today.reports if len(seen_at) < MOST_SIGHTINGS else ():
            if where in doors and speaker != witness and (who, where) not in story.sightings:
                self.odds.add(("missed a walk", speaker == who and "admitted"), witness, speaker)
                self.marks.setdefault(witness, Grounds.LIED)

    def hear(self, line: Stated) -> None:
        """Weighs a statement as a claim, a report or an opinion."""
        speaker, said = line.seat, line.statement
        self.today.lines.append(line)
        if said.role:
            self.hear_claim(speaker, said.role)
        elif report := report_in(speaker, said):
            self.hear_report(report)
        elif said.saying in OPINIONS and said.about != speaker:
            self.hear_opinion(speaker, said.saying, said.about)
        if said.saying in (Saying.SUSPECT, Saying.WAS_OUT, Saying.SAW) and said.about != speaker:
            self.today.accused[speaker] = said.about

    def hear_opinion(self, speaker: int, saying: Saying, about: int) -> None:
        """Saying a thing again makes it no truer, and only a day's first accusation is weighed."""
        self.opinions[speaker, saying, about] += 1
        is_extra = saying is Saying.SUSPECT and speaker in self.today.accused
        if self.opinions[speaker, saying, about] == 1 and not is_extra:
            self.odds.add((saying.value, self.crew), speaker, about, spoken=True)

    def hear_report(self, report: Report) -> None:
        """Holds a report against its speaker's earlier words, then the rain, then what others say."""
        today, speaker, who = self.today, report.speaker, report.who
        earlier = today.about[who]
        own_words = [each for each in earlier if each.speaker == speaker]
        if own_words and not any(map(report.contradicts, own_words)):
            return
        if own_words:
            self.catch(speaker, "changed story", late=report.late)
        elif today.rain:
            if today.rain.judge(report) is False:
                had_a_caller = any(who in doors for doors in today.rain.stops.values())
                is_doubtful = had_a_caller and today.rain.out[who] and self.has_clown  # I7
                self.catch(speaker, "disowns a track" if is_doubtful else "denies the rain", late=report.late)
        elif speaker not in today.woke:  # They lay dead all night.
            pass
        elif who == speaker:
            self.weigh_alibi(report, earlier)
        else:
            self.weigh_testimony(report, earlier)
        if who == speaker:
            today.alibis.setdefault(who, report)
        today.reports.append(report)
        earlier.append(report)

    def catch(self, liar: int, how: str, *, late: bool) -> None:
        """R6: the lie may have been the Broker's."""
        self.odds.add((how, late and self.has_broker and "broker"), liar)
        self.marks[liar] = Grounds.LIED

    def weigh_alibi(self, alibi: Report, witnesses: list[Report]) -> None:
        """Weighs a seat's word on itself, and against those who have already spoken of it."""
        name = "was home" if not alibi.out else "was at a death" if alibi.where in self.today.died else "went"
        again = alibi.who in self.walkers and "has been out before"
        later = alibi.where > alibi.who and "later house"
        self.odds.add(
            (name, alibi.late and "late", again, later, self.today.fog and "fog", self.crew),
            alibi.who,
            alibi.where,
        )
        if alibi.out:
            self.walkers.add(alibi.who)
        for witness in witnesses:
            name = "denies a witness" if witness.contradicts(alibi) else "admits to a witness"
            self.odds.add((name,), witness.speaker, alibi.who)

    def weigh_testimony(self, report: Report, earlier: list[Report]) -> None:
        """Weighs a seat's word on another, against that one's alibi and the other witnesses."""
        today, add = self.today, self.odds.add
        speaker, who, out, where, late = report
        alibi = today.alibis.get(who)
        answer = "unanswered" if not alibi else "denied" if alibi.contradicts(report) else "admitted"
        others = [each for each in earlier if each.speaker != who]
        circumstances = (
            where in today.died and "at a death",
            where > who and "later house",
            who not in today.woke and "of the dead",
            not all(map(report.contradicts, others)) and "not the first",
            # N6: whoever called at an earlier house knows whether its householder had left.
            speaker in today.alibis and today.alibis[speaker].where == who and "called there",
            late and self.has_broker and "broker",
        )
        name = "vouched" if not out else "told on" if late else "seen"
        add((f"{name}, {answer}", *circumstances), speaker, who, spoken=True)
        for other in others[:2]:
            name = "witnesses differ" if other.contradicts(report) else "witnesses agree"
            add((name, late and "late"), other.speaker, speaker)
        if late and has_skill(self.roles.get(speaker), Verb.EXAMINE):
            self.heed_detective(report)
        if out and answer == "denied":
            self.marks[who] = Grounds.LIED

    def heed_detective(self, report: Report) -> None:
        """Weighs a report once more, because its speaker claims to have searched the house."""
        self.odds.add(("found out" if report.out else "found in",), report.speaker, report.who, spoken=True)

    def claimants(self, role: Role, but: int) -> list[int]:
        """The other seats that claim this role, or were shown to have it."""
        return [seat for seat, claimed in self.roles.items() if claimed is role and seat != but]

    def hear_claim(self, seat: int, role: Role) -> None:
        """Weighs a claim by how many such cards there are, and who else has claimed one."""
        today, add, earlier = self.today, self.odds.add, self.roles.get(seat)
        if earlier is role:
            return
        self.roles[seat] = role
        today.claimed.append(seat)
        cards, rivals = self.setup.count(role), self.claimants(role, but=seat)
        if not cards or ROLES[role].side is Side.BLACK or (earlier and self.setup.count(earlier) == 1):
            add(("absurd claim", self.has_broker and "broker"), seat)
            self.marks[seat] = Grounds.CLAIM
        elif cards > 1:
            add(("common claim",), seat)
        elif rivals:
            add(("rival claim", rivals[0] not in self.living and "of the dead"), rivals[0], seat)
            self.marks[seat] = self.marks[rivals[0]] = Grounds.CLAIM
        else:
            pressed = seat in today.accused.values()
            add(
                (
                    "sole claim",
                    pressed and "accused",
                    len(self.living) * 3 < len(self.setup) * 2 and "many dead",
                ),
                seat,
            )
        if has_skill(role, Verb.EXAMINE) and not today.rain:
            for line in today.lines:
                if line.seat == seat and (report := report_in(seat, line.statement)) and report.who != seat:
                    self.heed_detective(report)
