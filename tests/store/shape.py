"""The shape of all that is saved, read from our own types so that no library's wording is in it."""

import dataclasses
import json
import re
import sqlite3
import typing
from contextlib import closing
from enum import Enum
from types import NoneType, UnionType

from bot.store.codec import dump
from bot.store.schema import migrations
from bot.tables.settings import ServerSettings
from bot.tables.state import TableState
from engine.chronicle import Chronicle
from engine.events import EVENTS
from engine.state import Game
from engine.story.honours import Achievement

MISSING = dataclasses.MISSING


def saved_shape():
    types = {}
    for kind in (TableState, Game, ServerSettings, Achievement, *EVENTS.values()):
        describe(kind, types)
    return {"tables": tables(), "types": dict(sorted(types.items()))}


def additions(old, new):
    """What a shape has beyond an older one, or None if what that saved cannot be read as it is."""
    added = {"tables": {}, "types": {}}
    if not old["tables"].items() <= new["tables"].items() or not old["types"].keys() <= new["types"].keys():
        return None
    added["tables"] = {name: sql for name, sql in new["tables"].items() if name not in old["tables"]}
    for name, lines in new["types"].items():
        known = old["types"].get(name)
        fresh = [line for line in lines if line not in (known or ())]
        lacks_default = any(": " in line and " = " not in line for line in fresh)
        if known is not None and (lacks_default or not set(known) <= set(lines)):
            return None
        if fresh or known is None:
            added["types"][name] = fresh
    return added


def merged(old, added):
    types = {name: old["types"].get(name, []) + lines for name, lines in added["types"].items()}
    return {"tables": old["tables"] | added["tables"], "types": old["types"] | types}


def tables():
    with closing(sqlite3.connect(":memory:")) as connection:
        for script in migrations():
            connection.executescript(script)
        rows = connection.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")
        return {name: " ".join(re.sub("--.*", "", sql).split()) for name, sql in rows}


def describe(kind, types):
    """Gives a type's name, and adds what it is made of to `types`."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (UnionType, typing.Union):
        return " | ".join(sorted(describe(part, types) for part in parts))
    if origin:
        return f"{origin.__name__}[{', '.join(describe(part, types) for part in parts)}]"
    if kind in (..., NoneType):
        return "..." if kind is ... else "None"
    name = kind.__name__
    if kind.__module__ != "builtins":
        name = f"event {name}" if kind in EVENTS.values() else name
        made_of = members(kind, types)
        assert types.setdefault(name, made_of) == made_of, f"two saved types are called {name}"
    return name


def members(kind, types):
    """Order counts only in a named tuple, which is saved as a list. Defaults count, as they are left out."""
    if issubclass(kind, Enum):
        return sorted(each.value for each in kind)
    hints = typing.get_type_hints(kind)

    def line(name, default):
        given = "" if default is MISSING else f" = {json.dumps(plain(default))}"
        return f"{name}: {describe(hints[name], types)}{given}"

    if issubclass(kind, tuple):
        return [
            f"{place}. {line(name, kind._field_defaults.get(name, MISSING))}"
            for place, name in enumerate(kind._fields)
        ]
    return sorted(
        line(field.name, field.default if field.default_factory is MISSING else field.default_factory())
        for field in dataclasses.fields(kind)
        if field.default_factory is not Chronicle  # It is saved event by event.
    )


def plain(value):
    """A default that is a dataclass counts by what it sets, so a new field in it changes no other line."""
    if not dataclasses.is_dataclass(value):
        return value
    return json.loads(dump(value))
