"""A Discord user, as a table remembers them."""

from dataclasses import dataclass

from data.kinds import Language


@dataclass(frozen=True, slots=True)
class Person:
    """All that is kept of someone at a table."""

    id: int
    name: str  # Cleaned, but not yet escaped.
    language: Language  # Their Discord's, for panels that no click asked for.
    avatar: str | None = None  # A path on Discord's CDN.
