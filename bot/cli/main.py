"""Where `vk` starts: the commands and their options.

Each imports its own work, so that `vk --help` stays quick.
"""

import io
import os
import sys
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from data.kinds import GameStyle, Language

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class RandomSide(StrEnum):
    """Who plays at random in a simulation."""

    RED = auto()
    BLACK = auto()
    BOTH = auto()


@app.callback(invoke_without_command=True)
def village_killer(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Village Killer (村庄杀手). With no command, runs the Discord bot."""
    if version:
        from importlib import metadata

        typer.echo(f"Village Killer {metadata.version('village-killer')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from bot.cli.run_bot import run

        raise typer.Exit(run())


@app.command()
def demo(
    language: Annotated[Language | None, typer.Option(help="Default: this computer's.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page, or only print its address.")] = True,
) -> None:
    """Play in the browser, alone or as several people. It needs no token and no network."""
    from bot.cli.demo import run

    raise typer.Exit(run(language, port, browser=browser))


@app.command()
def doctor(
    rehearse: Annotated[
        str | None,
        typer.Option(
            metavar="CHANNEL",
            help="Also post, edit and delete every kind of message there. Give the channel's link or id.",
        ),
    ] = None,
) -> None:
    """Check the token, the portal's settings, the database and the commands. Print the invite link."""
    from bot.cli.doctor import run

    raise typer.Exit(run(rehearse))


@app.command()
def backup(file: Annotated[str, typer.Argument(help="The copy to make. It must not exist yet.")]) -> None:
    """Copy the database. This is safe while the bot runs."""
    from bot.cli.backup import run

    raise typer.Exit(run(file))


@app.command()
def scenario(files: Annotated[list[Path], typer.Argument(help="Scenario files, in TOML.")]) -> None:
    """Play rule scenarios through the engine."""
    from bot.cli.scenario import run

    raise typer.Exit(run(files))


@app.command()
def simulate(
    players: Annotated[
        int | None, typer.Option(min=4, max=19, help="Table size. Default: every size.")
    ] = None,
    style: Annotated[GameStyle, typer.Option(help="Whose tables and house rules.")] = GameStyle.ORIGINAL,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="Games for each size.")] = 500,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    random: Annotated[
        RandomSide | None, typer.Option(help="Who chooses at random among legal moves.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of the table.")] = False,
) -> None:
    """Play many computer games and report the balance."""
    from bot.cli.simulate import run

    run(style, players, games, seed, random, as_json=as_json)


def main() -> None:
    """Runs the command line. Chinese must print on any console and into any pipe, whatever its code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # The computers' arrays are small, and numpy's threads would only compete with the tables for a core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    app()
