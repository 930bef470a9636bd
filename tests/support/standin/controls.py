"""Buttons, menus and modals as a person sees them, and how a person picks one out by its words."""

from dataclasses import dataclass
from typing import NamedTuple

from .emoji import without_emoji


class CannotDoError(AssertionError):
    """A test asked a person for something that Discord's own client would not let them do."""


class Component:
    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    USER_SELECT = 5
    CHANNEL_SELECT = 8
    TEXT_DISPLAY = 10
    LABEL = 18
    SELECTS = (STRING_SELECT, USER_SELECT, CHANNEL_SELECT)


def _emoji_of(raw):
    return raw["emoji"]["name"] if raw.get("emoji") else ""


class Button(NamedTuple):
    label: str
    custom_id: str | None  # None on a link
    emoji: str
    style: int
    disabled: bool
    url: str | None

    @classmethod
    def read(cls, raw):
        label, disabled = raw.get("label") or "", raw.get("disabled", False)
        return cls(label, raw.get("custom_id"), _emoji_of(raw), raw["style"], disabled, raw.get("url"))


class Option(NamedTuple):
    label: str
    value: str
    emoji: str
    description: str
    default: bool

    @classmethod
    def read(cls, raw):
        description = raw.get("description") or ""
        return cls(raw["label"], raw["value"], _emoji_of(raw), description, raw.get("default", False))


class Menu(NamedTuple):
    placeholder: str
    custom_id: str
    type: int
    options: list[Option]
    min_values: int
    max_values: int
    disabled: bool

    @classmethod
    def read(cls, raw):
        return cls(
            raw.get("placeholder") or "",
            raw["custom_id"],
            raw["type"],
            [Option.read(option) for option in raw.get("options", ())],
            raw.get("min_values", 1),
            raw.get("max_values", 1),
            raw.get("disabled", False),
        )

    def offers(self, picks):
        if self.type == Component.STRING_SELECT:
            return all(isinstance(pick, str) and matching(self.options, pick) for pick in picks)
        return all(getattr(pick, "select_type", None) == self.type for pick in picks)

    def values(self, picks):
        if self.disabled or not self.offers(picks) or not self.min_values <= len(picks) <= self.max_values:
            raise CannotDoError(f"{picks} cannot be chosen in {self}")
        if self.type == Component.STRING_SELECT:
            return [find(self.options, pick).value for pick in picks]
        return [str(pick.id) for pick in picks]


class Field(NamedTuple):
    label: str
    custom_id: str
    description: str
    raw: dict
    in_label: bool

    @property
    def menu(self):
        return None if self.raw["type"] == Component.TEXT_INPUT else Menu.read(self.raw)

    def filled(self, answer, *, forged):
        """This field's part of a submission. With no answer, what it came filled in with."""
        control = {"type": self.raw["type"], "custom_id": self.custom_id}
        if self.menu:
            control["values"] = given = self._picked(answer, forged)
        else:
            control["value"] = given = self._typed(answer, forged)
        if not given and self.raw.get("required", True) and not forged:
            raise CannotDoError(f"{self.label!r} must be filled in")
        if self.in_label:
            return {"type": Component.LABEL, "component": control}
        return {"type": Component.ROW, "components": [control]}

    def _typed(self, answer, forged):
        text = self.raw.get("value") or "" if answer is None else answer
        least, most = self.raw.get("min_length") or 0, self.raw.get("max_length") or 4000
        if text and not least <= len(text) <= most and not forged:
            raise CannotDoError(f"{self.label!r} takes {least} to {most} characters")
        return text

    def _picked(self, answer, forged):
        if answer is None:
            preset = [str(value["id"]) for value in self.raw.get("default_values", ())]
            return preset or [option.value for option in self.menu.options if option.default]
        picks = listed(answer)
        return picks if forged or not picks else self.menu.values(picks)


@dataclass(slots=True)
class Modal:
    raw: dict
    opened_by: object  # the interaction that it answered

    @property
    def title(self):
        return self.raw["title"]

    @property
    def custom_id(self):
        return self.raw["custom_id"]

    @property
    def fields(self):
        fields = []
        for part in self.raw["components"]:
            if part["type"] != Component.TEXT_DISPLAY:
                in_label = part["type"] == Component.LABEL
                control = part["component"] if in_label else part["components"][0]
                label = (part if in_label else control)["label"]
                fields.append(
                    Field(label, control["custom_id"], part.get("description") or "", control, in_label)
                )
        return fields

    @property
    def text(self):
        notes = [part["content"] for part in self.raw["components"] if "content" in part]
        labels = [words for field in self.fields for words in (field.label, field.description) if words]
        return "\n".join([self.title, *notes, *labels])


def listed(picks):
    return list(picks) if isinstance(picks, list | tuple) else [picks]


def matching(controls, wanted):
    """The controls that go by that name. Each kind begins with its words, then its id.

    An id or the exact words come first, then the words without emoji, then an emoji or part of the words.
    """
    if found := [control for control in controls if wanted in control[:2]]:
        return found
    if words := without_emoji(wanted):
        same = [control for control in controls if without_emoji(control[0]) == words]
        return same or [control for control in controls if words in without_emoji(control[0])]
    return [control for control in controls if wanted in control[0] + getattr(control, "emoji", "")]


def find(controls, wanted):
    found = matching(controls, wanted)
    if len(found) != 1:
        names = [control[0] or control[1] for control in controls]
        raise CannotDoError(f"{wanted!r} matches {len(found)} of {names}")
    return found[0]
