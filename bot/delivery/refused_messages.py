"""What is left out of a message that Discord has refused, so that no game hangs on one.

Each refusal costs the message the least that could be its cause: the field that Discord names if it names
one, and else the players' words, the boxes, the controls' emoji and the controls, in that order.
"""

import logging
import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, replace
from enum import Flag, auto

import discord

from bot.delivery.failures import Failure, failure_of, fields_of, is_about_upload
from bot.screens.custom_id import CustomId
from bot.screens.screen import Button, Menu, Row, S, Screen, lines

log = logging.getLogger(__name__)

CONTROL = re.compile(r"components\.(\d+)\.components\.(\d+)")


class Part(Flag):
    """What a message can do without."""

    NOTHING = 0
    PICTURE = auto()
    NAMES = auto()  # And other words of the players'. Whoever words the screen leaves these out.
    BOXES = auto()
    EMOJI = auto()
    CONTROLS = auto()


@dataclass(frozen=True, slots=True)
class Cuts:
    """The parts, and the single controls, that a message goes without."""

    parts: Part = Part.NOTHING
    controls: frozenset[CustomId] = frozenset()

    def after(self, error: BaseException, refused: Screen) -> "Cuts | None":
        """The cuts to try next, or None if nothing is left to cut. It logs the fields, never their values."""
        fields = fields_of(error)
        log.warning("Discord refused a message%s", "".join(f", at {each}" for each in fields), exc_info=error)
        return next((cuts for cuts in self._ways_on(error, fields, refused) if cuts != self), None)

    def apply(self, screen: S, apology: str) -> S:
        """The screen without what is cut. The apology says where else to look."""
        if self.parts in (Part.NOTHING, Part.NAMES) and not self.controls:
            return screen
        boxes = [box._replace(picture=None) if Part.PICTURE in self.parts else box for box in screen.boxes]
        rows = [] if Part.CONTROLS in self.parts else [row for row in map(self._row, screen.rows) if row]
        is_short = self.controls or self.parts & (Part.BOXES | Part.CONTROLS)
        text = lines(screen.text, apology if is_short else None)
        return replace(screen, text=text, boxes=() if Part.BOXES in self.parts else boxes, rows=rows)

    def _ways_on(self, error: BaseException, fields: list[str], refused: Screen) -> Iterator["Cuts"]:
        """The further cuts that might mend this refusal, the smallest first."""

        def without(*parts: Part) -> Iterator[Cuts]:
            return (replace(self, parts=self.parts | part) for part in parts)

        if is_about_upload(error):
            yield from without(Part.PICTURE)
        for field in fields:
            if "emoji" in field:
                yield from without(Part.EMOJI)
            if (place := CONTROL.search(field)) and (named := id_at(refused, int(place[1]), int(place[2]))):
                yield replace(self, controls=self.controls | {named})
            if "components" in field:
                yield from without(Part.CONTROLS)
        yield from without(Part.NAMES, Part.BOXES, Part.EMOJI, Part.CONTROLS)

    def _row(self, row: Row) -> Row | None:
        """The row without the controls and emoji that are cut."""
        if isinstance(row, list):
            return [self._button(button) for button in row if button.id not in self.controls]
        if row.id in self.controls:
            return None
        if isinstance(row, Menu) and Part.EMOJI in self.parts:
            return row._replace(options=[option._replace(emoji=None) for option in row.options])
        return row

    def _button(self, button: Button) -> Button:
        """A button with nothing but an emoji keeps it as its label, which takes any character."""
        if Part.EMOJI not in self.parts:
            return button
        return button._replace(label=button.label or button.emoji or "", emoji=None)


UNCUT = Cuts()


def id_at(screen: Screen, row: int, column: int) -> CustomId | None:
    """The control at this place of the screen, if there is one."""
    controls = screen.grid[row] if row < len(screen.rows) else []
    return controls[column].id if column < len(controls) else None


async def send_what_is_taken(send: Callable[[S], Awaitable[object]], screen: S, apology: str) -> None:
    """Sends a screen that cannot be worded anew, with less in it each time that Discord refuses it."""
    cuts: Cuts | None = Cuts(Part.NAMES)
    while cuts:
        attempt = cuts.apply(replace(screen, text="") if Part.BOXES in cuts.parts else screen, apology)
        try:
            await send(attempt)
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.BAD_PAYLOAD or not (cuts := cuts.after(error, attempt)):
                raise
        else:
            return
