"""From a file to its scenarios, or to one sentence that says where it is wrong."""

import tomllib
from pathlib import Path

from pydantic import Field, ValidationError

from bot.scenarios.format import Scenario, Section

MOST_MEGABYTES = 8


class BadScenarioError(Exception):
    """The place and the cause, without the file's name."""


class ScenarioFile(Section):
    scenario: list[Scenario] = Field(default_factory=list, fail_fast=True)


def read(path: Path) -> list[Scenario]:
    """The scenarios in a file."""
    try:
        with path.open("rb") as file:
            return parse(file.read(MOST_MEGABYTES * 2**20 + 1))
    except OSError as error:
        raise BadScenarioError(error.strerror) from error


def parse(content: bytes) -> list[Scenario]:
    """The scenarios in a file's bytes."""
    if len(content) > MOST_MEGABYTES * 2**20:
        raise BadScenarioError(f"larger than the limit of {MOST_MEGABYTES} MB; split it into several files")
    try:
        return ScenarioFile.model_validate(tomllib.loads(content.decode("utf-8-sig"))).scenario
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadScenarioError(f"line {line}: not UTF-8 text (UTF-16 or GBK?); save it as UTF-8") from error
    except ValidationError as error:
        raise BadScenarioError(first_fault(error)) from error
    except ValueError as error:
        raise BadScenarioError(f"not valid TOML: {error}") from error
    except RecursionError as error:
        raise BadScenarioError("not valid TOML: brackets are nested too deeply") from error


def first_fault(error: ValidationError) -> str:
    """Such as `scenario 2, step 1, night 3, house: …`, counting from 1 as people do."""
    faults = error.errors()
    # A misspelt key also leaves the right one missing, and the spelling is the cause.
    fault = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    place = "".join(f" {part + 1}" if isinstance(part, int) else f", {part[:40]}" for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        cause = "no such key"
    elif isinstance(fault["input"], str):
        cause += f' (found "{fault["input"][:40]}")'
    return f"{place.removeprefix(', ')}: {cause}"
