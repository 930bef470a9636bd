"""The tips of a practice game: what to do next, and one thing worth knowing when it matters."""

from bot.screens.screen import lines
from bot.screens.wording import Wording
from engine.day.clashes import clashes_among
from engine.day.events import Story
from engine.day.stories import todays_reading
from engine.night.seen_next_door import overlooked_houses
from engine.state import BALLOTS, Phase
from engine.view import View


def practice_tip(view: View, wording: Wording) -> str:
    """What a lone player should do next."""
    me, phase = view.me, view.village.phase
    if not me.alive:
        return f"💡 {wording.say('panel-tip-dead', passed_on=me.passed_on)}"
    if phase is Phase.DAY:
        return f"💡 {day_tip(view, wording)}"
    if phase in BALLOTS:
        return f"💡 {wording.say('panel-tip-vote')}"
    step = "trapped" if me.trapped else "ordered" if me.order else me.side
    is_choosing = phase is Phase.NIGHT and not (me.trapped or me.order)
    has_room = not (view.team_orders and view.village.night == 1)
    return lines(
        f"💡 {wording.say('panel-tip', phase=phase, step=step)}",
        lesson(view, wording) if is_choosing and has_room else None,
    )


def lesson(view: View, wording: Wording) -> str:
    """The window first, and every other night the call on an earlier house, if there is one."""
    me, village = view.me, view.village
    if me.is_black:
        return wording.say("tip-watched")
    earlier = [seat for seat in view.others if seat < me.seat]
    if earlier and village.night % 2 == 0:
        return wording.say("tip-earlier-house", seat=earlier[-1])
    return wording.say("tip-window", seats=overlooked_houses(me.seat, len(village.setup)))


def day_tip(view: View, wording: Wording) -> str:
    """How to answer the roll call, and then how to read it."""
    if (reading := todays_reading(view.village)) is None:
        is_tracked = clashes_among(view.village, [Story(view.me.seat)])
        return wording.say("tip-roll-call", side="tracked" if is_tracked else view.me.side)
    is_marked = any(clash.seat == view.me.seat for clash in reading.clashes)
    return wording.say("tip-reading", marks="mine" if is_marked else "some" if reading.clashes else "none")
