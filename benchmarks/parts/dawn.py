"""The end of a night."""

import asyncio
import time
from statistics import median

from benchmarks.bench import PACE, quiet
from benchmarks.figures import Figure, at_most
from benchmarks.players import parties_of
from benchmarks.saves import peaceful_game, saving, store_at
from bot.screens import phase_post
from bot.screens.panel import panel
from bot.store.games import Games
from bot.tables.change import Change
from bot.tables.rules import phases
from bot.tables.storage import Saved
from data.catalog import SETUPS
from data.kinds import Weather
from engine.autoplay import Style, act_all
from engine.deal import deal
from engine.state import DARK, HouseRules, Phase
from engine.view import view_of, village_of

LEAD, APART = 4, 1.6  # Seconds: for the avatars to arrive, and for one dawn's DMs to be out before the next.
FLOOR_CLICKS = 20


async def dawn(bench):
    """From the omen's deadline until the post has arrived, with 19 avatars and 19 walks in the rain."""
    world, floor, paced = await bench.world(), await bench.floor(), await bench.floor()
    parties = parties_of(world, bench.scale(30, 4), 19)
    async with saving(bench) as saves:
        states = [
            saves.seat(party, rainy_omen(seed), closes_in=LEAD + seed * APART).state
            for seed, party in enumerate(parties)
        ]
    posts = [party.channel.next_message(lambda post: post.attachments, within=90) for party in parties]
    async with bench.running(world, saves.path):
        for post in posts:
            await post
            await quiet(world, 0.1)
            for _ in range(FLOOR_CLICKS):
                await floor.click()
            for _ in range(FLOOR_CLICKS):
                await asyncio.sleep(PACE)
                await paced.click()
    # A deadline is in game time. The bot saved how far that lags behind the wall's.
    async with store_at(saves.path) as database:
        lost = (await Games(database).load(states[0].id)).state.timer.lost
    first, *later = (
        post.result().created - (state.timer.deadline + lost)
        for post, state in zip(posts, states, strict=True)
    )
    assert min(later) > 0
    largest = max(post.result().attachments[0].size for post in posts)
    yield Figure("omen's end to the dawn post, median", median(later), "ms", floor.median, at_most(20))
    yield Figure(
        "against a floor that is idle between clicks", median(later), "ms", paced.median, at_most(20)
    )
    yield Figure("the first after a start", first, "ms", floor.median)
    yield Figure("the largest picture", largest, "KB", target=at_most(150e3))


def rainy_omen(seed):
    game = peaceful_game(19, 2, Phase.OMEN, seed=seed)
    game.weather = Weather.RAIN
    return game


async def night(bench):
    """Resolving, wording and saving a night of 11 people, in this process and without the picture.

    The wording is the dawn post and everyone's panel. It is night 1, with a computer's orders.
    """
    world, floor, steps = await bench.world(), await bench.floor(), []
    async with saving(bench) as saves:
        for seed, party in enumerate(parties_of(world, bench.scale(300, 60), 11)):
            saved = saves.seat(party, night_of_orders(seed))
            await saves.flush()
            steps.append(await time_night(saves, saved))
            await floor.click()
    whole = median(map(sum, steps))
    yield Figure("an 11-player night, median", whole, "ms", floor.median, at_most(2))
    names = ("resolving", "saving", "wording the post", "wording the panels")
    for name, seconds in zip(names, zip(*steps, strict=True), strict=True):
        yield Figure(f"of which {name}", median(seconds), "ms")


def night_of_orders(seed):
    game = deal(SETUPS[11], seed, HouseRules())
    act_all(game, {player.seat: Style.THINKING for player in game.players})
    return game


async def time_night(saves, before):
    began = time.perf_counter()
    change = Change(before.state.copy(), before.game.copy(), saves.now, 0)
    while change.dealt.phase in DARK:
        phases.advance(change)
    state, game = change.state, change.dealt
    resolved = time.perf_counter()
    await saves.games.save(before, Saved(state, game))
    saved = time.perf_counter()
    assert game.phase is Phase.DAY
    phases.announce(change)
    phase_post.main_post(state, village_of(game))
    posted = time.perf_counter()
    for push in state.outbox.pushes:
        panel(state, view_of(game, push.seat), state.roster[push.seat].person.language)
    return resolved - began, saved - resolved, posted - saved, time.perf_counter() - posted
