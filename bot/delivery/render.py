"""Screens as arguments for discord.py."""

from dataclasses import replace
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ui

from bot.picture.scene import FILENAME
from bot.screens.screen import (
    BOX_LIMIT,
    TEXT_LIMIT,
    Box,
    ChannelMenu,
    Option,
    Private,
    Prompt,
    Row,
    Screen,
)

S = TypeVar("S", bound=Screen)

ROW, BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
MENU, CHANNEL_MENU = discord.ComponentType.select.value, discord.ComponentType.channel_select.value
GAME_CHANNELS = [discord.ChannelType[kind].value for kind in ("text", "news", "voice", "forum")]


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def new_message(screen: Screen, picture: bytes | None = None) -> dict[str, Any]:
    """discord.py's sends want nothing said about what is absent."""
    parts = whole_edit(screen, picture)
    parts["files"] = parts.pop("attachments")
    return {name: part for name, part in parts.items() if part}


def whole_edit(screen: Screen, picture: bytes | None = None) -> dict[str, Any]:
    """A file is good for one attempt only, so this is called anew for each."""
    alt = clip(screen.picture.alt, 1024) if screen.picture else None
    return {
        **live_edit(screen),
        "embeds": [embed(box, has_picture=picture is not None) for box in screen.boxes],
        "attachments": [discord.File(BytesIO(picture), FILENAME, description=alt)] if picture else [],
    }


def live_edit(screen: Screen) -> dict[str, Any]:
    """Leaves a message's boxes and picture as they are."""
    pinged = [discord.Object(user) for user in screen.pings]
    return {
        "content": clip(screen.text, TEXT_LIMIT) or None,
        "view": Controls(screen) if screen.rows else None,
        "allowed_mentions": discord.AllowedMentions(users=pinged) if pinged else None,
    }


def plain(screen: S, apology: str) -> S:
    """For a message that Discord refuses: none of the players' words, and the same buttons."""
    return replace(screen, text=apology, boxes=())


def embed(box: Box, *, has_picture: bool) -> discord.Embed:
    made = discord.Embed(
        title=box.title or None, description=clip(box.text, BOX_LIMIT), colour=box.colour.value
    )
    return made.set_image(url=f"attachment://{FILENAME}") if box.picture and has_picture else made


class Controls(ui.View):
    """Stopped, so that discord.py keeps nothing: every click goes to the router, also after a restart.

    The rows are written straight into the payload. An object for each option was a tenth of a click's cost.
    """

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        private = isinstance(self._screen, Private)
        return [{"type": ROW, "components": components(row, private=private)} for row in self._screen.rows]


def components(row: Row, *, private: bool) -> list[dict[str, Any]]:
    if isinstance(row, list):
        return [
            {
                "type": BUTTON,
                "custom_id": link.encode(private=private),
                "style": style.value,
                **face(label, emoji),
            }
            for link, label, emoji, style in row
        ]
    menu: dict[str, Any] = {"custom_id": row.link.encode(private=private), "placeholder": row.placeholder}
    if isinstance(row, ChannelMenu):
        menu |= {"type": CHANNEL_MENU, "channel_types": GAME_CHANNELS, "min_values": 0, "max_values": 25}
        menu["default_values"] = [{"id": str(channel), "type": "channel"} for channel in row.chosen]
    else:
        menu |= {"type": MENU, "options": [option(each) for each in row.options]}
        menu |= {"min_values": 0 if row.many else 1, "max_values": len(row.options) if row.many else 1}
    return [menu]


def option(each: Option) -> dict[str, Any]:
    made = {"value": str(each.value), "default": each.chosen, **face(each.label, each.emoji)}
    if each.hint:
        made["description"] = clip(each.hint, 100)
    return made


def face(label: str, emoji: str | None) -> dict[str, Any]:
    made: dict[str, Any] = {"label": clip(label, 100)} if label else {}
    if emoji:
        made["emoji"] = {"name": emoji}
    return made


def modal(prompt: Prompt) -> ui.Modal:
    made = ui.Modal(title=prompt.title, custom_id=prompt.link.encode(private=True), timeout=None)
    for name, label, most, value in prompt.fields:
        made.add_item(
            ui.Label(
                text=label, component=ui.TextInput(custom_id=name, max_length=most, default=value or None)
            )
        )
    made.stop()
    return made


def is_shown_by(screen: Screen, message: discord.Message) -> bool:
    """A post is told from its neighbours by any control, since each names game and phase, or by its words."""
    if not screen.rows:
        return message.content.strip() == clip(screen.text, TEXT_LIMIT).strip()
    controls = (control for row in screen.rows for control in (row if isinstance(row, list) else [row]))
    links = {control.link.encode(private=False) for control in controls}
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(control.custom_id in links for row in rows for control in row.children)
