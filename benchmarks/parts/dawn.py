"""The two posts that have a picture, each with 19 avatars and 19 walks in the rain."""

import time
from statistics import median

from benchmarks.bench import quiet
from benchmarks.figures import Figure, at_most
from benchmarks.players import parties_of
from benchmarks.saves import peaceful_game, saving, store_at
from bot.screens.custom_id import Action
from bot.store.games import Games
from data.kinds import Weather
from engine.game import close_phase
from engine.state import Phase

LEAD, APART = 4, 1.6  # Seconds: for the avatars to arrive, and for one dawn's DMs to be out before the next.
FLOOR_CLICKS = 20


async def dawn(bench):
    """From the omen's deadline, which ends the night, until the dawn post has arrived."""
    world, floor = await bench.world(), await bench.floor()
    parties = parties_of(world, bench.scale(20, 4), 19)
    async with saving(bench) as saves:
        states = [
            saves.seat(party, rainy_omen(seed), closes_in=LEAD + seed * APART).state
            for seed, party in enumerate(parties)
        ]
    posts = [party.channel.next_message(has_picture, within=90) for party in parties]
    async with bench.running(world, saves.path):
        for post in posts:
            await post
            await quiet(world, 0.1)
            await floor.click_when_idle(FLOOR_CLICKS)
    # A deadline is in game time. The bot saved how far that lags behind the wall's.
    async with store_at(saves.path) as database:
        lost = (await Games(database).load(states[0].id)).state.timer.lost
    first, *later = (
        post.result().created - (state.timer.deadline + lost)
        for post, state in zip(posts, states, strict=True)
    )
    assert min(later) > 0
    yield Figure("the night's end to the dawn post, median", median(later), "ms", floor.median, at_most(20))
    yield Figure("the first after a start", first, "ms", floor.median)
    yield Figure("the largest picture", max(post.result().attachments[0].size for post in posts), "KB")


async def roll_call(bench):
    """From the click that gives the last answer until the roll call's post has arrived."""
    world, floor, waits = await bench.world(), await bench.floor(), []
    parties = parties_of(world, bench.scale(20, 4), 19)
    async with saving(bench) as saves:
        for seed, party in enumerate(parties):
            close_phase(game := rainy_omen(seed))
            saves.seat(party, game)
    await bench.bot(world, saves.path)
    for party in parties:
        await party.go_home()
        for guest in party.guests:
            await guest.press(guest.panel, Action.TRUTH)
        await quiet(world, 0.1)
        post, began = party.channel.next_message(has_picture), time.time()
        await party.host.press(party.host.panel, Action.TRUTH)
        waits.append((await post).created - began)
        await quiet(world, 0.1)
        await floor.click_when_idle(FLOOR_CLICKS)
    yield Figure("the last answer to the post, median", median(waits), "ms", floor.median, at_most(20))


def has_picture(post):
    return post.attachments


def rainy_omen(seed):
    game = peaceful_game(19, 2, Phase.OMEN, seed=seed)
    game.weather = Weather.RAIN
    return game
