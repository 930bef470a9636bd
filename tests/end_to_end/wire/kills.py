"""Kills the real program again and again while games run, and checks that nothing was lost.

python -m tests.end_to_end.wire.kills --kills 300
"""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

from bot.tables.outbox import PostKind, Topic
from bot.tables.state import Stage
from engine.view import village_of
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.launcher import SharedTime
from tests.end_to_end.wire.players import Party, place_of
from tests.support.standin import BotProcess, StandIn

SPEED = 40
HOUR = 3600
LONGEST_LIFE = 1.2  # Real seconds before a kill at a random instant.
PATIENCE = 180  # Real seconds for the last games to finish.


class Ordeal:
    def __init__(self, standin, bot, time, tables, seed):
        self.standin, self.bot, self.time, self.random = standin, bot, time, Random(seed)
        guild = standin.guild()
        self.parties = [
            Party(guild.channel(f"table{n}"), 4 + n % 4, seed=seed + n, dawdle=0.2) for n in range(tables)
        ]
        self.figures, self.faults = Counter(), []
        self.outages = []  # (from, until)
        self.owed = set()  # (channel, nonce)
        self.interrupted = {}  # By channel: when a kill last stopped its running clock.
        self.is_ending = False

    async def run(self, kills):
        await self.bot.start()
        async with asyncio.timeout(None) as limit, asyncio.TaskGroup() as playing:
            for party in self.parties:
                playing.create_task(self._play(party))
            ways = cycle((self._after_a_post, self._at_random, self._after_a_reply, self._at_random))
            for number, kill in zip(range(kills), ways, strict=False):
                await kill()
                await self._restart(long=number % 3 == 0)
            self.is_ending = True
            limit.reschedule(asyncio.get_running_loop().time() + PATIENCE)
        await self.bot.terminate()
        self._judge()

    async def _play(self, party):
        while not self.is_ending:
            await party.play()
            self.figures["games finished"] += 1

    async def _kill(self, when):
        self._killed_at = self.time()
        self.figures[f"kills {when}"] += 1
        await self.bot.kill()

    async def _at_random(self):
        await asyncio.sleep(self.random.uniform(0, LONGEST_LIFE))
        await self._kill("at a random instant")

    async def _after_a_post(self):
        await self._after("POST /channels/*/messages", "between a post and its tick-off", in_guild=True)

    async def _after_a_reply(self):
        await self._after("POST /interactions/*", "just after a reply", in_guild=False)

    async def _after(self, pattern, when, *, in_guild):
        fault = self.standin.faults.after_effect(
            pattern,
            lambda call: self._kill(when),
            when=lambda call: not in_guild or call.channel.guild,
            skip=self.random.randrange(2 * len(self.parties) if in_guild else 30),
        )
        await fault.struck(within=60)

    async def _restart(self, *, long):
        saved = audit.on_disk(self.bot.database)
        for party in self.parties:
            self.figures["open orders and ballots checked at a kill"] += len(
                audit.still_open(saved, party.confirmed)
            )
            self.faults += audit.lost_choices(saved, party.confirmed)
        for state, game in saved.values():
            posts = [
                p for p in state.outbox.posts if state.stage is not Stage.LOBBY or p.kind is PostKind.NOTICE
            ]
            self.owed |= {(state.channel, post.nonce) for post in posts}
            # Unless the table is being told already, or may jump to the ending first.
            is_owed = any(post.notice and post.notice.topic is Topic.BACK_ONLINE for post in posts)
            if state.timer.closes_at and not is_owed and not state.roster.no_human_lives(village_of(game)):
                self.interrupted[state.channel] = self._killed_at
        if long:
            self.time.jump(HOUR)
            self.figures["hour-long downtimes"] += 1
        self.standin.gateway.identifies_left += 1  # This is a crash loop, which the bot would slow down.
        await self.bot.start()
        self.outages.append((self._killed_at, self.time()))

    def _judge(self):
        saved = audit.on_disk(self.bot.database).values()
        self.faults += [f"unfinished: {r.id}" for r, _ in saved if r.stage is not Stage.OVER or r.closure]
        posted = set()
        for party in self.parties:
            posts = audit.first_versions(party)
            posted |= {(party.channel.id, post.nonce) for post in posts}
            self.faults += audit.wrong_posts(party) + audit.short_phases(party, self.outages)
            last_told = max((post.created for post in posts if audit.SAFE in post.text), default=0)
            if last_told < self.interrupted.get(party.channel.id, 0):
                self.faults.append(f"{party.channel} was not told that its orders are safe")
            self.figures["public posts"] += len(posts)
            self.figures["confirmed orders and ballots"] += len(party.confirmed)
            self.figures["unhurried phases timed"] += sum(place_of(post) in party.dawdled for post in posts)
        self.figures["posts owed at a kill"] = len(self.owed)
        self.faults += [f"never posted: {post}" for post in self.owed - posted]
        self.faults += self.standin.violations
        self.faults += [line for line in self.bot.output.splitlines() if " ERROR " in line]


async def ordeal(folder, kills, tables, *, seed=0, speed=SPEED):
    time = SharedTime.create(folder / "time", speed=speed)
    # Discord's limits go by real time, and would hold a fast game up.
    async with StandIn(clock=time, rate_limits=False) as standin, contextlib.AsyncExitStack() as stack:
        bot = BotProcess(standin, time.argv, folder)
        stack.push_async_callback(bot.kill)
        trial = Ordeal(standin, bot, time, tables, seed)
        await trial.run(kills)
    return trial


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trial = asyncio.run(ordeal(Path(folder), options.kills, options.tables, seed=options.seed))
    for name, figure in sorted(trial.figures.items()):
        print(f"{figure:7} {name}")
    print(f"{len(trial.faults):7} faults", *trial.faults, sep="\n")
    return bool(trial.faults)


if __name__ == "__main__":
    sys.exit(main())
