"""All that one seat has learned, in the Journal's two orders: by night, and by player."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from data.kinds import Role
from engine.cards import WEAPONS
from engine.chronicle import Entries, Entry, events_of, of_night
from engine.day.events import LastWords, Story
from engine.day.stories import reading_in
from engine.events import Claimed, Counted, Drew, Stated
from engine.moves import Saying, Statement, Trace
from engine.roles.detective import Found
from engine.story.certain_knowledge import Evidence, Fact, Matter, judge_claim, known_roles
from engine.story.past import from_dawn_to_dawn, taken_by
from engine.view import View, Village


class Source(StrEnum):
    """How the reader came by a note. A night's notes stand in this order."""

    OWN_WORDS = auto()
    OWN_EYES = auto()
    FOOTPRINTS = auto()
    WITNESS = auto()


class Note(NamedTuple):
    """`holds` is what the reader's own knowledge makes of words, and None if it says nothing of them."""

    night: int
    source: Source
    speaker: int
    fact: Fact
    holds: bool | None = None


class Claim(NamedTuple):
    """A role that a seat gave itself, and whether the reader knows it to be so."""

    role: Role
    holds: bool | None


class Vote(NamedTuple):
    night: int
    target: int


class Dossier(NamedTuple):
    """What the reader has on one house."""

    seat: int
    role: Role | None
    gone: Entry | None  # The dawn or the count that took them, unless they are alive.
    claims: list[Claim]
    notes: list[Note]
    silent: list[int]  # The days on which they did not answer the roll call.
    clashed: list[int]  # The days on which their answer was marked.
    votes: list[Vote]

    @property
    def falsehoods(self) -> int:
        """How many of their own claims and words the reader knows to be false."""
        words = [note for note in self.notes if note.source is Source.OWN_WORDS]
        return [*(claim.holds for claim in self.claims), *(note.holds for note in words)].count(False)


def by_night(view: View, night: int) -> list[Entry]:
    """One night and its day, private and public. What was lived before the dawn stands before it."""
    own = [entry for entry in view.journal if max(entry.night, 1) == night]
    draws = (place for place, entry in enumerate(own, start=1) if isinstance(entry.event, Drew))
    dawn = next(draws, len(own))
    entries = [*own[:dawn], *of_night(view.village.news, night), *own[dawn:]]
    return sorted(entries, key=lambda entry: entry.serial)


def by_player(view: View) -> list[Dossier]:
    """Every house: the other living first, then the reader, then the dead."""
    village, roles = view.village, known_roles(view)
    files = {
        seat: Dossier(seat, roles.get(seat), fall_of(village, seat), [], [], [], [], [])
        for seat in village.seats
    }
    for night, news in enumerate(from_dawn_to_dawn(village.news), start=1):
        evidence = Evidence(view, night)
        for seat, note in dict.fromkeys([*first_hand(view, evidence), *hearsay(news, evidence)]):
            files[seat].notes.append(note)
        if reading := reading_in(news):
            for seat in reading.silent:
                files[seat].silent.append(night)
            for seat in {clash.seat for clash in reading.clashes}:
                files[seat].clashed.append(night)
        for count in events_of(news, Counted):
            for voter, target in count.ballots:
                files[voter].votes.append(Vote(night, target))
    for seat, role in dict.fromkeys(claims_in(village.news)):
        files[seat].claims.append(Claim(role, judge_claim(village.setup, roles, seat, role)))
    return sorted(
        files.values(), key=lambda file: (file.seat not in village.living, file.seat == view.me.seat)
    )


def fall_of(village: Village, seat: int) -> Entry | None:
    """The latest news of this seat's death or exile, if it is dead now."""
    falls = (entry for entry in reversed(village.news) if seat in taken_by(entry.event))
    return None if seat in village.living else next(falls, None)


def claims_in(news: Entries) -> Iterator[tuple[int, Role]]:
    """Each role that a seat has given itself, formally or in a statement."""
    for entry in news:
        match entry.event:
            case Claimed(seat, role):
                yield seat, role
            case Stated(seat, said) | LastWords(seat, said) if said.role:
                yield seat, said.role


def first_hand(view: View, evidence: Evidence) -> Iterator[tuple[int, Note]]:
    """What the reader saw, found or read in the mud, each with the seat that it is about."""
    night = evidence.village.night
    known = [Fact(Matter.WENT, *walk) for walk in sorted(evidence.walks)]
    known += [Fact(Matter.OUT if out else Matter.HOME, seat) for seat, out in evidence.went_out.items()]
    for found in events_of(of_night(view.journal, night), Found):
        known += [
            Fact(Matter.ARMED, found.house, trace=Trace(item)) for item in found.items if item in WEAPONS
        ]
        known += [Fact(Matter.STRUCK, found.house, trace=trace) for trace in found.traces]
    for fact in known:
        yield fact.seat, Note(night, Source.OWN_EYES, view.me.seat, fact)
    walks = sorted(evidence.muds[0]) if evidence.muds else []  # A walk is certain only if it is in all.
    for seat in evidence.awake if evidence.muds else ():
        tracks = [
            Fact(Matter.HOME, seat),
            *(Fact(Matter.WENT, *walk) for walk in walks if walk.walker == seat),
        ]
        for fact in tracks:
            if fact not in known and evidence.judge(fact):
                yield seat, Note(night, Source.FOOTPRINTS, 0, fact)
    for start, end in evidence.dawn.footprints:
        if evidence.walked(start, end) is None:
            yield start, Note(night, Source.FOOTPRINTS, 0, Fact(Matter.TRACK, start, end))


def hearsay(news: Entries, evidence: Evidence) -> Iterator[tuple[int, Note]]:
    """What was said on one day, filed under its speaker and also under whoever it is about."""
    stories = reading.stories.values() if (reading := reading_in(news)) else ()
    said = [(story.seat, fact) for story in stories for fact in facts_in(story)]
    for *_, line in news:
        if isinstance(line, Stated | LastWords) and (fact := fact_in(line.seat, line.statement)):
            said.append((line.seat, fact))
    for speaker, fact in said:
        note = Note(evidence.village.night, Source.OWN_WORDS, speaker, fact, evidence.judge(fact))
        yield speaker, note
        if fact.seat != speaker:
            yield fact.seat, note._replace(source=Source.WITNESS)


def facts_in(story: Story) -> list[Fact]:
    """An answer to the roll call, piece by piece."""
    alibi = [Fact(Matter.WENT, story.seat, stop) for stop in story.stops] or [Fact(Matter.HOME, story.seat)]
    nobody = [Fact(Matter.SAW_NOBODY, story.seat)] * story.saw_nobody
    return [*alibi, *(Fact(Matter.WENT, *sighting) for sighting in story.sightings), *nobody]


def fact_in(speaker: int, said: Statement) -> Fact | None:
    """What a statement says of last night. An opinion says nothing."""
    match said.saying:
        case Saying.SAW | Saying.WENT:
            return Fact(Matter.WENT, said.about or speaker, said.where)
        case Saying.WAS_IN | Saying.STAYED:
            return Fact(Matter.HOME, said.about or speaker)
        case Saying.WAS_OUT:
            return Fact(Matter.OUT, said.about)
        case Saying.DISTURBED:
            return Fact(Matter.DISTURBED, speaker)
        case Saying.ARMED:
            return Fact(Matter.ARMED, said.about, trace=said.trace)
        case Saying.TRACE:
            return Fact(Matter.STRUCK, said.where, trace=said.trace)
    return None
