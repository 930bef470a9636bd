"""Reads a slash command from one typed line, and suggests how to go on with it.

An option is given as `name:value`, or bare: `/vk start pace:quick` and `/vk start 快速` are the same.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from discord import AppCommandOptionType as Kind

from bot.demo.people import RefusedError
from bot.demo.simulator import Json

SUBCOMMANDS = (Kind.subcommand.value, Kind.subcommand_group.value)
READERS = {Kind.string: str, Kind.integer: int, Kind.number: float}

Choices = Sequence[tuple[str, Any]]  # Each label, with the value that is sent for it.


class Option(NamedTuple):
    name: str
    label: str
    hint: str
    kind: Kind
    choices: Choices
    autocompletes: bool

    def choice_starting(self, typed: str) -> tuple[Any, str] | None:
        """The choice whose label or value the text starts with, and the rest of the text."""
        spellings = [(str(each), value) for label, value in self.choices for each in (label, value)]
        for spelling, value in sorted(spellings, key=lambda pair: -len(pair[0])):
            if found := re.match(rf"[@#]?{re.escape(spelling)}(?:\s+|$)", typed, re.IGNORECASE):
                return value, typed[found.end() :]
        return None

    def read(self, typed: str) -> Any:
        """The value that a text stands for."""
        if (choice := self.choice_starting(typed)) and not choice[1]:
            return choice[0]
        try:
            if not self.choices and self.kind in READERS:
                return READERS[self.kind](typed)
        except ValueError:
            pass
        raise RefusedError("demo-bad-option", typed=typed)


class Command(NamedTuple):
    name: str  # With its group, as in "vk start".
    label: str
    hint: str
    options: list[Option]


class Line(NamedTuple):
    """A typed command, taken apart."""

    command: Command
    bare: str  # What stands before the first named option.
    named: dict[str, str]

    @property
    def unnamed(self) -> list[Option]:
        return [option for option in self.command.options if option.name not in self.named]

    def values(self) -> dict[str, Any]:
        """Each option's value. Bare words go to the options that offer them, and the rest to a free one."""
        given = ((option, self.named.get(option.name)) for option in self.command.options)
        values, rest = {option.name: option.read(typed) for option, typed in given if typed}, self.bare
        while rest:
            left = [option for option in self.unnamed if option.name not in values]
            offers = ((option, choice) for option in left if (choice := option.choice_starting(rest)))
            if offer := next(offers, None):
                values[offer[0].name], rest = offer[1]
            elif free := next((option for option in left if not option.choices), None):
                values[free.name], rest = free.read(rest), ""
            else:
                raise RefusedError("demo-bad-option", typed=rest)
        return values

    def being_typed(self) -> tuple[list[Option], str]:
        """The options that the end of the line may be meant for, and what has been typed of the value."""
        if not self.named:
            return self.unnamed, self.bare
        name, typed = [*self.named.items()][-1]
        last = next(option for option in self.command.options if option.name == name)
        return (self.unnamed, "") if last.choice_starting(typed) else ([last], typed)

    def with_value(self, option: Option, label: str) -> str:
        """The line as it reads once this value has been picked."""
        if len(self.command.options) == 1:
            return f"/{self.command.label} {label}"
        labels = {each.name: each.label for each in self.command.options}
        pairs = (f"{labels[name]}:{typed}" for name, typed in (self.named | {option.name: label}).items())
        return " ".join(filter(None, (f"/{self.command.label}", self.bare if self.named else "", *pairs)))


def localized(spec: Json, part: str, locale: str) -> str:
    return str((spec.get(f"{part}_localizations") or {}).get(locale) or spec[part])


def flatten(
    specs: list[Json], locale: str, implied: Mapping[Kind, Choices], name: str = "", label: str = ""
) -> Iterator[Command]:
    """Each command that can be run. `implied` has the choices that go without saying, such as the users."""
    for spec in specs:
        names = f"{name}{spec['name']}", f"{label}{localized(spec, 'name', locale)}"
        inner = spec.get("options") or []
        if any(each["type"] in SUBCOMMANDS for each in inner):
            yield from flatten(inner, locale, implied, f"{names[0]} ", f"{names[1]} ")
            continue
        options = [
            Option(
                each["name"],
                localized(each, "name", locale),
                localized(each, "description", locale),
                Kind(each["type"]),
                [(localized(choice, "name", locale), choice["value"]) for choice in each.get("choices", ())]
                or implied.get(Kind(each["type"]), ()),
                each.get("autocomplete", False),
            )
            for each in inner
        ]
        yield Command(*names, localized(spec, "description", locale), options)


def parse(typed: str, commands: Sequence[Command]) -> Line | None:
    """None if the line does not start with a whole command's name."""
    words = " ".join(typed[1:].split())
    for command in commands:
        if found := re.match(rf"(?i)(?:{re.escape(command.name)}|{re.escape(command.label)})(?= |$)", words):
            names = {each: option.name for option in command.options for each in (option.name, option.label)}
            rest = words[found.end() :]
            bare, *pairs = re.split(rf" ({'|'.join(map(re.escape, names))})[:：]", rest) if names else [rest]
            named = {names[name]: value.strip() for name, value in zip(pairs[::2], pairs[1::2], strict=True)}
            return Line(command, bare.strip(), named)
    return None


def search(typed: str, commands: Sequence[Command]) -> list[Command]:
    """The commands that have every typed word in their name or, failing that, in their description."""
    words = typed[1:].casefold().split()

    def matches(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    by_name = [each for each in commands if matches(f"{each.name} {each.label}")]
    return by_name or [each for each in commands if matches(f"{each.label} {each.hint}")]
