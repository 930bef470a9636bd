"""The post that ends a game: who won, who was who, and what stood out."""

from collections.abc import Container, Iterator, Mapping

from bot.screens import news
from bot.screens.custom_id import Action, CustomId
from bot.screens.narration import Narrator, narrate
from bot.screens.role_list import SIDE_MARKS
from bot.screens.screen import Box, Button, Colour, Private, Public, Tint, fitted, lines, paragraphs, units
from bot.screens.wording import Wording
from bot.tables.state import TableState
from data.catalog import ROLES
from data.kinds import Language, Role, Side
from engine.chronicle import Entry, since
from engine.events import Counted
from engine.roles.broker import LiePlanted, LieTold
from engine.story.hindsight import Hindsight
from engine.story.honours import highlights
from engine.view import Village

ROOM_FOR_LIES = 1500


def ending(state: TableState, truth: Hindsight) -> Public:
    """The last news and the summary, over Story and Play again."""

    def draw(width: int) -> Public:
        wording, here = (
            Wording.of_table(state, width),
            CustomId(Action.STORY, state.id, truth.village.serial, "1"),
        )
        last_news = news.boxes(truth.village, since(truth.village.news, truth.village.serial), wording)
        buttons = [
            Button(here, wording.label("story-story"), "📖"),
            Button(here.to(Action.PLAY_AGAIN), wording.label("story-play-again"), "🔁", Tint.GO),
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


def last_panel(state: TableState, truth: Hindsight, seat: int, language: Language) -> Private:
    """Stands in for the panel of a game that is over: its reader's result, and the way to the story."""
    wording, to = Wording([language], state), CustomId(Action.STORY, state.id, truth.village.serial, "0")
    return Private(
        lines(wording.say("story-over"), own_result(truth, seat, wording)),
        rows=[[Button(to, wording.label("story-story"), "📖", Tint.PRIMARY)]],
    )


def neutrals_results(truth: Hindsight, wording: Wording) -> Iterator[str]:
    """W2: why each neutral won or did not, which the outcome of the sides does not say."""
    for seat, role in truth.roles.items():
        if ROLES[role].side is Side.NEUTRAL:
            left = len(truth.village.living)
            yield wording.say("story-neutral", seat=seat, result=truth.result_of(seat), left=left)


def summary(state: TableState, truth: Hindsight, wording: Wording) -> Box:
    """The outcome, the cast, the highlights and the lies."""
    ended, narrator = truth.ending, Narrator(wording, truth.roles)
    losers = [seat for seat in truth.roles if seat not in ended.winners]
    moments = [dated(entry, narrator) for entry in highlights(truth)]
    text = paragraphs(
        lines(
            wording.listed(f"🏆 {wording.bold('story-won')}", ended.winners) if ended.winners else None,
            wording.listed(wording.bold("story-lost"), losers) if losers and ended.side else None,
            *neutrals_results(truth, narrator),
        ),
        cast(truth.roles, truth.village, wording, ended.winners),
        lines(wording.bold("story-highlights"), *moments) if moments else None,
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
    """One event of the story, after the night or day on which it happened."""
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
    return lines(wording.bold("story-lies"), *shown) if shown else None
