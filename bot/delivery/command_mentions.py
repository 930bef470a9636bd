"""Turns the commands that a screen names, such as `/vk start`, into mentions that can be tapped."""

import re
from dataclasses import replace

from bot.screens.screen import S

NAMED = re.compile(r"`/(vk [a-z-]+)`")  # Players' words never match: their backticks are escaped.
MENTIONED = re.compile(r"</(vk [a-z-]+):\d+>")


class CommandMentions:
    """Until Discord has told the id of `/vk`, commands stay as they were written."""

    def __init__(self) -> None:
        self.command_id: int | None = None

    def apply(self, screen: S) -> S:
        """The screen with mentions, unless they would make it too long."""
        texts = (screen.text, *(box.text for box in screen.boxes))
        if self.command_id is None or not any("`/vk " in text for text in texts):
            return screen
        mention = rf"</\1:{self.command_id}>"
        boxes = [box._replace(text=NAMED.sub(mention, box.text)) for box in screen.boxes]
        tappable = replace(screen, text=NAMED.sub(mention, screen.text), boxes=boxes)
        return tappable if tappable.fits else screen


def as_written(text: str) -> str:
    """The text as it was before its commands became mentions."""
    return MENTIONED.sub(r"`/\1`", text)
