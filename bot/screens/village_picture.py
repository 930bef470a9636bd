"""What the village picture shows at dawn, at the roll call and in the story, and its alt text."""

from collections.abc import Sequence
from dataclasses import replace

from bot.picture.scene import Arrow, Ending, House, Scene, Standing
from bot.screens.screen import Picture, lines
from bot.screens.wording import Wording
from engine.day.clashes import disputed_walks
from engine.day.stories import Reading
from engine.events import Blow, Dawn, Door, Event, Outcome, Walked
from engine.roles.arsonist import Fire
from engine.view import Village

DOORS = {Door.OPEN: Ending.ENTERED, Door.LOCKED: Ending.LOCKED_OUT, Door.MIRROR: Ending.TRAPPED}


def dawn_picture(village: Village, dawn: Dawn, wording: Wording) -> Picture:
    """The village as everybody sees it, with any footprints."""
    arrows = [Arrow(start, end) for start, end in dawn.footprints]
    return picture(village.seats, village.living, dawn, arrows, wording, night=False)


def roll_call_picture(seats: range, dawn: Dawn, reading: Reading, wording: Wording) -> Picture:
    """Every walk that a story tells of, once. Footprints are left out, so that all of it is hearsay."""
    said = {walk for story in reading.stories.values() for walk in story.walks}
    disputed = disputed_walks(reading, dawn, len(seats))
    arrows = [Arrow(*walk, Ending.DISPUTED if walk in disputed else Ending.SAID) for walk in sorted(said)]
    drawn = picture(seats, [*reading.stories, *reading.silent], dawn, [], wording, night=False)
    walks = [f"{arrow.start}→{arrow.end}{'⚡' * (arrow.ending is Ending.DISPUTED)}" for arrow in arrows]
    alt = lines(drawn.alt, wording.say("roll-picture", walks=walks))
    return Picture(replace(drawn.scene, arrows=tuple(arrows)), alt)


def story_picture(
    seats: range, living: Sequence[int], dawn: Dawn, events: list[Event], wording: Wording
) -> Picture:
    """Every walk, marked with how it ended. A blow with no walk before it was shot from home."""
    arrows: dict[tuple[int, int], Arrow] = {}
    for event in events:
        if isinstance(event, Walked):
            ending = Ending.GUARDED if event.on_guard else DOORS[event.door]
            arrows[event.seat, event.house] = Arrow(event.start, event.house, ending)
        elif isinstance(event, Blow | Fire):
            walk = arrows.get((event.seat, event.house))
            arrows[event.seat, event.house] = (
                Arrow(walk.start, walk.end, deed(event))
                if walk
                else Arrow(event.seat, event.house, Ending.SHOT)
            )
    return picture(seats, living, dawn, list(arrows.values()), wording, night=True)


def deed(event: Blow | Fire) -> Ending:
    """How a blow or a fire ends its arrow."""
    if isinstance(event, Fire):
        return Ending.BURNED
    return {Outcome.KILLED: Ending.KILLED, Outcome.NOBODY: Ending.ENTERED}.get(event.outcome, Ending.STRUCK)


def picture(
    seats: range, living: Sequence[int], dawn: Dawn, arrows: list[Arrow], wording: Wording, *, night: bool
) -> Picture:
    """The houses as they stood at this dawn, with these arrows."""

    def house(seat: int) -> House:
        standing = Standing.ALIVE if seat in living else Standing.DEAD
        if seat in dawn.died + dawn.returned:
            standing = Standing.JUST_DIED if seat in dawn.died else Standing.RETURNED
        computer = wording.state is not None and wording.state.roster[seat].person is None
        return House(seat, standing, computer=computer, wanted=seat in dawn.wanted)

    graves = [seat for seat in seats if seat not in living]
    walks = [f"{arrow.start}→{arrow.end}" for arrow in arrows if arrow.ending is not Ending.SHOT]
    shots = [f"{arrow.start}→{arrow.end}" for arrow in arrows if arrow.ending is Ending.SHOT]
    facts = {"weather": dawn.weather, "graves": graves, "walks": walks, "shots": shots, "story": night}
    alt = wording.say("news-picture", houses=len(seats), **facts)
    return Picture(Scene(dawn.weather, tuple(map(house, seats)), tuple(arrows), night), alt)
