"""What tables ask of the place where they are kept. `bot/store` provides it."""

from typing import NamedTuple, Protocol

from bot.tables.state import Stage, TableState
from engine.state import Game
from engine.story.hindsight import Hindsight, hindsight_of


class Saved(NamedTuple):
    """A table as it is kept."""

    state: TableState
    game: Game | None

    @property
    def is_busy(self) -> bool:
        """Whether it is open, or still owes a post."""
        return self.state.stage is not Stage.OVER or bool(self.state.outbox.posts)

    def hindsight(self) -> Hindsight | None:
        """The whole truth, if the game is over."""
        return hindsight_of(self.game)


class Listing(NamedTuple):
    """Enough of a table to find it without reading it."""

    id: int
    guild: int | None
    channel: int
    stage: Stage = Stage.LOBBY


class UnreadableError(Exception):
    """The game is not there, or is not in a shape that we know."""


class Store(Protocol):
    """All that one table needs."""

    async def save(self, before: Saved | None, after: Saved) -> None:
        """Keeps `after` durably, or raises and keeps none of it. `before` is None for a new table."""


class Archive(Store, Protocol):
    """What the registry needs besides."""

    async def load(self, game: int) -> Saved:
        """Reads one table, or raises `UnreadableError`."""

    async def unfinished(self) -> list[Listing]:
        """Every table that is busy."""

    async def naming(self, user: int) -> list[int]:
        """The games that name this person."""

    async def delete(self, game: int) -> None:
        """Removes a game and its story."""
