"""Someone who runs the real `vk`, in an empty folder, pointed at the stand-in."""

import asyncio
import os
import shutil
import sqlite3
import sysconfig
from contextlib import closing
from subprocess import DEVNULL, PIPE
from typing import NamedTuple

from tests.support.standin import PATIENCE, BotProcess

# CI sets TESTED_VK to try the wheel.
VK = os.environ.get("TESTED_VK") or shutil.which("vk", path=sysconfig.get_path("scripts"))


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    def refusal(self, code):
        """The one line with which it gave up."""
        assert (self.code, self.out, len(self.err.splitlines())) == (code, "", 1), self
        return self.err

    def line(self, *words):
        [line] = [line for line in self.out.splitlines() if all(word in line for word in words)]
        return line


class Operator:
    def __init__(self, standin, folder):
        self.standin = standin
        self.bot = BotProcess(standin, [VK], folder)
        self.database, self.folder = self.bot.database, folder / "cwd"

    def environment(self, **settings):
        """A setting of None is left out."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("VK_") and not name.lower().endswith("_proxy")
        }
        every = inherited | self.standin.environment | {"VK_DATABASE": self.database} | settings
        return {name: str(value) for name, value in every.items() if value is not None}

    async def vk(self, *words, **settings):
        process = await asyncio.create_subprocess_exec(
            VK,
            *words,
            cwd=self.folder,
            env=self.environment(**settings),
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
        )
        try:
            out, err = (text.decode() for text in await asyncio.wait_for(process.communicate(), PATIENCE))
        finally:
            if process.returncode is None:
                process.kill()
        assert self.standin.token.split(".")[2] not in out + err
        return Outcome(process.returncode, out, err)

    def dump(self):
        """All that the database holds, less the bot's own notes, which change by themselves."""
        with closing(sqlite3.connect(self.database)) as database:
            return [line for line in database.iterdump() if not line.startswith('INSERT INTO "notes"')]

    async def open_lobby(self):
        """In a new server, once the running bot has registered its commands."""
        guild = self.standin.guild()
        square, ana = guild.channel("square"), guild.person("Ana")
        await until(lambda: self.standin.commands.registered)
        return square, ana, await (await ana.slash(square, "vk start")).followed()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found
