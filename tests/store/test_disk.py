"""The disk fails, a write fails, or a saved game is damaged."""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing

import aiosqlite
import pytest

from bot.screens.custom_id import Action
from bot.store.codec import parse
from bot.store.database import MOST_ROWS, ROWS, Database, Sql
from bot.store.schema import UnusableError, migrate
from bot.tables.rules import pacing, playing
from bot.tables.settings import ServerSettings
from bot.tables.state import TableState
from engine.events import EVENTS
from engine.state import Game
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.audit import closes_at
from tests.end_to_end.wire.players import control, place_of, press
from tests.end_to_end.wire.world import until


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr("bot.store.database.LOCK_PATIENCE", 0.005)


@asynccontextmanager
async def locked(world):
    with closing(sqlite3.connect(world.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(world):
    """No file of this process may grow. Python ignores the signal, so the write itself fails."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    log = world.database.with_name(f"{world.database.name}-wal")
    resource.setrlimit(resource.RLIMIT_FSIZE, (log.stat().st_size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


async def in_memory_and_on_disk(world, party):
    table = await world.bot.tables.in_channel(party.channel.id)
    return table.state, (await world.bot.games.load(table.state.id)).state


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_click_that_cannot_be_saved_says_so_and_the_night_waits(world, night, trouble):
    world.expects_errors = True
    first, panel = closes_at(night.card), await press(night.host, night.card, Action.PANEL)
    await world.settle()
    async with trouble(world):
        assert "not saved" in (await press(night.host, panel, Action.DONE)).text
        memory, disk = await in_memory_and_on_disk(world, night)
        assert memory == disk
        assert not any(seat.done for seat in memory.roster.seats)
        await world.wait(300)
    await world.wait(world.bot.clock.beat)
    assert place_of(night.card)[1] == 1
    assert first + 300 <= closes_at(night.card) <= first + 301 + world.bot.clock.beat
    assert audit.SAFE in night.channel.last.text
    await press(night.host, panel, Action.DONE)
    assert any(seat.done for seat in (await in_memory_and_on_disk(world, night))[1].roster.seats)
    await world.next_card(night)


async def test_a_post_whose_tick_off_cannot_be_saved_is_not_doubled(world, night):
    with closing(sqlite3.connect(world.database)) as other_program:

        async def lock(_):
            other_program.execute("BEGIN IMMEDIATE")

        world.faults.after_effect("POST /channels/*", lock, when=lambda call: call.channel.guild)
        dawn = await world.next_card(night)
        await world.wait(400)
    await world.wait(45)
    assert audit.cards_among(night.channel.posts)[-1] is dawn
    assert audit.wrong_posts(night) == []
    assert closes_at(dawn) - world.wall() > 30


async def test_a_caller_cancelled_in_mid_commit_leaves_memory_equal_to_the_disk(world, night):
    table = await world.bot.tables.in_channel(night.channel.id)

    async def click():
        await table.commit(playing.press_done, night.host.id, 1)
        await asyncio.Event().wait()

    async with world.bot.database._writing:
        clicking = asyncio.create_task(click())
        await until(lambda: world.bot.database._waiting)
        for _ in range(2):
            clicking.cancel()
            await asyncio.sleep(0)
    await asyncio.wait([clicking])
    memory, disk = await in_memory_and_on_disk(world, night)
    assert clicking.cancelled()
    assert memory == disk
    assert any(seat.done for seat in disk.roster.seats)


@pytest.mark.parametrize(
    "bad",
    [
        Sql("INSERT INTO members VALUES (1, 404)"),
        Sql("INSERT INTO nowhere VALUES (1)"),
        Sql("REPLACE INTO notes VALUES ('huge', ?)", (2**64,)),
        Sql("REPLACE INTO notes VALUES ('too big for the disk', zeroblob(1000000))"),
    ],
)
async def test_a_write_that_fails_takes_no_other_in_its_commit_with_it(tmp_path, bad):
    database = await Database.open(tmp_path / "village.db")
    await database._writer.execute_fetchall("PRAGMA max_page_count = 100")
    outcomes = await asyncio.gather(
        database.set_note("before", 1),
        database.write(
            Sql("REPLACE INTO notes VALUES ('half', 1)"), bad, Sql("REPLACE INTO notes VALUES ('rest', 1)")
        ),
        database.set_note("after", 1),
        return_exceptions=True,
    )
    names = await database.read("SELECT name FROM notes ORDER BY name")
    await database.close()
    assert [outcome is None for outcome in outcomes] == [True, False, True]
    assert names == [("after",), ("before",)]


async def test_a_cursor_that_is_collected_late_does_not_break_a_later_write(tmp_path, monkeypatch):
    lingering, make = [], aiosqlite.Cursor.__init__

    def keep(cursor, *args):
        make(cursor, *args)
        lingering.append(cursor)

    class CollectsThem:
        def __conform__(self, _):
            lingering.clear()
            return 2

    monkeypatch.setattr(aiosqlite.Cursor, "__init__", keep)
    database = await Database.open(tmp_path / "village.db")
    try:
        await database.write(*(Sql("REPLACE INTO notes VALUES (?, ?)", (name, 1)) for name in "ab"))
        await database.set_note("a", CollectsThem())
        await database.set_note("b", 3)
        assert [await database.note(name) for name in "ab"] == [2, 3]
    finally:
        await database.close()


async def test_an_exception_in_one_game_touches_no_other(world, night, monkeypatch):
    other, tick = await world.table(), pacing.tick

    def cursed(change):
        tick(change)
        assert change.state.channel != night.channel.id

    with monkeypatch.context() as patch:
        patch.setattr(pacing, "tick", cursed)
        await world.next_card(other)
    memory, disk = await in_memory_and_on_disk(world, night)
    assert memory == disk
    assert place_of(night.card)[1] == 1
    await world.next_card(night)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET record = substr(record, 1, 40) WHERE id = ?",
        "UPDATE games SET game = CAST(x'fffe' AS TEXT) WHERE id = ?",
        "UPDATE games SET game = json_set(game, '$.players[0].living', json('false')) WHERE id = ?",
        "UPDATE games SET record = json_set(record, '$.roster.seats', json('[]')) WHERE id = ?",
        "UPDATE events SET kind = 'Renamed' WHERE game = ?",
    ],
)
async def test_a_damaged_game_is_kept_as_it_is_and_the_next_one_goes_on(world, night, damage):
    world.expects_errors = True
    other, game = await world.table(), place_of(night.card)[0]
    await world.stop()
    with closing(sqlite3.connect(world.database, isolation_level=None)) as connection:
        connection.execute(damage, (game,))
        look = "SELECT CAST(game AS BLOB) FROM games WHERE id = ?"
        before = connection.execute(look, (game,)).fetchall()
        await world.start()
        assert not control(await press(night.host, night.card, Action.PANEL), Action.DONE)
        assert connection.execute(look, (game,)).fetchall() == before
    await world.next_card(other)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 999", "newer version"),
        ("PRAGMA application_id = 7", "another program"),
        (None, "not a database"),
    ],
)
async def test_a_file_that_is_not_ours_to_open_is_refused_untouched(tmp_path, script, cause):
    path = tmp_path / "village.db"
    if script:
        migrate(path)
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        path.write_text("Dear diary, " * 50, encoding="utf-8")
    before = path.read_bytes()
    with pytest.raises(UnusableError, match=cause):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_game_that_will_not_load_is_kept_as_long_as_a_story(world, night):
    world.expects_errors = True
    await world.bot.database.write(Sql("UPDATE events SET kind = 'Renamed'"))
    for days, games in ((0, 1), (29, 1), (2, 0)):
        await world.restart(downtime=days * pacing.DAY)
        await night.host.slash(night.channel, "vk stats")  # Which tells the date.
        await world.settle()
        assert len(audit.on_disk(world.database)) == games


async def test_a_clean_stop_leaves_everything_in_the_one_file(world, night):
    await world.stop()
    assert not world.database.with_name(f"{world.database.name}-wal").exists()


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(part)


async def test_an_unknown_field_is_refused_at_any_depth(world, night):
    await night.take_turns()
    await world.reach_vote(night)
    [(state, game)] = await world.bot.database.read("SELECT record, game FROM games")
    events = await world.bot.database.read("SELECT kind, facts FROM events")
    texts = [(TableState, state), (Game, game), (ServerSettings, '{"defaults": {"rules": {}}}')]
    tried = 0
    for kind, text in [*texts, *((EVENTS[name], facts) for name, facts in events)]:
        parse(kind, text)
        for part in list(objects_in(whole := json.loads(text))):
            part["renamed"] = 1
            with pytest.raises(ValueError, match="renamed"):
                parse(kind, json.dumps(whole))
            del part["renamed"]
            tried += 1
    assert tried > len(events) + 20


async def test_rows_that_are_written_together_each_reach_their_own_place(tmp_path):
    database, count = await Database.open(tmp_path / "village.db"), 2 * MOST_ROWS + 1
    await database.write(*(Sql("INSERT INTO notes VALUES (?, 0)", (f"n{n}",)) for n in range(count)))
    update = f"UPDATE notes SET value = column1 FROM {ROWS} WHERE name = column2"
    await asyncio.gather(*(database.write(Sql(update, (n, f"n{n}"))) for n in range(count)))
    assert dict(await database.read("SELECT name, value FROM notes")) == {f"n{n}": n for n in range(count)}
    await database.close()
