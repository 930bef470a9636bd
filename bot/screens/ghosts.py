"""What a ghost who has passed on is shown (S8): every role, and the story of each night that has ended."""

from bot.screens.buttons import back_button, page_buttons
from bot.screens.custom_id import Action, CustomId
from bot.screens.ending import cast
from bot.screens.narration import Narrator
from bot.screens.screen import Box, Private, fitted, lines, paragraphs
from bot.screens.story import chapter
from bot.screens.wording import Wording
from bot.tables.state import TableState
from data.kinds import Language
from engine.story.past import dawns
from engine.view import View


def ghost_briefing(view: View, wording: Wording) -> str:
    """The cast, and what really happened last night."""
    assert view.beyond
    last_night = night_of(view, dawns(view.village), wording)[0]
    return paragraphs(
        wording.say("ghost-watching"),
        cast(view.beyond.roles, view.village, wording),
        lines(f"**{last_night.title}**", last_night.text),
    )


def night_of(view: View, night: int, wording: Wording) -> list[Box]:
    """One night as it really happened, from what this ghost may know."""
    assert view.beyond
    chronicle = (*view.village.news, *view.beyond.story)
    return chapter(view.village, chronicle, night, Narrator(wording, view.beyond.roles))


def story_so_far(state: TableState, view: View, language: Language, night: int | None) -> Private:
    """One night with its picture: the latest, unless another is asked for."""
    last = dawns(view.village)
    shown, here = min(night or last, last), CustomId(Action.PANEL, state.id, view.village.serial)

    def draw(width: int) -> Private:
        wording = Wording([language], state, width)
        turns = page_buttons(here.to(Action.BEYOND), shown, range(1, last + 1), wording)
        return Private(boxes=night_of(view, shown, wording), rows=[[back_button(here, wording), *turns]])

    return fitted(draw)
