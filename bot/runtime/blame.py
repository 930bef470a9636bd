"""Ties a fault to the game in which it arose, wherever it is logged."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

AT_WORK: ContextVar[int | None] = ContextVar("game", default=None)


@contextmanager
def at_game(game: int) -> Iterator[None]:
    """Blames this game for any fault that is logged inside, or escapes. Nothing inside may await."""
    token = AT_WORK.set(game)
    try:
        yield
    except Exception as error:
        blame(error, game)
        raise
    finally:
        AT_WORK.reset(token)


def blame(error: BaseException, game: int) -> None:
    """Ties the fault to this game, unless it is tied to another."""
    vars(error).setdefault("blamed_game", game)


def game_of(error: BaseException) -> int | None:
    """The game to blame for a fault that is being logged, if any."""
    game: int | None = vars(error).get("blamed_game", AT_WORK.get())
    return game
