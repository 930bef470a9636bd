"""The end of a game, and the story of what really happened."""

from bot.screens import news
from bot.screens.custom_id import Action, CustomId
from bot.screens.narration import narrate
from bot.screens.role_list import SIDE_MARKS
from bot.screens.screen import Box, Button, Colour, Private, Public, Style, fitted, lines, paragraphs, units
from bot.screens.village_picture import story_picture
from bot.screens.wording import EMOJI, Wording
from bot.tables.state import TableState
from data.catalog import ROLES
from data.kinds import Language
from engine.chronicle import NOBODY, VILLAGE, Entry, events_of, since
from engine.events import Blow, Counted, Dawn, Door, Verdict, Walked
from engine.roles.arsonist import Fire
from engine.roles.broker import LiePlanted, LieTold
from engine.story.hindsight import Hindsight
from engine.story.honours import highlights

ROOM_FOR_LIES = 1500


class Narrator(Wording):
    """After the end, a player's role stands beside their name."""

    def __init__(self, wording: Wording, truth: Hindsight) -> None:
        super().__init__(wording.languages, wording.state, wording.width)
        self.truth = truth

    def name(self, seat: int) -> str:
        return f"{super().name(seat)}{EMOJI[self.truth.roles[seat]]}"


def ending(state: TableState, truth: Hindsight) -> Public:
    def draw(width: int) -> Public:
        wording, here = (
            Wording.of_table(state, width),
            CustomId(Action.STORY, state.id, truth.village.serial, "1"),
        )
        last_news = news.boxes(truth.village, since(truth.village.news, truth.village.serial), wording)
        buttons = [
            Button(here, wording.label("story-story"), "📖"),
            Button(here.to(Action.PLAY_AGAIN), wording.label("story-play-again"), "🔁", Style.GO),
        ]
        return Public(boxes=[*last_news, summary(state, truth, wording)], rows=[buttons])

    return fitted(draw)


def summary(state: TableState, truth: Hindsight, wording: Wording) -> Box:
    ended, narrator = truth.ending, Narrator(wording, truth)
    cast = (
        f"{SIDE_MARKS[ROLES[role].side]} {wording.name(seat)} · {wording.badge(role)}"
        f"{' ☠' * (seat not in truth.village.living)}{' 🏆' * (seat in ended.winners)}"
        for seat, role in truth.roles.items()
    )
    moments = [dated(entry, narrator) for entry in highlights(truth)]
    text = paragraphs(
        f"🏆 {wording.names(ended.winners)}" if ended.winners else None,
        lines(*cast),
        lines(f"**{wording.label('story-highlights')}**", *moments) if moments else None,
        lies(truth, narrator),
        wording.say("story-best-guesser", seats=truth.best_guessers) if truth.best_guessers else None,
    )
    outcome = state.closure if ended.cut_short else ended.side or ("neutral" if ended.winners else "draw")
    return Box(text, f"🏁 {wording.label('story-outcome', outcome=outcome)}", Colour.LOBBY)


def dated(entry: Entry, wording: Wording) -> str:
    mark = "☀️" if isinstance(entry.event, Counted) else "🌙"
    return f"`{mark}{entry.night}` {narrate('story', entry, wording)}"


def lies(truth: Hindsight, wording: Wording) -> str | None:
    """Each lie and how it was handed in. Those that do not fit are in the story."""
    manners = {entry.night: entry.event.manner for entry in truth.entries if isinstance(entry.event, LieTold)}
    shown: list[str] = []
    for entry in truth.entries:
        if isinstance(entry.event, LiePlanted):
            line = f"{dated(entry, wording)} {wording.label('story-manner', manner=manners.get(entry.night))}"
            if units(lines(*shown, line)) > ROOM_FOR_LIES:
                shown.append(wording.say("story-more-lies"))
                break
            shown.append(line)
    return lines(f"**{wording.label('story-lies')}**", *shown) if shown else None


def story(state: TableState, truth: Hindsight, language: Language, page: int) -> Private:
    """Page 0 is the summary, and each later page a night with its day."""
    last = len(events_of(truth.village.news, Dawn))
    page = min(page, last)
    here = CustomId(Action.STORY, state.id, truth.village.serial)

    def draw(width: int) -> Private:
        wording = Wording([language], state, width)
        turns = ((page - 1, "◀️"), (page + 1, "▶️"))
        buttons = [
            Button(here.to(Action.STORY, to), wording.label("story-turn", night=to), emoji)
            for to, emoji in turns
            if 0 <= to <= last
        ]
        boxes = chapter(truth, page, Narrator(wording, truth)) if page else [summary(state, truth, wording)]
        return Private(boxes=boxes, rows=[buttons] if buttons else [])

    return fitted(draw)


def chapter(truth: Hindsight, night: int, wording: Wording) -> list[Box]:
    entries = [entry for entry in truth.entries if entry.night == night]
    secrets = [entry for entry in entries if entry.audience == NOBODY]
    [dawn] = events_of(entries, Dawn)
    events = [entry.event for entry in secrets]
    picture = story_picture(truth.village.seats, living_after(truth, night), dawn, events, wording)
    deeds = {(event.seat, event.house) for event in events if isinstance(event, Blow | Fire)}

    def is_told_by_its_deed(entry: Entry) -> bool:
        walk = entry.event
        return isinstance(walk, Walked) and walk.door is Door.OPEN and (walk.seat, walk.house) in deeds

    text = lines(
        wording.say("story-wanted", seats=dawn.wanted) if dawn.wanted else None,
        *(narrate("story", entry, wording) for entry in secrets if not is_told_by_its_deed(entry)),
    )
    title = f"🌙 {wording.label('board-title', phase='night', night=night)} · {wording.badge(dawn.weather)}"
    boxes = [Box(text or wording.say("story-still"), title, Colour.NIGHT, picture)]
    if counts := events_of((entry for entry in entries if entry.audience == VILLAGE), Counted):
        boxes.append(Box(news.result(counts[-1], wording), colour=Colour.VOTE))
    return boxes


def living_after(truth: Hindsight, night: int) -> list[int]:
    """Who was alive at that night's dawn."""
    living = set(truth.village.seats)
    for _, when, _, event in truth.village.news:
        if isinstance(event, Dawn) and when <= night:
            living = (living - set(event.died)) | set(event.returned)
        elif isinstance(event, Counted) and when < night and event.verdict is Verdict.EXILED:
            living -= set(event.seats)
    return sorted(living)
