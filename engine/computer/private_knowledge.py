"""What one seat's own journal adds to the public record."""

from collections.abc import Callable
from typing import Any

from data.kinds import Item, Role, Verb
from engine import events
from engine.cards import DEFENCES, WEAPONS
from engine.computer.memory import remembered
from engine.computer.night_facts import OF_ONESELF, Facts
from engine.computer.public_knowledge import Day, Record
from engine.computer.suspicion import CERTAIN
from engine.moves import Detail, Grounds
from engine.roles.detective import Found
from engine.roles.medium import Foresaw, Omen
from engine.roles.merchant import StoodGuard
from engine.state import BLACK_ROLES
from engine.view import View

# Guilt
WAS_OUT, STAYED_IN, WAS_HOME_LATE = 0.9, -1.3, -0.6
SET_A_DEFENCE = UNARMED = -6.0  # N2, N9: black is always armed, and so never stays in behind a defence.
ARMED, HOLDS_THE_MURDER_WEAPON = 0.5, 1.4
HUNTED = -1.0
GAVE_A_DEFENCE = -0.4
LIED_TO_MY_FACE, BORE_ME_OUT = 3.0, -0.4
FALSE_CLAIM = 2.5

ALARMS = (Item.DOG, Item.LOCK, Item.MIRROR)  # These tell their owner of any caller.
BEFORE_DAWN = Day()
BADGES = {Item.SWORD: Role.SWORDSMAN, Item.PISTOL: Role.POLICE}


class Notes:
    """`facts`, `seen_in` and `found` are of the night that the village is in, or has just woken from."""

    def __init__(self, view: View, record: Record) -> None:
        self.seat = view.me.seat
        self.record = record
        self.guilt = record.guilt.copy()
        self.grounds: dict[int, Grounds] = {}
        self.roles: dict[int, Role] = {}
        self.barred: dict[int, int] = {}  # A house, and the last night on which its defence stopped me.
        self.searched: set[tuple[int, Detail]] = set()
        self.caught_on = 0  # The last night on which my mirror trapped someone.
        self.top_card: tuple[int, Item] | None = None  # The day on which I saw it, and what it was.
        self.night = 0
        self.facts = Facts()
        self.seen_in: list[int] = []
        self.found: list[Found] = []
        self.day = BEFORE_DAWN
        self.read(view)

    def read(self, view: View) -> None:
        for _, night, _, event in remembered(view.journal, view.village.night):
            if note := NOTES.get(type(event)):
                if night != self.night:
                    self.turn_to(night)
                note(self, event)
        if self.night != view.village.night:
            self.turn_to(view.village.night)
        if Verb.ACCEPT not in view.me.used:
            self.facts.hands[self.seat] = [card.item for card in view.me.hand]
        self.check_stories()
        self.check_claims(view)

    def turn_to(self, night: int) -> None:
        self.check_stories()
        self.night, self.day = night, self.record.days.get(night, BEFORE_DAWN)
        self.facts, self.seen_in, self.found = Facts(), [], []

    def blame(self, seat: int, guilt: float, grounds: Grounds) -> None:
        self.guilt[seat] += guilt
        self.grounds[seat] = grounds

    def check_stories(self) -> None:
        """Holds that day's talk against what I know of that night."""
        facts, day = self.facts, self.day
        for line in day.lines:
            if line.seat != self.seat and (verdict := facts.judge(line.seat, line.statement)) is not None:
                if day.rain and day.rain.judge(line.seat, line.statement) is not None:
                    continue
                if verdict:
                    self.guilt[line.seat] += BORE_ME_OUT * (line.statement.saying not in OF_ONESELF)
                else:
                    self.blame(line.seat, LIED_TO_MY_FACE, Grounds.LIED)
        if facts.hands and self.found:
            self.match_weapons()

    def match_weapons(self) -> None:
        used = {trace for house in self.day.died for trace in self.facts.traces.get(house, ())}
        for found in self.found:
            if found.house != self.seat and not used.isdisjoint(found.items):
                self.blame(found.house, HOLDS_THE_MURDER_WEAPON, Grounds.WEAPON)

    def check_claims(self, view: View) -> None:
        me, record = view.me, self.record
        if record.roles and record.setup.count(me.role) == 1:
            for impostor in record.claimants(me.role, but=me.seat):
                self.blame(impostor, 2 * FALSE_CLAIM, Grounds.CLAIM)
        if view.village.claims and me.is_black:  # D2: black hears of every true claim at the next dusk.
            for night, day in record.days.items():
                for seat in day.formal_claims:
                    if night < view.village.night and seat not in self.roles:
                        self.guilt[seat] += FALSE_CLAIM

    def learn_outing(self, seat: int, out: bool, guilt: float) -> None:
        if not self.day.rain and seat not in self.facts.out:
            self.guilt[seat] += guilt
            if out:
                self.grounds.setdefault(seat, Grounds.OUTING)
        self.facts.out[seat] = out

    def meet_defence(self, house: int) -> None:
        self.guilt[house] += SET_A_DEFENCE
        self.facts.out[house] = False
        self.barred[house] = self.night

    def walk_to(self, house: int) -> None:
        self.facts.out[self.seat] = self.facts.called_on[house] = True
        self.facts.stops.setdefault(self.seat, []).append(house)

    def ordered(self, event: events.Ordered) -> None:
        if event.move.item in ALARMS and event.move.verb is Verb.HOME:
            self.facts.called_on[self.seat] = False

    def order_changed(self, event: events.Replaced) -> None:
        self.facts.called_on.pop(self.seat, None)

    def stayed(self, event: events.StayedHome | events.TurnedBack) -> None:
        self.facts.out.setdefault(self.seat, False)

    def saw(self, event: events.Saw) -> None:
        for seat in event.seats:
            self.learn_outing(seat, True, WAS_OUT * (1 + (event.house in self.day.died)))

    def disturbed(self, event: events.Defended) -> None:
        if not self.facts.out.get(self.seat):
            self.facts.called_on[self.seat] = True
        if event.item is Item.MIRROR:
            self.caught_on = self.night

    def stood_guard(self, event: StoodGuard) -> None:
        self.walk_to(event.house)
        self.guilt[event.house] = -CERTAIN
        self.roles[event.house] = Role.MERCHANT

    def entered(self, event: events.Entered) -> None:
        """N6: only a seat that has had its turn can be judged by being in."""
        house = event.house
        self.walk_to(house)
        if event.householder_in:
            if house < self.seat:
                self.seen_in.append(house)
                self.guilt[house] += WAS_HOME_LATE
        elif house in self.day.woke:
            self.learn_outing(house, True, WAS_OUT)

    def stopped(self, event: events.LockedOut | events.Trapped) -> None:
        self.walk_to(event.house)
        self.meet_defence(event.house)
        if isinstance(event, events.Trapped):  # I11: that mirror is spent.
            del self.barred[event.house]

    def struck(self, event: events.Struck) -> None:
        if event.outcome is events.Outcome.ABSORBED:
            self.meet_defence(event.house)
        elif event.outcome is events.Outcome.PARRIED and not self.facts.out.get(event.house):
            self.guilt[event.house] += SET_A_DEFENCE
            self.roles[event.house] = Role.SWORDSMAN

    def foresaw(self, event: Foresaw) -> None:
        if event.omen is Omen.YES:
            self.guilt[event.target] += HUNTED
            self.facts.called_on.pop(self.seat, None)  # I may not have kept to my order.

    def discovered(self, found: Found) -> None:
        house, facts = found.house, self.facts
        self.found.append(found)
        match found.detail:
            case Detail.OUTING if house in self.day.woke:
                self.learn_outing(house, found.outing, WAS_OUT if found.outing else STAYED_IN)
            case Detail.VISITORS:
                facts.called_on[house] = bool(found.visitors)
            case Detail.TRACES:
                facts.traces[house] = found.traces
            case Detail.ITEMS if house in self.day.woke:
                facts.hands[house] = found.items
                self.search_hand(house, found.items)
        self.searched.add((house, found.detail))

    def search_hand(self, house: int, items: tuple[Item, ...]) -> None:
        if WEAPONS.isdisjoint(items):
            self.guilt[house] += UNARMED
        elif badge := next((BADGES[item] for item in items if item in BADGES), None):
            self.guilt[house] += UNARMED / 2
            self.roles[house] = badge
        elif (house, Detail.ITEMS) not in self.searched:
            self.blame(house, ARMED, Grounds.WEAPON)

    def exposed(self, event: events.Exposure) -> None:
        self.guilt[event.seat] = CERTAIN if event.role in BLACK_ROLES else -CERTAIN
        self.roles[event.seat] = event.role

    def peeked(self, event: events.Peeked) -> None:
        self.top_card = self.night, event.item

    def traded(self, event: events.Traded) -> None:
        if event.got in DEFENCES:
            self.guilt[event.partner] += GAVE_A_DEFENCE


NOTES: dict[type[events.Event], Callable[[Notes, Any], None]] = {
    events.Ordered: Notes.ordered,
    events.Replaced: Notes.order_changed,
    events.StayedHome: Notes.stayed,
    events.TurnedBack: Notes.stayed,
    events.Saw: Notes.saw,
    events.Defended: Notes.disturbed,
    events.Absorbed: Notes.disturbed,
    StoodGuard: Notes.stood_guard,
    events.Entered: Notes.entered,
    events.LockedOut: Notes.stopped,
    events.Trapped: Notes.stopped,
    events.Struck: Notes.struck,
    Foresaw: Notes.foresaw,
    Found: Notes.discovered,
    events.Exposure: Notes.exposed,
    events.Peeked: Notes.peeked,
    events.Traded: Notes.traded,
}
