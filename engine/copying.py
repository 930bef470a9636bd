"""Copies of dataclasses, several times faster than by `replace`, since every click makes a dozen."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def copy_of(thing: T) -> T:
    """A shallow copy of a dataclass that has two fields or more."""
    kind: type = type(thing)
    return type(thing)(*_reader_of(kind)(thing))


@cache
def _reader_of(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))
