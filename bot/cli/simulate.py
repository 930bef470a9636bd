"""`vk simulate`: plays computer games through the real engine and reports who wins."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from bot.cli.main import RandomSide
from data.catalog import ROLES, STYLES
from data.kinds import GameStyle, Role, Side
from engine.autoplay import Computers, Style
from engine.deal import deal, rules_of
from engine.self_play import Tally, figures_of, play_out

BATCH = 25
WORTH_A_POOL = 200  # Fewer games than this are over before the workers have started.
RANDOM_SIDES: dict[RandomSide | None, tuple[Side, ...]] = {
    None: (),
    RandomSide.RED: (Side.RED,),
    RandomSide.BLACK: (Side.BLACK,),
    RandomSide.BOTH: tuple(Side),
}
SHARES = ("red", "black", "neutral", "draw")


class Batch(NamedTuple):
    """Some numbered games at one table, for one process to play."""

    roles: tuple[Role, ...]
    seed: int
    numbers: range
    at_random: tuple[Side, ...] = ()
    style: GameStyle = GameStyle.ORIGINAL


def play_batch(batch: Batch) -> Tally:
    """Plays the games. Each seed comes from a game's number alone, so any process may play it."""
    tally = Tally(float)
    for number in batch.numbers:
        seed = Random(f"{batch.seed} {len(batch.roles)} {number}").getrandbits(63)
        game = deal(batch.roles, seed, rules_of(batch.style))
        styles = {p.seat: Style.RANDOM if p.side in batch.at_random else Style.THINKING for p in game.players}
        play_out(Computers(game, styles), tally)
    return tally


def play_batches(batches: list[Batch]) -> Iterator[Tally]:
    """Each batch's tally, in order. Many games are spread over the cores."""
    if sum(len(batch.numbers) for batch in batches) < WORTH_A_POOL or os.cpu_count() == 1:
        yield from map(play_batch, batches)
        return
    pool = ProcessPoolExecutor()
    try:
        yield from pool.map(play_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def run(
    style: GameStyle, players: int | None, games: int, seed: int, random: RandomSide | None, *, as_json: bool
) -> None:
    """Plays so many games at each size, and prints the tables or JSON."""
    sizes = [players] if players else list(STYLES[style].setups)
    batches = [
        Batch(
            STYLES[style].roles(size),
            seed,
            range(first, min(first + BATCH, games)),
            RANDOM_SIDES[random],
            style,
        )
        for size in sizes
        for first in range(0, games, BATCH)
    ]
    tallies = {size: Tally(float) for size in sizes}
    errors = Console(stderr=True)
    # Redrawn by hand: a process must not fork while another thread is drawing.
    with Progress(console=errors, transient=True, auto_refresh=False, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games * len(sizes))
        for batch, tally in zip(batches, play_batches(batches), strict=True):
            for name, count in tally.items():
                tallies[len(batch.roles)][name] += count
            bar.update(task, advance=len(batch.numbers), refresh=True)
    if not as_json:
        Console().print(table(style, tallies, games, seed, random), reasoning_table(tallies))
        return
    for size, tally in tallies.items():
        figures = figures_of(tally)
        played = {"players": size, "games": games, "seed": seed, "style": style}
        Console().out(json.dumps(played | figures | {"roles": STYLES[style].setups[size]}), highlight=False)


def table(
    style: GameStyle, tallies: dict[int, Tally], games: int, seed: int, random: RandomSide | None
) -> Table:
    """Who wins at each size."""
    who = {None: "everyone thinks", RandomSide.BOTH: "everyone plays at random"}
    result = Table(
        title=f"{style.title()}, {games:,} games a size, seed {seed}, "
        + who.get(random, f"{random} plays at random"),
        caption="Cast: red, black and neutral players. A neutral can win beside a side; a draw has no "
        "winner. Red's share is of the games that red or black won.",
        box=box.SIMPLE_HEAD,
    )
    for heading in ("Players", "Cast", *map(str.title, SHARES), "Red's share", "Nights"):
        result.add_column(heading, justify="right")
    for size, tally in tallies.items():
        cast = Counter(ROLES[role].side for role in STYLES[style].roles(size))
        decided = tally["red"] + tally["black"]
        result.add_row(
            str(size),
            "/".join(str(cast[side]) for side in Side),
            *(f"{tally[name] / games:.1%}" for name in SHARES),
            f"{tally['red'] / decided:.1%}" if decided else "-",
            f"{tally['nights'] / games:.1f}",
        )
    return result


def reasoning_table(tallies: dict[int, Tally]) -> Table:
    """How much red can work out at each size."""
    result = Table(
        caption="Bits: what a red voter knows of each living suspect, beyond the deal. By chance: black's "
        "share of the living at the first exile. Sightings: days with a public sighting or rain.",
        box=box.SIMPLE_HEAD,
    )
    for heading in ("Players", "Bits", "First exile is black", "By chance", "Sightings"):
        result.add_column(heading, justify="right")
    for size, tally in tallies.items():
        figures = figures_of(tally)
        shares = (figures[name] for name in ("first_exile_black", "first_exile_chance", "sighting_days"))
        result.add_row(str(size), f"{figures['bits']:.2f}", *(f"{share:.1%}" for share in shares))
    return result
