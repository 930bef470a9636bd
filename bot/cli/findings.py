"""The lines of `vk doctor`'s report."""

from enum import Enum
from typing import NamedTuple

import typer


class Verdict(Enum):
    OK = "green"
    NOTE = "yellow"
    FAULT = "red"


class Finding(NamedTuple):
    verdict: Verdict
    topic: str
    text: str

    def show(self) -> None:
        verdict = typer.style(f"{self.verdict.name:5}", fg=self.verdict.value)
        typer.echo(f"{verdict}  {self.topic:9}  {self.text}")
