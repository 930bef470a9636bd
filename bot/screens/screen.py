"""What screens are made of. Public and private ones are different types, so they cannot be mixed up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypeVar
from unicodedata import category, east_asian_width

from bot.picture.scene import Scene
from bot.screens.custom_id import CustomId

TEXT_LIMIT, BOX_LIMIT, BOXES_LIMIT = 2000, 4096, 6000
NAME_WIDTHS = (36, 14, 5)
ROW, ROWS_LIMIT, OPTIONS_LIMIT = 5, 5, 25  # Buttons in a row, rows in a message, and options in a menu.
PHONE_COLUMNS = 40


class Colour(IntEnum):
    """The stripe beside a box."""

    LOBBY = 0x5B8C5A
    NIGHT = 0x39427A
    DAY = 0xF0B94D
    VOTE = 0xC2553F
    PLAIN = 0x8A8578


class Tint(IntEnum):
    """A button's colour, by Discord's numbers."""

    PRIMARY = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Button(NamedTuple):
    id: CustomId
    label: str
    emoji: str | None = None
    style: Tint = Tint.PLAIN


class Option(NamedTuple):
    """One line of a menu."""

    value: str
    label: str
    hint: str = ""
    emoji: str | None = None
    chosen: bool = False


class Menu(NamedTuple):
    id: CustomId
    placeholder: str
    options: Sequence[Option]
    many: bool = False  # Any number may be picked, none included.


class ChannelMenu(NamedTuple):
    """A menu that Discord fills with the server's channels."""

    id: CustomId
    placeholder: str
    chosen: Sequence[int]


Control = Button | Menu | ChannelMenu
Row = list[Button] | Menu | ChannelMenu


class Picture(NamedTuple):
    """A scene that is still to be drawn, and its alt text."""

    scene: Scene
    alt: str


class Box(NamedTuple):
    """An embed."""

    text: str
    title: str = ""
    colour: Colour = Colour.PLAIN
    picture: Picture | None = None


class LinkButton(NamedTuple):
    """A button that opens an address, and tells the bot nothing."""

    url: str
    label: str


@dataclass(frozen=True, slots=True)
class Screen:
    """A message as data: text, boxes and rows of controls. Only the users in `pings` are pinged."""

    text: str = ""
    boxes: Sequence[Box] = ()
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    way_back: LinkButton | None = None  # From a DM to its village.

    @property
    def picture(self) -> Picture | None:
        """The picture of whichever box has one."""
        return next((box.picture for box in self.boxes if box.picture), None)

    @property
    def grid(self) -> list[Sequence[Control]]:
        """The controls, row by row. A menu is alone in its row."""
        return [row if isinstance(row, list) else [row] for row in self.rows]

    @property
    def fits(self) -> bool:
        """Whether its texts are within Discord's limits."""
        sizes = [units(box.text) + units(box.title) for box in self.boxes]
        return (
            units(self.text) <= TEXT_LIMIT
            and max(sizes, default=0) <= BOX_LIMIT
            and sum(sizes) <= BOXES_LIMIT
        )


class Public(Screen):
    """For the channel."""

    __slots__ = ()


class Private(Screen):
    """For one person, by DM or ephemerally. `text` shows on a lock screen, so secrets go in the boxes."""

    __slots__ = ()


class Field(NamedTuple):
    """A text input of at most `most` characters."""

    name: str
    label: str
    most: int
    value: str = ""


class Prompt(NamedTuple):
    """A modal."""

    id: CustomId
    title: str
    fields: Sequence[Field]


S = TypeVar("S", bound=Screen)


def units(text: str) -> int:
    """The length by the strictest count, in which an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def fitted(draw: Callable[[int], S]) -> S:
    """Draws with ever shorter names until the screen is within Discord's limits."""
    for width in NAME_WIDTHS:
        if (screen := draw(width)).fits:
            break
    return screen


def lines(*parts: str | None) -> str:
    """The parts that are not empty, a line each."""
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    """The parts that are not empty, with a blank line between them."""
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    """The parts that are not empty, on one line."""
    return " · ".join(filter(None, parts))


def timestamp(wall: int | None, style: str = "R") -> str | None:
    """A time as Discord shows it to each reader. The styles are Discord's: R counts down."""
    return f"<t:{wall}:{style}>" if wall else None


def packed(names: Iterable[str]) -> str:
    """A list in lines that fit a phone, which would otherwise break one inside a name."""
    rows: list[str] = []
    for name in names:
        if rows and columns(f"{rows[-1]} · {name}") <= PHONE_COLUMNS:
            rows[-1] += f" · {name}"
        else:
            rows.append(name)
    return lines(*rows)


def columns(text: str) -> int:
    """About how wide a text is, in Latin letters."""
    return sum(2 if east_asian_width(sign) in "WF" else 1 for sign in text if category(sign) != "Cf")


def in_rows(buttons: list[Button]) -> list[Row]:
    """The buttons in as few rows as hold them."""
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]


def mentions(users: Sequence[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)
