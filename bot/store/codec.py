"""Our dataclasses as JSON. Whatever changes their saved shape needs a migration."""

from collections.abc import Hashable
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter

T = TypeVar("T")


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    """The cached reader and writer of a type.

    It refuses unknown fields: if they were ignored, a renamed one would silently revive a player.
    """
    # A dataclass takes the settings of what holds it, so it is held by a union with None.
    return TypeAdapter(kind | None, config=ConfigDict(extra="forbid"))


def dump(thing: Any) -> str:
    """The thing as JSON, less the fields that have their defaults."""
    return adapter(thing.__class__).serializer.to_json(thing, exclude_defaults=True).decode()


def parse(kind: type[T], json: str | bytes) -> T:
    """Reads what `dump` wrote. Raises ValueError for anything else."""
    thing = adapter(cast(Hashable, kind)).validate_json(json)
    if not isinstance(thing, kind):
        raise ValueError(f"no {kind.__name__} was saved")
    return thing
