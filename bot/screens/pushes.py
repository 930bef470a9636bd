"""Private messages that no click asked for, and what any private screen carries besides its own content."""

from dataclasses import replace
from math import ceil

from bot.screens import news
from bot.screens.panel import panel
from bot.screens.roll_call import reading_boxes
from bot.screens.screen import Box, LinkButton, Private, lines
from bot.screens.time_span import duration
from bot.screens.wording import Wording
from bot.tables.outbox import Push, PushKind
from bot.tables.state import TableState
from engine.view import View, Village

PHASES_RETOLD = 4


def pushed_panel(state: TableState, view: View, push: Push, wording: Wording, now: float) -> Private:
    """A player's panel, under the reason for sending it. In a slow game it also tells what they missed."""
    left = duration(max(ceil((state.timer.deadline or now) - now), 1), wording)
    note = "" if push.kind is PushKind.PANEL else wording.say("panel-errand", errand=push.kind, left=left)
    note = lines(note, wording.say("reach-previews") if view.village.serial == 1 else None)
    screen = panel(state, view, wording.languages[0], note=note)
    missed = (
        missed_news(view.village, state.roster[push.seat].seen, wording) if state.settings.is_slow else []
    )
    with_news = (replace(screen, boxes=[*missed[skipped:], *screen.boxes]) for skipped in range(len(missed)))
    return next((each for each in with_news if each.fits and len(each.boxes) <= 10), screen)


def missed_news(village: Village, seen: int, wording: Wording) -> list[Box]:
    """What the village was told since the phase `seen`, oldest first and without pictures.

    That phase's own roll call is retold too, since it is mostly read hours after one has answered it.
    """
    missed: list[Box] = []
    for serial in range(max(seen, village.serial - PHASES_RETOLD + 1), village.serial + 1):
        told = tuple(entry for entry in village.news if entry.serial == serial)
        boxes = news.boxes(village, told, wording) if told and serial > seen else []
        missed += [*boxes[:1], *reading_boxes(village, told, wording, wording), *boxes[1:]]
    return [box._replace(picture=None) for box in missed]


def with_dms_closed(screen: Private, wording: Wording) -> Private:
    """A screen that should have come by DM, with the warning that nothing can fetch its reader back."""
    return replace(screen, text=lines(screen.text, wording.say("reach-dms-closed")))


def with_way_back(screen: Private, state: TableState, wording: Wording) -> Private:
    """A screen for a DM, with a button that leads to its village's channel."""
    if state.guild is None:
        return screen
    url = f"https://discord.com/channels/{state.guild}/{state.channel}"
    return replace(screen, way_back=LinkButton(url, wording.label("reach-way-back")))
