"""Between a phase's closing and its post, nothing shows what has happened. Not even to its victim."""

import pytest

from tests.end_to_end.secrecy import probes
from tests.end_to_end.secrecy.twins import GHOST, HOST, compare, play


async def a_killing(game, secret):
    await game.deal({HOST: "villager", 2: "killer knife"})
    await game[2].order("Knife", "1 Ana" if secret else "7 Gus")
    await game.pass_phase()


async def a_revival(game, secret):
    await game.deal({2: "killer elixir"})
    await game[2].house()
    if secret:
        await game[2].press("Revive")
        await game[2].choose("7 Gus")
    await game.pass_phase()


async def an_exile(game, secret):
    await game.deal()
    await game.until("Who must leave")
    await game[3].vote("4 Di" if not secret else "Abstain")
    await game[2].vote("1 Ana")


async def an_absentee(game, secret):
    """Flo has not been seen all game, so a stand-in is due unless she is exiled."""
    await game.deal()
    game.absent = {6}
    await game.pry()
    await game.until("Who must leave")
    await game[2].vote("6 Flo" if secret else "Abstain")


async def the_end(game, secret):
    await game.deal({3: "villager", 2: "villager", 6: "killer"})
    await game.until("Who must leave")
    await game[2].vote("6 Flo" if secret else "Abstain")


async def pry_harder(game):
    """These would change a game whose phase was open."""
    await game.pry()
    card, host = game.card, game[HOST]
    here = probes.link_of(card.controls[0])
    for person in (host, game[GHOST]):
        await probes.ask(person, "me", "join", "stats", "recap")
        for control in ("done:", "more_time:", "next:", "pause:", "journal:", "help:", "confirm:guess.2"):
            await person.click(card, f"vk:{here.game}:{here.serial + 1}:{control}")
    await probes.ask(game[5], "end")
    for person in (host, game[GHOST]):
        await person.click(card, f"vk:{here.game}:0:agree:0")
        await probes.ask(person, "end")
    await probes.ask(game[3], "end")  # One short of a majority, if everyone at the table is counted.
    await probes.ask(game[4], "leave")
    await probes.ask(game.onlooker, "start")


OUTAGE, SHUT_OUT = {"status": 503}, {"status": 403, "code": 50013}


@pytest.mark.parametrize(
    ("event", "fault"),
    [
        (a_killing, OUTAGE),
        (a_killing, SHUT_OUT),
        (a_revival, SHUT_OUT),
        (an_exile, OUTAGE),
        (an_absentee, SHUT_OUT),
        (the_end, OUTAGE),
    ],
    ids=["killing", "killing, shut out", "revival, shut out", "exile or tie", "absentee", "the end"],
)
async def test_nothing_shows_before_its_post(event, fault):
    async def story(game, secret):
        await event(game, secret)
        game.env.inject_error("POST", f"/channels/{game.channel.id}/messages", times=None, **fault)
        old = game.card.id
        await game.pass_phase()
        await pry_harder(game)
        await game.restart()
        await probes.ask(game[HOST], "me")
        assert game.card.id == old, "something was posted"
        game.held_back = game.transcripts()
        game.env.clear_injected_errors()
        await game.wait(301)
        assert game.card.id != old

    one, other = [await play(story, secret) for secret in (False, True)]
    compare(one.held_back, other.held_back, knowers={2, 3} if event is an_exile else {2})
    assert one.transcripts()[HOST] != other.transcripts()[HOST]
