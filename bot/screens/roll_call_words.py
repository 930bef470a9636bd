"""An answer to the roll call, and the marks on it, in a few words."""

from collections.abc import Iterable

from bot.screens.wording import Wording
from engine.day.events import Against, Clash, Story
from engine.night.seen_next_door import overlooked_houses


def story_words(story: Story, size: int, wording: Wording) -> str:
    """The alibi and the sightings. There is one phrasing, so that only the facts set stories apart."""
    parts = [wording.label("roll-alibi", house=story.stops)]
    parts += [wording.label("roll-sighting", seat=walker, house=house) for walker, house in story.sightings]
    if story.saw_nobody:
        parts.append(wording.label("roll-saw-nobody", doors=overlooked_houses(story.seat, size)))
    return " · ".join(parts)


def clash_words(clashes: Iterable[Clash], wording: Wording) -> list[str]:
    """The marks on one story: one for each kind of thing that speaks against it."""
    others: dict[Against, list[int]] = {}
    for clash in clashes:
        others.setdefault(clash.against, []).append(clash.other)
    return [f"⚡ {wording.label('roll-clash', against=kind, seats=seats)}" for kind, seats in others.items()]
