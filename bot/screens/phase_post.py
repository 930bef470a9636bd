"""The post of the open phase: a live line with the clock, the news, and the buttons."""

from bot.screens import news
from bot.screens.buttons import (
    help_button,
    house_button,
    more_time_button,
    resume_button,
    spectators_buttons,
)
from bot.screens.custom_id import Action, CustomId
from bot.screens.floor import floor_buttons, floor_lines
from bot.screens.move_menus import ballot_menu
from bot.screens.role_list import role_list
from bot.screens.screen import (
    ROW,
    Box,
    Button,
    Colour,
    Private,
    Public,
    Row,
    Tint,
    dotted,
    fitted,
    lines,
    mentions,
    paragraphs,
    timestamp,
)
from bot.screens.time_span import duration
from bot.screens.wording import Wording
from bot.tables.rules.nudges import notice_given
from bot.tables.rules.pacing import may_ask_for_time, shown_headcount
from bot.tables.rules.playing import takes_done
from bot.tables.rules.presence import calls_everyone
from bot.tables.state import TableState
from data.catalog import VERB_EMOJI
from data.kinds import Verb
from engine.chronicle import since
from engine.day.stories import is_sealed
from engine.state import BALLOTS, Phase
from engine.view import Village

MARKS = {Phase.NIGHT: "🌙", Phase.OMEN: "🌙", Phase.DAY: "☀️", Phase.VOTE: "🗳️", Phase.RUNOFF: "🗳️"}
COLOURS = {Phase.NIGHT: Colour.NIGHT, Phase.OMEN: Colour.NIGHT, Phase.DAY: Colour.DAY}


def title(village: Village, wording: Wording) -> str:
    """Such as "🌙 Night 2"."""
    return f"{MARKS[village.phase]} {wording.label('board-title', phase=village.phase, night=village.night)}"


def colour(village: Village) -> Colour:
    return COLOURS.get(village.phase, Colour.VOTE)


def countdown(state: TableState, village: Village, wording: Wording) -> str | None:
    """When the phase closes. A phone does not tick `<t:…:R>`, so the hour stands beside it."""
    if state.hold.paused or state.hold.blocked:
        return f"⏸️ {wording.label('board-paused')}"
    if (closes_at := state.timer.closes_at) is None:
        return None
    # The omen's post is never edited again, so it gets only what cannot go stale.
    if village.phase is Phase.OMEN:
        return wording.label("reach-dawn-at", time=timestamp(closes_at, "T"))
    hour = timestamp(closes_at, hour_style(state))
    when = wording.label("reach-when", relative=timestamp(closes_at), time=hour)
    return wording.label("board-closes", phase=village.phase, when=when)


def hour_style(state: TableState) -> str:
    """How a time is shown: in a slow game with its date."""
    return "f" if state.settings.is_slow else "T"


def time_left(state: TableState, village: Village, wording: Wording) -> str | None:
    """For a night or a vote: its length, and once the nudges are out the most that can be left."""
    timer = state.timer
    is_moved = timer.hurried or timer.extended or timer.host_extensions or timer.floor
    if is_moved or not timer.closes_at or village.phase in (Phase.DAY, Phase.OMEN):
        return None
    if timer.nudged:
        return wording.label("reach-left", left=duration(notice_given(timer), wording))
    return f"⏱️ {duration(timer.length, wording)}"


def main_post(state: TableState, village: Village) -> Public:
    """The post that opens a phase."""

    def draw(width: int) -> Public:
        wording = Wording.of_table(state, width)
        told = since(village.news[: state.timer.news], village.serial)
        boxes = [*news.boxes(village, told, wording), *opening(state, village, wording)]
        live = live_part(state, village)
        return Public(live.text, boxes, live.rows, pings(state, village))

    return fitted(draw)


def pings(state: TableState, village: Village) -> list[int]:
    """Everyone as the game begins, and later the living whenever they are called. A repost pings nobody."""
    if state.practice or (state.outbox.deletions and state.outbox.live_post is None):
        return []
    if village.serial == 1:
        return [person.id for person in state.roster.people]
    is_called = calls_everyone(state, village.phase)
    return state.roster.owners(state.roster.awake(village)) if is_called else []


def opening(state: TableState, village: Village, wording: Wording) -> list[Box]:
    """What the phase asks of the living. The live line above is its title, and the dawn has its own box."""
    if village.phase is Phase.DAY:
        return []
    living = news.roll(village, wording)
    if state.roster.no_human_lives(village):
        text = paragraphs(wording.say("board-computers-only"), living)
    elif village.phase in BALLOTS:
        tip = f"💡 {wording.say('panel-tip-vote')}" if state.practice else None
        text = paragraphs(
            wording.say("board-vote", phase=village.phase, practice=state.practice), living, tip
        )
    elif village.night == 1:
        houses = news.living_list(village, wording)
        text = paragraphs(wording.say("board-first-night"), houses, role_list(village.setup, wording))
    else:
        text = paragraphs(wording.say("board-night"), living)
    return [Box(text, colour=colour(village))]


def live_part(state: TableState, village: Village, *, timetable: bool = False) -> Public:
    """All of a post that changes while its phase is open. Alone, it is the bar that follows the chat."""
    status = (live_line(state, village, Wording([language], state)) for language in state.settings.languages)
    text = lines(*status, floor_lines(state, as_timetable=timetable), mentions(pings(state, village)))
    return Public(text, rows=controls(state, village, Wording.of_table(state), timetable=timetable))


def live_line(state: TableState, village: Village, wording: Wording) -> str:
    """The phase, its time and how many are done, in one language."""
    done, needed = shown_headcount(state, village)
    is_everyone = len(state.roster.awake(village)) == len(village.living)
    count = wording.label("board-count", phase=village.phase, done=done, needed=needed, everyone=is_everyone)
    waits = village.phase in BALLOTS or takes_done(state, village.phase)
    is_counted = waits and (done if is_sealed(village) else needed)
    return dotted(
        title(village, wording),
        wording.label("board-omen") if village.phase is Phase.OMEN else None,
        time_left(state, village, wording),
        before_the_reading(state, village, wording) or countdown(state, village, wording),
        count if is_counted and not state.practice else None,
    )


def before_the_reading(state: TableState, village: Village, wording: Wording) -> str | None:
    """The dawn post's times are by the clock, so that it needs no edit when the reading takes over."""
    timer, style = state.timer, hour_style(state)
    if not (is_sealed(village) and timer.cued_at) or state.hold.blocked:
        return None
    return wording.label(
        "roll-due", read=timestamp(timer.cued_at, style), vote=timestamp(timer.closes_at, style)
    )


def controls(state: TableState, village: Village, wording: Wording, *, timetable: bool = False) -> list[Row]:
    """The post's buttons, and in a vote its menu. They are the same for everybody."""
    here = CustomId(Action.PANEL, state.id, village.serial)
    main = [house_button(state.id, village.serial, wording)]
    rows: list[Row] = []
    if state.roster.no_human_lives(village):
        main += spectators_buttons(here, wording)
    elif village.phase is Phase.DAY:
        if takes_done(state, village.phase):
            main.append(Button(here.to(Action.DONE), wording.label("board-ready"), "🗳️"))
        if not is_sealed(village):
            main.append(
                Button(here.to(Action.DRAFT, Verb.STATE), wording.label("form-state"), VERB_EMOJI[Verb.STATE])
            )
    elif village.phase in BALLOTS:
        rows.append(
            ballot_menu(
                village, here, wording, state.roster.seat_of(state.roster.host) if state.practice else 0
            )
        )
    if state.timer.floor:
        rows.append(floor_buttons(state, here, wording, as_timetable=timetable))
    if state.hold.paused:
        main.append(resume_button(here, wording))
    more = [help_button(here, village.phase)]
    if may_ask_for_time(state, village.phase):
        more.append(more_time_button(state, here, wording))
    more.append(Button(here.to(Action.HOST), wording.label("board-host")))
    return [*rows, *([main + more] if len(main + more) <= ROW else [main, more])]


def retired(state: TableState, serial: int) -> Public:
    """An old post loses its countdown. My house still leads to the present; a lobby keeps no button."""
    rows: list[Row] = (
        [[house_button(state.id, serial, Wording.of_table(state), Tint.PLAIN)]] if serial else []
    )
    return Public(rows=rows)


def state_of_play(state: TableState, village: Village, wording: Wording) -> Private:
    """For someone who is not playing."""
    text = paragraphs(
        news.living_list(village, wording), role_list(village.setup, wording), wording.say("board-onlooker")
    )
    return Private(
        countdown(state, village, wording) or "", [Box(text, title(village, wording), colour(village))]
    )
