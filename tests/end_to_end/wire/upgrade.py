"""Stops a released version in each phase, and plays on under this one, from the same file and old buttons.

python -m tests.end_to_end.wire.upgrade e9b0d60
"""

import argparse
import asyncio
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bot.screens.custom_id import Action
from tests.end_to_end.wire import audit
from tests.end_to_end.wire.launcher import SharedTime
from tests.end_to_end.wire.players import GLANCE, Party, answer, control, link_of, press
from tests.support.standin import BotProcess, StandIn

SPEED = 30
PEOPLE = 6  # The smallest table with a Medium, and so with an omen.
PATIENCE = 900
MOMENTS = ("lobby", "night", "omen", "day", "vote", "runoff")
KEPT = ("standings", "results", "achievements", "events")


def rows(database, query):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(query).fetchall()


def game_at(database, moment):
    """The open game's id, if it is at this moment and another has been finished before it."""
    phase = "CASE WHEN game IS NULL THEN 'lobby' ELSE coalesce(json_extract(game, '$.phase'), 'night') END"
    found = f"SELECT id FROM games WHERE stage != 'over' AND {phase} = '{moment}'"
    return next(iter(rows(database, f"{found} AND EXISTS (SELECT 1 FROM standings)")), [None])[0]


async def stop_at(old, party, moment):
    """Has the party play under the old version until it is stopped at this moment."""

    async def keep_playing():
        await party.play()
        await party.gather()
        while moment != "lobby":
            await party.play()

    await old.start()
    playing = asyncio.create_task(keep_playing())
    while True:
        while not game_at(old.database, moment) or not (moment != "lobby" or playing.done()):  # noqa: ASYNC110
            await asyncio.sleep(GLANCE)
        await old.terminate()
        if game := game_at(old.database, moment):
            playing.cancel()
            return game
        await old.start()


async def story_pages(person, ending):
    """Every page of a finished game's story, from its ending's button."""
    page, pages = await press(person, ending, Action.STORY), []
    while page:
        pages.append(page.text)
        onward = [button for button in page.buttons if link_of(button).detail == str(len(pages) + 1)]
        page = await answer(await person.click(page, onward[0].custom_id)) if onward else None
    return pages


async def upgrade(source, folder, moment):
    """What was seen to hold, or an assertion that says what did not."""
    folder.mkdir()
    time = SharedTime.create(folder / "time", speed=SPEED)
    [launcher] = source.glob("tests/**/wire/launcher.py")
    async with asyncio.timeout(PATIENCE), StandIn(clock=time, rate_limits=False) as standin:
        party = Party(standin.guild().channel(), PEOPLE, dawdle=0.2)
        old_argv = [sys.executable, launcher, folder / "time"]
        old = BotProcess(standin, old_argv, folder, env={"PYTHONPATH": str(source)})
        try:
            game = await stop_at(old, party, moment)
        finally:
            await old.kill()
        database, host, old_log = old.database, party.host, old.output
        assert rows(database, "PRAGMA user_version") == [(1,)]
        before = {table: set(rows(database, f"SELECT * FROM {table}")) for table in KEPT}
        ending = next(post for post in party.channel.posts if control(post, Action.STORY))
        old_messages = [*party.channel.posts, *host.messages]
        old_buttons = {b.custom_id: message for message in old_messages for b in message.buttons}
        time.jump(600)

        async with BotProcess(standin, time.argv, folder) as new:
            for table in KEPT:
                assert before[table] <= set(rows(database, f"SELECT * FROM {table}")), table
            assert not audit.lost_choices(audit.on_disk(database), party.confirmed)
            await party.play()
            while (state := audit.on_disk(database)[game][0]).stage != "over":  # noqa: ASYNC110
                await asyncio.sleep(GLANCE)
            assert state.closure is None
            [(played,)] = {(row[3] + 1,) for row in before["standings"]}
            assert rows(database, "SELECT DISTINCT played FROM standings") == [(played,)]
            assert f"of {played}" in (await answer(await host.slash(party.channel, "vk stats"))).text
            for shown in (ending, party.card):
                story = link_of(control(shown, Action.STORY)).game
                [(dawns,)] = rows(
                    database, f"SELECT count(*) FROM events WHERE game = {story} AND kind = 'Dawn'"
                )
                assert len(await story_pages(host, shown)) == dawns
            for custom_id, message in old_buttons.items():
                if Action.PLAY_AGAIN not in custom_id:
                    assert await answer(await host.click(message, custom_id)), custom_id
                    await asyncio.sleep(GLANCE)
            assert " ERROR " not in new.output.removeprefix(old_log), new.output
        assert not standin.violations
    return (
        f"{moment}: finished; {played} games counted, 2 stories read, {len(old_buttons)} old buttons answered"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", help="of the released version")
    parser.add_argument("moments", nargs="*", default=MOMENTS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "source")).mkdir()
        archive = subprocess.check_output(["git", "archive", options.commit])
        subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
        for moment in options.moments:
            print(asyncio.run(upgrade(source, Path(folder, moment), moment)), flush=True)


if __name__ == "__main__":
    main()
