"""The story of what really happened, a night to a page."""

from bot.screens import news
from bot.screens.buttons import page_buttons
from bot.screens.custom_id import Action, CustomId
from bot.screens.ending import own_result, summary
from bot.screens.narration import Narrator, narrate
from bot.screens.screen import Box, Colour, Private, fitted, lines, paragraphs
from bot.screens.village_picture import story_picture
from bot.screens.wording import Wording
from bot.tables.state import TableState
from data.kinds import Language
from engine.chronicle import Entries, events_of
from engine.events import Counted, Dawn
from engine.story.hindsight import Hindsight
from engine.story.past import village_at_dawn
from engine.story.secrets import secrets_of
from engine.view import Village


def story(state: TableState, truth: Hindsight, language: Language, page: int, reader: int = 0) -> Private:
    """Page 0 is the summary, and each later page a night with its day. A player also reads their result."""
    last = len(events_of(truth.village.news, Dawn))
    page = min(page, last)
    here = CustomId(Action.STORY, state.id, truth.village.serial)

    def draw(width: int) -> Private:
        wording = Wording([language], state, width)
        buttons = page_buttons(here, page, range(last + 1), wording)
        boxes = (
            chapter(truth.village, truth.entries, page, Narrator(wording, truth.roles))
            if page
            else [summary(state, truth, wording)]
        )
        return Private(
            own_result(truth, reader, wording) if reader else "",
            boxes=boxes,
            rows=[buttons] if buttons else [],
        )

    return fitted(draw)


def chapter(village: Village, chronicle: Entries, night: int, wording: Wording) -> list[Box]:
    """One night as it really happened, with its picture, and the count of its day."""
    entries = [entry for entry in chronicle if entry.night == night]
    [dawn] = events_of(entries, Dawn)
    secrets = secrets_of(entries)
    living = village_at_dawn(village, night).living
    picture = story_picture(village.seats, living, dawn, [entry.event for entry in entries], wording)
    text = lines(
        wording.say("story-wanted", seats=dawn.wanted) if dawn.wanted else None,
        *(narrate("story", entry, wording) for entry in secrets),
    )
    title = f"🌙 {wording.label('board-title', phase='night', night=night)} · {wording.badge(dawn.weather)}"
    boxes = [Box(text or wording.say("story-still"), title, Colour.NIGHT, picture)]
    if counts := events_of(entries, Counted):
        boxes.append(
            Box(paragraphs(*(news.result(count, village, wording) for count in counts)), colour=Colour.VOTE)
        )
    return boxes
