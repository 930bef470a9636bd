"""A database from any version opens, and its games go on."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.screens.custom_id import Action
from bot.store import schema
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.players import Party, control, press
from tests.store import record
from tests.store.shape import additions, saved_shape

VERSION = len(schema.migrations())
CHANGED = f"""The saved shape is no longer the one recorded for version {VERSION}.
If that version has been released: add data/migrations/{VERSION + 1:03}_NAME.sql, which brings old rows and
their JSON into the new shape (for an addition, a comment will do), and run: python -m tests.store.record
If it never was, run: python -m tests.store.record --unreleased"""
# The types of version 1 that the second migration rewrites.
REWRITTEN = {"Record", "Hourglass", "Posted", "Post", "Shape", "Push", "Errand", "Seat"}


def test_the_saved_shape_is_the_recorded_one():
    recorded = record.recorded(VERSION)
    assert recorded, f"Version {VERSION} is not recorded. Run: python -m tests.store.record"
    assert additions(recorded, saved_shape()) == {"tables": {}, "types": {}}, CHANGED


def test_what_no_migration_rewrites_has_only_grown_since_version_1():
    def short(lines):  # That record spells out the fields of a default, which their own type also does.
        return [re.sub(r" = \{.*", " = {}", line) for line in lines]

    now = saved_shape()["types"]
    for name, lines in record.recorded(1)["types"].items():
        if name not in REWRITTEN:
            old, new = ({"tables": {}, "types": {name: short(each)}} for each in (lines, now[name]))
            assert additions(old, new) is not None, name


@pytest.mark.parametrize(
    ("kind", "line", "files"),
    [
        ("Closure", "flooded", 1),
        ("Seat", "asleep: bool = false", 1),
        ("event Yawned", "seat: int", 1),
        ("Seat", "asleep: bool", 1 + len(record.MOMENTS)),
    ],
)
def test_an_addition_is_recorded_in_a_few_lines_and_anything_else_in_full(monkeypatch, kind, line, files):
    monkeypatch.setattr(record, "history_until", lambda _: [next(record.moments_of(0))])
    shape = record.recorded(VERSION)
    shape["types"].setdefault(kind, []).append(line)
    written = record.files_for(shape, VERSION + 1, record.VERSIONS)
    assert len(written) == files
    if files == 1:
        assert json.loads(written["additions.json"]) == {"tables": {}, "types": {kind: [line]}}


def test_a_recorded_version_is_not_overwritten_unasked(tmp_path):
    (folder := tmp_path / f"{VERSION:03}").mkdir()
    assert "add a migration" in record.main([], tmp_path)
    assert list(folder.iterdir()) == []


async def reopen(world, tmp_path, version, moment):
    """Starts the bot on a recorded database, an hour later, and gives the people of its table."""
    party = Party(world.guild.channel(), len(record.USERS))
    script = (record.VERSIONS / version / f"{moment}.sql").read_text(encoding="utf-8")
    places = [world.guild, party.channel, *party.people]
    for old, new in zip((record.GUILD, record.CHANNEL, *record.USERS), places, strict=True):
        script = script.replace(str(old), str(new.id))
    world.database, world.wall.time = tmp_path / "old.db", record.NOW
    with closing(sqlite3.connect(world.database)) as connection:
        connection.executescript(script)
    await world.restart(downtime=3600)
    return party


async def test_a_day_that_the_first_version_saved_gets_its_roll_call(world, tmp_path):
    party = await reopen(world, tmp_path, "001", "day")
    panels = [(person, await press(person, party.card, Action.PANEL)) for person in party.people]
    person, panel = next(pair for pair in panels if control(pair[1], Action.TRUTH))
    await press(person, panel, Action.TRUTH)
    await world.wait(31)
    [reading] = filter(audit.is_roll_call, party.channel.posts)
    assert re.search(r"\*\* (was home|went to)", reading.text)
    assert "late" not in reading.text


@pytest.mark.parametrize(
    ("version", "moment"), sorted((file.parent.name, file.stem) for file in record.VERSIONS.glob("*/*.sql"))
)
async def test_a_saved_game_is_played_to_its_end(world, tmp_path, version, moment):
    party = await reopen(world, tmp_path, version, moment)
    if moment == "lobby":
        await world.begin(party)
    if moment == "paused":
        await press(party.host, party.card, Action.RESUME)
    if moment != "finished":
        await world.play_out(party)
    await world.settle()
    [(table, _)] = audit.on_disk(world.database).values()
    assert (table.stage, table.closure) == ("over", None)
    story = await (await party.host.slash(party.channel, "vk recap")).followed()
    assert control(story, Action.STORY)


@pytest.fixture
def database(tmp_path):
    schema.migrate(path := tmp_path / "village.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("""INSERT INTO notes VALUES ('old', '{"a": 1}')""")
    return path


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def test_a_further_migration_is_applied_whole_or_not_at_all(database, monkeypatch):
    known, before = schema.migrations(), contents(database)
    step = "CREATE TABLE extra (x); UPDATE notes SET value = json_set(value, '$.b', 2); -- No newline follows"

    monkeypatch.setattr(schema, "migrations", lambda: [*known, f"{step}\nINSERT INTO nowhere VALUES (1);"])
    with pytest.raises(schema.UnusableError):
        schema.migrate(database)
    assert contents(database) == before

    monkeypatch.setattr(schema, "migrations", lambda: [*known, step])
    schema.migrate(database)
    schema.migrate(database)
    version, lines = contents(database)
    assert version == VERSION + 1
    assert "CREATE TABLE extra (x);" in lines
    assert any('{"a":1,"b":2}' in line for line in lines)
