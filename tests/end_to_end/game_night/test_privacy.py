"""What is forgotten is looked for in the raw bytes of the database and its log."""

import hashlib
import re
from functools import partial

import pytest

from tests.end_to_end.game_night.evenings import exile, forget, locked, red_wins, said
from tests.store import bytes as raw
from tests.support.village import simulated
from tests.support.village.people import Person

NAME, AVATAR, LIE, WHISPER = "Zenobia", "5ca1ab1e" * 4, "the well is poisoned", "meet me by the mill"
DAY = 86400


def found(village, *things):
    return raw.found(village.sim.database, *things)


def hashes(village):
    return re.findall(rb'"[0-9a-f]{64}"', raw.stored(village.sim.database))


@pytest.fixture
def zen(village):
    """The first person in the village, and so its host."""
    person = Person(village, village.guild.add_member(village.env.create_user(NAME, avatar=AVATAR)))
    village.people.append(person)
    return person


def traces(person):
    return [person.id, NAME, AVATAR, person.dm]


async def test_forgotten_in_a_lobby(village, zen):
    await village.lobby(2)
    await zen.slash("vk notify")
    offer = await zen.slash("vk forget-me")
    assert found(village, *traces(zen)) == [
        trace for trace in traces(zen) if trace != zen.dm
    ]  # No DM is open yet.
    await village.restart()
    assert "has forgotten you" in (await zen.press("Forget me", offer)).text
    assert found(village, *traces(zen)) == []
    assert "👑 Bo\n" in village.card.text


@pytest.mark.parametrize(("role", "words"), [("broker", LIE), ("accomplice", WHISPER)])
async def test_forgotten_in_the_middle_of_a_game(village, zen, role, words):
    seats = (f"{role} knife", "killer", "villager", *locked(4)[1:])
    await village.begin(*seats, humans=5, rules=["Open Black team", "Free lies"])
    await (
        zen.order("Implant", "3 Cy", "own words") if words == LIE else zen.press("Whisper", await zen.house())
    )
    await zen.submit(words)
    await zen.press("🌐", await zen.house())
    await village.next_card()
    assert found(village, *traces(zen), words) == [*traces(zen), words]
    await zen.press("删除我的数据", await zen.slash("vk forget-me"))
    assert found(village, *traces(zen), words) == []
    await village.restart()
    assert "cannot take a seat" in (await zen.slash("vk join")).text
    since = len(village.sim.versions)
    await exile(village, "2 Bo", *village.people[2:])
    if not village.is_over:
        await village.person(manage_messages=True).end_game()
    await village[3].press("Story")
    assert not [shown for shown in village.sim.versions[since:] if NAME in shown.text and shown.owner]
    assert NAME not in village.card.text
    assert words not in village.card.text + village[3].screen.text
    assert found(village, *traces(zen), words) == []


async def test_whispers_are_gone_within_a_minute_of_their_game(village, zen):
    await village.begin("accomplice knife", *locked(4), humans=5, rules=["Open Black team"])
    await zen.press("Whisper", await zen.house())
    await zen.submit(WHISPER)
    assert found(village, WHISPER) == [WHISPER]
    await village.wait(60)  # Any scrub that was due already is over.
    await (moderator := village.person(manage_messages=True)).slash("vk end")
    await moderator.go_ahead()
    await village.wait(60)
    assert found(village, WHISPER) == []


async def test_the_hash_is_salted_and_goes_when_the_game_ends(village, zen):
    await village.begin(*locked(5), humans=4)
    await forget(zen)
    [stored] = set(hashes(village))
    assert hashlib.sha256(str(zen.id).encode()).hexdigest().encode() not in stored
    await village.person(manage_messages=True).end_game()
    await village.restart()
    assert hashes(village) == []
    await village[2].press("Play again")
    await zen.press("Join")
    assert NAME in village.card.text


async def test_forgotten_after_the_game_while_others_records_stay_whole(village, zen):
    await zen.press("Begin", await zen.slash_in_dm("vk start"))
    await red_wins(village)
    await forget(zen)
    assert found(village, *traces(zen)) == []
    record = (await village[2].slash("vk stats")).text
    assert "Police · won 1 of 1" in record
    assert NAME not in record
    recap = (await village[2].slash("vk recap")).text
    assert "2 Bo · 👮 Police 🏆" in recap
    assert "Killer" in recap
    assert NAME not in recap
    assert "No finished games" in (await zen.slash("vk stats")).text


async def test_a_place_in_the_next_game_is_forgotten_too(village, zen):
    village.people.clear()
    await village.begin(*locked(4))
    await zen.slash("vk join")
    assert found(village, zen.id, NAME) == [zen.id, NAME]
    await forget(zen)
    assert found(village, *traces(zen)) == []
    assert not said(village, "computer now plays")


async def test_a_servers_data_goes_with_the_bot_and_no_other_servers(village, zen):
    await red_wins(village)
    await zen.slash("vk notify")
    await zen.press("Play again")
    other = type(village)(village.sim, village.monkeypatch)
    await red_wins(other, names=["Ulla", "Vic", "Wen"])
    things = [village.guild.id, village.channel.id, NAME, AVATAR]
    assert found(village, *things) == things
    village.env.remove_guild(village.guild.id)
    await village.settle()
    await village.wait(DAY)
    assert found(village, *things) == []
    assert "won 1 of 1" in (await other[2].slash("vk stats")).text


@pytest.mark.parametrize(("setting", "days"), [({}, 30), ({"vk_story_days": 2}, 2)])
async def test_stories_expire_and_statistics_stay(village, monkeypatch, setting, days):
    monkeypatch.setattr(simulated, "Config", partial(simulated.Config, **setting))
    ending = await red_wins(village)
    await village.restart(downtime=days * DAY - 3600)
    assert "Red wins" in (await village[2].slash("vk recap")).text
    await village.wait(7 * 3600)
    assert "no finished game" in (await village[2].slash("vk recap")).text
    assert "no finished game" in (await village[2].press("Story", ending)).text
    assert "no longer kept" in (await village[2].press("Play again", ending)).text
    assert "Police · won 1 of 1" in (await village[2].slash("vk stats")).text
