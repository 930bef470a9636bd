"""What a computer tells of its night: at the roll call (D5), and for the rest of the day.

Red tells the truth. Black makes up a night that a red player could have had, and talks from that.
"""

from random import Random
from typing import NamedTuple

from engine.computer import habits
from engine.computer.beliefs import Mind
from engine.day.clashes import clashes_among
from engine.day.events import Story
from engine.day.stories import true_story
from engine.forms.roll_call import possible_sightings
from engine.moves import Detail
from engine.story.own_night import own_night

# How much black wants to tell each story, beside 1 for a blind night at home.
A_WALK = 0.35  # And that again for each window on the door, and if a defence there knows of a caller.
A_FATAL_WALK = 0.05
AT_A_TEAMMATES = 3.0
BLIND_TO_A_DEATH = 0.2
FRAME = 1.0
SEEN_DEAD = 0.3  # The dead deny nothing.

# How often black adds to its story.
DISTURBED = 0.08
POSES = 0.3  # It vouches for somebody as only the Detective could.
CORNERED = 0.5  # Caught by a witness, it claims to be the Detective.
FINDS_OUT = 0.3  # As a false Detective, it finds somebody out.


class Account(NamedTuple):
    """My night as the village hears of it. Each table holds a seat, and whether it was out."""

    story: Story
    met: dict[int, bool]  # At the door that I went to.
    findings: dict[int, bool]  # The Detective's.
    disturbed: bool


def story_to_tell(mind: Mind) -> Story:
    """The truth, or for black a cover story."""
    story = true_story(mind.view)
    return cover_story(mind, story) if mind.me.is_black and story.seat in mind.today.woke else story


def cover_story(mind: Mind, truth: Story) -> Story:
    """One of the nights that I could have had as red. After rain it has the walk that all can see."""
    view, today, me = mind.view, mind.today, truth.seat
    night = own_night(view, view.village.night)
    assert night
    if not night.doors:
        tells_on_crew = any(walker in view.teammates for walker, _ in truth.sightings)
        return Story(me) if tells_on_crew else habits.draw(mind, {Story(me): 1, truth: 2})
    walk = Story(me, night.doors[:1])  # I7: a second stop would name the Clown.
    if today.rain:
        return truth if clashes_among(view.village, [walk]) else walk
    door = night.doors[0]
    if today.fog:
        return habits.draw(mind, {Story(me): 1, walk: A_FATAL_WALK if door in today.died else A_WALK})
    exposure = 1 + mind.windows(mind.others)[door] + (door in mind.notes.barred)
    stories = {Story(me): 1, walk: exposure * (A_FATAL_WALK if door in today.died else A_WALK)}
    # N6: red calls on earlier houses, and a teammate there denies nothing.
    hosts = [seat for seat in mind.others if seat in view.teammates and seat < me]
    stories |= {Story(me, (seat,)): AT_A_TEAMMATES / len(hosts) for seat in hosts}
    return habits.draw(mind, stories | views_from_home(mind))


def views_from_home(mind: Mind) -> dict[Story, float]:
    """What I could say that my window showed: nobody, one of the dead, or a scapegoat at a death."""
    me, died = mind.me.seat, mind.today.died
    possible = possible_sightings(mind.view.village, me)
    fatal = [seen for seen in possible if seen.house in died and seen.walker in mind.others]
    stories = {Story(me, saw_nobody=True): BLIND_TO_A_DEATH if fatal else 1.0}
    if fatal:
        scapegoat = mind.pick(
            {seen.walker for seen in fatal}, lambda seat: mind.heat(seat) - mind.black[seat], 0.3
        )
        stories[Story(me, sightings=(next(seen for seen in fatal if seen.walker == scapegoat),))] = FRAME
    if safe := [seen for seen in possible if seen.walker in died and seen.house in mind.today.woke]:
        stories[Story(me, sightings=(mind.chance.choice(safe),))] = SEEN_DEAD
    return stories


def account_of(mind: Mind) -> Account:
    """A stand-in leaves out what only its person's role could know."""
    me, today, notes = mind.me, mind.today, mind.notes
    story = today.stories.get(me.seat) or story_to_tell(mind)
    met = {seat: out for seat, out in notes.met.items() if seat in story.stops and seat in mind.others}
    if not me.is_black:
        outings = (found for found in notes.found if found.detail is Detail.OUTING and not mind.stand_in)
        findings = {found.house: found.outing for found in outings if found.house in mind.others}
        return Account(story, met, findings, notes.disturbed and not story.stops)
    chance = Random(mind.luck + 1)  # Its own stream, so that the account is the same all day.
    disturbed = me.seat in today.woke and not (story.stops or today.rain) and chance.random() < DISTURBED
    for mate in set(story.stops).intersection(mind.view.teammates, mind.others):
        met[mate] = mate in today.alibis and today.alibis[mate].out
    return Account(story, met, {} if today.rain or mind.stand_in else false_findings(mind, chance), disturbed)


def false_findings(mind: Mind, chance: Random) -> dict[int, bool]:
    """Black plays the Detective now and then: openly if it has claimed to be, or has nothing to lose."""
    me, today, crew, detective = mind.me, mind.today, mind.view.teammates, mind.public.detective
    at_home = [seat for seat, story in today.stories.items() if not story.stops and seat in mind.others]
    if not detective or not (marks := [seat for seat in at_home if seat not in crew]):
        return {}
    mark, lot = chance.choice(marks), chance.random()
    seen = any(walker == me.seat for story in today.stories.values() for walker, _ in story.sightings)
    is_cornered = seen and me.seat in today.alibis and not today.alibis[me.seat].out
    if me.claim is detective:
        return {mark: lot < FINDS_OUT or is_cornered}
    if me.claim or detective in map(mind.public.roles.get, crew):
        return {}
    if is_cornered:
        return {mark: True} if lot < CORNERED else {}
    return {next((seat for seat in at_home if seat in crew), mark): False} if lot < POSES else {}
