"""A table's state around a game that was played in the engine alone, for drawing its screens."""

from bot.screens.wording import JOINER, NO_BREAK
from bot.tables.person import Person
from bot.tables.roster import Roster, Seat
from bot.tables.settings import Settings
from bot.tables.state import Stage, TableState
from data.kinds import Language

NAMES = "Ana Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Mo Ned Oz Pia Quin Ray Sam".split()  # noqa: SIM905


def state_of(game, names=NAMES, humans=None):
    """The seats after the humans' are computers'."""
    people = [Person(seat, name, Language.EN) for seat, name in enumerate(names[:humans], start=1)]
    seats = (*map(Seat, people), *[Seat()] * len(game.players))[: len(game.players)]
    settings = Settings((Language.EN,), rules=game.rules)
    return TableState(1, 7000, 8000, settings, Roster("salt", host=1, seats=seats), stage=Stage.PLAYING)


def as_read(text):
    """To a reader, a no-break space is a space, and a word joiner is nothing."""
    return text.replace(NO_BREAK, " ").replace(JOINER, "")


def text_of(screen):
    return as_read("\n".join([screen.text, *(f"{box.title}\n{box.text}" for box in screen.boxes)]))
