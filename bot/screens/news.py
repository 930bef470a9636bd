"""What the village is told: dawns, counts of ballots, claims and statements."""

from collections.abc import Mapping

from bot.screens.screen import Box, Colour, lines, packed, paragraphs
from bot.screens.village_picture import dawn_picture
from bot.screens.wording import EMOJI, Wording
from data.kinds import Role
from engine.chronicle import Entries, events_of
from engine.day.events import Asked, LastWords, PassedOn
from engine.events import Claimed, Counted, Dawn, RoleShown, Stated, Verdict, VoteSkipped
from engine.roles.broker import BrokerNamed
from engine.state import Phase
from engine.story.past import just_gone, village_at_dawn
from engine.view import Village


def boxes(village: Village, told: Entries, wording: Wording) -> list[Box]:
    """These entries of the village's news, as the boxes of a post."""
    made = [dawn_box(village, dawn, told, wording) for dawn in events_of(told, Dawn)]
    rulings = [
        *(wording.say("news-broker-named", seat=named.seat) for named in events_of(told, BrokerNamed)),
        *(wording.say("news-vote-skipped") for _ in events_of(told, VoteSkipped)),
    ]
    if rulings:
        made.append(Box(paragraphs(*rulings), colour=Colour.VOTE))
    for count in events_of(told, Counted):
        title = f"⚖️ {wording.label('news-count', night=told[0].night)}"
        is_secret = count.verdict is Verdict.EXILED and count.seats[0] not in village.shown
        role = [wording.say("news-role-hidden")] if is_secret else roles_shown(told, wording)
        made.append(Box(result(count, village, wording, *role), title, Colour.VOTE))
    if made and village.rules.last_words and village.phase is not Phase.OVER and (gone := just_gone(village)):
        made[-1] = made[-1]._replace(
            text=paragraphs(made[-1].text, wording.say("ghost-may-speak", seats=gone))
        )
    if said := talk(told, village.claims, wording):
        made.append(Box(said))
    return made


def dawn_box(village: Village, dawn: Dawn, told: Entries, wording: Wording) -> Box:
    """D1: what the head announces at dawn, with the picture."""
    night = told[0].night
    text = paragraphs(
        lines(*dawn_lines(dawn, told, wording)),
        lines(*weather_lines(dawn, wording)),
        roll(village, wording) if village.living else None,
    )
    picture = dawn_picture(village, dawn, wording)
    return Box(text, f"🌅 {wording.label('news-dawn', night=night)}", Colour.DAY, picture)


def dawn_lines(dawn: Dawn, told: Entries, wording: Wording) -> list[str]:
    """Who died, returned and is wanted. Names stand apart, so that two languages do not list them twice."""

    def listed(mark: str, key: str, seats: tuple[int, ...]) -> list[str]:
        return [wording.listed(f"{mark} {wording.bold(key)}", seats)] if seats else []

    return [
        *(listed("🪦", "news-died", dawn.died) or [wording.say("news-nobody-died")]),
        *roles_shown(told, wording),
        *listed("✨", "news-returned", dawn.returned),
        *listed("📜", "news-wanted", dawn.wanted),
    ]


def weather_lines(dawn: Dawn, wording: Wording) -> list[str]:
    """The night's weather, and any footprints."""
    return [
        f"{EMOJI[dawn.weather]} {wording.say(f'news-{dawn.weather}', walks=len(dawn.footprints))}",
        *(f"👣 {wording.name(start)} → {wording.name(end)}" for start, end in dawn.footprints),
    ]


def roles_shown(told: Entries, wording: Wording) -> list[str]:
    """A line for each role that these entries reveal."""
    return [
        f"🎴 {wording.name(shown.seat)} = {wording.badge(shown.role)}" for shown in events_of(told, RoleShown)
    ]


def roll(village: Village, wording: Wording) -> str:
    """The living, under a heading."""
    return lines(wording.bold("news-living"), living_list(village, wording))


def living_list(village: Village, wording: Wording) -> str:
    """D2: the living, each with their latest claim."""
    return packed(wording.name(seat) + claim_of(seat, village.claims, wording) for seat in village.living)


def claim_of(seat: int, claims: Mapping[int, Role], wording: Wording) -> str:
    """What stands beside the name of a player who has claimed a role."""
    return wording.aside(f"💬{wording.called(claims[seat])}") if seat in claims else ""


def result(count: Counted, village: Village, wording: Wording, *role: str) -> str:
    """The verdict and what is told of the `role`, a bar for each candidate with its voters, and the rest.

    R2: a vote that no voter cast is the warrant's. R6: whoever abstained or could not vote is listed alike.
    """
    bars = []
    for seat, votes in sorted(count.tally, key=lambda pair: -pair.votes):
        voters = [wording.name(voter) for voter, target in count.ballots if target == seat]
        warrants = [wording.label("news-warrant")] * (votes - len(voters))
        bars.append(f"{wording.name(seat)} {'▰' * votes} **{votes}**\n↳ {' · '.join(voters + warrants)}")
    idle = sorted(living_at(count, village) - {voter for voter, _ in count.ballots})
    verdict = wording.say(f"news-{count.verdict}", seats=count.seats)
    abstained = wording.listed(wording.label("news-abstained"), idle) if idle else None
    return lines(*(f"**{line}**" for line in verdict.splitlines()), *role, *bars, abstained)


def living_at(count: Counted, village: Village) -> set[int]:
    """Who was alive when these ballots were cast: those who saw that day's dawn."""
    night = next(entry.night for entry in village.news if entry.event is count)
    return set(village_at_dawn(village, night).living)


def talk(told: Entries, latest: Mapping[int, Role], wording: Wording) -> str:
    """What was said, with a speaker's `latest` claim. A claim that comes with a statement is told once.

    A claim that is made among these lines stands beside only those that follow it.
    """
    said, claims = [], {(claim.seat, claim.role) for claim in events_of(told, Claimed)}
    claimants = {seat for seat, _ in claims}
    standing = {seat: role for seat, role in latest.items() if seat not in claimants}
    for _, night, _, event in told:
        if isinstance(event, Claimed):
            standing[event.seat] = event.role
            said.append(f"💬 **{wording.name(event.seat)}** {wording.label('news-claims', role=event.role)}")
        elif isinstance(event, LastWords):
            words = lines(*wording.statement(event.statement, night, event.seat))
            speaker = f"**{wording.name(event.seat)}**{wording.aside(wording.label('form-last_words'))}"
            said.append(f"🕯️ {wording.pair(speaker, words)}")
        elif isinstance(event, PassedOn):
            said.append(wording.say("ghost-passed-on", seat=event.seat))
        elif isinstance(event, Stated) and (event.seat, event.statement.role) not in claims:
            words = lines(*wording.statement(event.statement, night, event.seat))
            to = f" → {wording.name(event.to)}" if event.to and event.to != event.statement.about else ""
            speaker = f"**{wording.name(event.seat)}**{claim_of(event.seat, standing, wording)}{to}"
            said.append(f"{'↩️' if event.to else '🗣️'} {wording.pair(speaker, words)}")
        elif isinstance(event, Asked):
            asker, words = wording.name(event.seat), wording.say(f"question-{event.query}")
            said.append(wording.pair(f"❓ **{asker}** → {wording.name(event.target)}", words))
    return lines(*said)
