"""The lines of `vk doctor`'s report."""

from enum import Enum
from typing import NamedTuple

import typer


class Grade(Enum):
    """How grave a finding is. The value is its colour."""

    OK = "green"
    NOTE = "yellow"
    FAULT = "red"


class Finding(NamedTuple):
    """One line of the report."""

    grade: Grade
    topic: str
    text: str

    def show(self) -> None:
        grade = typer.style(f"{self.grade.name:5}", fg=self.grade.value)
        typer.echo(f"{grade}  {self.topic:9}  {self.text}")
