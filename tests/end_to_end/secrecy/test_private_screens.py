"""A private screen stays private, and its arrival says nothing."""

import asyncio

import pytest

from bot.store.profiles import Profiles
from tests.end_to_end.secrecy.probes import link_of
from tests.end_to_end.secrecy.twins import GHOST, LeakError, play

PRIVATE_CONTROLS = (
    "panel:",
    "draft:command",
    "draft:attack.knife.1",
    "journal:",
    "help:",
    "language:zh",
    "done:",
)


def phones(game):
    """What people in one room notice: whose phone lights up when, and the line on its lock screen."""
    seats = {person.id: number for number, person in enumerate(game.people, 1)}
    return [
        (shown.at, seats[shown.owner], shown.payload["content"])
        for shown in game.sim.versions
        if shown.owner in seats
    ]


async def compare_phones():
    async def story(game, secret):
        recast = {2: "villager dog", 4: "killer", 5: "accomplice", 3: "broker", 6: "medium"}
        await game.deal(recast if secret else {}, states={3: {"trapped": secret, "dies_on": 2 * secret}})
        await game.until("Who must leave")

    one, other = [phones(await play(story, secret)) for secret in (False, True)]
    if one != other:
        raise LeakError(f"the phones can tell:\n{one}\n{other}")
    return one


async def test_private_messages_go_out_by_seat_and_their_first_line_holds_no_secret():
    lit = await compare_phones()
    for heading in ("Night 1", "Day 1"):
        assert [seat for _, seat, line in lit if heading in line][: GHOST - 1] == list(range(1, GHOST))


async def test_the_roles_in_play_are_listed_in_no_order_of_seats():
    async def story(game, cast):
        await game.deal(dict(enumerate(cast, 1)))

    cast = ["killer", "medium", "villager", "clown", "broker", "police", "merchant"]
    one, other = [(await play(story, order)).card.text for order in (cast, cast[::-1])]
    assert "Clown" in one
    assert one == other


def slow_down_answers(village):
    get = Profiles.get

    async def slowly(profiles, user):
        woken = asyncio.Event()
        village.env.bot.clock.later(2, woken.set)
        await village.env.external_wait(woken.wait(), reason="a slow disk")
        return await get(profiles, user)

    village.monkeypatch.setattr(Profiles, "get", slowly)


@pytest.mark.parametrize("slow", [False, True], ids=["at once", "deferred"])
@pytest.mark.parametrize("mark", ["vk", "vp"], ids=["public link", "forged private link"])
async def test_a_click_on_the_card_never_draws_a_private_screen_over_it(village, mark, slow):
    await village.begin("villager", "killer knife", "accomplice", "villager")
    card, killer = village.card, village[2]
    here, start = link_of(card.controls[0]), len(village.sim.versions)
    if slow:
        slow_down_answers(village)
    for control in PRIVATE_CONTROLS:
        click = killer.start_click(card, f"{mark}:{here.game}:{here.serial}:{control}")
        await village.settle()
        await village.wait(1.7)
        assert click.deferred or not slow
        await village.wait(0.5)
        assert any(answer.owner == killer.id and answer.text for answer in village.sim.answer_to(click)[1])
    since = village.sim.versions[start:]
    assert any("Killer" in shown.text for shown in since if shown.owner == killer.id)
    for shown in since:
        if shown.owner is None:
            assert (shown.id, shown.payload["embeds"]) == (card.id, card.payload["embeds"])
            assert shown.controls == card.controls
            assert shown.payload["content"].replace("1/4", "0/4") == card.payload["content"]


async def test_a_form_that_comes_too_late_to_open_is_not_lost_in_silence(village):
    await village.lobby(4)
    host = village[1]
    settings = await host.press("Settings")
    slow_down_answers(village)
    click = host.start_click(settings, settings.buttons["Timers"]["custom_id"])
    await village.settle()
    await village.wait(1.7)
    assert click.deferred
    await village.wait(0.5)
    assert any(
        answer.owner == host.id and "too slow" in answer.text for answer in village.sim.answer_to(click)[1]
    )
