"""Resident memory: at rest, with live games, and after many have finished."""

import asyncio
from contextlib import suppress
from itertools import count, cycle

from benchmarks.bench import hasty, in_parallel, quiet, registered, until
from benchmarks.figures import Figure, at_most
from benchmarks.players import Party, Player, UnservedError, channels_of, control, offering, parties_of
from benchmarks.saves import saved_nights
from bot.screens.custom_id import Action
from data.kinds import Verb
from tests.support.standin import Permission

FEW = 10
UNLIMITED = hasty(allowance=100)
READY_SECONDS = 2.5  # discord.py waits two for more servers before it is ready.
AT_ONCE, PLAYED_OUT_EVERY, REGULARS = 8, 50, 20
# Of the bot's clock. Games end ten times as fast here as Discord's 50 requests a second would let them, so
# the tidying comes round as often for each game as it does at worst. The painter also leaves sooner.
SPEED = 10
NOISE = 1e6  # Bytes by which the allocator moves a steady process.


async def memory(bench):
    """At rest, and for each game of nine on night 3 with its avatars and a click from everyone."""
    world, floor = await bench.world(), await bench.floor()
    channels_of(world, 1)
    async with bench.running(world) as bot:
        await asyncio.sleep(READY_SECONDS)
        yield Figure("at rest, after a start", bot.rss, "MB", floor.process.rss, at_most(1.6))
    many = bench.scale(400, 100)
    more = await with_live_games(bench, many) - await with_live_games(bench, FEW)
    yield Figure(
        f"for each live game, from {FEW} to {many}", more / (many - FEW), "KB", target=at_most(100e3)
    )


async def with_live_games(bench, games):
    world = await bench.world(rate_limits=False)
    parties = parties_of(world, games, 9)
    async with bench.running(world, await saved_nights(bench, parties, night=3), UNLIMITED) as bot:
        await in_parallel(Party.go_home, parties, at_once=AT_ONCE)
        await quiet(world)
        return bot.rss


async def finished(bench):
    """Growth over 5,000 finished games among regulars, and over as many with people never met before.

    One in 50 is a practice game played to its end, pictures and all. A moderator ends the others on night 1.
    """
    world, floor = await bench.world(rate_limits=False), await bench.floor()
    channels, numbers = channels_of(world, AT_ONCE), count()
    bot = await bench.bot(world, program=hasty(speed=SPEED, allowance=100))
    await registered(world)

    async def weigh_after(games, guests_of):
        async def keep_playing(channel):
            for _ in range(games // AT_ONCE):
                game = cut_short if next(numbers) % PLAYED_OUT_EVERY else play_out
                await game(*guests_of(channel))

        await asyncio.gather(*map(keep_playing, channels))
        await quiet(world)
        return bot.rss

    rotas = {channel: cycle([strangers(channel) for _ in range(REGULARS)]) for channel in channels}

    def regulars(channel):
        return next(rotas[channel])

    warm_up, games = bench.scale((1000, 5000), (56, 160))
    warm = await weigh_after(warm_up, regulars)
    yield Figure(f"just after {warm_up:,} games, with the painter", warm, "MB", floor.process.rss)
    more = await weigh_after(games, regulars)
    yield Figure(f"growth over {games:,} more, among regulars", more - warm, "MB", target=at_most(NOISE))
    most = await weigh_after(games, strangers)
    yield Figure(f"growth over {games:,} more, all with new people", most - more, "MB", target=at_most(NOISE))
    await until(lambda: len(bot.family) == 1, "the painter did not leave")
    yield Figure("at rest after all of them", bot.rss, "MB", floor.process.rss, at_most(1.6))


def strangers(channel):
    moderator = Player(channel.guild.person("Mod", permissions=Permission.MANAGE_MESSAGES))
    return Party(channel, 2), moderator


async def open_lobby(party):
    """For an instant after an ending arrives, until the bot has saved that, the channel is taken."""
    for _ in range(20):
        with suppress(UnservedError):
            return (await party.host.slash(party.channel, "vk start")).message
    raise UnservedError(f"{party.channel} stays taken")


async def begin(party, guests):
    lobby = await open_lobby(party)
    for guest in guests:
        await guest.press(lobby, Action.JOIN)
    card = party.channel.next_message(offering(Action.PANEL))
    await party.host.press(lobby, Action.BEGIN)
    return await card


async def cut_short(party, moderator):
    channel = party.channel
    await party.host.open_panel(await begin(party, party.guests))
    ending = channel.next_message(offering(Action.PLAY_AGAIN))
    await moderator.slash(channel, "vk end")
    await ending


async def play_out(party, _):
    channel, player = party.channel, party.host
    card = await begin(party, guests=())
    while not control(card, Action.PLAY_AGAIN):
        serial = control(card, Action.PANEL).link.serial
        following = channel.next_message(lambda post, serial=serial: comes_after(post, serial))
        panel = await player.open_panel(card)
        if control(card, Action.JUMP):
            await player.press(card, Action.JUMP)
        elif control(card, Action.BALLOT):
            await player.press(card, Action.BALLOT, Verb.ABSTAIN)
        else:
            await player.press(panel, Action.DONE)
        card = await following


def comes_after(post, serial):
    house = control(post, Action.PANEL)
    return house.link.serial > serial if house else control(post, Action.PLAY_AGAIN)
