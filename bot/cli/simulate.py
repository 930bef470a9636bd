"""`vk simulate`: plays computer games through the real engine and reports who wins."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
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
from engine.autoplay import Style, play_phase
from engine.deal import deal, rules_of
from engine.state import Game, Phase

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
    roles: tuple[Role, ...]
    seed: int
    numbers: range
    at_random: tuple[Side, ...] = ()
    style: GameStyle = GameStyle.ORIGINAL


def play_game(
    roles: Sequence[Role], seed: int, at_random: Sequence[Side] = (), style: GameStyle = GameStyle.ORIGINAL
) -> Game:
    game = deal(roles, seed, rules_of(style))
    styles = {p.seat: Style.RANDOM if p.side in at_random else Style.THINKING for p in game.players}
    while game.phase is not Phase.OVER:
        play_phase(game, styles)
    return game


def play_batch(batch: Batch) -> Counter[str]:
    """A game's seed comes from its number alone, so it does not matter which process plays it."""
    tally: Counter[str] = Counter()
    for number in batch.numbers:
        seed = Random(f"{batch.seed} {len(batch.roles)} {number}").getrandbits(63)
        game = play_game(batch.roles, seed, batch.at_random, batch.style)
        tally.update({player.side.value for player in game.players if player.won} or ["draw"])
        tally["nights"] += game.night
    return tally


def play_batches(batches: list[Batch]) -> Iterator[Counter[str]]:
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
    tallies: dict[int, Counter[str]] = {size: Counter() for size in sizes}
    errors = Console(stderr=True)
    # Redrawn by hand: a process must not fork while another thread is drawing.
    with Progress(console=errors, transient=True, auto_refresh=False, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games * len(sizes))
        for batch, tally in zip(batches, play_batches(batches), strict=True):
            tallies[len(batch.roles)].update(tally)
            bar.update(task, advance=len(batch.numbers), refresh=True)
    if not as_json:
        Console().print(table(style, tallies, games, seed, random))
        return
    for size, tally in tallies.items():
        figures = {name: tally[name] / games for name in (*SHARES, "nights")}
        played = {"players": size, "games": games, "seed": seed, "style": style}
        Console().out(json.dumps(played | figures | {"roles": STYLES[style].setups[size]}), highlight=False)


def table(
    style: GameStyle, tallies: dict[int, Counter[str]], games: int, seed: int, random: RandomSide | None
) -> Table:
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
