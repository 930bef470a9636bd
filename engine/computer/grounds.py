"""A computer's reasons for a suspicion. Each cites the news, or the night that it has told of."""

from collections.abc import Iterator

from engine.computer.beliefs import Mind
from engine.computer.night_facts import alibi_in
from engine.computer.roll_call import Account
from engine.moves import Grounds, Saying, Statement

FEW = 3  # With no more others alive, a suspect can be found by elimination.


def accusation(mind: Mind, account: Account, seat: int) -> Statement:
    """The best reason that I have, for a reply."""
    if is_slander(mind, account, seat):
        return Statement(Saying.SUSPECT, seat, grounds=Grounds.SLANDER)
    return next(iter(reasons(mind, account, seat)), hunch(mind, seat))


def reasons(mind: Mind, account: Account, seat: int) -> list[Statement]:
    """An accusation for each fact that stands against this seat, the most telling first."""
    facts = dict.fromkeys(cite(mind, account, seat))
    return [Statement(Saying.SUSPECT, seat, where, grounds=why) for why, where in facts]


def hunch(mind: Mind, seat: int) -> Statement:
    """An accusation that cites nothing. How sure it sounds goes by public facts, or it would be a tell."""
    if any(accused == seat and speaker != mind.me.seat for speaker, accused in mind.today.accused.items()):
        return Statement(Saying.SUSPECT, seat, grounds=Grounds.AGREED)
    grounds = Grounds.ELIMINATION if len(mind.others) <= FEW else Grounds.HUNCH
    return Statement(Saying.SUSPECT, seat, grounds=grounds)


def is_slander(mind: Mind, account: Account, seat: int) -> bool:
    """Whether this seat has spoken against my alibi."""
    mine = alibi_in(account.story)
    return any(said.speaker == seat and said.contradicts(mine) for said in mind.today.about[mine.who])


def cite(mind: Mind, account: Account, seat: int) -> Iterator[tuple[Grounds, int]]:
    """All that stands against this seat, the most telling first, each with the house that it names."""
    me, today, public = mind.me.seat, mind.today, mind.public
    alibi = today.alibis.get(seat)
    says_home = alibi is not None and not alibi.out
    role = public.roles.get(seat)
    if role and public.setup.count(role) == 1 and public.claimants(role, but=seat):
        yield Grounds.CLAIM, 0
    if is_slander(mind, account, seat):
        yield Grounds.LIED, 0
    if today.rain and today.rain.out[seat]:
        fatal = [door for door in today.rain.stops[seat] if door in today.died]
        yield from ((Grounds.DOORSTEP, door) for door in fatal)
        yield Grounds.FOOTPRINTS, 0
    yield from ((Grounds.WITNESSED, house) for walker, house in account.story.sightings if walker == seat)
    if account.met.get(seat):
        yield Grounds.AWAY, 0
    for said in today.about[seat]:
        if said.where and said.speaker not in (me, seat) and not (alibi and alibi.where == said.where):
            yield Grounds.SEEN, said.where
    if alibi and alibi.where in today.died:
        yield Grounds.DOORSTEP, alibi.where
    if mark := public.marks.get(seat):
        yield mark, 0
    if today.is_read and not alibi and seat in today.woke:
        yield Grounds.SILENT, 0
    if account.disturbed and says_home and all(each.where != me for each in today.reports):
        yield Grounds.DOOR, 0
    if alibi and alibi.out:
        yield Grounds.OUTING, 0
    ballots = public.days[mind.view.village.night - 1].ballots
    if any(voter == seat and (target == me or target in today.died) for voter, target in ballots):
        yield Grounds.BALLOT, 0
