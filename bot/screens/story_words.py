"""An answer to the roll call, and the marks on it, in a few words."""

from collections.abc import Iterable

from bot.screens.wording import Wording
from engine.day.events import Against, Clash, Story


def story_words(story: Story, wording: Wording) -> str:
    """The alibi and the sightings. There is one phrasing, so that only the facts set stories apart."""
    parts = [wording.label("roll-alibi", house=story.stops)]
    parts += [wording.label("roll-sighting", seat=walker, house=house) for walker, house in story.sightings]
    return " · ".join([*parts, *[wording.label("roll-saw-nobody")] * story.saw_nobody])


def clash_words(clashes: Iterable[Clash], wording: Wording) -> list[str]:
    """The marks on one story: one for each kind of thing that speaks against it."""
    others: dict[Against, list[int]] = {}
    for clash in clashes:
        others.setdefault(clash.against, []).append(clash.other)
    return [f"⚡ {wording.label('roll-clash', against=kind, seats=seats)}" for kind, seats in others.items()]
