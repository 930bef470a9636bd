"""What is deleted leaves the bytes of a file of many pages, and no write waits long for that."""

import asyncio
from random import Random

import pytest

from bot.store import vacuum
from bot.store.database import Database, Sql, deletion
from bot.store.schema import UnusableError
from tests.store.bytes import found, stored


@pytest.fixture
async def crowded(tmp_path):
    """Three thousand people, who came in no order, less the hundred whose rows left the most copies."""
    database, dice = await Database.open(tmp_path / "village.db"), Random(1)
    people = [dice.randrange(2**59, 2**60) for _ in range(3000)]
    await database.write(
        Sql("INSERT INTO servers (guild, missing_for) VALUES (1, 0)"),
        *(Sql("INSERT INTO standings VALUES (1, ?, ?, 1, 0)", (user, "n" * (user % 30))) for user in people),
    )
    await database.read("PRAGMA wal_checkpoint(TRUNCATE)")
    whole = stored(tmp_path / "village.db")
    moved = sorted(people, key=lambda user: whole.count(user.to_bytes(8)))[-100:]
    await database.write(*(deletion("standings WHERE user = ?", user) for user in moved))
    yield database, moved
    await database.close()


async def test_copies_that_overwriting_misses_are_gone_too(crowded, tmp_path):
    database, forgotten = crowded
    await database.read("PRAGMA wal_checkpoint(TRUNCATE)")
    assert found(tmp_path / "village.db", *forgotten), "this file has no stray copy, so it proves nothing"
    await database.scrubber.scrub()
    assert (found(tmp_path / "village.db", *forgotten), database.scrubber.is_due) == ([], False)
    assert await database.read("SELECT count(*) FROM standings") == [(2900,)]


async def test_a_large_file_is_not_scrubbed_at_once_but_becomes_urgent(crowded, monkeypatch):
    database, _ = crowded
    monkeypatch.setattr(vacuum, "SMALL", 0)
    urgency = []
    database.scrubber.on_due = lambda: urgency.append(database.scrubber.is_urgent)
    assert not database.scrubber.is_urgent
    for _ in range(2):  # The second must not put off the first one's turn.
        await database.scrubber.hasten()
    assert urgency == [True]
    await database.scrubber.scrub()
    assert not database.scrubber.is_urgent


@pytest.fixture
def no_patience(monkeypatch):
    monkeypatch.setattr(vacuum, "PATIENCE", -1)
    monkeypatch.setattr(vacuum, "STEPS_BETWEEN_LOOKS", 1)
    monkeypatch.setattr(vacuum, "GROWTH", -60)


async def test_a_rebuild_gives_way_to_a_write_and_is_tried_again(no_patience, crowded, tmp_path):
    database, forgotten = crowded
    await asyncio.gather(database.scrubber.scrub(), database.set_note("click", 1))
    assert (await database.note("click"), database.scrubber.is_due) == (1, True)
    await database.scrubber.scrub()
    assert found(tmp_path / "village.db", *forgotten) == []


@pytest.mark.parametrize("leads_to", ["unmounted/village.db", "link"])
@pytest.mark.parametrize("path", ["link", "link/village.db"])
async def test_a_link_that_leads_nowhere_is_not_taken_for_a_first_start(tmp_path, leads_to, path):
    (tmp_path / "link").symlink_to(leads_to)
    with pytest.raises(UnusableError, match="Is its disk mounted"):
        await Database.open(tmp_path / path)
    assert [file.name for file in tmp_path.iterdir()] == ["link"]
