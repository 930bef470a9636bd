"""Whatever becomes of an avatar or of the painter, the dawn is posted."""

import sys
from io import BytesIO

import psutil
import pytest
from PIL import Image

from bot.delivery import painter, pictures
from bot.picture.layout import Ring
from bot.screens.custom_id import Action
from tests.end_to_end.wire.players import Party, control
from tests.end_to_end.wire.world import has_ended, until
from tests.support.standin import Avatar

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

HOUR = 3600


def painters():
    return [
        child
        for child in psutil.Process().children()
        if not has_ended(child) and child.cmdline()[1:] == list(painter.COMMAND[1:])
    ]


async def next_dawn(world, party):
    while not control(await world.next_card(party), Action.DONE):
        pass
    return party.card


async def wait_for_portraits(world, party, count):
    portraits = (await world.bot.tables.in_channel(party.channel.id)).courier.portraits
    await until(lambda: sum(map(bool, portraits.values())) == count)


def faces_in(post, count):
    """The stand-in's avatars are a white figure, and a plain token has no white in it."""
    picture, ring = Image.open(BytesIO(post.attachments[0].data)), Ring(count)
    heads = (ring.place(seat) - 0.29j * ring.house_width for seat in range(1, count + 1))
    return sum(min(picture.getpixel((round(head.real), round(head.imag)))) > 235 for head in heads)


async def test_bad_avatars_delay_no_post_and_a_good_one_reaches_the_picture(world, monkeypatch):
    monkeypatch.setattr(pictures, "PATIENCE", HOUR)
    monkeypatch.setattr("bot.app.client.PARTING_GRACE", 0.1)
    party = Party(world.guild.channel(), len(Avatar))
    for person, avatar in zip(party.people, Avatar, strict=True):
        person.avatar = avatar
    await party.begin()
    await wait_for_portraits(world, party, 1)
    dawn = await next_dawn(world, party)
    assert dawn.attachments[0].data.startswith(b"\xff\xd8")
    assert faces_in(dawn, len(Avatar)) == 1


async def test_a_painter_that_is_killed_in_the_night_is_replaced_for_the_dawn(world, night):
    await wait_for_portraits(world, night, 4)
    [victim] = painters()
    victim.kill()
    await until(lambda: has_ended(victim))
    assert faces_in(await next_dawn(world, night), 7) == 4


@pytest.fixture
async def hung(world, night):
    """The night's painter, stopped where it stands."""
    world.expects_errors = True
    await wait_for_portraits(world, night, 4)
    [process] = painters()
    process.suspend()
    return process


async def test_a_painter_that_hangs_costs_one_picture_and_no_post(world, night, hung, monkeypatch):
    with monkeypatch.context() as briefly:
        briefly.setattr(pictures, "POST_WAITS", 0.05)
        briefly.setattr(painter, "PATIENCE", 0.5)
        assert (await next_dawn(world, night)).attachments == []
    await until(lambda: has_ended(hung))
    await world.reach_vote(night)
    assert faces_in(await next_dawn(world, night), 7) == 4


@pytest.mark.usefixtures("hung")
async def test_a_hung_painter_does_not_hold_up_a_stop(world, night, monkeypatch):
    monkeypatch.setattr(painter, "PATIENCE", HOUR)
    monkeypatch.setattr(pictures, "POST_WAITS", 0.05)
    await next_dawn(world, night)
    await world.stop()
    assert painters() == []
    await world.start()


async def test_the_painter_is_not_given_the_token_and_outlasts_a_stop_signal(world, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", world.discord.token)
    party = await world.table()
    [hired] = painters()
    assert world.discord.token not in hired.environ().values()
    hired.terminate()
    assert (await next_dawn(world, party)).attachments
    assert painters() == [hired]


async def test_the_painter_comes_for_the_first_night_and_leaves_after_the_last_picture(world):
    party = await world.lobby()
    assert painters() == []
    await world.begin(party)
    assert len(painters()) == 1
    await world.play_out(party)
    await world.wait(painter.STAYS)
    assert painters() == []


async def test_a_folder_called_bot_beside_the_settings_is_not_taken_for_ours(world, tmp_path, monkeypatch):
    (tmp_path / "bot").mkdir()
    (tmp_path / "bot" / "__init__.py").touch()
    monkeypatch.chdir(tmp_path)
    assert (await next_dawn(world, await world.table())).attachments
