"""What stands out in a finished game: its achievements and its highlights."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto

from data.kinds import Item, Verb
from engine.chronicle import Entry
from engine.events import Bled, Blow, Controlled, Counted, Dawn, Door, Outcome, Revived, Verdict, Walked
from engine.roles.arsonist import Fire
from engine.roles.broker import LiePlanted, LieTold
from engine.roles.medium import Foresaw, Omen
from engine.roles.merchant import Betrayed
from engine.story.hindsight import Hindsight

HIGHLIGHTS = 3


class Achievement(StrEnum):
    BULLET_CUTTER = auto()
    MIRACLE_WORKER = auto()
    SHARPSHOOTER = auto()
    DOUBLE_CHOP = auto()
    INFERNO = auto()
    PUPPETEER = auto()
    FORESIGHT = auto()
    SILVER_TONGUE = auto()
    LOOKING_GLASS = auto()
    BOUGHT_OFF = auto()
    LAST_LANTERN = auto()
    WISE_GHOST = auto()


def achievements(truth: Hindsight) -> Iterator[tuple[int, Achievement]]:
    """Each with the seat that earned it."""
    kills: Counter[tuple[int, int]] = Counter()
    masters: dict[tuple[int, int], int] = {}
    forewarned: list[int] = []
    broker = 0
    for _, night, audience, event in truth.entries:
        match event:
            case Blow(outcome=Outcome.PARRIED):
                yield event.target, Achievement.BULLET_CUTTER
            case Blow(outcome=Outcome.KILLED):
                kills[night, event.seat] += 1
                if kills[night, event.seat] == 2:
                    yield event.seat, Achievement.DOUBLE_CHOP
                if master := masters.get((night, event.seat)):
                    yield master, Achievement.PUPPETEER
                against_black = truth.is_black(event.target) and not truth.is_black(event.seat)
                if event.item is Item.PISTOL and against_black:
                    yield event.seat, Achievement.SHARPSHOOTER
            case Controlled(verb=Verb.PUPPET, obeyed=True):
                masters[night, event.target] = event.seat
            case Revived() if event.seat in truth.ending.winners:
                yield event.seat, Achievement.MIRACLE_WORKER
            case Fire() if len(event.victims) > 1:
                yield event.seat, Achievement.INFERNO
            case Walked(door=Door.MIRROR) if truth.is_black(event.seat):
                yield event.house, Achievement.LOOKING_GLASS
            case Foresaw(omen=Omen.YES) if event.target == audience:
                forewarned.append(audience)
            case Dawn():
                yield from ((seat, Achievement.FORESIGHT) for seat in forewarned if seat not in event.died)
                forewarned = []
            case LiePlanted():
                broker = event.seat
            case LieTold():
                yield broker, Achievement.SILVER_TONGUE
            case Counted(verdict=Verdict.PARDONED):
                yield event.seats[0], Achievement.BOUGHT_OFF
    if len(living := truth.village.living) == 1 and living[0] in truth.ending.winners:
        yield living[0], Achievement.LAST_LANTERN
    yield from ((seat, Achievement.WISE_GHOST) for seat in truth.best_guessers)


def drama(truth: Hindsight, entry: Entry) -> int:
    """How much an event deserves to be a highlight. 0 is not at all."""
    match event := entry.event:
        case Blow(outcome=Outcome.PARRIED) | Betrayed() | Revived() | Counted(verdict=Verdict.PARDONED):
            return 8
        case Counted(verdict=Verdict.EXILED):
            return 4 if truth.is_black(event.seats[0]) else 2
        case Fire():
            return 4 + 2 * len(event.victims)
        case Blow(outcome=Outcome.KILLED) if truth.is_black(event.seat) == truth.is_black(event.target):
            return 7
        case Blow(outcome=Outcome.KILLED):
            return 6 if truth.is_black(event.target) else 3
        case Walked(door=Door.MIRROR) | Controlled(verb=Verb.PUPPET, obeyed=True):
            return 5
        case Bled() | Blow(outcome=Outcome.ABSORBED | Outcome.WOUNDED):
            return 2
        case Blow() | Walked(door=Door.LOCKED):
            return 1
    return 0


def highlights(truth: Hindsight) -> list[Entry]:
    """The most dramatic moments, in the order in which they happened. More of the same counts for less."""
    scores: dict[int, float] = {}
    seen: Counter[tuple[type, int]] = Counter()
    for place, entry in enumerate(truth.entries):
        if score := drama(truth, entry):
            seen[type(entry.event), score] += 1
            scores[place] = score / seen[type(entry.event), score]
    return [truth.entries[place] for place in sorted(sorted(scores, key=lambda p: -scores[p])[:HIGHLIGHTS])]
