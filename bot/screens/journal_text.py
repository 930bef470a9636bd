"""The words of the Journal, as blocks of lines. A block's first line is its heading."""

from collections.abc import Iterator
from itertools import groupby

from bot.screens import news
from bot.screens.move_menus import describe
from bot.screens.narration import told
from bot.screens.panel_text import whisper_line
from bot.screens.screen import dotted
from bot.screens.wording import Wording
from bot.tables.state import TableState
from data.kinds import Verb
from engine.chronicle import VILLAGE, Entry, events_of
from engine.day.events import AnsweredLate, RollCalled, Story
from engine.events import Counted, Dawn, RoleShown, VoteSkipped
from engine.moves import Move
from engine.roles.broker import BrokerNamed
from engine.story.certain_knowledge import Evidence, Fact, Matter
from engine.story.journal import Dossier, Note, Source, by_night, facts_in
from engine.story.past import serials_of
from engine.view import View

Block = list[str]

MARKS = {True: " ✔", False: " ✘", None: ""}
SOURCES = tuple(Source)
VOTES_TO_A_LINE = 4


def night(state: TableState, view: View, number: int, wording: Wording) -> list[Block]:
    """One night and its day: what the reader alone learned and what the village heard, by turns."""
    blocks = []
    for is_public, run in groupby(by_night(view, number), lambda entry: entry.audience == VILLAGE):
        entries = list(run)
        public = [line for entry in entries for line in heard(view, entry, wording)]
        said = public if is_public else told(entries, wording)
        blocks.append([wording.bold("journal-public" if is_public else "journal-private"), *said])
    serials = serials_of(view.village, number)
    asides = [
        *(
            whisper_line(w, wording)
            for w in state.words.whispers
            if view.me.seat in w.hearers and w.serial in serials
        ),
        *(
            describe(Move(Verb.GUESS, target=g.target), 0, wording)
            for g in view.me.guesses
            if g.night == number
        ),
    ]
    if asides:
        blocks.append([wording.bold("journal-asides"), *asides])
    return blocks or [[wording.say("journal-blank")]]


def heard(view: View, entry: Entry, wording: Wording) -> list[str]:
    """A piece of the village's news."""
    match event := entry.event:
        case Dawn():
            return [*news.dawn_lines(event, (), wording), *news.weather_lines(event, wording)]
        case RoleShown():
            return news.roles_shown((entry,), wording)
        case RollCalled():
            clashed = {clash.seat for clash in event.clashes}
            silent = [wording.say("journal-silent", seats=event.silent)] if event.silent else []
            return [*answers(view, entry.night, event.stories, clashed, wording), *silent]
        case AnsweredLate():
            clashed = {clash.seat for clash in event.clashes}
            [line] = answers(view, entry.night, (event.story,), clashed, wording)
            return [f"{line} {wording.label('journal-late')}"]
        case BrokerNamed(seat):
            return [wording.say("news-broker-named", seat=seat)]
        case VoteSkipped():
            return [wording.say("news-vote-skipped")]
        case Counted():
            return f"⚖️ {news.result(event, view.village, wording)}".splitlines()
    return news.talk((entry,), {}, wording).splitlines()


def answers(
    view: View, number: int, stories: tuple[Story, ...], clashed: set[int], wording: Wording
) -> Iterator[str]:
    """Answers to one day's roll call, marked by what the reader knows."""
    evidence = Evidence(view, number)
    for story in stories:
        facts = (
            fact_words(fact, story.seat, evidence.judge(fact), evidence.dawn, wording)
            for fact in facts_in(story)
        )
        yield f"📣 **{wording.name(story.seat)}** {' · '.join(facts)}{' ⚡' * (story.seat in clashed)}"


def fact_words(fact: Fact, subject: int, holds: bool | None, dawn: Dawn, wording: Wording) -> str:
    """A fact in a few words, with no name if it is about the `subject`. 🪦 is a house whose owner died."""
    seat = 0 if fact.seat == subject else fact.seat
    words = wording.label("journal-fact", **fact._asdict() | {"seat": seat}) + " 🪦" * (
        fact.house in dawn.died
    )
    return f"**{words}**{MARKS[holds]}" if holds is False else words + MARKS[holds]


def players(view: View, files: list[Dossier], seat: int, wording: Wording) -> Iterator[Block]:
    """One house's file, or with seat 0 the leads and then every living house's, worded on demand."""
    dawns = dict(enumerate(events_of(view.village.news, Dawn), start=1))
    if seat:
        yield from (file_of(view, file, dawns, wording) for file in files if file.seat == seat)
    else:
        living = [file for file in files if file.seat in view.village.living]
        if found := leads([file for file in living if file.seat != view.me.seat], dawns, wording):
            yield found
        yield from (file_of(view, file, dawns, wording) for file in living)
        if dead := [title_of(view, file, wording) for file in files if file.seat not in view.village.living]:
            yield [wording.bold("journal-dead"), *dead]
    yield [wording.say("journal-key")]


def leads(files: list[Dossier], dawns: dict[int, Dawn], wording: Wording) -> Block:
    """Who stands out, so that nobody has to read every file to know where to begin."""

    def was_at_a_death(file: Dossier, *sources: Source) -> bool:
        walks = (note for note in file.notes if note.source in sources and note.fact.seat == file.seat)
        return any(
            note.holds is not False
            and note.fact.matter is Matter.WENT
            and note.fact.house in dawns[note.night].died
            for note in walks
        )

    known = [file.seat for file in files if was_at_a_death(file, Source.OWN_EYES, Source.FOOTPRINTS)]
    found = {
        "journal-lead-false": [file.seat for file in files if file.falsehoods],
        "journal-lead-known": known,
        "journal-lead-said": [f.seat for f in files if was_at_a_death(f, *Source) and f.seat not in known],
        "journal-lead-clashed": [file.seat for file in files if file.clashed],
    }
    return [wording.say(key, seats=seats) for key, seats in found.items() if seats]


def title_of(view: View, file: Dossier, wording: Wording) -> str:
    """A house's owner, with the role that the reader knows or the owner has claimed, and how they went."""
    gone = file.gone and wording.label(
        "journal-gone", night=file.gone.night, exiled=isinstance(file.gone.event, Counted)
    )
    return dotted(
        f"__**{wording.name(file.seat)}**__",
        wording.label("journal-you") if file.seat == view.me.seat else None,
        file.role and wording.badge(file.role),
        *(wording.label("news-claims", role=claim.role) + MARKS[claim.holds] for claim in file.claims),
        gone,
    )


def file_of(view: View, file: Dossier, dawns: dict[int, Dawn], wording: Wording) -> Block:
    """A line for each night and source, and then the ballots."""

    def voice(note: Note) -> tuple[int, int, int]:
        return note.night, SOURCES.index(note.source), note.speaker

    dated = [(day, wording.label("journal-said-nothing")) for day in file.silent]
    for (day, _, speaker), run in groupby(sorted(file.notes, key=voice), voice):
        notes = list(run)
        source = notes[0].source
        facts = " · ".join(
            fact_words(note.fact, file.seat, note.holds, dawns[day], wording) for note in notes
        )
        clash = " ⚡" * (source is Source.OWN_WORDS and day in file.clashed)
        dated.append((day, wording.label("journal-note", source=source, seat=speaker, facts=facts) + clash))
    block = [f"`{day}` {line}" for day, line in sorted(dated, key=lambda pair: pair[0])]
    votes = [f"`{vote.night}` {wording.name(vote.target)}" for vote in file.votes]
    for start in range(0, len(votes), VOTES_TO_A_LINE):
        block.append(wording.say("journal-votes", votes=" · ".join(votes[start : start + VOTES_TO_A_LINE])))
    return [title_of(view, file, wording), *block]
