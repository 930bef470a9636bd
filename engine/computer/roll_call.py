"""What a computer tells of its night: at the roll call (D5), and for the rest of the day.

Red tells the truth. Black makes up a night that a red player could have had, and talks from that.
"""

from random import Random
from typing import NamedTuple

from data.kinds import Verb
from engine.computer.beliefs import Mind
from engine.computer.public_knowledge import has_skill
from engine.day.clashes import clashes_among
from engine.day.events import Story
from engine.day.stories import true_story
from engine.forms.roll_call import possible_sightings
from engine.moves import Detail
from engine.story.own_night import own_night

# Shares that make black's stories as varied as red's.
ADMITS_A_WALK, ADMITS_A_DEATH = 0.6, 0.3
WATCHED = 0.7
FRAMES = 0.3
CORNERED = 0.5
DISTURBED = 0.1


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
    """Owns up to a walk that the rain shows, and often to another, since it may have been seen."""
    view, today = mind.view, mind.today
    night = own_night(view, view.village.night)
    assert night
    if night.doors:
        harmless = set(night.doors).isdisjoint(today.died)
        if today.rain or mind.sometimes(ADMITS_A_WALK if harmless else ADMITS_A_DEATH):
            story = Story(truth.seat, night.doors[:1])  # I7: a second stop would name the Clown.
            return truth if today.rain and clashes_among(view.village, [story]) else story
    if today.fog or not mind.sometimes(WATCHED):
        return Story(truth.seat)
    if not night.doors:
        return (
            truth if all(walker not in view.teammates for walker, _ in truth.sightings) else Story(truth.seat)
        )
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
    safe = [seen for seen in possible if seen.walker in today.died]  # The dead deny nothing.
    if safe and mind.sometimes(1 / 2):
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
    met = {seat: out for seat, out in met.items() if seat not in mind.view.teammates}
    return Account(story, met, {} if today.rain or mind.stand_in else false_findings(mind, chance), disturbed)


def false_findings(mind: Mind, chance: Random) -> dict[int, bool]:
    """Black plays the Detective once it has claimed to be, or when a witness has left it nothing to lose."""
    me, today = mind.me, mind.today
    at_home = [
        story.seat for story in today.stories.values() if not story.stops and story.seat in mind.others
    ]
    if not (marks := [seat for seat in at_home if seat not in mind.view.teammates]):
        return {}
    mark, frames = chance.choice(marks), chance.random() < FRAMES
    seen = any(walker == me.seat for story in today.stories.values() for walker, _ in story.sightings)
    is_cornered = seen and me.seat in today.alibis and not today.alibis[me.seat].out
    if has_skill(me.claim, Verb.EXAMINE):
        return {mark: frames or is_cornered}
    return (
        {mark: True}
        if is_cornered and not me.claim and mind.public.detective and chance.random() < CORNERED
        else {}
    )
