"""The clues that one seat's own journal adds to the public ones."""

from collections.abc import Callable
from typing import Any

from data.catalog import ITEMS, ROLES
from data.kinds import Item, Role, Side, Trait, Use, Verb
from engine import events
from engine.chronicle import Entry
from engine.computer.night_facts import Facts
from engine.computer.public_knowledge import Day, PublicKnowledge, has_skill
from engine.computer.team_odds import Clue, Kind
from engine.moves import Detail, Saying
from engine.roles.detective import Found
from engine.roles.medium import Foresaw, Omen
from engine.roles.merchant import StoodGuard
from engine.view import View

ALARMS = (Item.DOG, Item.LOCK, Item.MIRROR)  # These tell their owner of any caller.
# A card that only one role is dealt.
BADGES = {facts.starts_with: role for role, facts in ROLES.items() if facts.starts_with}


class Notes:
    """What one night and its day taught this seat."""

    def __init__(self, view: View, day: Day, entries: list[Entry]) -> None:
        self.seat, self.day = view.me.seat, day
        self.side = view.me.is_black and "as black"
        self.clues: list[Clue] = []
        self.facts = Facts()
        self.roles: dict[int, Role] = {}
        self.met: dict[int, bool] = {}  # A householder at whose door I was, and whether they were out.
        self.found: list[Found] = []
        self.barred: list[int] = []  # Houses whose defence stopped me, and may again.
        self.disturbed = False
        self.wounded = 0  # The householder, for all I know, whom my bolt hit.
        self.caught = False  # In my mirror.
        for *_, event in entries:
            if note := NOTES.get(type(event)):
                note(self, event)
        self.check_reports()
        self.follow_the_leader(view)

    def add(self, kind: Kind, seat: int) -> None:
        self.clues.append(Clue(kind, seat))

    def check_reports(self) -> None:
        """Holds the day's talk against what I know of the night."""
        day = self.day
        if day.rain:
            return
        for report in day.reports:
            if report.speaker != self.seat and (is_true := self.facts.judge(report)) is not None:
                name = "bore me out" if is_true else "told a falsehood" if report.late else "lied to my face"
                self.add((name, self.side), report.speaker)
        doors = [
            *self.facts.stops.get(self.seat, ()),
            *(door for door, came in self.facts.callers.items() if came),
        ]
        for witness in {seat for door in doors for seat in day.saw_nobody_at[door]} - {self.seat}:
            self.add(("lied to my face", self.side), witness)

    def follow_the_leader(self, view: View) -> None:
        """S5: the Killer knows the crew, so the crew reads the Killer's words and ballots as signs."""
        for leader, role in view.teammates.items():
            if has_skill(role, Trait.LEAD):
                if accused := self.day.accused.get(leader):
                    self.add(("the Killer accused",), accused)
                for line in self.day.lines:
                    if line.seat == leader and line.statement.saying is Saying.TRUST:
                        self.add(("the Killer trusted",), line.statement.about)
                for voter, target in self.day.ballots:
                    if voter == leader:
                        self.add(("the Killer voted for",), target)

    def learn_outing(self, seat: int, *, out: bool) -> None:
        """Notes whether a seat was out. It is a clue unless it is old news, or the rain tells everybody."""
        if not self.day.rain and seat not in self.facts.out:
            self.add(("know was out" if out else "know was in", self.side), seat)
        self.facts.out[seat] = out

    def walk_to(self, house: int) -> None:
        self.facts.out[self.seat] = True
        self.facts.stops.setdefault(self.seat, []).append(house)

    def meet_defence(self, house: int) -> None:
        """N2, N9: black is always armed, and so never stays in behind a defence."""
        self.add(("met a defence",), house)
        self.facts.out[house] = self.met[house] = False
        self.barred.append(house)

    def ordered(self, event: events.Ordered) -> None:
        """Behind an alarm, nobody came to my door unless I am told otherwise."""
        if event.move.verb is Verb.HOME and event.move.item in ALARMS:
            self.facts.callers[self.seat] = ()

    def order_changed(self, event: events.Replaced | Foresaw) -> None:
        """The alarm that I ordered may not have been set."""
        self.facts.callers.pop(self.seat, None)

    def stayed(self, event: events.StayedHome | events.TurnedBack) -> None:
        self.facts.out.setdefault(self.seat, False)

    def saw(self, event: events.Saw) -> None:
        self.facts.callers[event.house] = event.seats
        for caller in event.seats:
            self.learn_outing(caller, out=True)
            if event.house in self.day.died and not self.day.rain:
                self.add(("saw at a death", self.side), caller)

    def defended(self, event: events.Defended | events.Absorbed) -> None:
        self.disturbed = True
        self.facts.callers.pop(self.seat, None)
        self.caught |= event.item is Item.MIRROR

    def stood_guard(self, event: StoodGuard) -> None:
        self.walk_to(event.house)
        self.add(("hired me",), event.house)

    def entered(self, event: events.Entered) -> None:
        """N6: only a seat that has had its turn can be judged by being in."""
        house = event.house
        self.walk_to(house)
        if not event.householder_in and house in self.day.woke:
            self.learn_outing(house, out=True)
            self.met[house] = True
        elif event.householder_in and house < self.seat:
            self.add(("in after their turn",), house)
            self.met[house] = False

    def stopped(self, event: events.LockedOut | events.Trapped) -> None:
        self.walk_to(event.house)
        self.meet_defence(event.house)
        if isinstance(event, events.Trapped):  # I11: that mirror is spent.
            self.barred.pop()

    def struck(self, event: events.Struck) -> None:
        if event.outcome is events.Outcome.WOUNDED:
            self.wounded = event.house
        if event.outcome in (events.Outcome.ABSORBED, events.Outcome.PARRIED):
            self.meet_defence(event.house)
        elif event.outcome is not events.Outcome.NOBODY and event.house > self.seat:
            self.add(("struck undefended", self.side), event.house)

    def foresaw(self, event: Foresaw) -> None:
        self.order_changed(event)  # I may not have kept to my order.
        if event.omen is Omen.YES and event.target != self.seat:
            self.add(("hunted",), event.target)

    def discovered(self, found: Found) -> None:
        """R3: what a search of mine says of a living householder."""
        self.found.append(found)
        if found.house not in self.day.woke:
            return
        if found.detail is Detail.OUTING:
            self.learn_outing(found.house, out=found.outing)
        elif found.detail is Detail.ITEMS:
            weapons = [item for item in found.items if ITEMS[item].use is Use.WEAPON]
            name = "unarmed" if not weapons else "has a badge" if weapons[0] in BADGES else "armed"
            self.add((name,), found.house)

    def exposed(self, event: events.Exposure) -> None:
        self.roles[event.seat] = event.role


NOTES: dict[type[events.Event], Callable[[Notes, Any], None]] = {
    events.Ordered: Notes.ordered,
    events.Replaced: Notes.order_changed,
    events.StayedHome: Notes.stayed,
    events.TurnedBack: Notes.stayed,
    events.Saw: Notes.saw,
    events.Defended: Notes.defended,
    events.Absorbed: Notes.defended,
    StoodGuard: Notes.stood_guard,
    events.Entered: Notes.entered,
    events.LockedOut: Notes.stopped,
    events.Trapped: Notes.stopped,
    events.Struck: Notes.struck,
    Foresaw: Notes.foresaw,
    Found: Notes.discovered,
    events.Exposure: Notes.exposed,
}


class PrivateKnowledge:
    """A seat's notes, night by night. Those of the open night are taken again at each reading."""

    def __init__(self) -> None:
        self.nights: list[Notes] = []
        self.roles: dict[int, Role] = {}  # Known for certain.
        self.clues: list[Clue] = []
        self._night_began = 0  # Where in the journal.

    @property
    def latest(self) -> Notes:
        return self.nights[-1]

    def read_on(self, view: View, public: PublicKnowledge) -> None:
        """Takes notes of all that is new in the journal, and holds the claims against what I know."""
        journal, end = view.journal, self._night_began
        del self.nights[-1:]
        for night in range(len(self.nights) + 1, view.village.night + 1):
            self._night_began = end
            while end < len(journal) and journal[end].night <= night:
                end += 1
            self.nights.append(Notes(view, public.days[night], list(journal[self._night_began : end])))
            self.roles |= self.latest.roles
        self.roles |= view.teammates | {view.me.seat: view.me.role}
        self.clues = [clue for notes in self.nights for clue in notes.clues]
        for seat, role in public.roles.items():
            if seat in self.roles:
                continue
            if role is view.me.role and public.setup.count(role) == 1:
                self.clues.append(Clue(("claims my role",), seat))
            elif view.me.is_black and seat not in public.today.claimed:
                # D2: black would have been told at dusk, had the claim been true.
                self.clues.append(Clue(("claim not exposed",), seat))

    def sides(self) -> dict[int, bool]:
        """Whether each seat that I know for certain is black."""
        return {seat: ROLES[role].side is Side.BLACK for seat, role in self.roles.items()}
