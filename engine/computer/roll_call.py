"""What a computer tells of its night: at the roll call (D5), and for the rest of the day.

Red tells the truth. Black makes up a night that a red player could have had, and talks from that.
"""

from random import Random
from typing import NamedTuple

from data.kinds import Verb, Weather
from engine.computer.beliefs import Mind
from engine.computer.public_knowledge import has_skill
from engine.day.events import Story
from engine.day.stories import this_dawn, true_story
from engine.forms.roll_call import possible_sightings
from engine.moves import Detail
from engine.story.own_night import own_night

# Shares that make black's stories as varied as red's.
ADMITS_A_WALK = 0.6
WATCHED = 0.45
FRAMES = 0.25
DISTURBED = 0.3


class Account(NamedTuple):
    """My night as the village hears of it. Each table holds a seat, and whether it was out."""

    story: Story
    met: dict[int, bool]  # At the door that I went to.
    findings: dict[int, bool]  # The Detective's.
    disturbed: bool


def story_to_tell(mind: Mind) -> Story:
    story = true_story(mind.view)
    return cover_story(mind, story) if mind.me.is_black and story.seat in mind.today.woke else story


def cover_story(mind: Mind, truth: Story) -> Story:
    """Owns up to a walk that the rain shows, and often to one that led to no death: it may have been seen."""
    view, today = mind.view, mind.today
    night = own_night(view, view.village.night)
    assert night
    if night.doors:
        harmless = set(night.doors).isdisjoint(today.died)
        if today.rain or (harmless and mind.sometimes(ADMITS_A_WALK)):
            return Story(truth.seat, night.doors[:1])
    elif today.rain or all(walker not in view.teammates for walker, _ in truth.sightings):
        return truth
    if this_dawn(view.village).weather is Weather.FOG or not mind.sometimes(WATCHED):
        return Story(truth.seat)
    possible = [
        seen
        for seen in possible_sightings(view.village, truth.seat)
        if seen.house in today.woke or seen.house in today.died
    ]
    fatal = [seen for seen in possible if seen.house in today.died and seen.walker in mind.others]
    if fatal and mind.sometimes(FRAMES):
        scapegoat = mind.pick(
            {seen.walker for seen in fatal}, lambda seat: mind.heat(seat) - mind.black[seat], 0.3
        )
        return Story(truth.seat, sightings=(next(seen for seen in fatal if seen.walker == scapegoat),))
    if safe := [seen for seen in possible if seen.walker in today.died]:  # The dead deny nothing.
        return Story(truth.seat, sightings=(mind.chance.choice(safe),))
    return Story(truth.seat, saw_nobody=not fatal)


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
    disturbed = not (story.stops or today.rain) and chance.random() < DISTURBED
    findings = {}
    homebodies = [seat for seat in mind.others if seat in today.alibis and not today.alibis[seat].out]
    if has_skill(me.claim, Verb.EXAMINE) and homebodies and not (today.rain or mind.stand_in):
        seat = chance.choice(homebodies)
        findings[seat] = mind.black[seat] < 0.3 and chance.random() < FRAMES
    return Account(
        story,
        {seat: out for seat, out in met.items() if seat not in mind.view.teammates},
        findings,
        disturbed,
    )
