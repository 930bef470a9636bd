"""What the village picture shows at dawn and in the story, and its alt text."""

from collections.abc import Sequence

from bot.picture.scene import Arrow, Ending, House, Scene, Standing
from bot.screens.screen import Picture
from bot.screens.wording import Wording
from engine.events import Blow, Dawn, Door, Event, Outcome, Walked
from engine.roles.arsonist import Fire
from engine.view import Village

DOORS = {Door.OPEN: Ending.ENTERED, Door.LOCKED: Ending.LOCKED_OUT, Door.MIRROR: Ending.TRAPPED}


def dawn_picture(village: Village, dawn: Dawn, wording: Wording) -> Picture:
    arrows = [Arrow(start, end) for start, end in dawn.footprints]
    return picture(village.seats, village.living, dawn, arrows, wording, night=False)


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
    if isinstance(event, Fire):
        return Ending.BURNED
    return {Outcome.KILLED: Ending.KILLED, Outcome.NOBODY: Ending.ENTERED}.get(event.outcome, Ending.STRUCK)


def picture(
    seats: range, living: Sequence[int], dawn: Dawn, arrows: list[Arrow], wording: Wording, *, night: bool
) -> Picture:
    def house(seat: int) -> House:
        standing = Standing.ALIVE if seat in living else Standing.DEAD
        if seat in dawn.died + dawn.returned:
            standing = Standing.JUST_DIED if seat in dawn.died else Standing.RETURNED
        computer = wording.state is not None and wording.state.roster[seat].person is None
        return House(seat, standing, computer=computer, wanted=seat in dawn.wanted)

    graves = [seat for seat in seats if seat not in living]
    walks = [f"{arrow.start}→{arrow.end}" for arrow in arrows]
    alt = wording.say("news-picture", houses=len(seats), weather=dawn.weather, graves=graves, walks=walks)
    return Picture(Scene(dawn.weather, tuple(map(house, seats)), tuple(arrows), night), alt)
