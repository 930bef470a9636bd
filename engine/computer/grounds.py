"""A computer's reasons for a suspicion. Each cites the news, or the night that it has told of."""

from collections.abc import Iterator

from engine.computer.beliefs import Mind
from engine.computer.night_facts import alibi_in
from engine.computer.roll_call import Account
from engine.moves import Grounds, Saying, Statement

VAGUE = (Grounds.HUNCH, Grounds.ELIMINATION, Grounds.AGREED)
CHORUS = 2  # After so many accusers, a reason is not given again.
BLUFFS = 0.2  # How often black finds a hole in a story that has none.


def accusation(mind: Mind, account: Account, seat: int, *, in_reply: bool = False) -> Statement:
    """The best reason. Unprompted, it is one not yet given today, or computers would sound like a choir."""
    if in_reply and is_slander(mind, account, seat):
        return Statement(Saying.SUSPECT, seat, grounds=Grounds.SLANDER)
    heard = [] if in_reply else [line.statement for line in mind.today.lines]
    reasons = [
        Statement(Saying.SUSPECT, seat, where, grounds=why) for why, where in cite(mind, account, seat)
    ]
    if fresh := [reason for reason in reasons if reason not in heard]:
        return fresh[0]
    accusers = mind.accusers(seat) - (mind.today.accused.get(mind.me.seat) == seat)
    if reasons and accusers < CHORUS:
        return reasons[0]
    # Drawn by lot. Black has less to go on than red, and how sure it sounded would give it away.
    return Statement(Saying.SUSPECT, seat, grounds=mind.chance.choice(VAGUE[: 2 + (accusers > 0)]))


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
        yield Grounds.FOOTPRINTS, 0
        yield from ((Grounds.DOORSTEP, door) for door in fatal)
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
    if says_home and mind.me.is_black and mind.sometimes(BLUFFS):
        yield Grounds.LIED, 0
