"""What the village is told: dawns, counts of ballots, claims and statements."""

from bot.screens.scenes import dawn_picture
from bot.screens.screen import Box, Colour, lines, paragraphs
from bot.screens.voice import EMOJI, Voice
from engine.chronicle import Entries, events_of
from engine.events import BrokerNamed, Claimed, Counted, Dawn, RoleShown, Stated, Verdict, VoteSkipped
from engine.view import Village


def boxes(village: Village, told: Entries, voice: Voice) -> list[Box]:
    made = [dawn_box(village, dawn, told, voice) for dawn in events_of(told, Dawn)]
    rulings = [
        *(voice.say("news-broker-named", seat=named.seat) for named in events_of(told, BrokerNamed)),
        *(voice.say("news-vote-skipped") for _ in events_of(told, VoteSkipped)),
    ]
    if rulings:
        made.append(Box(paragraphs(*rulings), colour=Colour.VOTE))
    for count in events_of(told, Counted):
        title = f"⚖️ {voice.label('news-count', night=told[0].night)}"
        is_secret = count.verdict is Verdict.EXILED and count.seats[0] not in village.shown
        role = [voice.say("news-role-hidden")] if is_secret else roles_shown(told, voice)
        made.append(Box(lines(result(count, voice), *role), title, Colour.VOTE))
    if said := talk(told, voice):
        made.append(Box(said))
    return made


def dawn_box(village: Village, dawn: Dawn, told: Entries, voice: Voice) -> Box:
    """D1. Names stand apart from sentences, so that two languages do not list them twice."""

    def listed(mark: str, key: str, seats: tuple[int, ...]) -> str | None:
        return f"{mark} **{voice.label(key)}** · {voice.names(seats)}" if seats else None

    night = told[0].night
    text = paragraphs(
        lines(
            listed("🪦", "news-died", dawn.died) or voice.say("news-nobody-died"),
            *roles_shown(told, voice),
            listed("✨", "news-returned", dawn.returned),
            listed("📜", "news-wanted", dawn.wanted),
        ),
        lines(
            f"{EMOJI[dawn.weather]} {voice.say(f'news-{dawn.weather}', walks=len(dawn.footprints))}",
            *(f"👣 {voice.name(start)} → {voice.name(end)}" for start, end in dawn.footprints),
        ),
        f"**{voice.label('news-living')}** · {roll_call(village, voice)}" if village.living else None,
    )
    picture = dawn_picture(village, dawn, voice)
    return Box(text, f"🌅 {voice.label('news-dawn', night=night)}", Colour.DAY, picture)


def roles_shown(told: Entries, voice: Voice) -> list[str]:
    return [
        f"🎴 {voice.name(shown.seat)} = {voice.badge(shown.role)}" for shown in events_of(told, RoleShown)
    ]


def roll_call(village: Village, voice: Voice) -> str:
    """D2: the living, each with their latest claim."""
    claims = village.claims
    return " · ".join(
        voice.name(seat) + (f" (💬{voice.called(claims[seat])})" if seat in claims else "")
        for seat in village.living
    )


def result(count: Counted, voice: Voice) -> str:
    """A bar for each candidate, and who voted for them. R2: a vote that no voter cast is the warrant's."""
    bars = []
    for seat, votes in sorted(count.tally, key=lambda pair: -pair.votes):
        voters = [voter for voter, target in count.ballots if target == seat]
        warrant = " · 📜" * (votes - len(voters))
        bars.append(f"{voice.name(seat)} {'▰' * votes} **{votes}**\n↳ {voice.names(voters)}{warrant}")
    verdict = voice.say(f"news-{count.verdict}", seats=count.seats)
    return lines(*(f"**{line}**" for line in verdict.splitlines()), *bars)


def talk(told: Entries, voice: Voice) -> str:
    """A claim that comes with the same words as a statement is told once."""
    said, claims = [], {(claim.seat, claim.role) for claim in events_of(told, Claimed)}
    for _, night, _, event in told:
        if isinstance(event, Claimed):
            said.append(f"💬 **{voice.name(event.seat)}** {voice.label('news-claims', role=event.role)}")
        elif isinstance(event, Stated) and (event.seat, event.statement.role) not in claims:
            words = lines(*voice.statement(event.statement, night, event.seat))
            said.append(f"🗣️ **{voice.name(event.seat)}**: {words}")
    return lines(*said)
