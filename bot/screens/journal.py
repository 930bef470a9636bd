"""The Journal: all that a seat has learned, by night or by player, on as many pages as it takes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bot.screens import journal_text
from bot.screens.buttons import (
    back_button,
)
from bot.screens.custom_id import Action, CustomId
from bot.screens.move_menus import seat_option
from bot.screens.panel import heading
from bot.screens.screen import (
    NAME_WIDTHS,
    OPTIONS_LIMIT,
    Box,
    Button,
    Menu,
    Option,
    Private,
    Row,
    Tint,
    lines,
    paragraphs,
    units,
)
from bot.screens.wording import Wording
from bot.tables.denial import Denial, DeniedError
from bot.tables.state import TableState
from data.kinds import Language
from engine.story.journal import by_player
from engine.view import View

PAGE = 3000  # Well within a box's limit, since a phone has to scroll through it.
COUNTED_AHEAD = 2  # Pages. The rest are not worded, which would take long late in a large game.
NIGHT, HOUSE = "", "h"


class Place(NamedTuple):
    """Where the Journal is open, as it travels in a control. Number 0 is the latest night, or every house."""

    view: str
    number: int = 0
    page: int = 0

    def __str__(self) -> str:
        return f"{self.view}{self.number}.{self.page}"


def read_place(detail: str) -> Place:
    """The place that a control names. Denies what is no place."""
    if not (parts := re.fullmatch(r"(h?)([0-9]{0,6})(?:\.([0-9]{1,6}))?", detail)):
        raise DeniedError(Denial.UNKNOWN_CONTROL)
    return Place(parts[1], int(parts[2] or 0), int(parts[3] or 0))


def journal(state: TableState, view: View, language: Language, place: Place) -> Private:
    """One page. A place that is past the end gives the last."""
    wording = Wording([language], state, NAME_WIDTHS[1])
    here, last = CustomId(Action.JOURNAL, state.id, view.village.serial), view.village.night
    text: Iterable[Sequence[str]]
    if place.view == NIGHT:
        number = min(place.number or last, last)
        title = wording.label("journal-night", night=number, last=last)
        text = journal_text.night(state, view, number, wording)
        before = [Place(NIGHT, number - 1)] if number > 1 else []
        after = [Place(NIGHT, number + 1)] if number < last else []
        other, menus = Place(HOUSE), night_menu(here, number, last, wording)
    else:
        number, files = min(place.number, len(view.village.setup)), by_player(view)
        title = wording.label("journal-players")
        text = journal_text.players(view, files, number, wording)
        before, after = [], []
        other, menus = Place(NIGHT), [house_menu(here, view, number, wording)]
    filling = paged(text)
    pages = list(islice(filling, place.page + 1 + COUNTED_AHEAD))
    count = f"{len(pages)}+" if next(filling, None) else len(pages)
    page = min(place.page, len(pages) - 1)
    places = [Place(place.view, number, each) for each in range(len(pages))]
    turns = ((before + places[:page])[-1:], "◀️"), ((places[page + 1 :] + after)[:1], "▶️")
    switch = wording.label("journal-by-player" if other.view == HOUSE else "journal-by-night")
    buttons = [
        back_button(here.to(Action.PANEL), wording),
        Button(here.to(Action.JOURNAL, other), switch, style=Tint.PRIMARY),
        *(Button(here.to(Action.JOURNAL, to), "", emoji) for found, emoji in turns for to in found),
    ]
    box = Box(pages[page], f"📖 {title}" + f" · {page + 1}/{count}" * (len(pages) > 1))
    return Private(heading(state, view, wording), [box], [*menus, buttons])


def night_menu(here: CustomId, shown: int, last: int, wording: Wording) -> list[Row]:
    """Offers the nights around the one that is shown, once the arrows alone would be slow."""
    first = max(min(shown - OPTIONS_LIMIT // 2, last - OPTIONS_LIMIT + 1), 1)
    options = [
        Option(str(Place(NIGHT, night)), wording.label("story-turn", night=night), chosen=night == shown)
        for night in range(first, last + 1)[:OPTIONS_LIMIT]
    ]
    return [Menu(here, wording.label("journal-by-night"), options)] if last > 3 else []


def house_menu(here: CustomId, view: View, shown: int, wording: Wording) -> Menu:
    """Offers each house's file, and the way back to all of them."""
    options = [
        seat_option(view.village, seat, wording)._replace(value=str(Place(HOUSE, seat)), chosen=seat == shown)
        for seat in view.village.seats
    ]
    everyone = [Option(str(Place(HOUSE)), wording.label("journal-everyone"))] if shown else []
    return Menu(here, wording.label("journal-one-house"), everyone + options)


def paged(blocks: Iterable[Sequence[str]]) -> Iterator[str]:
    """Fills pages with blocks of lines. A block is split only if no page could hold it."""
    page = ""
    for piece in (piece for block in blocks for piece in pieces(block)):
        if page and units(page) + units(piece) > PAGE:
            yield page
            page = ""
        page = paragraphs(page, piece)
    yield page


def pieces(block: Sequence[str]) -> Iterator[str]:
    """A block in parts that each fit a page, and each under the block's first line."""
    piece = block[0]
    for line in block[1:]:
        if units(piece) + units(line) > PAGE:
            yield piece
            piece = block[0]
        piece = lines(piece, line)
    yield piece
