"""Records the saved shape of the newest version.

python -m tests.store.record

A version that only adds to the one before it costs a few lines in `additions.json`: the older databases still
exercise everything that must stay readable. Another gets a whole `shape.json`, and a database for each phase.
"""

import argparse
import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

from bot.store.database import Database
from bot.store.games import Games
from bot.store.schema import APPLICATION_ID, migrations
from bot.tables.change import Change
from bot.tables.person import Person
from bot.tables.roster import Roster
from bot.tables.rules import delivery_results, hosting, lobby, phases, roll_call
from bot.tables.settings import Settings
from bot.tables.state import Stage, TableState
from bot.tables.storage import Saved
from data.kinds import Language, Pace, Role
from engine.autoplay import Style, act_all
from engine.day.stories import is_sealed
from engine.state import Phase
from tests.store.shape import additions, merged, saved_shape

VERSIONS = Path(__file__).parent / "versions"
# Whoever opens a fixture puts its own ids in the place of these, so they must never change.
NOW = 1_800_000_000
GAME, GUILD, CHANNEL, MESSAGE, *USERS = range(900_000_000_000_000_001, 900_000_000_000_000_009)
PEOPLE = [
    Person(user, f"Guest{letter}", Language.EN, None) for user, letter in zip(USERS, "ABCD", strict=True)
]
ROLES = (
    "killer",
    "accomplice",
    "police",
    "detective",
    "medium",
    "broker",
    "merchant",
    "villager",
    "villager",
)


def is_open(saved, phase):
    return saved.game and saved.game.phase is phase and saved.state.timer.posted


def has_business(saved):
    """A person owes a lie, and an offer is on the table."""
    state, game = saved
    return any(state.roster[lie.victim].person and game[lie.victim].alive for lie in game.lies) and any(
        player.offer for player in game.players
    )


MOMENTS = {
    "lobby": lambda saved: saved.state.stage is Stage.LOBBY and saved.state.outbox.live_post,
    "night": lambda saved: is_open(saved, Phase.NIGHT) and saved.game.night == 2,
    "omen": lambda saved: is_open(saved, Phase.OMEN),
    "day": lambda saved: is_open(saved, Phase.DAY) and has_business(saved),
    "sealed": lambda saved: is_open(saved, Phase.DAY) and any(player.answer for player in saved.game.players),
    "vote": lambda saved: is_open(saved, Phase.VOTE),
    "runoff": lambda saved: is_open(saved, Phase.RUNOFF),
    "unannounced": lambda saved: saved.game and saved.game.phase is Phase.DAY and saved.state.outbox.posts,
    "paused": lambda saved: saved.state.hold.paused,
    "finished": lambda saved: saved.game and not saved.is_busy,
}


def moments_of(seed):
    """A game of random moves, as it stands at each save. The first person has paused it once."""
    settings = Settings((Language.EN,), Pace.QUICK, roles=tuple(map(Role, ROLES)))
    change = Change(TableState(GAME, GUILD, CHANNEL, settings, Roster("salt", USERS[0])), None, NOW, 0)
    state, dice, host = change.state, Random(seed), hosting.Caller(PEOPLE[0], False)

    def moment():
        return Saved(state.copy(), change.dealt and change.dealt.copy())

    def deliver():
        for post in state.outbox.posts:
            delivery_results.posted(change, post, MESSAGE, change.dealt.serial if change.dealt else 0)

    lobby.open_lobby(change, PEOPLE)
    deliver()
    yield moment()
    with patch.object(lobby, "secrets", SystemRandom=lambda: dice, randbits=dice.getrandbits):
        lobby.begin(change, USERS[0])
    deliver()
    for control in (hosting.pause, hosting.resume):
        control(change, host)
        deliver()
        yield moment()
    while state.stage is Stage.PLAYING:
        state.activity.night = change.game.night
        if is_sealed(change.village):
            first = state.roster.awake(change.village)[:1]
            act_all(change.game, dict.fromkeys(first, Style.RANDOM))
            yield moment()
            roll_call.read(change)
        for seat in state.roster.awake(change.village):
            act_all(change.game, {seat: Style.RANDOM})
            state.roster.update(seat, touched=True)
            yield moment()
        phases.advance(change)
        yield moment()
        deliver()
        yield moment()


async def dump(history):
    with tempfile.TemporaryDirectory() as folder:
        database = await Database.open(path := Path(folder, "village.db"))
        for before, after in zip([None, *history], history, strict=False):
            await Games(database).save(before, after)
        await database.set_note("game time", NOW)
        await database.close()
        with closing(sqlite3.connect(path)) as connection:
            stamp = f"PRAGMA application_id = {APPLICATION_ID};\nPRAGMA user_version = {len(migrations())};"
            return "\n".join((stamp, *connection.iterdump(), ""))


def history_until(wanted):
    """The first save and the wanted one, of the first game that has such a moment."""
    for seed in range(1000):
        moments = moments_of(seed)
        opening = next(moments)
        if wanted(opening):
            return [opening]
        if found := next(filter(wanted, moments), None):
            return [opening, found]
    raise LookupError("no game comes to such a moment")


def recorded(version, versions=VERSIONS):
    """The shape that a version saves, or None if it is not recorded."""
    whole, added = (versions / f"{version:03}" / name for name in ("shape.json", "additions.json"))
    if added.exists():
        return merged(recorded(version - 1, versions), json.loads(added.read_text(encoding="utf-8")))
    return json.loads(whole.read_text(encoding="utf-8")) if whole.exists() else None


def files_for(shape, version, versions):
    """What is to be written. Databases that are recorded already stay for as long as they can be read."""
    before, so_far = recorded(version - 1, versions), recorded(version, versions)
    if before and (added := additions(before, shape)) is not None:
        return {"additions.json": json.dumps(added, indent=1) + "\n"}
    files = {"shape.json": json.dumps(shape, indent=1) + "\n"}
    if not so_far or additions(so_far, shape) is None:
        files |= {f"{name}.sql": asyncio.run(dump(history_until(wanted))) for name, wanted in MOMENTS.items()}
    return files


def main(argv=None, versions=VERSIONS):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--unreleased", action="store_true", help="replace the record of this version")
    version = len(migrations())
    folder = versions / f"{version:03}"
    if not parser.parse_args(argv).unreleased and folder.exists():
        return (
            f"Version {version} is already recorded. If it has been released, add a migration and run this "
            "again. If it never was, run this with --unreleased."
        )
    files = files_for(saved_shape(), version, versions)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "additions.json").unlink(missing_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Recorded version {version} in {folder}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
