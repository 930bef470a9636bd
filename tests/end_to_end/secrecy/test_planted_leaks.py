"""The twins can fail: each leak is planted in the bot, and the test that guards against it must notice."""

from dataclasses import replace

import discord
import pytest

from bot.delivery.private import PrivateSender
from bot.screens import news, phase_post
from bot.tables.roster import Roster
from bot.tables.rules import phases
from bot.tables.table import OpenPhase, Table
from data.kinds import Role, Weather
from engine.state import Phase
from tests.end_to_end.secrecy import test_night as night
from tests.end_to_end.secrecy import test_unannounced as unannounced
from tests.end_to_end.secrecy.test_private_screens import compare_phones
from tests.end_to_end.secrecy.twins import LeakError, twins


@twins(2, 3, 6)
async def a_glance_at_the_first_dawn(game, secret):
    await game.deal({2: "villager", 6: "killer"} if secret else {6: "villager"})
    await game.until("Dawn")


@pytest.fixture
def truth(monkeypatch):
    """Screens are never handed the game, so a leak has to smuggle it to them."""
    seen, swap_in = {}, Table._swap_in

    def smuggling(table, saved):
        if game := saved.game:
            seen.update(game=game, killer=next(p.seat for p in game.players if p.role is Role.KILLER))
        swap_in(table, saved)

    monkeypatch.setattr(Table, "_swap_in", smuggling)
    return seen


async def caught(test, *arguments, by):
    with pytest.raises(LeakError, match=by):
        await test(*arguments)


async def test_a_role_in_a_custom_id(monkeypatch, truth):
    button = phase_post.house_button

    def telling(*arguments):
        made = button(*arguments)
        return made._replace(id=made.id._replace(detail=f"killer{truth['killer']}"))

    monkeypatch.setattr(phase_post, "house_button", telling)
    await caught(a_glance_at_the_first_dawn, by="killer6")


async def test_a_count_that_skips_the_trapped(monkeypatch, truth):
    awake = Roster.awake
    monkeypatch.setattr(
        Roster,
        "awake",
        lambda *both: [seat for seat in awake(*both) if not (truth and truth["game"][seat].trapped)],
    )
    await caught(night.test_the_trapped_are_counted_and_waited_for, by="0/5")


async def test_pushes_in_the_order_of_roles(monkeypatch, truth):
    due = PrivateSender._due
    monkeypatch.setattr(
        PrivateSender, "_due", lambda self: sorted(due(self), key=lambda p: truth["game"][p.seat].role)
    )
    await caught(compare_phones, by="the phones can tell")


async def test_a_shorter_omen_once_the_medium_is_dead(monkeypatch):
    length_of = phases.length_of

    def hurried(change):
        nobody_sees = all(player.role is not Role.MEDIUM for player in change.game.living)
        return length_of(change) - (change.game.phase is Phase.OMEN and nobody_sees)

    monkeypatch.setattr(phases, "length_of", hurried)
    await caught(night.test_the_night_is_as_long_when_the_medium_is_dead, by="<t:")


async def test_words_that_are_edited_away_at_once(monkeypatch, truth):
    send = discord.PartialMessageable.send

    async def blurting(channel, content=None, **parts):
        if "files" not in parts:
            return await send(channel, content, **parts)
        message = await send(channel, f"It was {truth['killer']}", **parts)
        return await message.edit(content=content)

    monkeypatch.setattr(discord.PartialMessageable, "send", blurting)
    await caught(a_glance_at_the_first_dawn, by="It was 6")


async def test_a_tell_in_the_picture_alone(monkeypatch, truth):
    dawn_picture = news.dawn_picture

    def misty(*arguments):
        picture = dawn_picture(*arguments)
        weather = Weather.FOG if truth["killer"] == 6 else Weather.SUNNY
        return picture._replace(scene=replace(picture.scene, weather=weather))

    monkeypatch.setattr(news, "dawn_picture", misty)
    await caught(a_glance_at_the_first_dawn, by="pictures")


async def test_a_panel_that_runs_ahead_of_the_dawn_post(monkeypatch):
    swap_in = Table._swap_in

    def early(table, saved):
        swap_in(table, saved)
        if saved.game and saved.game.phase is not Phase.OVER:
            table.open_phase = OpenPhase(saved.game)

    monkeypatch.setattr(Table, "_swap_in", early)
    test = unannounced.test_nothing_shows_before_its_post
    await caught(test, unannounced.a_killing, unannounced.OUTAGE, by="person 1 can tell")
