"""The commands of the terminal, each from a cold start."""

import asyncio
import os
import sys
import time
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from statistics import median

import psutil

from benchmarks.bench import HERE, VK
from benchmarks.figures import Figure, at_least

PATIENCE = 120


async def simulate(bench):
    """`vk simulate` with nine thinking players, start-up included, on one core and on all."""
    games, cores = bench.scale(1000, 200), psutil.Process().cpu_affinity()
    command = (*VK, "simulate", "--players", "9", "--games", str(games), "--json")
    alone = games / await seconds_for(bench, command, cores=cores[:1])
    together = games / await seconds_for(bench, command)
    yield Figure("games a second on one core", alone, "/s", target=at_least(50))
    yield Figure(f"on all {len(cores)}", together, "/s", alone, against="on one")


async def cold(bench):
    """`vk --help`, `vk scenario`, and `vk demo` until it prints its address."""
    scenario = min((HERE.parent / "tests" / "scenarios").glob("*.toml"))
    for what, command, until in (
        ("vk --help", (*VK, "--help"), None),
        ("vk scenario, one file", (*VK, "scenario", scenario), None),
        ("vk demo", (*VK, "demo", "--no-browser"), b"http://"),
    ):
        ours, bare = [], []
        for _ in range(bench.scale(5, 1)):
            ours.append(await seconds_for(bench, command, until=until))
            bare.append(await seconds_for(bench, (sys.executable, "-c", "pass")))
        yield Figure(what, median(ours), "ms", median(bare), against="for Python alone")


async def seconds_for(bench, command, *, until=None, cores=None):
    """Until it has printed these bytes, or else until it has ended well."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("VK_", "DISCORD_"))}
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=bench.folder,
        env=env | {"PYTHONUNBUFFERED": "1"},
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=STDOUT,
    )
    try:
        if cores:
            psutil.Process(process.pid).cpu_affinity(cores)
        async with asyncio.timeout(PATIENCE):
            if until:
                await process.stdout.readuntil(until)
            else:
                output, _ = await process.communicate()
                assert process.returncode == 0, output.decode()
        return time.perf_counter() - began
    finally:
        if process.returncode is None:
            process.terminate()
            await process.communicate()
