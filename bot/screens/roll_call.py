"""The post that reads out a roll call: a line for each living player, and the stories as a picture."""

from bot.screens import news, phase_post
from bot.screens.roll_call_words import clash_words, story_words
from bot.screens.screen import NAME_WIDTHS, Box, Colour, Public, lines, paragraphs
from bot.screens.village_picture import roll_call_picture
from bot.screens.wording import Wording
from bot.tables.outbox import Notice
from bot.tables.state import TableState
from engine.chronicle import Entries, events_of, since
from engine.day.stories import Reading, reading_in
from engine.events import Dawn
from engine.view import Village


def that_day(village: Village, notice: Notice) -> Entries:
    """The news of the day whose roll call this notice reads, and nothing of a later phase."""
    serial = village.news[notice.news[0]].serial
    return tuple(entry for entry in since(village.news, serial) if entry.serial == serial)


def reading_post(state: TableState, village: Village, notice: Notice) -> Public:
    """The reading with its late answers, and what the computers said to it. It carries its day's live part.

    Where room is short, a story names others by number alone, then the names grow shorter, and at last
    the computers' lines are given in one language.
    """
    day, languages = that_day(village, notice), state.settings.languages
    reading, [dawn], serial = reading_in(day), events_of(day, Dawn), day[0].serial
    assert reading
    live = (
        phase_post.live_part(state, village)
        if serial == village.serial
        else phase_post.retired(state, serial)
    )
    picture = roll_call_picture(village.seats, dawn, reading, Wording.of_table(state))

    def draw(width: int, *, by_number: bool = False, talk_in: int | None = None) -> Public:
        boxes = []
        for language in languages:
            wording = Wording([language], state, width)
            boxes += reading_boxes(village, day, wording, Wording([language]) if by_number else wording)
        boxes[-1] = boxes[-1]._replace(picture=picture)
        said = news.talk(
            village.news[slice(*notice.news)], village.claims, Wording(languages[:talk_in], state, width)
        )
        return Public(live.text, [*boxes, *[Box(said)] * bool(said)], live.rows)

    for width in NAME_WIDTHS:
        for by_number in (False, True):
            if (screen := draw(width, by_number=by_number)).fits:
                return screen
    return draw(NAME_WIDTHS[-1], by_number=True, talk_in=1)


def reading_boxes(village: Village, day: Entries, wording: Wording, within_a_story: Wording) -> list[Box]:
    """The roll call among one phase's news, if there is one."""
    if not (reading := reading_in(day)):
        return []
    text = stories(reading, len(village.seats), wording, within_a_story)
    return [Box(text, f"📣 {wording.label('roll-title', night=day[0].night)}", Colour.DAY)]


def stories(reading: Reading, size: int, wording: Wording, within_a_story: Wording) -> str:
    """Everybody's line in one language, and what ⚡ means if there is one."""
    told = []
    for seat in sorted((*reading.stories, *reading.silent)):
        story = reading.stories.get(seat)
        words = story_words(story, size, within_a_story) if story else f"*{wording.label('roll-silent')}*"
        late = f" 🕐 *{wording.label('roll-late')}*" * (seat in reading.late)
        marks = clash_words((clash for clash in reading.clashes if clash.seat == seat), within_a_story)
        told.append(" ".join([f"**{wording.name(seat)}** {words}{late}", *(f"**{mark}**" for mark in marks)]))
    return paragraphs(lines(*told), wording.say("roll-legend") if reading.clashes else None)
