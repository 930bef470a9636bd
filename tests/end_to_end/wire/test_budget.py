"""What a game costs of the 50 requests a second that Discord allows a bot."""

import asyncio

import pytest

from bot.delivery.budget import Budget
from bot.screens.custom_id import Action
from tests.end_to_end.wire.audit import closes_at
from tests.end_to_end.wire.players import control, link_of, place_of, press
from tests.support import deals


def spent(world, since):
    return [f"{request.method} {request.route}" for request in world.requests(since) if request.rate_limited]


async def test_a_start_costs_one_request_and_everybody_has_their_role(world):
    before = len(world.requests())
    party = await world.table(9, "normal", computers=0)
    assert spent(world, before) == ["POST /channels/{id}/messages"]
    assert all(control(person.messages[-1], Action.DONE) for person in party.people)
    assert all(person.notifications for person in party.people)


@pytest.mark.parametrize(
    ("where", "chatter", "most"), [("posts", 0, 8), ("panels", 0, 8), ("DMs", 0, 8), ("posts", 12, 14)]
)
async def test_a_round_of_nine_who_act_in_time_costs_few_requests(world, where, chatter, most, monkeypatch):
    deals.arrange(monkeypatch, *(f"{role} lock:99" for role in ("killer", "medium", *["villager"] * 7)))
    party = await world.table(9, "normal", computers=0)

    async def panel_of(person):
        pushed = person.messages[-1]
        journal = control(pushed, Action.JOURNAL)
        if where == "DMs" and place_of(party.card)[1] == 1:
            return (await person.slash(person.dm, "vk me")).message
        if journal and link_of(journal)[1:3] == place_of(party.card):
            return pushed
        assert control(party.card, Action.BALLOT), f"{person} was not sent a panel"
        return await press(person, party.card, Action.PANEL)

    async def play_phase():
        """All nine stay alive, and act one by one. By day they answer the roll call, and then talk."""
        place, pause = place_of(party.card), (closes_at(party.card) - world.wall()) / 14
        is_day = control(party.card, Action.DONE)
        for person in party.people if is_day else ():
            await world.wait(2)
            await press(person, await panel_of(person), Action.TRUTH)
        for person in party.people:
            for _ in range(chatter if is_day else 0):
                await person.say(party.channel, "It was not me.")
            await world.wait(pause)
            if place_of(party.card) != place:
                return
            on_post = where == "posts" if is_day else where != "panels" and control(party.card, Action.BALLOT)
            screen = party.card if on_post else await panel_of(person)
            if poll := control(screen, Action.BALLOT):
                await person.click(screen, poll.custom_id, ["abstain"])
            else:
                await press(person, screen, Action.DONE)
        await world.next_card(party)

    marks = []
    for _ in ("night", "day", "vote") * 2:
        marks.append(len(world.requests()))
        await play_phase()
    assert "Night 3" in party.card.text
    assert sum("Roll call" in post.text for post in party.channel.posts if post.attachments) >= 2
    assert len(spent(world, marks[3])) <= most, spent(world, marks[3])
    assert not [post for post in party.channel.posts[:-1] if ":R>" in post.content]


async def test_a_post_waits_behind_at_most_one_other_request():
    budget, order = Budget(200), []

    async def ask(turn, name):
        await turn()
        order.append(name)

    await asyncio.gather(*(ask(budget.when_free, "DM") for _ in range(30)), ask(budget.first, "post"))
    assert order.index("post") < 15  # A burst of ten goes at once.
