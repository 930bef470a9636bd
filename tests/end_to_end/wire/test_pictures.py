"""Whatever becomes of an avatar or of the drawing, the dawn is posted."""

import threading
from io import BytesIO

from PIL import Image

from bot.delivery import pictures
from bot.picture.layout import Ring
from bot.screens.custom_id import Action
from tests.end_to_end.wire.players import Party, control, press
from tests.end_to_end.wire.world import until
from tests.support import deals
from tests.support.standin import Avatar

HOUR = 3600


async def next_dawn(world, party):
    while not control(await world.next_card(party), Action.DONE):
        pass
    return party.card


async def wait_for_portraits(world, party, count):
    portraits = world.bot.dispatcher.of(
        await world.bot.tables.in_channel(party.channel.id)
    ).pictures.portraits
    await until(lambda: sum(map(bool, portraits.values())) == count)


def faces_in(post, count):
    """The stand-in's avatars are a white figure, and a plain token has no white in it."""
    picture, ring = Image.open(BytesIO(post.attachments[0].data)), Ring(count)
    heads = (ring.place(seat) - 0.29j * ring.house_width for seat in range(1, count + 1))
    return sum(min(picture.getpixel((round(head.real), round(head.imag)))) > 235 for head in heads)


async def test_bad_avatars_delay_no_post_and_a_good_one_reaches_the_picture(world, monkeypatch):
    monkeypatch.setattr(pictures, "DOWNLOAD_TIMEOUT", HOUR)
    monkeypatch.setattr("bot.app.client.PARTING_GRACE", 0.1)
    party = Party(world.guild.channel(), len(Avatar))
    for person, avatar in zip(party.people, Avatar, strict=True):
        person.avatar = avatar
    await party.begin()
    await wait_for_portraits(world, party, 1)
    dawn = await next_dawn(world, party)
    assert dawn.attachments[0].data.startswith(b"\xff\xd8")
    assert faces_in(dawn, len(Avatar)) == 1


async def test_a_drawing_that_fails_costs_one_picture_and_no_post(world, monkeypatch):
    deals.arrange(monkeypatch, *["villager lock:99"] * 3, "killer lock:99", *["villager lock:99"] * 3)
    world.expects_errors, night = True, await world.table()
    await wait_for_portraits(world, night, 4)
    with monkeypatch.context() as briefly:
        briefly.setattr(Image.Image, "save", lambda *_, **__: 1 / 0)
        assert (await next_dawn(world, night)).attachments == []
    await press(night.host, await world.reach_vote(night), Action.PANEL)  # Or the table counts as deserted.
    assert faces_in(await next_dawn(world, night), 7) == 4


async def test_a_drawing_that_hangs_holds_up_neither_the_post_nor_a_stop(world, night, monkeypatch):
    world.expects_errors, freed = True, threading.Event()
    await wait_for_portraits(world, night, 4)
    monkeypatch.setattr(pictures, "DRAW_TIMEOUT", 0.05)
    monkeypatch.setattr(Image.Image, "save", lambda *_, **__: freed.wait(HOUR))
    try:
        assert (await next_dawn(world, night)).attachments == []
        await world.stop()
    finally:
        freed.set()
    await world.start()
