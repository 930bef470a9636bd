"""Looking things up among many finished games."""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from itertools import cycle
from statistics import median

from benchmarks.bench import quiet, registered
from benchmarks.figures import Figure, at_most
from benchmarks.players import Party
from benchmarks.saves import saving
from data.catalog import SETUPS
from engine.autoplay import play_game
from engine.deal import deal
from engine.state import HouseRules

ORIGINALS = 20
GAMES_EACH = 10  # That a person has played.
APART = 1 << 40  # Between the ids of a row and of its next copy.
MOVED = f"- copy * {APART}"
# How each table's rows differ in a copy. Copies are earlier, so a recap is always of an original.
GAME_ROWS = {
    "games": {
        "id": f"id {MOVED}",
        "ended_at": "ended_at - copy",
        "record": f"json_set(record, '$.id', id {MOVED})",
    },
    "events": {"game": f"game {MOVED}"},
    "members": {"game": f"game {MOVED}", "user": f"user + copy / {GAMES_EACH} * {APART}"},
}
PEOPLE_ROWS = {table: {"user": f"user {MOVED}"} for table in ("standings", "results", "achievements")}
LOOK_UPS = {
    "/vk stats": lambda player, channel: player.slash(channel, "vk stats"),
    "/vk recap": lambda player, channel: player.slash(channel, "vk recap"),
    "/vk rules autocomplete": lambda player, channel: player.do(
        player.person.autocomplete, channel, "vk rules", topic="mi"
    ),
}


async def archive(bench):
    """/vk stats, /vk recap and autocomplete, with 100,000 finished games of nine in one server, and 1,000."""
    few, many = 1000, bench.scale(100_000, 5000)
    floor, latencies = await bench.floor(), defaultdict(list)
    need = many * 30_000
    assert shutil.disk_usage(bench.folder).free > need, f"this needs {need / 1e9:.1f} GB in {bench.folder}"
    turns = {games: await stocked(bench, games) for games in (few, many)}
    for _ in range(bench.scale(200, 40)):
        for name, look_up in LOOK_UPS.items():
            for games, turn in turns.items():
                player, channel = next(turn)
                await look_up(player, channel)
                latencies[name, games].append(player.latency)
            await floor.click()
    for name in LOOK_UPS:
        large, small = median(latencies[name, many]), median(latencies[name, few])
        yield Figure(f"{name}, {many:,} games stored", large, "ms", floor.median, at_most(10))
        yield Figure("the same", large, "ms", small, against=f"with {few:,}")


async def stocked(bench, games):
    """Starts a bot on so many finished games. Gives people to ask, each with their channel, without end."""
    world = await bench.world()
    guild = world.guild()
    parties = [Party(guild.channel(), 9) for _ in range(ORIGINALS)]
    async with saving(bench) as saves:
        for seed, party in enumerate(parties):
            saves.seat(party, play_game(deal(SETUPS[9], seed, HouseRules())))
    multiply(saves.path, games // ORIGINALS)
    await bench.bot(world, saves.path)
    await registered(world)
    await quiet(world)
    return cycle([(party.players[seat], party.channel) for seat in range(9) for party in parties])


def multiply(path, times):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        for tables, copies in ((GAME_ROWS, times), (PEOPLE_ROWS, times // GAMES_EACH)):
            for table, changed in tables.items():
                columns = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
                database.executescript(f"""
                    CREATE TEMP TABLE originals AS SELECT * FROM {table};
                    WITH RECURSIVE copies(copy) AS
                        (SELECT 1 UNION ALL SELECT copy + 1 FROM copies LIMIT {copies - 1})
                    INSERT INTO {table} SELECT {", ".join(changed.get(name, name) for name in columns)}
                        FROM copies CROSS JOIN originals;
                    DROP TABLE originals;
                """)
        [(stored,)] = database.execute("SELECT count(*) FROM games WHERE has_story AND NOT busy")
        assert stored == times * ORIGINALS
        database.execute("PRAGMA journal_mode = WAL")
