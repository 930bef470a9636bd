"""Reads a slash command from one typed line, and suggests how to go on with it.

An option is given as `name:value`, or bare: `/vk start pace:quick` and `/vk start 快速` are the same.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from discord import AppCommandOptionType as Kind

from bot.demo.people import NotSentError
from bot.demo.simulator import Json

SUBCOMMANDS = (Kind.subcommand.value, Kind.subcommand_group.value)
READERS = {Kind.string: str, Kind.integer: int, Kind.number: float}

Choices = Sequence[tuple[str, Any]]  # Each label, with the value that is sent for it.


class CommandOption(NamedTuple):
    """One option of a command, in the typist's language."""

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
        raise NotSentError("demo-bad-option", typed=typed)


class SlashCommand(NamedTuple):
    """A command that can be run, in the typist's language."""

    name: str  # With its group, as in "vk start".
    label: str
    hint: str
    options: list[CommandOption]


class Line(NamedTuple):
    """A typed command, taken apart."""

    command: SlashCommand
    named: dict[str, str]  # What was typed for each option that is named, or that a bare word is a choice of.
    bare: str  # The rest, which is meant for an option that takes any text.

    @property
    def unnamed(self) -> list[CommandOption]:
        """The options that have no value yet."""
        return [option for option in self.command.options if option.name not in self.named]

    def values(self) -> dict[str, Any]:
        """Each option's value, by its name."""
        typed = dict(self.named)
        if self.bare:
            free = next((option for option in self.unnamed if not option.choices), None)
            if not free:
                raise NotSentError("demo-bad-option", typed=self.bare)
            typed[free.name] = self.bare
        return {
            each.name: each.read(typed[each.name]) for each in self.command.options if typed.get(each.name)
        }

    def being_typed(self) -> tuple[list[CommandOption], str]:
        """The options that the end of the line may be meant for, and what has been typed of the value."""
        options = {option.name: option for option in self.command.options}
        for name, typed in [*self.named.items()][-1:]:
            if not options[name].choice_starting(typed):
                return [options[name]], typed
        return self.unnamed, self.bare

    def with_value(self, option: CommandOption, label: str) -> str:
        """The line as it reads once this value has been picked."""
        if len(self.command.options) == 1:
            return f"/{self.command.label} {label}"
        labels = {each.name: each.label for each in self.command.options}
        pairs = (f"{labels[name]}:{typed}" for name, typed in (self.named | {option.name: label}).items())
        return f"/{self.command.label} {' '.join(pairs)}"

    def with_choices_named(self) -> "Line":
        """Gives each bare word at the start to the option that it is a choice of."""
        for option in self.unnamed:
            if choice := option.choice_starting(self.bare):
                named = {option.name: self.bare.removesuffix(choice[1]).strip()} | self.named
                return Line(self.command, named, choice[1]).with_choices_named()
        return self


def localized(spec: Json, part: str, locale: str) -> str:
    """A name or a description in this locale, or else the default one."""
    return str((spec.get(f"{part}_localizations") or {}).get(locale) or spec[part])


def flatten(
    specs: list[Json], locale: str, implied: Mapping[Kind, Choices], name: str = "", label: str = ""
) -> Iterator[SlashCommand]:
    """Each command that can be run. `implied` has the choices that go without saying, such as the users."""
    for spec in specs:
        names = f"{name}{spec['name']}", f"{label}{localized(spec, 'name', locale)}"
        inner = spec.get("options") or []
        if any(each["type"] in SUBCOMMANDS for each in inner):
            yield from flatten(inner, locale, implied, f"{names[0]} ", f"{names[1]} ")
            continue
        options = [
            CommandOption(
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
        yield SlashCommand(*names, localized(spec, "description", locale), options)


def parse(typed: str, commands: Sequence[SlashCommand]) -> Line | None:
    """None if the line does not start with a whole command's name."""
    words = " ".join(typed[1:].split())
    for command in commands:
        if found := re.match(rf"(?i)(?:{re.escape(command.name)}|{re.escape(command.label)})(?= |$)", words):
            names = {each: option.name for option in command.options for each in (option.name, option.label)}
            rest = words[found.end() :]
            bare, *pairs = re.split(rf" ({'|'.join(map(re.escape, names))})[:：]", rest) if names else [rest]
            named = {names[name]: value.strip() for name, value in zip(pairs[::2], pairs[1::2], strict=True)}
            return Line(command, named, bare.strip()).with_choices_named()
    return None


def search(typed: str, commands: Sequence[SlashCommand]) -> list[SlashCommand]:
    """The commands that have every typed word in their name or, failing that, in their description."""
    words = typed[1:].casefold().split()

    def matches(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    by_name = [each for each in commands if matches(f"{each.name} {each.label}")]
    return by_name or [each for each in commands if matches(f"{each.label} {each.hint}")]
