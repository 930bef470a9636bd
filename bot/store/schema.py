"""Recognises our database, and brings it up to date with the numbered files in `data/migrations`."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"VKil")


class UnusableError(Exception):
    """The file cannot be used, and was left as it was. The message is one line for the operator."""


def migrations() -> list[str]:
    """The SQL of each version, oldest first."""
    scripts = sorted((files("data") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """The file's version, or 0 if it is empty. Refuses another program's file, and a newer version's."""
    [(owner,)] = connection.execute("PRAGMA application_id")
    [(version,)] = connection.execute("PRAGMA user_version")
    [(tables,)] = connection.execute("SELECT count(*) FROM sqlite_master")
    if version > len(migrations()) and owner in (APPLICATION_ID, 0):
        raise UnusableError(f"{path} was written by a newer version of Village Killer. Upgrade to open it.")
    if owner != APPLICATION_ID and (tables or version):
        raise UnusableError(f"{path} is another program's database. Set VK_DATABASE to a different file.")
    return int(version)


def migrate(path: Path) -> None:
    """Runs the missing migrations. Each is one transaction, so a crash leaves a whole database."""
    try:
        with closing(sqlite3.connect(path)) as connection:
            version = version_of(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(migrations()[version:], version + 1):
                stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
                connection.executescript(f"BEGIN; {script}\n; {stamp} COMMIT;")
    except sqlite3.Error as error:
        raise UnusableError(f"{path} cannot be opened: {error}. Check VK_DATABASE.") from error
