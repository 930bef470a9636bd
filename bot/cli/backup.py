"""`vk backup`: copies the database, also while games are running."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.app.config import SettingError, is_folder_name, load
from bot.app.restored_backup import IS_BACKUP
from bot.cli.error_messages import Problem, explain
from bot.store.schema import UnusableError, version_of

COMPANIONS = ("", "-wal", "-shm", "-journal", ".lock")


def run(target: str) -> int:
    """Makes the copy, or says why not. Gives the exit code."""
    try:
        if is_folder_name(target):
            raise UnusableError(f"{target} names a folder. Add a name for the copy, such as backup.db.")
        back_up(load().vk_database, Path(target))
    except (SettingError, UnusableError) as error:
        return explain(error).report()
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        return Problem(f"No backup was made at {target}: {cause}. Check the folder and the disk.").report()
    typer.echo(f"Saved a copy of the database as {target}")
    return 0


def back_up(database: Path, target: Path) -> None:
    """Makes a clean copy, marked as a backup. It appears whole or not at all, and replaces nothing."""
    if not database.is_file():
        raise UnusableError(f"There is no database at {database}. Run vk first, or check VK_DATABASE.")
    if target.is_symlink():
        raise UnusableError(
            f"{target} is a link to {target.readlink()}. Check that its disk is mounted, and name a new file."
        )
    if os.path.realpath(target) in [f"{database.resolve()}{ending}" for ending in COMPANIONS]:
        raise UnusableError(f"{target} belongs to the live database. Name another file.")
    if target.exists():
        raise UnusableError(f"{target} already exists. Name a new file.")
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        copy(database, draft)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("REPLACE INTO notes VALUES (?, 1)", (IS_BACKUP,))
            connection.commit()
            connection.execute("VACUUM")  # Nothing that was deleted and is not yet scrubbed goes along.
        target.touch(exist_ok=False)  # Another backup may have taken the name meanwhile.
        draft.replace(target)


def copy(database: Path, target: Path) -> None:
    """The database as it was at one instant, in a single file. A writer does not have to wait."""
    target.touch(mode=0o600)
    with closing(open_to_read(database)) as source, closing(sqlite3.connect(target)) as destination:
        source.backup(destination)
        destination.execute("PRAGMA journal_mode = DELETE")


def open_to_read(database: Path) -> sqlite3.Connection:
    """A read-only connection, inside a transaction. Raises `UnusableError` if the file is not ours."""
    try:
        connection = sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)
        connection.execute("BEGIN")  # Or a lock taken after this check would hold the copy up for ever.
        version_of(connection, database)
    except sqlite3.Error as error:
        raise UnusableError(f"{database} cannot be opened: {error}. Check VK_DATABASE.") from error
    return connection
