"""What players have typed. It stays out of the engine, so that it can be forgotten with its author."""

from dataclasses import dataclass
from typing import NamedTuple


class Whisper(NamedTuple):
    """A line for these hearers alone."""

    seat: int
    serial: int
    text: str
    hearers: tuple[int, ...]


class FreeLie(NamedTuple):
    """R6: the sentence that a Liar typed on this night."""

    night: int
    author: int
    text: str


@dataclass(slots=True)
class PlayersWords:
    """All the typed text that a table keeps."""

    whispers: tuple[Whisper, ...] = ()
    free_lies: tuple[FreeLie, ...] = ()

    def free_lie(self, night: int) -> FreeLie | None:
        """The lie that was typed on this night, if any."""
        return next((lie for lie in self.free_lies if lie.night == night), None)

    def forget(self, seat: int) -> None:
        """Removes what this seat typed. A lie keeps its place, since the story tells of it."""
        self.whispers = tuple(whisper for whisper in self.whispers if whisper.seat != seat)
        self.free_lies = tuple(
            lie._replace(text="…") if lie.author == seat else lie for lie in self.free_lies
        )
