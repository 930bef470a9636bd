"""The card of the open phase: a live line with the clock, the news, and the buttons."""

from bot.screens import news
from bot.screens.custom_id import Action, CustomId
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
    Style,
    fitted,
    lines,
    mentions,
    paragraphs,
)
from bot.screens.wording import Wording
from bot.tables.state import Record
from engine.chronicle import since
from engine.state import BALLOTS, Phase
from engine.view import Village

MARKS = {Phase.NIGHT: "🌙", Phase.OMEN: "🌙", Phase.DAY: "☀️", Phase.VOTE: "🗳️", Phase.RUNOFF: "🗳️"}
COLOURS = {Phase.NIGHT: Colour.NIGHT, Phase.OMEN: Colour.NIGHT, Phase.DAY: Colour.DAY}


def title(village: Village, wording: Wording) -> str:
    return f"{MARKS[village.phase]} {wording.label('board-title', phase=village.phase, night=village.night)}"


def colour(village: Village) -> Colour:
    return COLOURS.get(village.phase, Colour.VOTE)


def countdown(record: Record, village: Village, wording: Wording) -> str | None:
    if record.paused or record.blocked:
        return f"⏸️ {wording.label('board-paused')}"
    if (closes_at := record.closes_at) is None:
        return None
    return wording.label("board-closes", phase=village.phase, when=f"<t:{closes_at}:R>")


def card(record: Record, village: Village) -> Public:
    def draw(width: int) -> Public:
        wording = Wording.of_table(record, width)
        told = since(village.news[: record.hourglass.news], village.serial)
        boxes = [*news.boxes(village, told, wording), *opening(record, village, wording)]
        live = live_part(record, village)
        return Public(live.text, boxes, live.rows, pings(record, village))

    return fitted(draw)


def pings(record: Record, village: Village) -> list[int]:
    return [person.id for person in record.people] if village.serial == 1 and not record.practice else []


def opening(record: Record, village: Village, wording: Wording) -> list[Box]:
    """The dawn has its own box among the news."""
    if village.phase is Phase.DAY:
        return []
    if village.phase in BALLOTS:
        tip = f"💡 {wording.say('panel-tip-vote')}" if record.practice else None
        text = paragraphs(wording.say("board-vote", phase=village.phase), tip)
    elif village.night == 1:
        houses = news.roll_call(village, wording)
        text = paragraphs(wording.say("board-first-night"), houses, role_list(village.setup, wording))
    else:
        text = wording.say("board-night")
    return [Box(text, title(village, wording), colour(village))]


def live_part(record: Record, village: Village) -> Public:
    """All of a card that changes while its phase is open. Alone, it is the bar that follows the chat."""
    status = (
        live_line(record, village, Wording([language], record)) for language in record.settings.languages
    )
    text = lines(mentions(pings(record, village)), *status)
    return Public(text, rows=controls(record, village, Wording.of_table(record)))


def live_line(record: Record, village: Village, wording: Wording) -> str:
    done, needed = record.headcount(village)
    count = wording.label("board-count", phase=village.phase, done=done, needed=needed)
    parts = [
        title(village, wording),
        wording.label("board-omen") if village.phase is Phase.OMEN else None,
        countdown(record, village, wording),
        count if needed and village.phase is not Phase.OMEN and not record.practice else None,
    ]
    return " · ".join(part for part in parts if part)


def house_button(game: int, serial: int, wording: Wording, style: Style = Style.PRIMARY) -> Button:
    return Button(CustomId(Action.PANEL, game, serial), wording.label("board-my-house"), "🏠", style)


def help_button(here: CustomId, topic: str) -> Button:
    return Button(here.to(Action.HELP, Phase.VOTE if topic == Phase.RUNOFF else topic), "", "❓")


def spectators_buttons(here: CustomId, wording: Wording) -> list[Button]:
    return [
        Button(here.to(Action.NEXT), wording.label("board-next"), "▶️"),
        Button(here.to(Action.JUMP), wording.label("board-jump"), "⏭️"),
    ]


def controls(record: Record, village: Village, wording: Wording) -> list[Row]:
    here = CustomId(Action.PANEL, record.id, village.serial)
    main = [house_button(record.id, village.serial, wording)]
    rows: list[Row] = []
    if record.no_human_lives(village):
        main += spectators_buttons(here, wording)
    elif village.phase is Phase.DAY:
        main.append(Button(here.to(Action.DONE), wording.label("board-ready"), "🗳️"))
    elif village.phase in BALLOTS:
        rows.append(
            ballot_menu(village, here, wording, record.seat_of(record.host) if record.practice else 0)
        )
    if record.paused:
        main.append(Button(here.to(Action.RESUME), wording.label("host-resume"), "▶️", Style.GO))
    more = [help_button(here, village.phase)]
    if not record.practice and village.phase is not Phase.OMEN and not record.hourglass.extended:
        more.append(Button(here.to(Action.MORE_TIME), wording.label("board-more-time"), "⏳"))
    more.append(Button(here.to(Action.HOST), wording.label("board-host")))
    return [*rows, *([main + more] if len(main + more) <= ROW else [main, more])]


def retired(record: Record, serial: int) -> Public:
    """An old card loses its clock. My house still leads to the present; a lobby keeps no button."""
    rows: list[Row] = (
        [[house_button(record.id, serial, Wording.of_table(record), Style.PLAIN)]] if serial else []
    )
    return Public(rows=rows)


def state_of_play(record: Record, village: Village, wording: Wording) -> Private:
    """For someone who is not playing."""
    text = paragraphs(
        news.roll_call(village, wording), role_list(village.setup, wording), wording.say("board-onlooker")
    )
    return Private(
        countdown(record, village, wording) or "", [Box(text, title(village, wording), colour(village))]
    )
