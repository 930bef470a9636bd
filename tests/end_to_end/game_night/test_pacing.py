from tests.end_to_end.game_night.evenings import all_done, host_uses, locked, said, to_the_vote
from tests.support.village.village import Village


def nudges(person):
    return sum("Time is running out" in message.text for message in person.private)


async def chat(village, lines=10):
    for _ in range(lines):
        await village[2].say("it was not me")


async def test_whoever_has_not_acted_gets_one_private_nudge(village):
    await village.begin(*locked(4))
    await all_done(village[1])
    await village.wait(140)
    await village[2].press("+30 s", village.card)
    await village.restart()
    await village.next_card()
    assert [nudges(person) for person in village.people] == [0, 1, 1, 1]
    await to_the_vote(village)
    await village[2].vote("Abstain")
    await village.wait(50)
    assert [nudges(person) for person in village.people] == [1, 1, 2, 2]
    assert not said(village, "running out")


async def test_the_bar_follows_the_chat_three_times_a_day_and_45_seconds_apart(village):
    def bars():
        return [post for post in village.posts if post.id > dawn.id and post.buttons]

    await village.begin(*locked(12))
    dawn = await village.until_roll_call()
    await chat(village, 9)
    assert not bars()
    await chat(village, 1)
    ever = set()
    for _ in range(4):
        [bar] = bars()
        await village.wait(43)
        await chat(village)
        assert [each.id for each in bars()] == [bar.id]
        ever.add(bar.id)
        await village.wait(2.2)
    assert len(ever) == 3
    assert "\n" not in bar.text
    assert "<t:" in bar.text
    await village.restart()
    assert "Killer" in (await village[1].press("My house", bar)).text
    assert "ready to vote" in (await village[1].press("Ready to vote", bar)).text
    await to_the_vote(village)
    assert bar.id not in village.sim.latest


async def test_a_new_server_gets_one_hello_in_both_languages(village):
    with village.env.as_if_invited():
        new = Village(village.sim, village.monkeypatch)
        await village.settle()
        await village.restart()
    [hello] = new.posts
    assert "村长" in hello.text
    assert "village head" in hello.text
    assert "/vk start" in hello.text


async def test_a_slow_games_buttons_and_notices_say_how_much_time_they_give(village):
    await village.begin(*locked(4), pace="slow")
    assert "2 hours more" in (await village[2].press("+2 h", village.card)).text
    await host_uses(village[1], "More time")
    assert said(village, "added 4 hours")
