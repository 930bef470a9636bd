"""`vk backup`."""

import os
import sqlite3

import pytest

from bot.cli import backup
from bot.store.schema import migrate


async def test_a_copy_taken_during_a_game_carries_the_game_on(operator):
    copy = operator.folder / "村庄 #1.db"
    async with operator.bot:
        _, ana, lobby = await operator.open_lobby()
        assert "1 computer" in (await (await ana.press(lobby, "Add computer")).followed()).text
        assert (await operator.vk("backup", copy.name)).code == 0
    assert list(operator.folder.iterdir()) == [copy]
    assert os.name == "nt" or copy.stat().st_mode & 0o777 == 0o600

    operator.bot.database = copy
    async with operator.bot:
        assert "2 computers" in (await (await ana.press(lobby, "Add computer")).followed()).text


@pytest.fixture
def database(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VK_DATABASE", "live.db")
    migrate(tmp_path / "live.db")
    return tmp_path / "live.db"


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("live.db", "live database"),
        ("live.db-wal", "live database"),
        ("notes.txt", "already exists"),
        (".", "names a folder"),
        ("newdir/", "names a folder"),
        ("notes.txt/copy.db", "No backup was made"),
        ("nowhere/copy.db", "No backup was made"),
    ],
)
def test_nothing_is_overwritten(database, tmp_path, capsys, target, cause):
    (tmp_path / "notes.txt").write_text("mine", "utf-8")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert backup.run(f"{tmp_path}/{target}") == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize("leads_to", ["unmounted/copy.db", "elsewhere.db", "link"])
@pytest.mark.parametrize(
    ("target", "cause"), [("link", "is a link to"), ("link/copy.db", "No backup was made")]
)
def test_a_link_that_leads_nowhere_is_left_as_it_is(database, tmp_path, capsys, leads_to, target, cause):
    (tmp_path / "link").symlink_to(leads_to)
    assert backup.run(target) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "link").is_symlink()
    assert {file.name for file in tmp_path.iterdir()} == {"link", "live.db"}


def test_there_is_no_database(database, tmp_path, capsys):
    database.unlink()
    assert backup.run("copy.db") == 1
    assert "There is no database at live.db" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_leaves_no_half_copy(database, tmp_path, capsys, monkeypatch):
    def connect_to_a_small_disk(path, connect=sqlite3.connect, **options):
        connection = connect(path, **options)
        connection.execute("PRAGMA max_page_count = 3")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_to_a_small_disk)
    (tmp_path / "copies").mkdir()
    assert backup.run("copies/copy.db") == 1
    assert "disk is full" in capsys.readouterr().err
    assert list((tmp_path / "copies").iterdir()) == []
