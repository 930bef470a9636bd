"""The end of a game, and the story of what really happened."""

from collections.abc import Container, Iterator, Mapping

from bot.screens import news
from bot.screens.custom_id import Action, CustomId
from bot.screens.narration import narrate
from bot.screens.role_list import SIDE_MARKS
from bot.screens.screen import Box, Button, Colour, Private, Public, Style, fitted, lines, paragraphs, units
from bot.screens.village_picture import story_picture
from bot.screens.wording import EMOJI, Wording
from bot.tables.state import TableState
from data.catalog import ROLES
from data.kinds import Language, Role, Side
from engine.chronicle import Entries, Entry, events_of, since
from engine.events import Counted, Dawn
from engine.roles.broker import LiePlanted, LieTold
from engine.story.hindsight import Hindsight
from engine.story.honours import highlights
from engine.story.past import village_at_dawn
from engine.story.secrets import secrets_of
from engine.view import Village

ROOM_FOR_LIES = 1500


class Narrator(Wording):
    """For those who may know it, a player's role stands beside their name."""

    def __init__(self, wording: Wording, roles: Mapping[int, Role]) -> None:
        super().__init__(wording.languages, wording.state, wording.width)
        self.roles = roles

    def name(self, seat: int, *languages: Language) -> str:
        return f"{super().name(seat, *languages)}{EMOJI[self.roles[seat]]}"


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
        # With one person at the table, the channel can be spoken to as "you".
        seats = [state.roster.seat_of(person.id) for person in state.roster.people]
        yours = own_result(truth, seats[0], wording) if len(seats) == 1 else ""
        return Public(yours, boxes=[*last_news, summary(state, truth, wording)], rows=[buttons])

    return fitted(draw)


def own_result(truth: Hindsight, seat: int, wording: Wording) -> str:
    """Whether this seat won, and why, said to its player."""
    side, left = ROLES[truth.roles[seat]].side, len(truth.village.living)
    return wording.say("story-result", result=truth.result_of(seat), side=side, left=left)


def neutrals_results(truth: Hindsight, wording: Wording) -> Iterator[str]:
    """W2: why each neutral won or did not, which the outcome of the sides does not say."""
    for seat, role in truth.roles.items():
        if ROLES[role].side is Side.NEUTRAL:
            left = len(truth.village.living)
            yield wording.say("story-neutral", seat=seat, result=truth.result_of(seat), left=left)


def summary(state: TableState, truth: Hindsight, wording: Wording) -> Box:
    ended, narrator = truth.ending, Narrator(wording, truth.roles)
    losers = [seat for seat in truth.roles if seat not in ended.winners]
    moments = [dated(entry, narrator) for entry in highlights(truth)]
    text = paragraphs(
        lines(
            wording.listed(f"🏆 **{wording.label('story-won')}**", ended.winners) if ended.winners else None,
            wording.listed(f"**{wording.label('story-lost')}**", losers) if losers and ended.side else None,
            *neutrals_results(truth, narrator),
        ),
        cast(truth.roles, truth.village, wording, ended.winners),
        lines(f"**{wording.label('story-highlights')}**", *moments) if moments else None,
        lies(truth, narrator),
        wording.say("story-best-guesser", seats=truth.best_guessers) if truth.best_guessers else None,
    )
    outcome = state.closure if ended.cut_short else ended.side or ("neutral" if ended.winners else "draw")
    return Box(text, f"🏁 {wording.label('story-outcome', outcome=outcome)}", Colour.LOBBY)


def cast(roles: Mapping[int, Role], village: Village, wording: Wording, winners: Container[int] = ()) -> str:
    """Everybody's side and role, a line each."""
    return "\n".join(
        f"{SIDE_MARKS[ROLES[role].side]} {wording.name(seat)} · {wording.badge(role)}"
        f"{' ☠' * (seat not in village.living)}{' 🏆' * (seat in winners)}"
        for seat, role in roles.items()
    )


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


def story(state: TableState, truth: Hindsight, language: Language, page: int, reader: int = 0) -> Private:
    """Page 0 is the summary, and each later page a night with its day. A player also reads their result."""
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
