"""`vk scenario`: plays files of worked examples, and reports what fails."""

from pathlib import Path

import typer

from bot.scenarios.format import Scenario
from bot.scenarios.playthrough import failures_of
from bot.scenarios.reading import BadScenarioError, read

PASSED, FAILED, UNREADABLE = 0, 1, 2


def run(files: list[Path]) -> int:
    """Plays the files, and gives the exit code.

    None is played unless all can be read, so that a count is never of only a part.
    """
    scenarios: list[tuple[Path, Scenario]] = []
    readable = True
    for path in files:
        try:
            scenarios += [(path, scenario) for scenario in read(path)]
        except BadScenarioError as error:
            typer.echo(one_line(f"{path}: {error}"), err=True)
            readable = False
    if not readable:
        return UNREADABLE
    failed = 0
    for path, scenario in scenarios:
        failures = list(failures_of(scenario))
        failed += bool(failures)
        for failure in failures:
            typer.echo(one_line(f"{path}: {scenario.name}: {failure}"))
    typer.echo(f"{len(scenarios) - failed} passed, {failed} failed")
    return FAILED if failed else PASSED


def one_line(text: str) -> str:
    """In printable signs, so that a file's words can neither break the line nor steer the terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in text)
